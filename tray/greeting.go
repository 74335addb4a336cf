package tray

import (
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"hitoiki/dialogs"
	"hitoiki/dialogs/words"
)

// At login the panel may start after us.
const panelPatience = 5 * time.Second

// introduce welcomes a new user, and tells any user once if the icon has nowhere to show.
func (a *app) introduce(isNew bool) {
	if isNew {
		text := a.greeting(words.Welcome)
		if a.hasNoTrayUntold() {
			text += "\n\n" + a.say(words.NoTrayHost)
			a.noteNoTrayTold()
		}
		a.greet(text)
		return
	}
	time.AfterFunc(panelPatience, func() {
		if a.hasNoTrayUntold() {
			a.post(func() { a.notify(notice{words.NoTrayHost.Err(), a.noteNoTrayTold}) })
		}
	})
}

func (a *app) noTrayMarker() string { return filepath.Join(a.folders.State, "told-no-tray") }

// hasNoTrayUntold may be called by any goroutine.
func (a *app) hasNoTrayUntold() bool {
	_, err := os.Stat(a.noTrayMarker())
	return err != nil && !a.hasTray()
}

func (a *app) noteNoTrayTold() {
	if err := os.WriteFile(a.noTrayMarker(), nil, 0o600); err != nil {
		log.Print(err)
	}
}

func (a *app) greet(text string) {
	a.open(&conversation{topic: "greeting", run: dialogs.MessagePage(text).Show})
}

// greeting names only the keys that work.
func (a *app) greeting(opening words.Phrase) string {
	var rows []string
	for _, game := range dialogs.Games {
		if keys := a.keysOf(game.Name, false); keys != "" {
			rows = append(rows, a.say(game.Title)+": "+keys)
		}
	}
	how := a.howToPress() + a.say(words.WhereElse)
	switch {
	case len(rows) == 0:
		return a.say(opening) + "\n\n" + a.say(words.NoKeyWorks)
	case a.paused:
		how = a.say(words.KeysPaused)
	}
	return a.say(opening) + "\n" + a.say(words.KeysWork) + "\n\n" + strings.Join(rows, "\n") + "\n\n" + how
}

// howToPress takes the first key that works as its example.
func (a *app) howToPress() string {
	for _, b := range a.bindings {
		label := b.Key.Label(a.settings.Language)
		if i := strings.LastIndex(label[:len(label)-1], "+"); i > 0 && b.Problem == nil {
			return a.say(words.HoldAndPress, label[:i], label[i+1:]) + "\n"
		}
	}
	return ""
}

func (a *app) keysOf(name string, withUnavailable bool) string {
	var labels []string
	for _, b := range a.bindings {
		if label := b.Key.Label(a.settings.Language); b.Game == name && b.Problem == nil {
			labels = append(labels, label)
		} else if b.Game == name && withUnavailable {
			labels = append(labels, a.say(words.KeyUnusable, label))
		}
	}
	return strings.Join(labels, " / ")
}
