// Package keys watches the keyboard for the games' keys, and keeps typing in order around them.
//
// Two pure state machines do the thinking: chords tells a chord from typing, and escort carries keys
// across the gaps between dialogs. Each system has a thin back end that feeds them.
package keys

import "time"

// Binding ties a key to a game.
type Binding struct {
	Game    string
	Key     Key
	Problem error // set by Bind, if the key is unavailable
}

// backend is one system's keyboard.
type backend interface {
	do(task func()) // on the thread that owns the state machines, and waits for it
	bind(bindings []Binding)
	defaults(letter name) []Key
	close()
}

// Keyboard is the user's keyboard.
type Keyboard struct {
	Pressed chan string   // a game's name, for each chord
	Changed chan struct{} // the layout or the devices changed, so Bind is due again
	Closing chan struct{} // the system asks this program to end
	Wayland bool          // the keys have to be bound in the desktop instead

	backend backend
	escort  *escort // nil where the system lets no program hold keys
}

// Open takes no key yet. It fails where there is no desktop.
func Open() (*Keyboard, error) {
	k := &Keyboard{Pressed: make(chan string, 1), Changed: make(chan struct{}, 1), Closing: make(chan struct{}, 1)}
	return k, k.open()
}

// Close gives every key back.
func (k *Keyboard) Close() { k.backend.close() }

// Bind replaces the keys in force, and fills in each Problem.
func (k *Keyboard) Bind(bindings []Binding) { k.backend.bind(bindings) }

// Defaults is the keys of a game whose keys are not set.
func (k *Keyboard) Defaults(letter string) []Key { return k.backend.defaults(name(letter)) }

// Hold keeps all typing for the dialogs until Release. A chord does this by itself.
func (k *Keyboard) Hold() { k.direct((*escort).hold) }

// Raise brings the open dialog forward.
func (k *Keyboard) Raise() { k.direct((*escort).raise) }

// Release returns the focus and the keyboard, once the last dialog has closed. It reports whether
// a Raise came too late for that dialog.
func (k *Keyboard) Release() (raisedNothing bool) {
	k.direct(func(e *escort, now time.Time) {
		raisedNothing = e.unmet
		e.release(now)
	})
	return raisedNothing
}

// Expect is part of dialogs.Keyboard.
func (k *Keyboard) Expect(field bool) {
	k.direct(func(e *escort, now time.Time) { e.expect(field, now) })
}

// Appeared is part of dialogs.Keyboard.
func (k *Keyboard) Appeared() (appeared, known bool) {
	k.direct(func(e *escort, _ time.Time) { appeared, known = e.dialog != 0, e.desk.watchable() })
	return appeared, known
}

func (k *Keyboard) direct(step func(*escort, time.Time)) {
	if k.escort != nil {
		k.backend.do(func() { step(k.escort, time.Now()) })
	}
}

// fire never waits: a chord that finds another unread asks for nothing new.
func (k *Keyboard) fire(game string) {
	if k.escort != nil {
		k.escort.hold(time.Now())
	}
	select {
	case k.Pressed <- game:
	default:
	}
}

// usualDefaults adds Ctrl+Alt for keyboards that may have no Muhenkan.
func usualDefaults(letter name, addCtrlAlt bool) []Key {
	keys := []Key{{prefix: muhenkan, last: letter}}
	if addCtrlAlt {
		keys = append(keys, Key{mods: ctrl | alt, last: letter})
	}
	return keys
}

// earliest ignores deadlines that are not set.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// signal never waits: news that finds the same unread adds nothing.
func signal(news chan struct{}) {
	select {
	case news <- struct{}{}:
	default:
	}
}
