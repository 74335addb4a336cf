package escort

import "time"

// Remote directs an escort from other goroutines. It runs a step on the escort's own, and waits for it.
type Remote func(step func(*Escort))

// Hold is the Escort's, now.
func (r Remote) Hold() { r(func(e *Escort) { e.Hold(time.Now()) }) }

// Raise is the Escort's, now.
func (r Remote) Raise() { r(func(e *Escort) { e.Raise(time.Now()) }) }

// Expect is the Escort's, now.
func (r Remote) Expect(hasField bool) { r(func(e *Escort) { e.Expect(hasField, time.Now()) }) }

// Release is the Escort's, now.
func (r Remote) Release() (raisedNothing bool) {
	r(func(e *Escort) { raisedNothing = e.Release(time.Now()) })
	return raisedNothing
}

// Appeared is the Escort's.
func (r Remote) Appeared() (appeared, known bool) {
	r(func(e *Escort) { appeared, known = e.Appeared() })
	return appeared, known
}
