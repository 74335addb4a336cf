package dialogs

import (
	"errors"

	"hitoiki/dialogs/sound"
	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/record"
	"hitoiki/games/typed"
)

// hitBlowGame is one spell of Hit & Blow, on the open run or on a day's puzzle.
type hitBlowGame struct {
	*Session
	slot     record.Slot
	recorded hitblow.Run // what the slot held when last seen
	run      hitblow.Run // the same, or a stage that is dealt and has had no move
	best     int         // the best score on record, before the latest move
	advice   string      // a hint, until the next guess
	note     string      // why the guess dialog is back
	field    string
}

func (s *Session) hitBlow() {
	g := hitBlowGame{Session: s, slot: record.OpenRun}
	for g.resume(); g.playStage(); g.resume() {
		if g.run.Lost() {
			g.Tell(g.outcome(g.screen.Patience()))
			return
		}
		button := g.show(Dialog{
			Kind: Question, Text: g.outcome(g.screen.Patience()), OK: g.say(words.Next), Extra: g.say(words.Finish), Cancel: g.say(words.Later),
		}).Button
		if button == Cancel {
			return
		}
		if button == Extra && g.move(g.run.Finish()) {
			g.Tell(g.say(words.RunFinished, g.run.Stage, g.run.Score()))
			return
		}
	}
}

// resume takes up the run where the record has it, and deals a stage if it needs one.
func (g *hitBlowGame) resume() {
	g.recorded, g.advice = g.record.Run(g.slot), ""
	g.run = g.recorded
	switch {
	case g.isDaily():
		if g.run.Stage == 0 {
			g.run = hitblow.Run{Stage: 1, Secret: hitblow.DailySecret(string(g.slot))}
		}
	case !g.run.Open() && g.Repeats:
		g.run = hitblow.NewRun(hitblow.Repeats, g.random)
	case !g.run.Open():
		g.run = hitblow.NewRun(hitblow.Standard, g.random)
	case g.run.Solved():
		g.run = g.run.NextStage(g.random)
	}
}

// move records the next moment of the run, unless another process has played on in it.
func (g *hitBlowGame) move(next hitblow.Run) (taken bool) {
	g.best = g.bestScore()
	g.save(func() error {
		err := g.record.Advance(g.now(), g.slot, g.recorded, next)
		taken = !errors.Is(err, record.ErrMoved)
		if !taken {
			return nil
		}
		return err
	})
	if !taken {
		g.note = g.say(words.MovedOn)
		g.resume()
		return false
	}
	g.recorded, g.run = next, next
	return true
}

// playStage asks for guesses until the stage ends, or the player leaves it.
func (g *hitBlowGame) playStage() (ended bool) {
	for !g.run.Solved() && !g.run.Lost() {
		g.coach.Prepare(g.run)
		answer := g.show(g.guessDialog())
		g.note, g.field = "", ""
		switch command := typed.Fold(answer.Text); {
		case answer.Button == Cancel:
			return false
		case answer.Button == Extra || command == "?":
			g.hint()
		case tooLong(answer.Text):
			g.note = g.say(words.TooLong)
			g.sound(sound.Refused)
		case command == "d" && !g.isDaily():
			g.daily()
			return false
		case command == "q" && !g.isDaily() && len(g.run.Guesses) == 0:
			if g.finishEarly() {
				return false
			}
		case command == "q":
			g.giveUp()
		default:
			g.guess(answer.Text)
		}
	}
	if g.run.Solved() {
		g.sound(sound.Cleared)
	} else {
		g.sound(sound.GameOver)
	}
	return true
}

func (g *hitBlowGame) guess(text string) {
	guess, err := g.run.Rules.Parse(text)
	if err != nil {
		g.note = refusal(g.Language, err)
		// Other text may be a password, and on Linux a field's text is on a command line.
		if !errors.Is(err, hitblow.ErrNotDigit) {
			g.field = text
		}
		g.sound(sound.Refused)
		return
	}
	g.advice = ""
	if g.move(g.run.Guess(guess)) && !g.run.Solved() && !g.run.Lost() {
		g.sound(sound.Taken)
	}
}

func refusal(language words.Language, err error) string {
	if digit, ok := errors.AsType[hitblow.RepeatError](err); ok {
		return language.Say(words.Repeated, uint8(digit))
	}
	if errors.Is(err, hitblow.ErrLength) {
		return language.Say(words.NotFour)
	}
	return language.Say(words.NotDigit)
}

func (g *hitBlowGame) giveUp() {
	question := words.AskGiveUp
	if g.isDaily() {
		question = words.DailyGiveUp
	}
	if g.Confirm(g.say(question)) {
		g.move(g.run.GiveUp())
	}
}

// finishEarly ends the run at the stage before this one, which has had no guess.
func (g *hitBlowGame) finishEarly() (finished bool) {
	if !g.Confirm(g.say(words.AskFinish)) {
		return false
	}
	stages, score := g.run.Stage-1, g.run.Banked
	switch {
	case g.run.Helped: // that is on record, and keeps the stage out of the stats
		finished = g.move(g.run.GiveUp())
	case stages > 0:
		finished = g.move(g.recorded.Finish())
	default:
		finished = true
	}
	if finished && stages > 0 {
		g.Tell(g.say(words.RunFinished, stages, score))
	}
	return finished
}

func (g *hitBlowGame) hint() {
	if g.isDaily() {
		g.note = g.say(words.DailyNoHint)
	} else if g.run.Helped || g.Confirm(g.say(words.AskHint)) && g.move(g.run.Hint()) {
		advice := g.coach.Advice(g.run)
		g.advice, g.field = AdviceText(g.Language, advice), advice.Guess.String()
	}
}

func (g *hitBlowGame) bestScore() int {
	all := g.view().State.AllTime()
	if g.run.Rules == hitblow.Repeats {
		return all.Repeats.BestScore
	}
	return all.HitBlow.BestScore
}

func (g *hitBlowGame) isDaily() bool { return g.slot != record.OpenRun }
