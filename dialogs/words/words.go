// Package words is everything that Hitoiki says, in English and Japanese.
package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Language is a value of the language setting.
type Language string

// The languages. Auto follows the system.
const (
	Auto     Language = "auto"
	Japanese Language = "ja"
	English  Language = "en"
)

// The system is asked once, at start-up.
var systemIsJapanese = strings.HasPrefix(strings.ToLower(systemLocale()), "ja")

// Phrase is a format for fmt.Sprintf in each language.
type Phrase struct{ en, ja string }

// Count is a phrase for one of something, and for any other number.
type Count struct{ one, other Phrase }

// Count says a number of things.
func (l Language) Count(c Count, n int) string {
	if n == 1 {
		return l.Say(c.one, n)
	}
	return l.Say(c.other, n)
}

// Say fills in a phrase. Arguments that are phrases or errors are put into the language too.
func (l Language) Say(p Phrase, args ...any) string {
	args = slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Phrase:
			args[i] = l.Say(arg)
		case error:
			args[i] = l.Explain(arg)
		}
	}
	if l == Japanese || l != English && systemIsJapanese {
		return fmt.Sprintf(p.ja, args...)
	}
	return fmt.Sprintf(p.en, args...)
}

// Explain is an error's text, in the language if it came from a phrase.
func (l Language) Explain(err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var texts []string
		for _, err := range joined.Unwrap() {
			texts = append(texts, l.Explain(err))
		}
		return strings.Join(slices.Compact(texts), "\n")
	}
	if p, ok := errors.AsType[*problem](err); ok {
		return l.Say(p.phrase, p.args...)
	}
	return err.Error()
}

type problem struct {
	phrase Phrase
	args   []any
}

func (p *problem) Error() string { return English.Say(p.phrase, p.args...) }

// Err is an error that Explain can put into either language.
func (p Phrase) Err(args ...any) error { return &problem{p, args} }
