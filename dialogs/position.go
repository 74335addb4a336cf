package dialogs

import (
	"errors"

	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/hitblow/coach"
)

// AdviseOn answers a position as people write it, with errors that they can read.
func AdviseOn(position string, rules hitblow.Rules, language words.Language) (coach.Advice, error) {
	if tooLong(position) {
		return coach.Advice{}, words.TooLong.Err()
	}
	clues, err := rules.ParseClues(position)
	if bad, ok := errors.AsType[hitblow.ClueError](err); ok {
		if bad.Refusal == nil {
			return coach.Advice{}, words.NotAClue.Err(bad.Text)
		}
		return coach.Advice{}, words.BadClueGuess.Err(len(clues)+1, refusal(language, bad.Refusal))
	}
	advice, err := coach.Advise(rules, clues)
	if at, ok := errors.AsType[coach.Contradiction](err); ok {
		return advice, words.Contradiction.Err(int(at)+1, clues[at].Guess)
	}
	if errors.Is(err, coach.ErrNoTries) {
		return advice, words.NoTriesLeft.Err()
	}
	return advice, err
}
