// Package dialog is one question and its answer, on any screen.
package dialog

import (
	"strings"
	"unicode"

	"hitoiki/games/highlow"
)

// Kind is the shape of a dialog.
type Kind uint8

// The kinds of dialog.
const (
	Message  Kind = iota // OK
	Question             // OK and Cancel, and perhaps Extra
	Entry                // the same, under a field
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
	Kind        Kind
	Title, Text string
	Field       string // what an Entry's field starts with, selected

	// The buttons' labels. A Message has a Cancel only where Esc means something other than OK.
	OK, Cancel, Extra string
	Cautious          bool         // Enter means Cancel
	Picture           highlow.Card // shown where the system can
}

// Answer is what the player did.
type Answer struct {
	Button Button
	Text   string
}

// Printable keeps the player's text from acting as control codes when it is shown again.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
