package record

import (
	"hitoiki/games/record/internal/journal"
)

// FlawKind is why a line was skipped.
type FlawKind uint8

// The kinds of flaw.
const (
	Damaged = FlawKind(journal.Damaged)
	Newer   = FlawKind(journal.Newer)
	TooLong = FlawKind(journal.TooLong)
)

// Flaw is a line that was skipped, and left in the file.
type Flaw struct {
	Line int
	Kind FlawKind
}

func flawsOf(skipped []journal.Flaw) (flaws []Flaw) {
	for _, f := range skipped {
		flaws = append(flaws, Flaw{f.Line, FlawKind(f.Kind)})
	}
	return flaws
}

// Untold picks the flaws that no earlier call has returned, in this process or one before it.
func (r *Record) Untold(flaws []Flaw) []Flaw {
	var skipped []journal.Flaw
	for _, f := range flaws {
		skipped = append(skipped, journal.Flaw{Line: f.Line, Kind: journal.FlawKind(f.Kind)})
	}
	return flawsOf(r.journal.Untold(skipped))
}
