package record

import (
	"maps"
	"slices"

	"hitoiki/games/highlow"
	"hitoiki/games/hitblow"
)

// recentDays is how many days keep their own totals: today, and any that a clock may go back to.
const recentDays = 4

// Totals adds up the play of some period.
type Totals struct {
	HighLow highlow.Tally `json:"highlow"`
	HitBlow hitblow.Tally `json:"hitblow"`
	Repeats hitblow.Tally `json:"hitblow_repeats"`
}

func (t *Totals) add(e event) {
	switch {
	case e.Game == highLow:
		t.HighLow.Add(*e.Round)
	case e.Game == hitBlow && e.Repeats:
		t.Repeats.Add(e.run())
	case e.Game == hitBlow:
		t.HitBlow.Add(e.run())
	}
}

type dayTotals struct {
	Day Day
	Totals
}

// State is what the events add up to.
type State struct{ state }

// state has exported fields only so that the cache can hold it.
type state struct {
	All     Totals
	Recent  []dayTotals
	Open    stage
	Puzzles map[Day]puzzle // the latest days'
	Settled streaks        // the earlier days'
}

func (s *state) add(e event) {
	s.All.add(e)
	day := DayOf(e.At)
	i := slices.IndexFunc(s.Recent, func(d dayTotals) bool { return d.Day == day })
	if i < 0 {
		s.Recent = append(slices.Delete(s.Recent, 0, len(s.Recent)/recentDays), dayTotals{Day: day})
		i = len(s.Recent) - 1
	}
	s.Recent[i].add(e)

	switch e.Game {
	case hitBlow:
		s.Open = e.stage
	case daily:
		s.addPuzzle(e)
	case highLow:
	}
}

func (s state) clone() state {
	s.Recent, s.Puzzles = slices.Clone(s.Recent), maps.Clone(s.Puzzles)
	return s
}

// AllTime adds up everything.
func (s State) AllTime() Totals { return s.All }

// On adds up one recent day.
func (s State) On(day Day) Totals {
	for _, d := range s.Recent {
		if d.Day == day {
			return d.Totals
		}
	}
	return Totals{}
}

// Run is the run in a slot after its latest move, or the zero Run.
func (s State) Run(slot Slot) hitblow.Run {
	if slot == OpenRun {
		return s.Open.run()
	}
	return s.Puzzles[Day(slot)].Stage.run()
}
