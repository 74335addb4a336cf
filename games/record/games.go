package record

import (
	"hitoiki/games/highlow"
	"hitoiki/games/hitblow"
)

// events makes an empty event for each value of "game". A new game adds itself here, and to Totals.
var events = map[string]func() event{
	highLow: func() event { return new(roundEvent) },
	hitBlow: func() event { return new(runEvent) },
	skill:   func() event { return new(skillEvent) },
	daily:   func() event { return new(puzzleEvent) },
}

// Totals adds up the play of some period. It is what `hitoiki stats --json` prints.
type Totals struct {
	HighLow highlow.Tally `json:"highlow"`
	HitBlow hitblow.Tally `json:"hitblow"`
	Repeats hitblow.Tally `json:"hitblow_repeats"`
}

func (t Totals) plus(other Totals) Totals {
	return Totals{t.HighLow.Plus(other.HighLow), t.HitBlow.Plus(other.HitBlow), t.Repeats.Plus(other.Repeats)}
}
