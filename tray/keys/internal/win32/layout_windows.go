package win32

import (
	"slices"
	"unsafe"

	"golang.design/x/hotkey"

	"hitoiki/tray/keys/internal/hotkeys"
	"hitoiki/tray/keys/internal/input"
)

func virtualKey(n input.Name) input.Code {
	return input.Code(hotkeys.Codes[slices.Index(input.Bindable, n)])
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
	case vk == vkEscape:
		return input.Escape
	case vk >= vkLShift && vk <= vkRMenu || vk >= vkShift && vk <= vkMenu || vk == vkLWin || vk == vkRWin:
		return input.Modifier
	}
	if i := slices.Index(hotkeys.Codes, hotkey.Key(key.vk)); i >= 0 {
		return input.Bindable[i]
	}
	return ""
}

func heldModifiers() (mods input.Modifiers) {
	for bit, vk := range []uintptr{vkControl, vkMenu, vkShift, vkLWin, vkRWin} {
		if call(getAsyncKeyState, vk)&0x8000 != 0 {
			mods |= min(1<<bit, input.Super)
		}
	}
	return mods
}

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
