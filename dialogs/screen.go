// Package dialogs plays the games as sequences of questions, on the desktop or in a terminal.
package dialogs

import (
	"context"
	"time"

	"hitoiki/dialogs/internal/dialog"
)

type (
	// Dialog is one thing shown to the player.
	Dialog = dialog.Dialog
	// Kind is its shape.
	Kind = dialog.Kind
	// Answer is what the player did.
	Answer = dialog.Answer
	// Button is how they closed it.
	Button = dialog.Button
)

// The kinds of dialog, and the buttons.
const (
	Message, Question, Entry = dialog.Message, dialog.Question, dialog.Entry
	Cancel, OK, Extra        = dialog.Cancel, dialog.OK, dialog.Extra
)

// Screen is where the dialogs appear.
type Screen interface {
	// Show shows one dialog and waits. An error is never an answer.
	Show(ctx context.Context, d Dialog) (Answer, error)
	// Patience is how long a dialog may wait for the coach to complete its text.
	Patience() time.Duration
}
