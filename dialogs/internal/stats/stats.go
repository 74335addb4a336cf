// Package stats puts the record's totals into words, for the menu, the dialogs and the command line.
package stats

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/record"
)

const (
	dash       = "—"
	longestBar = 16
	mostBars   = 8
)

// View is the record at one moment.
type View struct {
	words.Language
	State record.State
	Now   time.Time
}

// periods puts the same tally into words for each period. A tally is empty if nothing was played.
func (v View) periods(tally func(record.Totals) string) string {
	var rows []string
	add := func(period words.Phrase, totals record.Totals) {
		if text := tally(totals); text != "" {
			rows = append(rows, v.Say(period, text))
		}
	}
	today := record.DayOf(v.Now)
	add(words.Today, v.State.On(today))
	add(words.ThisWeek, v.State.Week(today))
	add(words.WeekBefore, v.State.Week(record.DayOf(v.Now.AddDate(0, 0, -7))))
	add(words.AllTime, v.State.AllTime())
	return prose.Lines(rows...)
}

// list joins the parts that are not empty.
func (v View) list(parts ...string) string { return prose.Join(v.Say(words.Comma), parts...) }

// Streak is empty for one, which is no streak yet.
func (v View) Streak(p words.Phrase, length int) string {
	if length < 2 {
		return ""
	}
	return v.Say(p, length)
}

// triesChart is empty if nothing was solved. In a proportional font only digits have one width, so
// each bar follows exactly two of them.
func (v View) triesChart(tries [hitblow.MaxTries]int) string {
	counts := tries[:mostBars]
	for _, count := range tries[mostBars:] {
		counts[mostBars-1] += count
	}
	most := slices.Max(counts)
	if most == 0 {
		return ""
	}
	for counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	rows := []string{v.Say(words.TriesChart)}
	for i := slices.IndexFunc(counts, func(count int) bool { return count > 0 }); i < len(counts); i++ {
		bar, label := strings.Repeat("█", (counts[i]*longestBar+most-1)/most), fmt.Sprint(counts[i])
		if i+1 == mostBars {
			label = v.Say(words.OrMore, counts[i], mostBars)
		}
		rows = append(rows, prose.Join(" ", fmt.Sprintf("%02d |", i+1), bar, label))
	}
	return prose.Lines(rows...)
}
