package tray

import (
	"math"
	"runtime"
	"runtime/debug"
	"sync"
)

// idleLimit is on Go's own memory. It brings a collection if garbage does pile up while idle.
const idleLimit = 16 << 20

// limitProcessors leaves one each to the keyboard, the loop, the coach and the record. More would only
// cost threads and memory. A fixed number also ends the runtime's recount, which it makes every minute.
func limitProcessors() { runtime.GOMAXPROCS(min(runtime.GOMAXPROCS(0), 4)) }

var work struct {
	sync.Mutex
	jobs int
}

// busy marks a spell of work. After the last, memory goes back to the system and the collector
// is switched off, or it would wake every two minutes to find nothing.
func busy() (done func()) {
	work.Lock()
	defer work.Unlock()
	work.jobs++
	if work.jobs == 1 {
		debug.SetMemoryLimit(math.MaxInt64)
		debug.SetGCPercent(100)
	}
	return func() {
		work.Lock()
		defer work.Unlock()
		work.jobs--
		if work.jobs == 0 {
			debug.FreeOSMemory()
			debug.SetGCPercent(-1)
			debug.SetMemoryLimit(idleLimit)
		}
	}
}
