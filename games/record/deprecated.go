package record

import "slices"

// streaks adds up the puzzles whose boards are no longer kept.
type streaks struct {
	Daily
	Last Day // The latest that was solved.
	Zone int // And where.
}

func (s state) settled() (settled streaks) {
	older := s.Results
	for len(older) > 0 && s.Puzzles[older[len(older)-1].Day.day()].Stage.Stage > 0 {
		older = older[:len(older)-1]
	}
	settled.Daily = addUp(older)
	for _, r := range slices.Backward(older) {
		if r.Tries != lost {
			settled.Last, settled.Zone = r.Day.day(), int(r.Zone)*quarter
			break
		}
	}
	return settled
}
