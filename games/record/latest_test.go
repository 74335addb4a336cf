package record

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"testing"

	"hitoiki/games/highlow"
	"hitoiki/games/hitblow"
)

// The filler grows in steps shorter than a line, so a stride's end falls inside each last event in turn.
func TestRunIsFoundWhileTheRecordIsBeingRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var moves bytes.Buffer
	want := map[Slot]hitblow.Run{PuzzleOf(noon.AddDate(0, 0, 1)): {}}
	for range 3 {
		for _, slot := range []Slot{OpenRun, PuzzleOf(noon)} {
			want[slot] = hitblow.NewRun(hitblow.Standard, random).Guess(hitblow.CodeOf(123))
			check(t, json.NewEncoder(&moves).Encode(runEvent(noon, slot, want[slot])))
		}
	}
	round, err := json.Marshal(roundEvent(noon, highlow.New(random).Play(highlow.High)))
	check(t, err)
	rounds := bytes.Repeat(append(round, '\n'), stride)
	sizes := []int{-1, 0, 5 * stride} // the first leaves the last line without its end
	for size := stride - 500; size < stride+overlap+100; size += 53 {
		sizes = append(sizes, size)
	}
	for _, size := range sizes {
		r := Open(t.TempDir())
		check(t, os.WriteFile(r.Path(), append(bytes.Clone(moves.Bytes()), rounds...)[:moves.Len()+size], 0o600))
		r.reading.Lock() // as during a long first reading
		for slot, run := range want {
			if got := r.Run(slot); !got.Equal(run) {
				t.Fatalf("slot %q before %d bytes: got %+v, want %+v", slot, size, got, run)
			}
		}
	}
}
