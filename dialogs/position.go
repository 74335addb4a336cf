package dialogs

import (
	"errors"

	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/hitblow/coach"
)

// ParsePosition reads a position as people write it, with errors that they can read.
func ParsePosition(text string, rules hitblow.Rules, language words.Language) ([]hitblow.Clue, error) {
	if tooLong(text) {
		return nil, words.TooLong.Err()
	}
	clues, err := rules.ParseClues(text)
	bad, failed := errors.AsType[hitblow.ClueError](err)
	switch {
	case !failed:
		return clues, err
	case bad.Refusal == nil:
		return nil, words.NotAClue.Err(bad.Text)
	}
	return nil, words.BadClueGuess.Err(len(clues)+1, refusal(language, bad.Refusal))
}

// Advise asks the coach, with errors that people can read.
func Advise(rules hitblow.Rules, clues []hitblow.Clue) (coach.Advice, error) {
	advice, err := coach.Advise(rules, clues)
	if at, ok := errors.AsType[coach.Contradiction](err); ok {
		return advice, words.Contradiction.Err(int(at)+1, clues[at].Guess)
	}
	if errors.Is(err, coach.ErrNoTries) {
		return advice, words.NoTriesLeft.Err()
	}
	return advice, err
}
