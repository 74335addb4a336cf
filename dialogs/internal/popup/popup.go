// Package popup is a dialog as the zenity library shows it. Each system's package adds what is particular to it.
package popup

import (
	"context"
	"errors"

	"github.com/ncruces/zenity"

	"hitoiki/games/highlow"
)

// MostLines is how many lines of text leave room for the buttons on a screen that is 600 pixels high.
const MostLines = 17

// Kind is one of the library's dialogs.
type Kind uint8

// The kinds, in the order of dialogs.Kind.
const (
	Message Kind = iota
	Question
	Entry
)

// Button is how a dialog was closed.
type Button uint8

// The buttons, in the order of dialogs.Button.
const (
	Cancel Button = iota
	OK
	Extra
)

// Dialog has the fields of a dialogs.Dialog, which this package cannot import.
type Dialog struct {
	Kind                                  Kind
	Title, Text, Field, OK, Cancel, Extra string
	IsYesNo, Cautious                     bool
	Picture                               highlow.Card
}

// Answer is what the player did.
type Answer struct {
	Button Button
	Text   string
}

// Open shows a dialog with the library, and waits for the answer.
func Open(ctx context.Context, d Dialog, options ...zenity.Option) (Answer, error) {
	options = append(options, zenity.Context(ctx), zenity.Title(d.Title), zenity.OKLabel(d.OK))
	if d.Kind != Message {
		options = append(options, zenity.CancelLabel(d.Cancel))
	}
	if d.Extra != "" {
		options = append(options, zenity.ExtraButton(d.Extra))
	}
	if d.Cautious {
		options = append(options, zenity.DefaultCancel())
	}

	answer := Answer{Button: OK}
	var err error
	switch d.Kind {
	case Message:
		err = zenity.Info(d.Text, options...)
	case Question:
		err = zenity.Question(d.Text, options...)
	case Entry:
		answer.Text, err = zenity.Entry(d.Text, append(options, zenity.EntryText(d.Field))...)
	}
	switch {
	case errors.Is(err, zenity.ErrCanceled):
		answer.Button, err = Cancel, nil
	case errors.Is(err, zenity.ErrExtraButton):
		answer.Button, err = Extra, nil
	}
	return answer, err
}

// Keyboard is a dialogs.Keyboard.
type Keyboard interface {
	Expect(field bool)
	Appeared() (appeared, known bool)
}
