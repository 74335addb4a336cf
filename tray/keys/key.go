package keys

import (
	"strings"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/input"
)

var modifierNames = []string{"Ctrl", "Alt", "Shift", "Super"}

// Key is a prefix key or some modifiers, plus one key.
type Key struct{ key input.Key }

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
