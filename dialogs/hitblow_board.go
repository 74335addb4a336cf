package dialogs

import (
	"fmt"
	"strings"
	"time"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/record"
)

func (g *hitBlowGame) guessDialog() Dialog {
	d := Dialog{Kind: Entry, Field: g.field, IsSuggestion: g.field != "" && g.note == "", OK: g.say(words.OK), Cancel: g.say(words.Later)}
	ask := words.AskStandard
	if g.run.Rules == hitblow.Repeats {
		ask = words.AskRepeats
	}
	if !g.isDaily() {
		d.Extra = g.say(words.Hint)
	}
	tries := hitblow.MaxTries - len(g.run.Guesses)
	left := g.say(words.TriesLeft, tries, g.run.Prize())
	if g.run.Helped {
		left = g.say(words.TriesLeftHinted, tries)
	}
	d.Text = prose.Paragraphs(prose.Lines(g.heading(), g.say(ask)), g.board(), g.advice, prose.Lines(g.note, left, g.typedKeys()))
	return d
}

func (g *hitBlowGame) board() string {
	clues := g.run.Clues()
	if len(clues) == 0 {
		return g.say(words.Legend)
	}
	var rows []string
	for _, clue := range clues {
		rows = append(rows, prose.Digits(clue.Guess, g.CircledDigits)+"   "+clue.Reply.String())
	}
	note := func(p words.Phrase, digits []uint8) string {
		if len(digits) == 0 {
			return ""
		}
		return g.say(p, strings.Trim(fmt.Sprintf("%d", digits), "[]"))
	}
	untried, ruledOut := hitblow.Notes(clues)
	return prose.Lines(append(rows, prose.Join("    ", note(words.Untried, untried), note(words.RuledOut, ruledOut)))...)
}

func (g *hitBlowGame) typedKeys() string {
	if g.isDaily() {
		return g.say(words.DailyKeys)
	}
	keys := g.say(words.TypedKeys)
	if len(g.run.Guesses) == 0 {
		keys = g.say(words.FinishKeys)
	}
	if puzzle := g.record.Run(record.PuzzleOf(g.now())); !puzzle.Solved() && !puzzle.Lost() {
		return prose.Lines(keys, g.say(words.DailyUnplayed))
	}
	return keys
}

// outcome is the text that ends a stage. It waits this long for the coach.
func (g *hitBlowGame) outcome(timeout time.Duration) string {
	verdict, best := g.say(words.GameOver, g.run.Secret), ""
	if g.run.Solved() {
		verdict = g.say(words.MadeIt, g.run.Prize())
	}
	if !g.isDaily() && g.best > 0 && g.run.Score() > g.best {
		best = g.say(words.BestScore)
	}
	return prose.Paragraphs(prose.Lines(verdict, g.heading(), best), g.coach.Review(g.run, timeout).Text(g.style()))
}

func (g *hitBlowGame) heading() string {
	if g.isDaily() {
		return g.say(words.DailyHeading, g.slot)
	}
	return g.say(words.StageHeading, g.run.Stage, g.run.Score())
}
