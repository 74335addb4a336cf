// Package prose joins the pieces of a dialog's text. It leaves out the empty ones.
package prose

import (
	"slices"
	"strings"

	"hitoiki/games/hitblow"
)

// Paragraphs puts a blank line between texts.
func Paragraphs(texts ...string) string { return Join("\n\n", texts...) }

// Lines puts each text on a line of its own.
func Lines(texts ...string) string { return Join("\n", texts...) }

// Join puts a separator between texts.
func Join(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(t string) bool { return t == "" }), separator)
}

// Heading marks a game's title.
func Heading(title string) string { return "■ " + title }

// Digits writes a guess, in circled digits if the player has chosen them.
func Digits(guess hitblow.Code, circled bool) string {
	if circled {
		return strings.Map(func(digit rune) rune { return []rune("⓪①②③④⑤⑥⑦⑧⑨")[digit-'0'] }, guess.String())
	}
	return guess.String()
}
