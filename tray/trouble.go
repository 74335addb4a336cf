package tray

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"hitoiki/dialogs"
	"hitoiki/dialogs/words"
)

const troubleWidth = 48 // characters

// troubleKind is a thing that can be wrong for a while. The menu shows the first that is.
type troubleKind uint8

const (
	unsavedTrouble troubleKind = iota
	dialogTrouble
	settingsTrouble
	recordTrouble
	troubleKinds
)

// notice is news that the user did not ask for. It waits in the menu, and for the top of their next game.
type notice struct {
	err  error
	seen func() // may be nil
}

// setTrouble reports an error unless it is the one that stands already.
func (a *app) setTrouble(kind troubleKind, err error) {
	old := a.troubles[kind]
	if old != nil && err != nil && old.Error() == err.Error() {
		return
	}
	a.troubles[kind] = err
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return errors.Is(n.err, old) })
	if err != nil {
		a.notify(notice{err: err})
	}
}

func (a *app) notify(n notice) {
	const most = 3 // so that a dialog can hold them
	a.print(n.err)
	a.notices = append(a.notices[max(0, len(a.notices)+1-most):], n)
}

// takeNotices is their text, for a dialog that is about to open.
func (a *app) takeNotices() string {
	var texts []string
	for _, n := range a.notices {
		texts = append(texts, a.settings.Language.Explain(n.err))
		if n.seen != nil {
			n.seen()
		}
	}
	a.notices = nil
	return strings.Join(texts, "\n\n")
}

// trouble is the one that the menu shows, or nil.
func (a *app) trouble() error {
	if len(a.notices) > 0 {
		return a.notices[0].err
	}
	return cmp.Or(a.troubles[:]...)
}

func (a *app) print(err error) {
	log.Print(err)
	fmt.Fprintln(os.Stderr, "hitoiki:", a.settings.Language.Explain(err))
}

// troubleLabel has the start of the error, less the settings folder. A click shows all of it.
func (a *app) troubleLabel() string {
	err := a.trouble()
	if err == nil {
		return ""
	}
	line, _, _ := strings.Cut(a.settings.Language.Explain(err), "\n")
	line = strings.TrimLeft(strings.TrimPrefix(line, a.folders.Config), `/\`)
	if chars := []rune(line); len(chars) > troubleWidth {
		line = string(chars[:troubleWidth]) + "…"
	}
	return a.say(words.MenuTrouble, line)
}

func (a *app) explainTrouble() {
	if err := a.trouble(); err != nil {
		text := cmp.Or(a.takeNotices(), a.settings.Language.Explain(err))
		a.openPage(text, dialogs.MessagePage(text))
	}
}
