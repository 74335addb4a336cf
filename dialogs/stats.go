package dialogs

import (
	"fmt"
	"slices"
	"strings"

	"hitoiki/dialogs/words"
	"hitoiki/games/record"
)

const (
	dash       = "—"
	longestBar = 16
)

// Stats is the text of the stats, for the dialog and the command alike.
func (v View) Stats() string {
	if v.State.AllTime() == (record.Totals{}) && v.State.Daily(v.Now) == (record.Daily{}) {
		return v.Say(words.NothingPlayed)
	}
	var texts []string
	for _, game := range Games {
		texts = append(texts, lines(heading(v.Say(game.Title)), game.stats(v)))
	}
	return paragraphs(texts...)
}

// todayAndAllTime puts the same tally into words for both periods.
func (v View) todayAndAllTime(tally func(record.Totals) string) string {
	return lines(
		v.Say(words.Today, tally(v.State.On(record.DayOf(v.Now)))),
		v.Say(words.AllTime, tally(v.State.AllTime())))
}

// barChart numbers the counts from 1. In a proportional font only digits have one width, so each bar
// follows exactly two of them.
func barChart(counts []int) string {
	most := slices.Max(counts)
	for len(counts) > 0 && counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	var rows []string
	for i, count := range counts {
		if count > 0 || len(rows) > 0 {
			bar := strings.Repeat("█", (count*longestBar+most-1)/most)
			rows = append(rows, join(" ", []string{fmt.Sprintf("%02d |", i+1), bar, fmt.Sprint(count)}))
		}
	}
	return lines(rows...)
}

// ShowStats shows the stats.
func (s *Session) ShowStats() {
	s.title = words.Stats
	s.Tell(s.view().Stats())
}

// view leaves a record that cannot be read to the program's start, which reports it.
func (s *Session) view() View {
	state, _, _ := s.record.Read()
	return View{s.Language, state, s.now()}
}
