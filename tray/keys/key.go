package keys

import (
	"slices"
	"strings"

	"hitoiki/dialogs/words"
	"hitoiki/games/typed"
	"hitoiki/tray/keys/internal/input"
)

var (
	modifierNames = []string{"Ctrl", "Alt", "Shift", "Super"}
	modifierWords = map[string]input.Modifiers{
		"ctrl": input.Ctrl, "control": input.Ctrl, "alt": input.Alt, "option": input.Alt, "shift": input.Shift, "super": input.Super, "win": input.Super, "cmd": input.Super,
	}
	prefixWords = map[string]input.Name{"muhenkan": input.Muhenkan, "無変換": input.Muhenkan, "henkan": input.Henkan, "変換": input.Henkan}
)

// Key is a prefix key or some modifiers, plus one key.
type Key struct{ key input.Key }

// Parse reads a key as people write it: Muhenkan+H, ctrl + alt + b, 無変換＋Ｊ.
func Parse(text string) (Key, error) {
	parts := strings.Split(strings.Join(strings.Fields(typed.Fold(text)), ""), "+")
	held, last := parts[:len(parts)-1], parts[len(parts)-1]
	i := slices.IndexFunc(input.Bindable, func(n input.Name) bool { return strings.ToLower(string(n)) == last })
	if i < 0 || len(held) == 0 {
		return Key{}, words.KeyForm.Err(text)
	}
	key := input.Key{Last: input.Bindable[i]}
	for _, word := range held {
		switch {
		case prefixWords[word] != "" && len(held) == 1:
			key.Prefix = prefixWords[word]
		case modifierWords[word] != 0:
			key.Mods |= modifierWords[word]
		default:
			return Key{}, words.KeyForm.Err(text)
		}
	}
	if isFunctionKey := len(last) > 1 && last[0] == 'f'; key.Mods == input.Shift && !isFunctionKey {
		return Key{}, words.KeyIsTyping.Err(text)
	}
	return Key{key}, nil
}

// Label is the key as the keyboard's caps have it.
func (k Key) Label(language words.Language) string {
	var parts []string
	switch k.key.Prefix {
	case input.Muhenkan:
		parts = append(parts, language.Say(words.Muhenkan))
	case input.Henkan:
		parts = append(parts, language.Say(words.Henkan))
	}
	for i, word := range modifierNames {
		if k.key.Mods&(1<<i) != 0 {
			parts = append(parts, word)
		}
	}
	return strings.Join(append(parts, string(k.key.Last)), "+")
}

func (k Key) String() string { return k.Label(words.English) }
