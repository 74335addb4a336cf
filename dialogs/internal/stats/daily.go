package stats

import (
	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/words"
	"hitoiki/games/record"
)

func DailyNote(v View) string {
	switch run := v.State.Run(record.PuzzleOf(v.Now)); {
	case run.Solved() || run.Lost():
		return v.Say(words.DailyDone)
	case run.Open():
		return v.Say(words.DailyWaiting)
	}
	return ""
}

func Daily(v View) string {
	d := v.State.Daily(v.Now)
	if d.Solved+d.Lost == 0 {
		return ""
	}
	tally := v.list(v.Say(words.DailySolved, d.Solved, d.Solved+d.Lost), v.Streak(words.ShareStreak, d.Streak), v.Streak(words.DailyBest, d.BestStreak))
	return prose.Lines(tally, v.triesChart(v.State.PuzzleTries()))
}
