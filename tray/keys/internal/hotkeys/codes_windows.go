package hotkeys

import (
	"errors"

	"golang.design/x/hotkey"
	"golang.org/x/sys/windows"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/input"
)

var modifiers = []hotkey.Modifier{hotkey.ModCtrl, hotkey.ModAlt, hotkey.ModShift, hotkey.ModWin}

// Virtual keys, in the order of bindable.
var Codes = func() (codes []hotkey.Key) {
	for _, n := range input.Bindable[:36] {
		codes = append(codes, hotkey.Key(n[0]))
	}
	for i := range hotkey.Key(12) {
		codes = append(codes, hotkey.KeyF1+i)
	}
	return append(codes, hotkey.KeySpace, hotkey.KeyReturn, hotkey.KeyTab,
		hotkey.KeyLeft, hotkey.KeyUp, hotkey.KeyRight, hotkey.KeyDown)
}()

func refusal(err error) error {
	if errors.Is(err, windows.ERROR_HOTKEY_ALREADY_REGISTERED) {
		return words.KeyTaken.Err()
	}
	return words.KeyRefused.Err(err)
}
