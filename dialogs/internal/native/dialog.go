package native

import (
	"hitoiki/games/highlow"
)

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

// Dialog is a dialogs.Dialog on this side of the door.
type Dialog struct {
	Kind                                  Kind
	Title, Text, Field, OK, Cancel, Extra string
	Cautious                              bool
	Picture                               highlow.Card
}

// Answer is what the player did.
type Answer struct {
	Button Button
	Text   string
}
