package dialogs

import (
	"errors"

	"hitoiki/dialogs/sound"
	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/record"
	"hitoiki/games/typed"
)

// sitting is one spell of Hit & Blow, on the open run or on a day's puzzle.
type sitting struct {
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
	t := sitting{Session: s, slot: record.OpenRun}
	for t.resume(); t.playStage(); t.resume() {
		if t.run.Lost() {
			t.Tell(t.outcome(t.screen.Patience()))
			return
		}
		button := t.show(Dialog{
			Kind: Question, Text: t.outcome(t.screen.Patience()), OK: t.say(words.Next), Extra: t.say(words.Finish), Cancel: t.say(words.Later),
		}).Button
		if button == Cancel {
			return
		}
		if button == Extra && t.move(t.run.Finish()) {
			t.Tell(t.say(words.RunFinished, t.run.Stage, t.run.Score()))
			return
		}
	}
}

// resume takes up the run where the record has it, and deals a stage if it needs one.
func (t *sitting) resume() {
	t.recorded, t.advice = t.record.Run(t.slot), ""
	t.run = t.recorded
	switch {
	case t.isDaily():
		if t.run.Stage == 0 {
			t.run = hitblow.Run{Stage: 1, Secret: hitblow.DailySecret(string(t.slot))}
		}
	case !t.run.Open() && t.Repeats:
		t.run = hitblow.NewRun(hitblow.Repeats, t.random)
	case !t.run.Open():
		t.run = hitblow.NewRun(hitblow.Standard, t.random)
	case t.run.Solved():
		t.run = t.run.NextStage(t.random)
	}
}

// move records the next moment of the run, unless another process has played on in it.
func (t *sitting) move(next hitblow.Run) (taken bool) {
	t.best = t.bestScore()
	t.save(func() error {
		err := t.record.Advance(t.now(), t.slot, t.recorded, next)
		taken = !errors.Is(err, record.ErrMoved)
		if !taken {
			return nil
		}
		return err
	})
	if !taken {
		t.note = t.say(words.MovedOn)
		t.resume()
		return false
	}
	t.recorded, t.run = next, next
	return true
}

// playStage asks for guesses until the stage ends, or the player leaves it.
func (t *sitting) playStage() (ended bool) {
	for !t.run.Solved() && !t.run.Lost() {
		t.coach.prepare(t.run)
		answer := t.show(t.guessDialog())
		t.note, t.field = "", ""
		switch command := typed.Fold(answer.Text); {
		case answer.Button == Cancel:
			return false
		case answer.Button == Extra || command == "?":
			t.hint()
		case tooLong(answer.Text):
			t.note = t.say(words.TooLong)
			t.sound(sound.Refused)
		case command == "d" && !t.isDaily():
			t.daily()
			return false
		case command == "q" && !t.isDaily() && len(t.run.Guesses) == 0:
			if t.finishEarly() {
				return false
			}
		case command == "q":
			t.giveUp()
		default:
			t.guess(answer.Text)
		}
	}
	if t.run.Solved() {
		t.sound(sound.Cleared)
	} else {
		t.sound(sound.GameOver)
	}
	return true
}

func (t *sitting) guess(text string) {
	guess, err := t.run.Rules.Parse(text)
	if err != nil {
		t.note = refusal(t.Language, err)
		// Other text may be a password, and on Linux a field's text is on a command line.
		if !errors.Is(err, hitblow.ErrNotDigit) {
			t.field = text
		}
		t.sound(sound.Refused)
		return
	}
	t.advice = ""
	if t.move(t.run.Guess(guess)) && !t.run.Solved() && !t.run.Lost() {
		t.sound(sound.Taken)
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

func (t *sitting) giveUp() {
	question := words.AskGiveUp
	if t.isDaily() {
		question = words.DailyGiveUp
	}
	if t.Confirm(t.say(question)) {
		t.move(t.run.GiveUp())
	}
}

// finishEarly ends the run at the stage before this one, which has had no guess.
func (t *sitting) finishEarly() (finished bool) {
	if !t.Confirm(t.say(words.AskFinish)) {
		return false
	}
	stages, score := t.run.Stage-1, t.run.Banked
	switch {
	case t.run.Helped: // that is on record, and keeps the stage out of the stats
		finished = t.move(t.run.GiveUp())
	case stages > 0:
		finished = t.move(t.recorded.Finish())
	default:
		finished = true
	}
	if finished && stages > 0 {
		t.Tell(t.say(words.RunFinished, stages, score))
	}
	return finished
}

func (t *sitting) hint() {
	if t.isDaily() {
		t.note = t.say(words.DailyNoHint)
	} else if t.run.Helped || t.Confirm(t.say(words.AskHint)) && t.move(t.run.Hint()) {
		advice := t.coach.advice(t.run)
		t.advice, t.field = AdviceText(t.Language, advice), advice.Guess.String()
	}
}

func (t *sitting) bestScore() int {
	all := t.view().State.AllTime()
	if t.run.Rules == hitblow.Repeats {
		return all.Repeats.BestScore
	}
	return all.HitBlow.BestScore
}

func (t *sitting) isDaily() bool { return t.slot != record.OpenRun }
