// Package wayland is the keyboard of a Wayland desktop.
package wayland

import (
	"net"
	"os"
	"path/filepath"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/escort"
	"hitoiki/tray/keys/internal/input"
)

// Answers reports whether there is a compositor.
func Answers() bool {
	path := os.Getenv("WAYLAND_DISPLAY")
	if path == "" {
		return false
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), path)
	}
	conn, err := net.Dial("unix", path)
	return err == nil && conn.Close() == nil
}

// Backend can see no key that is not a dialog's own.
type Backend struct{}

// Direct has no escort to direct.
func (Backend) Direct(func(*escort.Escort)) {}

// Close has nothing to give back.
func (Backend) Close() {}

// Defaults is the keys that the manual suggests.
func (Backend) Defaults(letter input.Name) []input.Key { return input.Defaults(letter, false) }

// Bind finds every key unavailable.
func (Backend) Bind(games map[input.Key]string) map[input.Key]error {
	problems := map[input.Key]error{}
	for key := range games {
		problems[key] = words.KeyOnWayland.Err()
	}
	return problems
}
