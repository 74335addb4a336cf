package stats

import (
	"cmp"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/record"
)

func HitBlowNote(v View) string {
	if v.State.Run(record.OpenRun).Open() {
		return v.Say(words.DailyWaiting)
	}
	return ""
}

func (v View) stagesLine(t hitblow.Tally) string {
	if t.Stages() == 0 {
		return ""
	}
	var tries, score string
	if t.Cleared > 0 {
		tries, score = v.Say(words.TallyTries, t.MeanTries()), v.Say(words.TallyScore, t.BestScore)
	}
	return v.list(v.Count(words.TallyStages, t.Stages()), tries, score)
}

func HitBlowLine(v View) string {
	return cmp.Or(v.stagesLine(v.State.AllTime().HitBlow), v.Say(words.NotPlayed))
}

func HitBlow(v View) (text string) {
	all := v.State.AllTime()
	if all.HitBlow.Stages() > 0 {
		text = prose.Lines(
			v.periods(func(t record.Totals) string { return v.stagesLine(t.HitBlow) }),
			v.Say(words.HitBlowPerfect, all.HitBlow.MeanPoints(), hitblow.PerfectPoints),
			v.triesChart(all.HitBlow.Tries))
	}
	if all.Repeats.Stages() > 0 {
		text = prose.Lines(text, v.Say(words.WithRepeats, v.stagesLine(all.Repeats)))
	}
	return text
}
