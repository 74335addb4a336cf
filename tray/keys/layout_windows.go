package keys

import (
	"errors"
	"slices"
	"unsafe"

	"golang.design/x/hotkey"
	"golang.org/x/sys/windows"

	"hitoiki/dialogs/words"
)

var hotkeyModifiers = []hotkey.Modifier{hotkey.ModCtrl, hotkey.ModAlt, hotkey.ModShift, hotkey.ModWin}

// Virtual keys, in the order of bindable.
var hotkeyCodes = func() (codes []hotkey.Key) {
	for _, n := range bindable[:36] {
		codes = append(codes, hotkey.Key(n[0]))
	}
	for i := range hotkey.Key(12) {
		codes = append(codes, hotkey.KeyF1+i)
	}
	return append(codes, hotkey.KeySpace, hotkey.KeyReturn, hotkey.KeyTab,
		hotkey.KeyLeft, hotkey.KeyUp, hotkey.KeyRight, hotkey.KeyDown)
}()

func virtualKey(n name) code { return code(hotkeyCodes[slices.Index(bindable, n)]) }

func refusal(err error) error {
	if errors.Is(err, windows.ERROR_HOTKEY_ALREADY_REGISTERED) {
		return words.KeyTaken.Err()
	}
	return words.KeyRefused.Err(err)
}

// nameOf also knows the prefixes by scan code, as a Japanese keyboard has them under any layout.
func nameOf(key *kbdLLHookStruct) name {
	switch vk := key.vk; {
	case vk == vkPacket: // its scan code is a character
		return ""
	case vk == vkNonConvert || key.scan == scanMuhenkan:
		return muhenkan
	case vk == vkConvert || key.scan == scanHenkan:
		return henkan
	case vk == vkEscape:
		return escape
	case vk >= vkLShift && vk <= vkRMenu || vk >= vkShift && vk <= vkMenu || vk == vkLWin || vk == vkRWin:
		return modifier
	}
	if i := slices.Index(hotkeyCodes, hotkey.Key(key.vk)); i >= 0 {
		return bindable[i]
	}
	return ""
}

func heldModifiers() (mods modifiers) {
	for bit, vk := range []uintptr{vkControl, vkMenu, vkShift, vkLWin, vkRWin} {
		if call(getAsyncKeyState, vk)&0x8000 != 0 {
			mods |= min(1<<bit, super)
		}
	}
	return mods
}

func (*hook) defaults(letter name) []Key {
	layouts := make([]uintptr, 64)
	layouts = layouts[:call(getKeyboardLayouts, uintptr(len(layouts)), uintptr(unsafe.Pointer(&layouts[0])))]
	needless := slices.ContainsFunc(layouts, func(layout uintptr) bool {
		// A Japanese input method on an English keyboard has the language, but no Muhenkan.
		hasMuhenkan := layout&0xffff == langJapanese && call(mapVirtualKeyEx, vkNonConvert, 0, layout) != 0
		return hasMuhenkan || typesWithAltGr(virtualKey(letter), layout)
	})
	return usualDefaults(letter, !needless)
}

func typesWithAltGr(vk code, layout uintptr) bool {
	var state [256]byte
	state[vkControl], state[vkMenu] = 0x80, 0x80
	var text [4]uint16
	length := int32(call(toUnicodeEx, uintptr(vk), call(mapVirtualKeyEx, uintptr(vk), 0, layout), uintptr(unsafe.Pointer(&state)),
		uintptr(unsafe.Pointer(&text)), uintptr(len(text)), toUnicodeKeepsDeadKeys, layout))
	return length < 0 || length > 0 && text[0] >= ' '
}
