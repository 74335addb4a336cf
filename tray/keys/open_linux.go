package keys

import (
	"net"
	"os"
	"path/filepath"

	"hitoiki/dialogs/words"
)

func (k *Keyboard) open() error {
	if waylandAnswers() {
		k.backend, k.Wayland = wayland{}, true
		return nil
	}
	name := os.Getenv("DISPLAY")
	d, ok := openDisplay()
	switch wanted := os.Getenv("WAYLAND_DISPLAY"); {
	case !ok && name == "" && wanted == "":
		return words.NoDisplay.Err()
	case !ok && name == "":
		return words.BadDisplay.Err(wanted)
	case !ok:
		return words.BadDisplay.Err(name)
	case d.hasExtension("XWAYLAND"):
		d.close()
		k.backend, k.Wayland = wayland{}, true
		return nil
	}
	return k.openX11(d)
}

func waylandAnswers() bool {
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

// wayland lets no program see keys that are not its own.
type wayland struct{}

func (wayland) do(task func())             { task() }
func (wayland) defaults(letter name) []Key { return usualDefaults(letter, false) }
func (wayland) close()                     {}

func (wayland) bind(bindings []Binding) {
	for i := range bindings {
		bindings[i].Problem = words.KeyOnWayland.Err()
	}
}
