package hitblow

import "slices"

// Clue is a guess with its reply.
type Clue struct {
	Guess Code
	Reply Reply
}

// Fits reports whether the clue leaves this secret possible.
func (c Clue) Fits(secret Code) bool { return Compare(secret, c.Guess) == c.Reply }

// Notes is what a pencil would note: the digits that no guess has had, and those of a guess that got 0H0B.
func Notes(clues []Clue) (untried, ruledOut []uint8) {
	for digit := range uint8(10) {
		has := func(c Clue) bool { return slices.Contains(c.Guess[:], digit) }
		if !slices.ContainsFunc(clues, has) {
			untried = append(untried, digit)
		}
		if slices.ContainsFunc(clues, func(c Clue) bool { return has(c) && c.Reply == Reply{} }) {
			ruledOut = append(ruledOut, digit)
		}
	}
	return untried, ruledOut
}

// Wins reports whether the guess was the secret.
func (c Clue) Wins() bool { return c.Reply.Hits == len(c.Guess) }

// RuledOutBy is the number, from 1, of the first clue whose reply shows that a guess is not the secret, or 0.
func RuledOutBy(earlier []Clue, guess Code) int {
	return 1 + slices.IndexFunc(earlier, func(c Clue) bool { return !c.Fits(guess) })
}
