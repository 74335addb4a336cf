package keys

import (
	"hitoiki/tray/keys/internal/input"
	"hitoiki/tray/keys/internal/mac"
)

func (*Keyboard) open(host input.Host) (backend, error) { return mac.Open(host), nil }
