package dialogs

import (
	"fmt"
	"strings"
	"time"

	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/record"
)

func (t *sitting) guessDialog() Dialog {
	d := Dialog{Kind: Entry, Field: t.field, IsSuggestion: t.field != "" && t.note == "", OK: t.say(words.OK), Cancel: t.say(words.Later)}
	ask := words.AskStandard
	if t.run.Rules == hitblow.Repeats {
		ask = words.AskRepeats
	}
	if !t.isDaily() {
		d.Extra = t.say(words.Hint)
	}
	tries := hitblow.MaxTries - len(t.run.Guesses)
	left := t.say(words.TriesLeft, tries, t.run.Prize())
	if t.run.Helped {
		left = t.say(words.TriesLeftHinted, tries)
	}
	d.Text = paragraphs(lines(t.heading(), t.say(ask)), t.board(), t.advice, lines(t.note, left, t.typedKeys()))
	return d
}

func (t *sitting) board() string {
	clues := t.run.Clues()
	if len(clues) == 0 {
		return t.say(words.Legend)
	}
	var rows []string
	for _, clue := range clues {
		rows = append(rows, t.digits(clue.Guess)+"   "+clue.Reply.String())
	}
	note := func(p words.Phrase, digits []uint8) string {
		if len(digits) == 0 {
			return ""
		}
		return t.say(p, strings.Trim(fmt.Sprintf("%d", digits), "[]"))
	}
	untried, ruledOut := hitblow.Notes(clues)
	return lines(append(rows, join("    ", []string{note(words.Untried, untried), note(words.RuledOut, ruledOut)}))...)
}

func (t *sitting) typedKeys() string {
	if t.isDaily() {
		return t.say(words.DailyKeys)
	}
	keys := t.say(words.TypedKeys)
	if len(t.run.Guesses) == 0 {
		keys = t.say(words.FinishKeys)
	}
	if puzzle := t.record.Run(record.PuzzleOf(t.now())); !puzzle.Solved() && !puzzle.Lost() {
		return lines(keys, t.say(words.DailyUnplayed))
	}
	return keys
}

// outcome is the text that ends a stage. It waits this long for the coach.
func (t *sitting) outcome(patience time.Duration) string {
	verdict, best := t.say(words.GameOver, t.run.Secret), ""
	if t.run.Solved() {
		verdict = t.say(words.MadeIt, t.run.Prize())
	}
	if !t.isDaily() && t.best > 0 && t.run.Score() > t.best {
		best = t.say(words.BestScore)
	}
	return paragraphs(lines(verdict, t.heading(), best), t.coach.review(t.run, patience).Text(t.Options))
}

func (t *sitting) heading() string {
	if t.isDaily() {
		return t.say(words.DailyHeading, t.slot)
	}
	return t.say(words.StageHeading, t.run.Stage, t.run.Score())
}

func (o Options) digits(guess hitblow.Code) string {
	if o.CircledDigits {
		return strings.Map(func(digit rune) rune { return []rune("⓪①②③④⑤⑥⑦⑧⑨")[digit-'0'] }, guess.String())
	}
	return guess.String()
}
