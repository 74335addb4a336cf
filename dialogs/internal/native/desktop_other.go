//go:build !linux

package native

import (
	"context"

	"hitoiki/dialogs/words"
)

// CheckProgram reports why dialogs cannot be shown. Here they are part of the system.
func CheckProgram() error { return nil }

// TryProgram is CheckProgram for doctor, which can afford to run the program.
func TryProgram(context.Context) error { return nil }

// CheckLocale reports why dialogs cannot show Japanese. Here they always can.
func CheckLocale() error { return nil }

func (k *Desktop) show(ctx context.Context, d Dialog) (Answer, error) {
	// With one button, Windows reports Esc as OK and macOS ignores it.
	if d.Kind == Message && d.Cancel != "" {
		d.Kind = Question
	}
	answer, err := k.system.open(ctx, d)
	if err != nil {
		return Answer{}, words.SystemDialog.Err(err)
	}
	return answer, nil
}
