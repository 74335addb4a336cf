package x11

import (
	"slices"
	"strings"

	"hitoiki/tray/keys/internal/input"
)

// X's modifier bits for Ctrl, Alt, Shift and Super.
var stateBits = []int{1 << 2, 1 << 3, 1 << 0, 1 << 6}

// The left keys' symbols, in the same order. The right keys' are one more.
var modifierKeysyms = []uint32{0xffe3, 0xffe9, 0xffe1, 0xffeb}

// lock is CapsLock and its like, which take effect even when their press is caught.
const lock input.Name = "lock"

var keysymNames = func() map[uint32]input.Name {
	names := map[uint32]input.Name{
		0xff22: input.Muhenkan, 0xff23: input.Henkan, 0xff1b: input.Escape, 0x20: input.Space, 0xff0d: input.Enter, 0xff8d: input.Enter, 0xff09: input.Tab,
		0xff51: "Left", 0xff52: "Up", 0xff53: "Right", 0xff54: "Down", 0xffe5: lock, 0xff7f: lock, 0xfe03: input.Modifier,
	}
	for _, n := range input.Bindable[:36] {
		names[uint32(strings.ToLower(string(n))[0])] = n
	}
	for i, n := range input.Bindable[36:48] {
		names[0xffbe+uint32(i)] = n // F1 onwards
	}
	for _, left := range modifierKeysyms {
		names[left], names[left+1] = input.Modifier, input.Modifier
	}
	return names
}()

// nameOf falls back on the first group for keys that have nothing, or no Latin letter, in the present one.
func (syms *keysyms) nameOf(e input.Event) input.Name {
	const firstBeyondLatin = 0x100
	key := syms[uint8(e.Code)]
	keysym := key[e.Origin.State>>13&3]
	if _, named := keysymNames[keysym]; !named && (keysym == 0 || keysym >= firstBeyondLatin) {
		keysym = key[0]
	}
	return keysymNames[keysym]
}

// codesOf finds the keys that have a name in any group.
func (syms *keysyms) codesOf(n input.Name) (codes []input.Code) {
	for key, groups := range syms {
		if slices.ContainsFunc(groups[:], func(keysym uint32) bool { return keysym != 0 && keysymNames[keysym] == n }) {
			codes = append(codes, input.Code(key))
		}
	}
	return codes
}

// modifierChanges is the presses and releases that turn the held modifiers into those of an earlier key.
func (syms *keysyms) modifierChanges(held []input.Code, e input.Event) (changes []input.Event) {
	for i, left := range modifierKeysyms {
		down := slices.DeleteFunc(slices.Clone(held), func(key input.Code) bool { return syms[key][0] != left && syms[key][0] != left+1 })
		if e.Mods&(1<<i) == 0 {
			for _, key := range down {
				changes = append(changes, input.Event{Code: key, Origin: e.Origin})
			}
		} else if key := slices.IndexFunc(syms[:], func(groups [4]uint32) bool { return groups[0] == left }); len(down) == 0 && key >= 0 {
			changes = append(changes, input.Event{Code: input.Code(key), Down: true, Origin: e.Origin})
		}
	}
	return changes
}

func stateOf(mods input.Modifiers) (state int) {
	for i, bit := range stateBits {
		if mods&(1<<i) != 0 {
			state |= bit
		}
	}
	return state
}

func modifiersOf(state uint) (mods input.Modifiers) {
	for i, bit := range stateBits {
		if int(state)&bit != 0 {
			mods |= 1 << i
		}
	}
	return mods
}

// isJapanese reads a description such as pc+us+jp:2+inet(evdev).
func isJapanese(layout string) bool {
	return slices.Contains(strings.FieldsFunc(layout, func(r rune) bool { return r < 'a' || r > 'z' }), "jp")
}
