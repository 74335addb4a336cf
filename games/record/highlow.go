package record

import (
	"time"

	"hitoiki/games/highlow"
)

const highLow = "highlow"

type roundEvent struct {
	head
	highlow.Round
}

// AddRound stores a round. If that fails the round still counts, and waits for a later write.
func (r *Record) AddRound(at time.Time, round highlow.Round) error {
	return r.add(&roundEvent{headOf(highLow, at), round}, nil)
}

func (e *roundEvent) check() error {
	if !e.Valid() {
		return errDamaged
	}
	return nil
}

func (e *roundEvent) addTo(s *state) { s.tally(e.At, func(t *Totals) { t.HighLow.Add(e.Round) }) }
