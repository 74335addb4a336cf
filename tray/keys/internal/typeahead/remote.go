package typeahead

import "time"

// Remote directs an escort from other goroutines. It runs a step on the escort's own, and waits for it.
type Remote func(step func(*Machine))

// Hold is the Machine's, now.
func (r Remote) Hold() { r(func(e *Machine) { e.Hold(time.Now()) }) }

// Raise is the Machine's, now.
func (r Remote) Raise() { r(func(e *Machine) { e.Raise(time.Now()) }) }

// Expect is the Machine's, now.
func (r Remote) Expect(hasField bool) { r(func(e *Machine) { e.Expect(hasField, time.Now()) }) }

// Release is the Machine's, now.
func (r Remote) Release() (raisedNothing bool) {
	r(func(e *Machine) { raisedNothing = e.Release(time.Now()) })
	return raisedNothing
}

// Appeared is the Machine's.
func (r Remote) Appeared() (appeared, known bool) {
	r(func(e *Machine) { appeared, known = e.Appeared() })
	return appeared, known
}
