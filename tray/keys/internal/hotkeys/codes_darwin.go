package hotkeys

import (
	"golang.design/x/hotkey"

	"hitoiki/dialogs/words"
)

var modifiers = []hotkey.Modifier{hotkey.ModCtrl, hotkey.ModOption, hotkey.ModShift, hotkey.ModCmd}

// Apple's virtual key codes, in the order of bindable.
var Codes = []hotkey.Key{
	0, 11, 8, 2, 14, 3, 5, 4, 34, 38, 40, 37, 46, 45, 31, 35, 12, 15, 1, 17, 32, 9, 13, 7, 16, 6,
	29, 18, 19, 20, 21, 23, 22, 26, 28, 25,
	122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111,
	49, 36, 48, 123, 126, 124, 125,
}

func refusal(error) error { return words.KeyTaken.Err() }
