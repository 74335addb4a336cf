package keys

import (
	"hitoiki/tray/keys/internal/input"
	"hitoiki/tray/keys/internal/winhook"
)

func (*Keyboard) open(host input.Host) (backend, error) { return winhook.Open(host) }
