package keys

import (
	"hitoiki/tray/keys/internal/input"
	"hitoiki/tray/keys/internal/win32"
)

func (*Keyboard) open(host input.Host) (backend, error) { return win32.Open(host) }
