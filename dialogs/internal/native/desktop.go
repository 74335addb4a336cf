// Package native shows dialogs on whichever system this is.
package native

import (
	"context"

	"hitoiki/dialogs/internal/popup"
)

// system is one system's way to show a dialog.
type system interface {
	Show(ctx context.Context, d popup.Dialog) (popup.Answer, error)
}

// Desktop shows native dialogs, one at a time.
type Desktop struct {
	keyboard popup.Keyboard
	system   system
}

// New changes the process's environment on Linux and macOS.
func New(keyboard popup.Keyboard, cacheDir string) *Desktop {
	if k, ok := keyboard.(interface{ Recognise(func(uintptr) bool) }); ok {
		k.Recognise(IsDialog)
	}
	return &Desktop{keyboard, newSystem(keyboard, cacheDir)}
}

// Show opens a dialog, which closes when ctx ends.
func (k *Desktop) Show(ctx context.Context, d popup.Dialog) (popup.Answer, error) {
	if err := ctx.Err(); err != nil {
		return popup.Answer{}, err
	}
	k.keyboard.Expect(d.Kind == popup.Entry)
	d.Text = wrap(d.Text)
	return k.system.Show(ctx, d)
}
