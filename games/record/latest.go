package record

import (
	"bytes"
	"cmp"
	"os"

	"hitoiki/games/hitblow"
)

const (
	stride  = 32 << 10
	overlap = 2 << 10 // longer than any event, so each is whole in some stride
)

// Run is the run in a slot. It does not wait for the first reading of the record, which takes seconds
// on a long one with no cache. If it is wrong about a line that was edited by hand, Advance will tell.
func (r *Record) Run(slot Slot) hitblow.Run {
	if !r.wasRead.Load() && !r.Pending() {
		if run, err := r.searchBack(slot); err == nil {
			return run
		}
	}
	state, _, _ := r.Read() // whoever reads it first reports an error
	return state.Run(slot)
}

// searchBack needs only the slot's last event, since each holds the whole run.
func (r *Record) searchBack(slot Slot) (run hitblow.Run, err error) {
	file, err := os.Open(r.Path())
	if err != nil {
		return run, err
	}
	defer func() { _ = file.Close() }()
	name, buffer := []byte(cmp.Or(string(slot), string(hitBlow))), make([]byte, stride+overlap)
	for end := stampOf(file).Size; end > 0 && run.Stage == 0; end -= stride {
		part := buffer[:min(end, stride+overlap)]
		if _, err := file.ReadAt(part, end-int64(len(part))); err != nil {
			return run, err
		}
		if bytes.Contains(part, name) {
			var f fold
			tail, _ := f.read(bytes.NewReader(part)) // memory does not fail
			f.take(tail)
			run = State{f.State}.Run(slot)
		}
	}
	return run, nil
}
