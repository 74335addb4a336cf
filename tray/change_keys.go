package tray

import (
	"errors"
	"slices"
	"strings"

	"hitoiki/dialogs"
	"hitoiki/dialogs/words"
	"hitoiki/tray/keys"
)

// changeKeys asks for each game's keys in turn, and saves each answer. Then it runs done in the loop, unless the user has left.
func (a *app) changeKeys(done func()) {
	a.open(&conversation{topic: "keys", run: func(s *dialogs.Session) {
		for _, game := range dialogs.Games {
			if !a.askForKeys(s, game) {
				return
			}
		}
		a.post(done)
	}})
}

// askForKeys runs outside the loop. It warns of an answer once, and takes it if it is given again.
func (a *app) askForKeys(s *dialogs.Session, game dialogs.Game) (goOn bool) {
	var present, note, warnedOf string
	a.await(func() { present = a.presentKeys(game.Name) })
	for answer := present; ; {
		if answer, goOn = s.Ask(s.Language.Say(words.AskKeys, game.Title)+note, answer); !goOn {
			return false
		}
		list, err := keys.ParseList(answer)
		if old, _ := keys.ParseList(present); answer == present || err == nil && slices.Equal(list, old) {
			return true // Default keys stay unwritten, so they go on following the keyboard.
		}
		var warning error
		if err == nil {
			a.await(func() {
				if warning, err = a.checkKeys(game.Name, list); err == nil && (warning == nil || answer == warnedOf) {
					warning, err = nil, a.folders.File().SetKeys(game.Name, list)
					a.loadSettings()
				}
			})
		}
		switch {
		case err != nil:
			note = "\n\n" + s.Language.Explain(err)
		case warning != nil:
			note, warnedOf = "\n\n"+s.Language.Say(words.KeepAnyway, warning), answer
		default:
			return true
		}
	}
}

func (a *app) presentKeys(game string) string {
	var labels []string
	for _, b := range a.bindings {
		if b.Game == game {
			labels = append(labels, b.Label(a.settings.Language))
		}
	}
	return strings.Join(labels, " / ")
}

// checkKeys warns of keys that may not work or would be missed elsewhere, and refuses another game's.
func (a *app) checkKeys(game string, list []keys.Key) (warning, refusal error) {
	var fresh []keys.Binding
	for _, key := range list {
		i := slices.IndexFunc(a.bindings, func(b keys.Binding) bool { return b.Key == key })
		if i < 0 {
			fresh = append(fresh, keys.Binding{Game: game, Key: key})
		} else if a.bindings[i].Game != game {
			return nil, words.KeyTwice.Err(key.Label(a.settings.Language))
		}
	}
	a.keyboard.Check(fresh)
	a.bindKeys() // Check leaves no key bound.
	for _, b := range fresh {
		if b.Problem == nil && b.Key.IsCommon() {
			b.Problem = words.KeyIsCommon.Err()
		}
		if b.Problem != nil {
			warning = errors.Join(warning, words.AboutKey.Err(b.Key.Label(a.settings.Language), b.Problem))
		}
	}
	return warning, nil
}
