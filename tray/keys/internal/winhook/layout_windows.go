package winhook

import (
	"slices"
	"unsafe"

	"golang.design/x/hotkey"

	"hitoiki/tray/keys/internal/hotkeys"
	"hitoiki/tray/keys/internal/input"
)

func virtualKey(n input.Name) input.Code {
	code, _ := hotkeys.Code(n) // its callers have only keys that exist
	return input.Code(code)
}

// nameOf also knows the prefixes by scan code, as a Japanese keyboard has them under any layout.
func nameOf(key *kbdLLHookStruct) input.Name {
	switch vk := key.vk; {
	case vk == vkPacket: // its scan code is a character
		return ""
	case vk == vkNonConvert || key.scan == scanMuhenkan:
		return input.Muhenkan
	case vk == vkConvert || key.scan == scanHenkan:
		return input.Henkan
	}
	return hotkeys.Name(hotkey.Key(key.vk))
}

var modifierKeys = map[uint32]input.Modifiers{
	vkControl: input.Ctrl, vkLControl: input.Ctrl, vkLControl + 1: input.Ctrl,
	vkMenu: input.Alt, vkLMenu: input.Alt, vkLMenu + 1: input.Alt,
	vkShift: input.Shift, vkLShift: input.Shift, vkLShift + 1: input.Shift,
	vkLWin: input.Super, vkRWin: input.Super,
}

func heldModifiers() (mods input.Modifiers) {
	for _, vk := range []uint32{vkControl, vkMenu, vkShift, vkLWin, vkRWin} {
		if call(getAsyncKeyState, uintptr(vk))&0x8000 != 0 {
			mods |= modifierKeys[vk]
		}
	}
	return mods
}

// Defaults is the keys of a game whose keys are not set.
func (*Backend) Defaults(letter input.Name) []input.Key {
	layouts := make([]uintptr, 64)
	layouts = layouts[:call(getKeyboardLayouts, uintptr(len(layouts)), uintptr(unsafe.Pointer(&layouts[0])))]
	needless := slices.ContainsFunc(layouts, func(layout uintptr) bool {
		// A Japanese input method on an English keyboard has the language, but no Muhenkan.
		hasMuhenkan := layout&0xffff == langJapanese && call(mapVirtualKeyEx, vkNonConvert, 0, layout) != 0
		return hasMuhenkan || typesWithAltGr(virtualKey(letter), layout)
	})
	return input.Defaults(letter, !needless)
}

func typesWithAltGr(vk input.Code, layout uintptr) bool {
	var state [256]byte
	state[vkControl], state[vkMenu] = 0x80, 0x80
	var text [4]uint16
	length := int32(call(toUnicodeEx, uintptr(vk), call(mapVirtualKeyEx, uintptr(vk), 0, layout), uintptr(unsafe.Pointer(&state)),
		uintptr(unsafe.Pointer(&text)), uintptr(len(text)), toUnicodeKeepsDeadKeys, layout))
	return length < 0 || length > 0 && text[0] >= ' '
}
