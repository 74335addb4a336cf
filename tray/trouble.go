package tray

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"strings"

	"golang.org/x/term"

	"hitoiki/dialogs/words"
)

const troubleWidth = 48 // characters

// troubleKind is a thing that can be wrong for a while. The menu shows the first that is.
type troubleKind uint8

const (
	dialogTrouble troubleKind = iota
	settingsTrouble
	recordTrouble
	troubleKinds
)

// setTrouble reports an error unless it is the one that stands already.
func (a *app) setTrouble(kind troubleKind, err error) {
	if err != nil && (a.troubles[kind] == nil || a.troubles[kind].Error() != err.Error()) {
		a.report(err)
	}
	a.troubles[kind] = err
}

// report tells of an error on standard error, and in a dialog where that is no terminal.
func (a *app) report(err error) {
	if a.print(err); !term.IsTerminal(int(os.Stderr.Fd())) {
		a.tell(a.settings.Language.Explain(err))
	}
}

func (a *app) print(err error) {
	log.Print(err)
	fmt.Fprintln(os.Stderr, "hitoiki:", a.settings.Language.Explain(err))
}

// troubleLabel has the start of the error, less the settings folder. A click shows all of it.
func (a *app) troubleLabel() string {
	err := cmp.Or(a.troubles[:]...)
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
	if err := cmp.Or(a.troubles[:]...); err != nil {
		a.tell(a.settings.Language.Explain(err))
	}
}
