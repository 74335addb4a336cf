package keys

import (
	"slices"
	"strconv"
	"strings"

	"hitoiki/dialogs/words"
	"hitoiki/games/typed"
)

// name is a key by what it does in the present layout. Keys that never concern Hitoiki have none.
type name string

const (
	muhenkan name = "Muhenkan"
	henkan   name = "Henkan"
	space    name = "Space"
	enter    name = "Enter"
	tab      name = "Tab"
	escape   name = "Esc"
	modifier name = "modifier" // any of them
)

// bindable is the keys that can end a chord. Each system's table of codes follows this order.
var bindable = func() (names []name) {
	for _, char := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" {
		names = append(names, name(char))
	}
	for n := 1; n <= 12; n++ {
		names = append(names, name("F"+strconv.Itoa(n)))
	}
	return append(names, space, enter, tab, "Left", "Up", "Right", "Down")
}()

type modifiers uint8

const (
	ctrl modifiers = 1 << iota
	alt
	shift
	super
)

var (
	modifierNames = []string{"Ctrl", "Alt", "Shift", "Super"}
	modifierWords = map[string]modifiers{
		"ctrl": ctrl, "control": ctrl, "alt": alt, "option": alt, "shift": shift, "super": super, "win": super, "cmd": super,
	}
	prefixWords = map[string]name{"muhenkan": muhenkan, "無変換": muhenkan, "henkan": henkan, "変換": henkan}
)

// Key is a prefix key or some modifiers, plus one key.
type Key struct {
	prefix name
	mods   modifiers
	last   name
}

// Parse reads a key as people write it: Muhenkan+H, ctrl + alt + b, 無変換＋Ｊ.
func Parse(text string) (Key, error) {
	parts := strings.Split(strings.Join(strings.Fields(typed.Fold(text)), ""), "+")
	held, last := parts[:len(parts)-1], parts[len(parts)-1]
	i := slices.IndexFunc(bindable, func(n name) bool { return strings.ToLower(string(n)) == last })
	if i < 0 || len(held) == 0 {
		return Key{}, words.KeyForm.Err(text)
	}
	key := Key{last: bindable[i]}
	for _, word := range held {
		switch {
		case prefixWords[word] != "" && len(held) == 1:
			key.prefix = prefixWords[word]
		case modifierWords[word] != 0:
			key.mods |= modifierWords[word]
		default:
			return Key{}, words.KeyForm.Err(text)
		}
	}
	if isFunctionKey := len(last) > 1 && last[0] == 'f'; key.mods == shift && !isFunctionKey {
		return Key{}, words.KeyIsTyping.Err(text)
	}
	return key, nil
}

// Label is the key as the keyboard's caps have it.
func (k Key) Label(language words.Language) string {
	var parts []string
	switch k.prefix {
	case muhenkan:
		parts = append(parts, language.Say(words.Muhenkan))
	case henkan:
		parts = append(parts, language.Say(words.Henkan))
	}
	for i, word := range modifierNames {
		if k.mods&(1<<i) != 0 {
			parts = append(parts, word)
		}
	}
	return strings.Join(append(parts, string(k.last)), "+")
}

func (k Key) String() string { return k.Label(words.English) }
