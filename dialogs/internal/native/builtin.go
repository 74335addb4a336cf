//go:build !linux

package native

import (
	"context"

	"hitoiki/dialogs/internal/popup"
	"hitoiki/dialogs/words"
)

// builtIn shows the dialogs of Windows and macOS, which are part of the system.
type builtIn struct {
	show func(context.Context, popup.Dialog) (popup.Answer, error)
}

// Show gives each dialog a Cancel button where Esc has a meaning of its own. Without that button, Windows
// reports Esc as OK or ignores it, and macOS ignores it.
func (b builtIn) Show(ctx context.Context, d popup.Dialog) (popup.Answer, error) {
	// Such a message means the same by OK as by Esc, so its OK can be the Cancel button of a question.
	isTurned := d.Kind == popup.Message && d.Cancel == "" && d.Extra != ""
	if isTurned {
		d.OK, d.Extra, d.Cancel, d.Cautious = d.Extra, "", d.OK, true
	}
	if d.Kind == popup.Message && d.Cancel != "" {
		d.Kind = popup.Question
	}
	answer, err := b.show(ctx, d)
	if err != nil {
		return popup.Answer{}, words.SystemDialog.Err(err)
	}
	if isTurned && answer.Button == popup.OK {
		answer.Button = popup.Extra
	}
	return answer, nil
}

// CheckProgram finds nothing wrong, since no other program is needed.
func CheckProgram() error { return nil }

// TryProgram finds nothing wrong either.
func TryProgram(context.Context) error { return nil }

// CheckLocale finds nothing wrong, since these dialogs can always show Japanese.
func CheckLocale() error { return nil }
