// Package dialogs plays the games as sequences of questions, on the desktop or in a terminal.
package dialogs

import (
	"context"
	"time"

	"hitoiki/games/highlow"
)

// Kind is the shape of a dialog.
type Kind uint8

// The kinds of dialog.
const (
	Message  Kind = iota // OK, and perhaps Extra
	Question             // OK and Cancel, and perhaps Extra
	Entry                // The same, under a field.
)

// Button is how a dialog was closed. Esc and the close box are Cancel.
type Button uint8

// The buttons.
const (
	Cancel Button = iota
	OK
	Extra
)

// Dialog is one thing shown to the player. All its text is plain, never markup.
type Dialog struct {
	Kind         Kind
	Title, Text  string
	Field        string // What an Entry's field starts with, selected.
	IsSuggestion bool   // Field is an answer to take, and not one to correct.

	// The buttons' labels. A Message has a Cancel only where Esc means something other than OK.
	OK, Cancel, Extra string
	IsYesNo           bool         // OK is Yes and Extra is No. Cancel answers nothing.
	Cautious          bool         // Enter means No or, where there is none, Cancel.
	Picture           highlow.Card // It is shown where the system can.

	links *links // Only a page has them.
}

// Answer is what the player did.
type Answer struct {
	Button Button
	Text   string
}

// Screen is where the dialogs appear.
type Screen interface {
	// Show shows one dialog and waits. An error is never an answer.
	Show(ctx context.Context, d Dialog) (Answer, error)
	// Patience is how long a dialog may wait for the coach to complete its text.
	Patience() time.Duration
}
