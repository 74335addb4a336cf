package dialogs

import (
	"context"
	"errors"
	"time"

	"github.com/ncruces/zenity"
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

// NewDesktop may keep pictures under cacheDir. Call it before the tray starts: on Linux it changes the
// environment, which is not safe once GTK runs.
func NewDesktop(keyboard Keyboard, cacheDir string) *Desktop {
	if k, ok := keyboard.(interface{ Recognise(func(uintptr) bool) }); ok {
		k.Recognise(isDialog)
	}
	return &Desktop{keyboard, newSystem(cacheDir)}
}

// Show opens a dialog, which closes when ctx ends.
func (k *Desktop) Show(ctx context.Context, d Dialog) (Answer, error) {
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	k.keyboard.Expect(d.Kind == Entry)
	d.Field = printable(d.Field)
	return k.show(ctx, d)
}

// Patience is next to none: a dialog has to appear at once.
func (*Desktop) Patience() time.Duration { return 5 * time.Millisecond }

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
