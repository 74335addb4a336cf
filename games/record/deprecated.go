package record

import "slices"

// streaks adds up the puzzles whose boards are no longer kept.
type streaks struct {
	Daily
	Last Day // The latest that was solved.
	Zone int // And where.
}

// settle keeps the released field Settled up to date, after a change to the boards or the results.
func (s *state) settle() {
	older := s.Results
	for len(older) > 0 && s.Puzzles[older[len(older)-1].Day.day()].Stage.Stage > 0 {
		older = older[:len(older)-1]
	}
	s.Older = streaks{Daily: addUp(older)}
	for _, r := range slices.Backward(older) {
		if r.Tries != lost {
			s.Older.Last, s.Older.Zone = r.Day.day(), int(r.Zone)*quarter
			break
		}
	}
}
