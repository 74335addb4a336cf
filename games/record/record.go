// Package record keeps every move in an append-only file, and folds the stats and the open run from it.
// Any number of processes may share one. docs/record.md describes the format.
package record

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"hitoiki/games/highlow"
	"hitoiki/games/hitblow"
)

// Record is the record in one folder. It holds no file open between calls.
type Record struct {
	dir string

	// Reading can take seconds, so it has its own lock and a move need not wait for it.
	reading sync.Mutex
	cache   cache
	tail    line
	unsaved bool        // the cache has changed since its file was written
	wasRead atomic.Bool // Run looks at it without the lock

	writing sync.Mutex
	pending []event
	torn    torn
	trusted stamp // at this stamp, the file still begins with what was folded
}

// Open reads nothing yet.
func Open(dir string) *Record { return &Record{dir: dir} }

// Path is the record's file.
func (r *Record) Path() string { return filepath.Join(r.dir, "record.jsonl") }

// BackupPath is where Erase leaves the record.
func (r *Record) BackupPath() string { return filepath.Join(r.dir, "record.backup.jsonl") }

// ErrMoved means that another process has played on in the same run.
var ErrMoved = errors.New("the run has moved on elsewhere")

// AddRound stores a round. If that fails the round still counts, and waits for a later write.
func (r *Record) AddRound(at time.Time, round highlow.Round) error {
	unlock, err := r.lock()
	defer unlock()
	return r.write(err, roundEvent(at, round))
}

// Advance stores a move, as AddRound does, provided that the slot still holds the run that was seen.
func (r *Record) Advance(at time.Time, slot Slot, seen, next hitblow.Run) error {
	r.reading.Lock()
	defer r.reading.Unlock()
	_ = r.catchUp() // the slow part, before other processes have to wait; an error comes again below
	unlock, err := r.lock()
	defer unlock()
	if err = errors.Join(err, r.catchUp()); !(State{r.view().State}).Run(slot).Equal(seen) {
		return ErrMoved
	}
	return r.write(err, runEvent(at, slot, next))
}

// Pending reports whether any move waits to be written.
func (r *Record) Pending() bool {
	r.writing.Lock()
	defer r.writing.Unlock()
	return len(r.pending) > 0
}

// Flush writes the moves that wait.
func (r *Record) Flush() error {
	if !r.Pending() {
		return nil
	}
	unlock, err := r.lock()
	defer unlock()
	return r.write(err)
}

// Read returns the state after every event, and the lines that were skipped. With an error, they
// are what could be read.
func (r *Record) Read() (State, []Flaw, error) {
	r.reading.Lock()
	defer r.reading.Unlock()
	err := r.catchUp()
	view := r.view()
	return State{view.State}, view.Flaws, err
}

// Untold picks the flaws that no earlier call has returned, in this process or one before it.
func (r *Record) Untold(flaws []Flaw) []Flaw {
	r.reading.Lock()
	defer r.reading.Unlock()
	flaws = slices.DeleteFunc(slices.Clone(flaws), func(f Flaw) bool { return slices.Contains(r.cache.Told, f) })
	if len(flaws) > 0 {
		told := slices.Concat(r.cache.Told, flaws)
		r.cache.Told = told[max(0, len(told)-maxFlaws):]
		r.saveCache()
	}
	return flaws
}

// Erase starts an empty record. The old one becomes the only backup.
func (r *Record) Erase() error {
	unlock, err := r.lock()
	defer unlock()
	if err := r.write(err); err != nil {
		return err
	}
	// With nothing to erase, the earlier backup stays.
	if err := os.Rename(r.Path(), r.BackupPath()); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

// view adds what is not a whole line of the file yet.
func (r *Record) view() fold {
	view := r.cache.Fold.clone()
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.tail.bytes > 0 && r.torn.written == 0 {
		view.take(r.tail)
	}
	for _, e := range r.pending {
		view.State.add(e)
	}
	return view
}
