package wayland

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/input"
)

// The messages of sway's IPC.
const (
	runCommand = 0
	subscribe  = 2
	getVersion = 7
	getInputs  = 100
)

// sway has a binding for each key until its config is reloaded.
type sway struct {
	socket   string
	reloaded func()
	watching sync.Once
}

type ipcHeader struct {
	Magic        [6]byte
	Length, Kind uint32
}

func (s *sway) send(kind uint32, payload string) (net.Conn, error) {
	conn, err := net.Dial("unix", s.socket)
	if err != nil {
		return nil, err
	}
	message, _ := binary.Append(nil, binary.NativeEndian, ipcHeader{[6]byte([]byte("i3-ipc")), uint32(len(payload)), kind})
	if _, err := conn.Write(append(message, payload...)); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

func receive(conn net.Conn, reply any) error {
	var header ipcHeader
	if err := binary.Read(conn, binary.NativeEndian, &header); err != nil {
		return err
	}
	payload := make([]byte, header.Length)
	if _, err := io.ReadFull(conn, payload); err != nil {
		return err
	}
	return json.Unmarshal(payload, reply)
}

func (s *sway) ask(kind uint32, payload string, reply any) error {
	const patience = 5 * time.Second
	conn, err := s.send(kind, payload)
	if err != nil {
		return err
	}
	return errors.Join(conn.SetDeadline(time.Now().Add(patience)), receive(conn, reply), conn.Close())
}

func (s *sway) run(line string) error {
	var results []struct{ Error string }
	if err := s.ask(runCommand, line, &results); err != nil || len(results) == 0 || results[0].Error == "" {
		return err
	}
	return errors.New(results[0].Error)
}

// watchReloads lasts as long as sway does.
func (s *sway) watchReloads() {
	conn, err := s.send(subscribe, `["workspace"]`)
	if err != nil {
		return
	}
	go func() {
		defer func() { _ = conn.Close() }()
		for event := (struct{ Change string }{}); receive(conn, &event) == nil; {
			if event.Change == "reload" {
				s.reloaded()
			}
		}
	}()
}

func (s *sway) defaults(letter input.Name) []input.Key {
	var inputs []struct {
		Layouts []string `json:"xkb_layout_names"`
	}
	_ = s.ask(getInputs, "", &inputs) // Ctrl+Alt is the safe guess
	return input.Defaults(letter, !strings.Contains(fmt.Sprint(inputs), "Japanese"))
}

func swayParts(key input.Key) []string {
	names := parts(key, map[input.Name]string{input.Muhenkan: "Muhenkan", input.Henkan: "Henkan_Mode"}[key.Prefix])
	if i := slices.Index(names, "Super"); i >= 0 {
		names[i] = "Mod4"
	}
	return names
}

func (s *sway) commandOn(key input.Key) (command string, isTaken bool, err error) {
	return s.configured(swayParts(key))
}

// configured reads the config's files, since sway cannot list its bindings and would replace one in silence.
func (s *sway) configured(names []string) (command string, isTaken bool, err error) {
	var version struct {
		Config string `json:"loaded_config_file_name"`
	}
	if err := s.ask(getVersion, "", &version); err != nil {
		return "", false, words.KeyRefused.Err(err)
	}
	for _, b := range readSwayConfig(version.Config) {
		if isSame(b.parts, names) {
			return b.command, true, nil
		}
	}
	return "", false, nil
}

// replace keeps a script beside sway's socket. It spares the command sway's own quoting, and its
// comments tell a later run which keys were bound.
func (s *sway) replace(commands map[input.Key]command) error {
	s.watching.Do(s.watchReloads)
	path := s.socket + ".hitoiki"
	old, _ := os.ReadFile(path) // there may be none
	for line := range strings.Lines(string(old)) {
		if combination, isKey := strings.CutPrefix(strings.TrimSpace(line), "# "); isKey {
			if _, isTheirsNow, err := s.configured(strings.Split(combination, "+")); err == nil && !isTheirsNow {
				_ = s.run("unbindsym --no-repeat " + combination) // a reload may have dropped it
			}
		}
	}
	if len(commands) == 0 {
		_ = os.Remove(path) // there may be none
		return nil
	}
	var script string
	var bindings []string
	for i, key := range inOrder(commands) {
		combination := strings.Join(swayParts(key), "+")
		script += fmt.Sprintf("# %s\n[ \"$1\" = %d ] && exec %s\n", combination, i, commands[key].shellLine())
		bindings = append(bindings, fmt.Sprintf(`bindsym --no-repeat %s exec sh "$SWAYSOCK.hitoiki" %d`, combination, i))
	}
	err := os.WriteFile(path, []byte(script), 0o600)
	for _, binding := range bindings {
		err = cmp.Or(err, s.run(binding))
	}
	return err
}
