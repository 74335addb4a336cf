package dialogs

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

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
	coach    tutor
	note     string // why the guess dialog is back
	field    string
}

func (s *Session) hitBlow() {
	t := sitting{Session: s, slot: record.OpenRun}
	defer t.coach.dismiss()
	for t.resume(); t.playStage(); t.resume() {
		if t.run.Lost() {
			t.Tell(t.outcome())
			return
		}
		button := t.show(Dialog{
			Kind: Question, Text: t.outcome(), OK: t.say(words.Next), Extra: t.say(words.Finish), Cancel: t.say(words.Later),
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
	t.recorded = t.record.Run(t.slot)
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

// playStage asks for guesses until the stage ends, or is put away.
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

func (t *sitting) guessDialog() Dialog {
	d := Dialog{Kind: Entry, Field: t.field, OK: t.say(words.OK), Cancel: t.say(words.Later)}
	ask, keys := words.AskStandard, words.DailyKeys
	if t.run.Rules == hitblow.Repeats {
		ask = words.AskRepeats
	}
	if !t.isDaily() {
		d.Extra, keys = t.say(words.Hint), words.TypedKeys
	}
	var earlier []string
	for _, clue := range t.run.Clues() {
		earlier = append(earlier, t.clue(clue))
	}
	left := t.say(words.TriesLeft, hitblow.MaxTries-len(t.run.Guesses), t.run.Prize())
	d.Text = paragraphs(lines(t.heading(), t.say(ask)), lines(earlier...), lines(t.note, left, t.say(keys)))
	return d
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
	} else if t.move(t.run.Guess(guess)) && !t.run.Solved() && !t.run.Lost() {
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
	if t.confirm(t.say(question)) {
		t.move(t.run.GiveUp())
	}
}

func (t *sitting) hint() {
	if t.isDaily() {
		t.note = t.say(words.DailyNoHint)
	} else if t.run.Helped || t.confirm(t.say(words.AskHint)) && t.move(t.run.Hint()) {
		t.Tell(paragraphs(AdviceText(t.Language, t.coach.advice(len(t.run.Guesses))), t.say(words.NoPoints)))
	}
}

// outcome is the text that ends a stage.
func (t *sitting) outcome() string {
	verdict := t.say(words.GameOver, t.run.Secret)
	if t.run.Solved() {
		verdict = t.say(words.MadeIt, t.run.Prize())
	}
	return paragraphs(lines(verdict, t.heading()), t.review())
}

func (t *sitting) heading() string {
	if t.isDaily() {
		return t.say(words.DailyHeading, t.slot)
	}
	return t.say(words.StageHeading, t.run.Stage, t.run.Score())
}

func (t *sitting) isDaily() bool { return t.slot != record.OpenRun }

func (t *sitting) clue(c hitblow.Clue) string {
	guess := c.Guess.String()
	if t.CircledDigits {
		guess = strings.Map(func(digit rune) rune { return []rune("⓪①②③④⑤⑥⑦⑧⑨")[digit-'0'] }, guess)
	}
	return guess + "   " + c.Reply.String()
}

func hitBlowNote(v View) string {
	if v.State.Run(record.OpenRun).Open() {
		return v.Say(words.RunWaiting)
	}
	return ""
}

func (v View) stagesLine(t hitblow.Tally) string {
	if t.Stages() == 0 {
		return v.Say(words.NotPlayed)
	}
	mean := dash
	if t.Cleared > 0 {
		mean = fmt.Sprintf("%.1f", t.MeanTries())
	}
	return v.Say(words.HitBlowTally, t.Stages(), mean, t.BestScore)
}

func hitBlowTally(v View) string { return v.stagesLine(v.State.AllTime().HitBlow) }

func hitBlowStats(v View) string {
	all := v.State.AllTime()
	text := ""
	if all.HitBlow.Stages() > 0 {
		text = lines(
			v.todayAndAllTime(func(t record.Totals) string { return v.stagesLine(t.HitBlow) }),
			v.Say(words.HitBlowPerfect, all.HitBlow.MeanPoints(), hitblow.PerfectPoints))
	}
	if all.HitBlow.Cleared > 0 {
		text = lines(text, v.Say(words.TriesChart), barChart(all.HitBlow.Tries[:]))
	}
	if all.Repeats.Stages() > 0 {
		text = lines(text, v.Say(words.WithRepeats, v.stagesLine(all.Repeats)))
	}
	return cmp.Or(text, v.Say(words.NotPlayed))
}
