package hitblow

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"hitoiki/games/typed"
)

// Clue is a guess with its reply.
type Clue struct {
	Guess Code
	Reply Reply
}

// Fits reports whether the clue leaves this secret possible.
func (c Clue) Fits(secret Code) bool { return Compare(secret, c.Guess) == c.Reply }

// ClueError is the part of a position that could not be read.
type ClueError struct {
	Text    string
	Refusal error // why its guess is not legal, if that is the trouble
}

func (e ClueError) Error() string { return fmt.Sprintf("%q is not a guess with its reply", e.Text) }

// A reply is hits (H, or A as in 1A1B) and blows in either order, or 0 or a dash for neither.
var cluePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d+)(?:\s*[=:]\s*|\s+)` +
		`(?:(\d)[ha](?:\s?(\d)b)?|(\d)b(?:\s?(\d)[ha])?|0|[\p{Pd}ー−])(?:[\s,;、]+|$)`)
})

// ParseClues reads a position such as "0123=1H1B 4567=0". With an error, it returns the clues before it.
func (r Rules) ParseClues(text string) (clues []Clue, err error) {
	count := func(digit string) int {
		if digit == "" {
			return 0
		}
		return int(digit[0] - '0')
	}
	for text = strings.TrimSpace(typed.Fold(text)); text != ""; {
		match := cluePattern().FindStringSubmatch(text)
		if match == nil {
			return clues, ClueError{Text: strings.Fields(text)[0]}
		}
		guess, err := r.Parse(match[1])
		if err != nil {
			return clues, ClueError{match[1], err}
		}
		clues = append(clues, Clue{guess, Reply{count(match[2] + match[5]), count(match[3] + match[4])}})
		text = text[len(match[0]):]
	}
	return clues, nil
}
