package record

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"hitoiki/games/highlow"
	"hitoiki/games/hitblow"
)

// played is a record of so many events, at 28 a day. As in real play, a skill line follows each solved stage.
func played(b *testing.B, events int) *Record {
	random := rand.New(rand.NewPCG(1, 2))
	var file bytes.Buffer
	lines, game, run := json.NewEncoder(&file), highlow.New(random), hitblow.NewRun(hitblow.Standard, random)
	solved := run.Guess(hitblow.CodeOf(123)).Guess(hitblow.CodeOf(4567)).Guess(run.Secret)
	var graded *skillEvent
	for i := range events {
		at := noon.Add(time.Duration(i-events) * 24 * time.Hour / 28)
		switch {
		case graded != nil:
			check(b, lines.Encode(graded))
			graded = nil
		case i%28 == 0:
			game = highlow.New(random)
			move := moveEvent(at, PuzzleOf(at), solved).(*puzzleEvent)
			check(b, lines.Encode(move))
			graded = &skillEvent{headOf(skill, at), move.Day, move.stage, new(80.0)}
		case i%28 < 16:
			check(b, lines.Encode(&roundEvent{headOf(highLow, at), game.Play(highlow.High)}))
		default:
			move := moveEvent(at, OpenRun, solved).(*runEvent)
			check(b, lines.Encode(move))
			graded = &skillEvent{headOf(skill, at), "", move.stage, new(80.0)}
		}
	}
	return holding(b, file.Bytes())
}

func BenchmarkSize(b *testing.B) {
	timed := func(work func()) float64 {
		start := time.Now()
		work()
		return time.Since(start).Seconds()
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	var records []*Record
	var load, kept []float64
	for _, events := range []int{0, 50_000, 500_000} {
		r := played(b, events)
		before := heap()
		load = append(load, timed(func() { read(b, r) }))
		records, kept = append(records, r), append(kept, heap()-before)
		r.SaveCache()
	}
	cached := timed(func() { read(b, Open(records[2].dir())) })
	moves := make([][]float64, len(records))
	for range 100 {
		for i, r := range records {
			state, _ := read(b, r)
			seen := state.Run(OpenRun)
			moves[i] = append(moves[i], timed(func() {
				check(b, r.AddRound(noon, aWin))
				check(b, r.Advance(noon, OpenRun, seen, hitblow.Run{Stage: seen.Stage + 1, Secret: hitblow.CodeOf(123)}.Hint()))
			}))
		}
	}
	slices.Sort(moves[0])
	slices.Sort(moves[2])
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(load[2]/load[1], "load-500k/50k")
	b.ReportMetric(load[2], "load-500k-s")
	b.ReportMetric(cached/load[2], "cached/load")
	b.ReportMetric(kept[1]/1024, "kept-50k-kB")
	b.ReportMetric(kept[2]/1024, "kept-500k-kB")
	b.ReportMetric(moves[2][50]/moves[0][50], "move-500k/empty")
}
