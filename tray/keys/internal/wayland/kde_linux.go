package wayland

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"

	"hitoiki/dialogs/words"
	"hitoiki/tray/internal/xdg"
	"hitoiki/tray/keys/internal/input"
)

const (
	accelService = "org.kde.kglobalaccel"
	ourComponent = "app.hitoiki.key."
	launchAction = "_launch"
)

// kde has a desktop file for each game, whose launch is the shortcut. Any other kind would stay swallowed after a crash.
type kde struct{}

// sequence is Qt's: up to four keys in a row.
type sequence struct{ Keys []int32 }

func accel(method string, args ...any) *dbus.Call {
	return accelAt("/kglobalaccel", "org.kde.KGlobalAccel."+method, args...)
}

func accelAt(path dbus.ObjectPath, method string, args ...any) *dbus.Call {
	const patience = 5 * time.Second
	bus, err := dbus.SessionBus()
	if err != nil {
		return &dbus.Call{Err: err}
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return bus.Object(accelService, path).CallWithContext(ctx, method, 0, args...)
}

func qtKey(key input.Key) int32 {
	code := spellingOf(key.Last).qt
	for i, bit := range []int32{0x04000000, 0x08000000, 0x02000000, 0x10000000} {
		if key.Mods&(1<<i) != 0 {
			code |= bit
		}
	}
	return code
}

func dataHome() string {
	return cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(os.Getenv("HOME"), ".local/share"))
}

func (kde) defaults(letter input.Name) []input.Key {
	return []input.Key{{Mods: input.Ctrl | input.Alt, Last: letter}}
}

func (kde) commandOn(key input.Key) (command string, isTaken bool, err error) {
	if key.Prefix != "" { // as a sequence, it would also fire on a tap and an h seconds later
		return "", false, words.KeyOnKDE.Err()
	}
	var owner []string // its component first
	if err := accel("action", qtKey(key)).Store(&owner); err != nil {
		return "", false, words.KeyRefused.Err(err)
	}
	if len(owner) == 0 || strings.HasPrefix(owner[0], ourComponent) {
		return "", false, nil
	}
	for _, dir := range []string{"applications", "kglobalaccel"} {
		entry, _ := os.ReadFile(filepath.Join(dataHome(), dir, filepath.Base(owner[0]))) // a command that the user added is there
		command += string(entry)
	}
	return command, true, nil
}

func (kde) replace(commands map[input.Key]command) error {
	dir := filepath.Join(dataHome(), "kglobalaccel")
	byGame, run := map[string][]sequence{}, map[string]command{}
	for _, key := range inOrder(commands) {
		game := commands[key].game()
		byGame[game], run[game] = append(byGame[game], sequence{[]int32{qtKey(key), 0, 0, 0}}), commands[key]
	}
	old, _ := os.ReadDir(dir) // there may be none
	for _, file := range old {
		if strings.HasPrefix(file.Name(), ourComponent) {
			if err := errors.Join(forget(file.Name()), os.Remove(filepath.Join(dir, file.Name()))); err != nil {
				return err
			}
		}
	}
	for game, keys := range byGame {
		component, title := ourComponent+game+".desktop", "Hitoiki: "+game
		entry := "[Desktop Entry]\nType=Application\nStartupNotify=false\nName=" + title + "\nExec=" + xdg.Exec(run[game]) + "\n"
		// KDE trusts a desktop file of the user's only if it is executable.
		if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, component), []byte(entry), 0o700)); err != nil {
			return err
		}
		const presentAndNotFromFile = uint32(6)
		id := []string{component, launchAction, title, title}
		var granted []sequence
		if err := cmp.Or(accel("doRegister", id).Err, accel("setShortcutKeys", id, keys, presentAndNotFromFile).Store(&granted)); err != nil {
			return err
		}
		if !slices.EqualFunc(granted, keys, func(a, b sequence) bool { return len(a.Keys) > 0 && a.Keys[0] != 0 }) {
			return words.KeyTaken.Err()
		}
	}
	return nil
}

// forget also has KDE drop the component, or it would keep the command that it first read.
func forget(component string) error {
	var path dbus.ObjectPath
	isKnown := accel("getComponent", component).Store(&path) == nil
	err := accel("unregister", component, launchAction).Err
	if isKnown {
		accelAt(path, "org.kde.kglobalaccel.Component.cleanUp") // it may have gone with its last action
	}
	return err
}
