package keys

import (
	"golang.design/x/hotkey"

	"hitoiki/dialogs/words"
)

type origin struct{}

var hotkeyModifiers = []hotkey.Modifier{hotkey.ModCtrl, hotkey.ModOption, hotkey.ModShift, hotkey.ModCmd}

// Apple's virtual key codes, in the order of bindable.
var hotkeyCodes = []hotkey.Key{
	0, 11, 8, 2, 14, 3, 5, 4, 34, 38, 40, 37, 46, 45, 31, 35, 12, 15, 1, 17, 32, 9, 13, 7, 16, 6,
	29, 18, 19, 20, 21, 23, 22, 26, 28, 25,
	122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111,
	49, 36, 48, 123, 126, 124, 125,
}

// mac has modifier shortcuts only, and holds no keys between dialogs.
type mac struct {
	keyboard *Keyboard
	hotkeys  hotkeys
}

func (k *Keyboard) open() error {
	k.backend = mac{k, hotkeys{}}
	return nil
}

func (mac) do(task func())             { task() }
func (mac) defaults(letter name) []Key { return []Key{{mods: ctrl | alt, last: letter}} }
func (mac) close()                     {}

func (m mac) bind(bindings []Binding) {
	for i, b := range bindings {
		if b.Key.prefix != "" {
			bindings[i].Problem = words.KeyOnMac.Err()
		}
	}
	m.hotkeys.bind(bindings, func(b Binding) { m.keyboard.fire(b.Game) })
}

func refusal(error) error { return words.KeyTaken.Err() }
