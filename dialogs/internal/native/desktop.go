// Package native shows dialogs with zenity, and has each system's part in that. Nothing else changes
// the process's environment.
package native

import (
	"context"
	"errors"

	"github.com/ncruces/zenity"
)

// Keyboard is a dialogs.Keyboard.
type Keyboard interface {
	Expect(field bool)
	Appeared() (appeared, known bool)
}

// Desktop shows native dialogs, one at a time.
type Desktop struct {
	keyboard Keyboard
	system   system
}

// New changes the environment on Linux.
func New(keyboard Keyboard, cacheDir string) *Desktop {
	if k, ok := keyboard.(interface{ Recognise(func(uintptr) bool) }); ok {
		k.Recognise(IsDialog)
	}
	return &Desktop{keyboard, newSystem(cacheDir)}
}

// Show opens a dialog, which closes when ctx ends.
func (k *Desktop) Show(ctx context.Context, d Dialog) (Answer, error) {
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	k.keyboard.Expect(d.Kind == Entry)
	d.Text = wrap(d.Text)
	return k.show(ctx, d)
}

// open calls the library.
func open(ctx context.Context, d Dialog, options ...zenity.Option) (Answer, error) {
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
