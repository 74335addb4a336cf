package record

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"time"

	"hitoiki/games/hitblow"
)

const daily = "daily"

// recentPuzzles is how many days' boards are kept. No time zone or drifting clock goes back further.
const recentPuzzles = 32

// PuzzleOf is the slot of that date's puzzle.
func PuzzleOf(t time.Time) Slot { return Slot(DayOf(t)) }

type puzzleEvent runEvent

// puzzle is the furthest that one day's puzzle has got.
type puzzle struct {
	Stage stage
	Zone  int // seconds east of UTC
}

// result is how one day's puzzle ended. Every day keeps one, so that it counts once wherever its lines stand.
type result struct {
	Day   dayNumber `json:"d"`
	Tries int8      `json:"t"` // or lost
	Zone  int8      `json:"z"` // in quarters of an hour
}

const (
	lost    = hitblow.MaxTries + 1
	quarter = 15 * 60
)

// Daily adds up the daily puzzles.
type Daily struct {
	Solved     int `json:"solved"`
	Lost       int `json:"lost"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
}

func (e *puzzleEvent) check() error {
	if !e.Day.isValid() {
		return errDamaged
	}
	return e.stage.check()
}

// progress ranks the lines of one puzzle. Of two machines' attempts, the better counts.
func progress(run hitblow.Run) int {
	switch {
	case run.Solved():
		return 2*lost - len(run.Guesses)
	case run.Lost():
		return lost
	}
	return len(run.Guesses)
}

func (e *puzzleEvent) addTo(s *state) {
	run := e.run()
	_, zone := e.At.Zone()
	if s.Puzzles == nil {
		s.Puzzles = map[Day]puzzle{}
	}
	known, isKnown := s.Puzzles[e.Day]
	if !isKnown && len(s.Puzzles) == recentPuzzles {
		delete(s.Puzzles, slices.Min(slices.Collect(maps.Keys(s.Puzzles))))
	}
	if progress(run) >= progress(known.Stage.run()) || !isKnown {
		s.Puzzles[e.Day] = puzzle{e.stage, zone}
	}
	if run.Solved() {
		s.addResult(result{e.Day.number(), int8(len(run.Guesses)), int8(zone / quarter)})
	} else if run.Lost() {
		s.addResult(result{e.Day.number(), lost, int8(zone / quarter)})
	}
}

func (s *state) addResult(r result) {
	i, isKnown := slices.BinarySearchFunc(s.Results, r.Day, func(r result, day dayNumber) int { return cmp.Compare(r.Day, day) })
	if !isKnown {
		s.Results = slices.Insert(s.Results, i, r)
	} else if known := s.Results[i]; cmp.Or(cmp.Compare(r.Tries, known.Tries), cmp.Compare(r.Zone, known.Zone)) < 0 {
		s.Results[i] = r
	}
}

// reaches reports whether a streak that got to this result can go on at the next.
func (r result) reaches(next result) bool {
	// Flying west over the date line skips a date that the player never had.
	crossed := (int(next.Zone)-int(r.Zone))*quarter >= 12*60*60
	return next.Day <= r.Day+1 || crossed && next.Day == r.Day+2
}

// addUp returns the streak as it stood at the last result.
func addUp(results []result) (d Daily) {
	for i, r := range results {
		if r.Tries == lost {
			d.Lost, d.Streak = d.Lost+1, 0
			continue
		}
		if i > 0 && !results[i-1].reaches(r) {
			d.Streak = 0
		}
		d.Solved, d.Streak = d.Solved+1, d.Streak+1
		d.BestStreak = max(d.BestStreak, d.Streak)
	}
	return d
}

// Daily counts a streak as alive until a day has passed unsolved, or its puzzle is lost.
func (s State) Daily(now time.Time) Daily {
	_, zone := now.Zone()
	today := result{Day: DayOf(now).number(), Zone: int8(zone / quarter)}
	// A puzzle played under a clock that was far ahead says nothing of today's streak.
	past := s.Results[:sort.Search(len(s.Results), func(i int) bool { return s.Results[i].Day > today.Day+1 })]
	all := addUp(s.Results)
	all.Streak = 0
	if len(past) > 0 && past[len(past)-1].reaches(today) {
		all.Streak = addUp(past).Streak
	}
	return all
}

// PuzzleTries has, at i, the number of puzzles that were solved on try i+1.
func (s State) PuzzleTries() (counts [hitblow.MaxTries]int) {
	for _, r := range s.Results {
		if r.Tries != lost {
			counts[r.Tries-1]++
		}
	}
	return counts
}
