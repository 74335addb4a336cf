package record

import (
	"maps"
	"slices"
	"time"
)

// recentPuzzles is how many days' puzzles are kept whole. No time zone or drifting clock goes back further.
const recentPuzzles = 32

// puzzle is the latest move on one day's puzzle.
type puzzle struct {
	Stage stage
	Zone  int // seconds east of UTC
}

// Daily adds up the daily puzzles.
type Daily struct {
	Solved     int `json:"solved"`
	Lost       int `json:"lost"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
}

// streaks counts puzzles in the order of their days.
type streaks struct {
	Daily
	Last Day // the latest that was solved
	Zone int // and where
}

func (s streaks) reaches(day Day, zone int) bool {
	// Flying west over the date line skips a date that the player never had.
	crossed := zone-s.Zone >= 12*60*60
	return day <= s.Last.plus(1) || crossed && day == s.Last.plus(2)
}

func (s *streaks) count(day Day, p puzzle) {
	run := p.Stage.run()
	if run.Lost() {
		s.Lost++
	} else if run.Solved() {
		s.Solved++
	}
	if day <= s.Last { // played under a clock that was far behind
		return
	}
	if run.Lost() || !s.reaches(day, p.Zone) {
		s.Streak = 0
	}
	if run.Solved() {
		s.Streak, s.Last, s.Zone = s.Streak+1, day, p.Zone
		s.BestStreak = max(s.BestStreak, s.Streak)
	}
}

func (s *state) addPuzzle(e event) {
	if s.Puzzles == nil {
		s.Puzzles = map[Day]puzzle{}
	}
	if _, known := s.Puzzles[e.Day]; !known && len(s.Puzzles) == recentPuzzles {
		earliest := slices.Min(slices.Collect(maps.Keys(s.Puzzles)))
		s.Settled.count(earliest, s.Puzzles[earliest])
		delete(s.Puzzles, earliest)
	}
	_, zone := e.At.Zone()
	s.Puzzles[e.Day] = puzzle{e.stage, zone}
}

// Daily counts a streak as alive until a day has passed unsolved, or its puzzle is lost.
func (s State) Daily(now time.Time) Daily {
	today := DayOf(now)
	all, untilToday := s.Settled, s.Settled
	for _, day := range slices.Sorted(maps.Keys(s.Puzzles)) {
		// A puzzle played under a clock that was far ahead says nothing of today's streak.
		if all.count(day, s.Puzzles[day]); day <= today.plus(1) {
			untilToday = all
		}
	}
	all.Streak = 0
	if _, zone := now.Zone(); untilToday.reaches(today, zone) {
		all.Streak = untilToday.Streak
	}
	return all.Daily
}
