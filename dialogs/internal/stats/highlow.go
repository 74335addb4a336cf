package stats

import (
	"cmp"
	"fmt"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/words"
	"hitoiki/games/highlow"
	"hitoiki/games/record"
)

func WinRate(t highlow.Tally) string {
	if percent, ok := t.WinRate(); ok {
		return fmt.Sprintf("%d%%", percent)
	}
	return dash
}

func (v View) highLowLine(totals record.Totals) string {
	t, rate := totals.HighLow, ""
	if t.Rounds == 0 {
		return ""
	}
	if t.Rounds > t.Draws {
		rate = v.Say(words.TallyWinRate, WinRate(t))
	}
	return v.list(v.Count(words.TallyRounds, t.Rounds), rate, v.Streak(words.TallyStreak, t.BestStreak))
}

func HighLowLine(v View) string {
	return cmp.Or(v.highLowLine(v.State.AllTime()), v.Say(words.NotPlayed))
}

func HighLow(v View) string {
	if v.State.AllTime().HighLow.Rounds == 0 {
		return ""
	}
	return prose.Lines(v.periods(v.highLowLine), v.Say(words.HighLowPerfect, highlow.PerfectWinRate))
}
