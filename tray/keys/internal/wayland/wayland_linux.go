// Package wayland is the keyboard of a Wayland desktop. No program sees another's keys there, so the
// desktop is asked to run a command for each, and a window of ours takes the focus between dialogs.
package wayland

import (
	"fmt"
	"log"
	"maps"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/input"
)

// desktop is one that lets a program set shortcuts. They outlive a crash, and then still start a game.
type desktop interface {
	defaults(letter input.Name) []input.Key
	// commandOn is what the user's own shortcut on a key runs, if they have one. It fails for a key that cannot be had.
	commandOn(key input.Key) (command string, isTaken bool, err error)
	// replace removes all shortcuts of ours, also an earlier run's, and sets these.
	replace(commands map[input.Key]command) error
}

// command is a program and its arguments, the last of which names the game.
type command []string

func (c command) game() string { return c[len(c)-1] }

func (c command) shellLine() string {
	var quoted []string
	for _, word := range c {
		quoted = append(quoted, "'"+strings.ReplaceAll(word, "'", `'\''`)+"'")
	}
	return strings.Join(quoted, " ")
}

// Backend is used by one goroutine, but for its Keeper.
type Backend struct {
	Keeper
	host    input.Host
	desktop desktop // nil on any other compositor
	isBound bool
}

func socket() string {
	path := os.Getenv("WAYLAND_DISPLAY")
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), path)
}

// Answers reports whether there is a compositor.
func Answers() bool {
	conn, err := net.Dial("unix", socket())
	return err == nil && conn.Close() == nil
}

// Open takes no key yet.
func Open(host input.Host) *Backend {
	b := &Backend{host: host}
	switch names := strings.Split(os.Getenv("XDG_CURRENT_DESKTOP"), ":"); {
	case slices.Contains(names, "GNOME"):
		b.desktop = gnome{}
	case slices.Contains(names, "KDE"):
		b.desktop = kde{}
	case os.Getenv("SWAYSOCK") != "":
		b.desktop = &sway{socket: os.Getenv("SWAYSOCK"), reloaded: host.Changed}
	}
	return b
}

// CanBind reports whether this desktop is one that we know.
func (b *Backend) CanBind() bool { return b.desktop != nil }

// Keymap is nil on a desktop where the chords need no change to it, or can get none.
func (b *Backend) Keymap() *Keymap {
	if b.desktop == (gnome{}) {
		return &Keymap{}
	}
	return nil
}

// Defaults is the keys of a game whose keys are not set.
func (b *Backend) Defaults(letter input.Name) []input.Key {
	if b.desktop == nil {
		return nil
	}
	return b.desktop.defaults(letter)
}

// Bind replaces the keys in force, and returns why any is unavailable. It never touches a shortcut of the user's.
func (b *Backend) Bind(games map[input.Key]string) map[input.Key]error {
	problems, commands := map[input.Key]error{}, map[input.Key]command{}
	if b.desktop == nil {
		for key := range games {
			problems[key] = words.KeyOnWayland.Err()
		}
		return problems
	}
	for key, game := range games {
		switch theirs, isTaken, err := b.desktop.commandOn(key); {
		case err != nil:
			problems[key] = err
		case !isTaken:
			commands[key] = b.host.Command(game)
		case !startsGame(theirs, game):
			problems[key] = words.KeyTaken.Err()
		}
	}
	b.isBound = len(commands) > 0
	if err := b.desktop.replace(commands); err != nil {
		log.Print("setting the desktop's shortcuts: ", err)
		for key := range commands {
			problems[key] = words.KeyRefused.Err(err)
		}
	}
	return problems
}

// startsGame knows a key that the user has bound to that game by hand.
func startsGame(command, game string) bool {
	return regexp.MustCompile(`hitoiki\S*\s(.*\s)?play\s+` + regexp.QuoteMeta(game) + `\b`).MatchString(command)
}

// Close gives every key back.
func (b *Backend) Close() {
	b.Release()
	if b.isBound {
		b.Bind(nil)
	}
}

// inOrder keeps the desktop's lists the same from one start to the next.
func inOrder(commands map[input.Key]command) []input.Key {
	return slices.SortedFunc(maps.Keys(commands), func(a, b input.Key) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
}
