package record

import (
	"maps"
	"slices"
	"time"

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

// puzzle is the latest move on one day's puzzle.
type puzzle struct {
	Stage stage
	Zone  int // seconds east of UTC
}

// State is what the events add up to.
type State struct{ state }

// state has exported fields only so that the cache can hold it.
type state struct {
	All     Totals
	Recent  []dayTotals
	Open    stage
	Puzzles map[Day]puzzle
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
		if s.Puzzles == nil {
			s.Puzzles = map[Day]puzzle{}
		}
		_, zone := e.At.Zone()
		s.Puzzles[e.Day] = puzzle{e.stage, zone}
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
	return s.Puzzles[slot].Stage.run()
}

// Daily adds up the daily puzzles.
type Daily struct {
	Solved     int `json:"solved"`
	Lost       int `json:"lost"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
}

// Daily counts a streak as alive until a day has passed unsolved, or its puzzle is lost.
func (s State) Daily(now time.Time) (d Daily) {
	today := DayOf(now)
	var last Day
	follows := func(day Day, zone int) bool {
		// Flying west over the date line skips a date that the player never had.
		crossed := zone-s.Puzzles[last].Zone >= 12*60*60
		return day <= last.plus(1) || crossed && day == last.plus(2)
	}
	streak := 0
	for _, day := range slices.Sorted(maps.Keys(s.Puzzles)) {
		switch run := s.Run(day); {
		case run.Lost():
			d.Lost++
			streak = 0
		case run.Solved():
			if !follows(day, s.Puzzles[day].Zone) {
				streak = 0
			}
			d.Solved, streak, last = d.Solved+1, streak+1, day
			d.BestStreak = max(d.BestStreak, streak)
		}
		// A puzzle played under a clock that was far ahead says nothing of today's streak.
		if day <= today.plus(1) {
			d.Streak = 0
			if _, zone := now.Zone(); follows(today, zone) {
				d.Streak = streak
			}
		}
	}
	return d
}
