package keys

import (
	"slices"
	"strings"
)

// X's modifier bits for Ctrl, Alt, Shift and Super.
var stateBits = []int{1 << 2, 1 << 3, 1 << 0, 1 << 6}

// The left keys' symbols, in the same order. The right keys' are one more.
var modifierKeysyms = []uint32{0xffe3, 0xffe9, 0xffe1, 0xffeb}

// lock is CapsLock and its like, which take effect even when their press is caught.
const lock name = "lock"

var keysymNames = func() map[uint32]name {
	names := map[uint32]name{
		0xff22: muhenkan, 0xff23: henkan, 0xff1b: escape, 0x20: space, 0xff0d: enter, 0xff8d: enter, 0xff09: tab,
		0xff51: "Left", 0xff52: "Up", 0xff53: "Right", 0xff54: "Down", 0xffe5: lock, 0xff7f: lock, 0xfe03: modifier,
	}
	for _, n := range bindable[:36] {
		names[uint32(strings.ToLower(string(n))[0])] = n
	}
	for i, n := range bindable[36:48] {
		names[0xffbe+uint32(i)] = n // F1 onwards
	}
	for _, left := range modifierKeysyms {
		names[left], names[left+1] = modifier, modifier
	}
	return names
}()

// nameOf falls back on the first group for keys that have nothing, or no Latin letter, in the present one.
func (syms *keysyms) nameOf(e event) name {
	const firstBeyondLatin = 0x100
	key := syms[uint8(e.code)]
	keysym := key[e.origin.state>>13&3]
	if _, named := keysymNames[keysym]; !named && (keysym == 0 || keysym >= firstBeyondLatin) {
		keysym = key[0]
	}
	return keysymNames[keysym]
}

// codesOf finds the keys that have a name in any group.
func (syms *keysyms) codesOf(n name) (codes []code) {
	for key, groups := range syms {
		if slices.ContainsFunc(groups[:], func(keysym uint32) bool { return keysym != 0 && keysymNames[keysym] == n }) {
			codes = append(codes, code(key))
		}
	}
	return codes
}

// modifierChanges is the presses and releases that turn the held modifiers into those of an earlier key.
func (syms *keysyms) modifierChanges(held []code, e event) (changes []event) {
	for i, left := range modifierKeysyms {
		down := slices.DeleteFunc(slices.Clone(held), func(key code) bool { return syms[key][0] != left && syms[key][0] != left+1 })
		if e.mods&(1<<i) == 0 {
			for _, key := range down {
				changes = append(changes, event{code: key, origin: e.origin})
			}
		} else if key := slices.IndexFunc(syms[:], func(groups [4]uint32) bool { return groups[0] == left }); len(down) == 0 && key >= 0 {
			changes = append(changes, event{code: code(key), down: true, origin: e.origin})
		}
	}
	return changes
}

func stateOf(mods modifiers) (state int) {
	for i, bit := range stateBits {
		if mods&(1<<i) != 0 {
			state |= bit
		}
	}
	return state
}

func modifiersOf(state uint) (mods modifiers) {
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
