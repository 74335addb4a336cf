package dialogs

import (
	"hitoiki/dialogs/words"
	"hitoiki/games/record"
)

// daily keeps the date that it began on, however long the player takes.
func (s *Session) daily() {
	t := sitting{Session: s, slot: record.PuzzleOf(s.now())}
	defer t.coach.dismiss()
	t.resume()
	if !t.run.Solved() && !t.run.Lost() {
		if !t.playStage() {
			return
		}
		if t.show(Dialog{Kind: Message, Text: t.outcome(), OK: t.say(words.Next), Cancel: t.say(words.Close)}).Button != OK {
			return
		}
	}
	share := t.say(words.ShareLost, t.slot)
	if v := t.view(); t.run.Solved() {
		share = t.say(words.ShareSolved, t.slot, len(t.run.Guesses), v.State.Daily(v.Now).Streak)
	}
	t.show(Dialog{Kind: Entry, Text: t.say(words.DailyShare), Field: share, OK: t.say(words.OK), Cancel: t.say(words.Close)})
}

func dailyNote(v View) string {
	switch run := v.State.Run(record.PuzzleOf(v.Now)); {
	case run.Solved() || run.Lost():
		return v.Say(words.DailyDone)
	case run.Open():
		return v.Say(words.DailyWaiting)
	}
	return ""
}

func dailyStats(v View) string {
	d := v.State.Daily(v.Now)
	if d.Solved+d.Lost == 0 {
		return v.Say(words.NotPlayed)
	}
	return v.Say(words.DailyTally, d.Solved, d.Solved+d.Lost, d.Streak, d.BestStreak)
}
