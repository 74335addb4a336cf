// Package native shows dialogs with zenity, and has each system's part in that. Nothing else changes
// the process's environment.
package native

import (
	"context"
	"errors"
	"time"

	"github.com/ncruces/zenity"

	"hitoiki/dialogs/internal/dialog"
)

// Keyboard keeps the player's keys for the dialogs while none is on screen.
type Keyboard interface {
	// Expect says that a dialog is about to open, and whether it has a field.
	Expect(field bool)
	// Appeared reports whether that dialog's window came, where the system lets that be known.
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
func (k *Desktop) Show(ctx context.Context, d dialog.Dialog) (dialog.Answer, error) {
	if err := ctx.Err(); err != nil {
		return dialog.Answer{}, err
	}
	k.keyboard.Expect(d.Kind == dialog.Entry)
	d.Field = dialog.Printable(d.Field)
	return k.show(ctx, d)
}

// Patience is next to none: a dialog has to appear at once.
func (*Desktop) Patience() time.Duration { return 5 * time.Millisecond }

// open calls the library.
func open(ctx context.Context, d dialog.Dialog, options ...zenity.Option) (dialog.Answer, error) {
	options = append(options, zenity.Context(ctx), zenity.Title(d.Title), zenity.OKLabel(d.OK))
	if d.Kind != dialog.Message {
		options = append(options, zenity.CancelLabel(d.Cancel))
	}
	if d.Extra != "" {
		options = append(options, zenity.ExtraButton(d.Extra))
	}
	if d.Cautious {
		options = append(options, zenity.DefaultCancel())
	}

	answer := dialog.Answer{Button: dialog.OK}
	var err error
	switch d.Kind {
	case dialog.Message:
		err = zenity.Info(d.Text, options...)
	case dialog.Question:
		err = zenity.Question(d.Text, options...)
	case dialog.Entry:
		answer.Text, err = zenity.Entry(d.Text, append(options, zenity.EntryText(d.Field))...)
	}
	switch {
	case errors.Is(err, zenity.ErrCanceled):
		answer.Button, err = dialog.Cancel, nil
	case errors.Is(err, zenity.ErrExtraButton):
		answer.Button, err = dialog.Extra, nil
	}
	return answer, err
}
