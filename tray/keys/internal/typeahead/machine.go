// Package escort sees each key of a game into a dialog, though the dialogs come and go.
package typeahead

import (
	"time"

	"hitoiki/tray/keys/internal/input"
)

const (
	dialogTimeout = 1800 * time.Millisecond // then the keyboard is the user's again
	focusTimeout  = 300 * time.Millisecond  // for the focus to settle, when a dialog comes or goes
)

// Window is the system's handle for one. Zero is none.
type Window uintptr

// Desktop is what the escort needs of a system. No call may block.
type Desktop interface {
	Watchable() bool   // whether the windows and the focus can be seen at all
	Locked() bool      // whether a locker or a menu has the keyboard, whichever window has the focus
	OpensBehind() bool // whether a dialog can open without taking the focus
	Foreground() Window
	Workplace() Window  // the foreground, unless that is ours: then the window that the user came from, or none
	Owns(w Window) bool // also a dialog that has just gone, and none if that means a change under way
	FindDialog() Window
	Activate(w Window)
	ToDialog(events []input.Event)
	ToUser(events []input.Event)
}

// phase is where the keys go.
type phase uint8

const (
	off       phase = iota // no game
	waiting                // between dialogs: keys queue for the next
	open                   // a dialog has the focus: keys go to it, and one that closes it starts the queue
	away                   // the player is in another window: keys go there
	left                   // the same since a gap, so the next dialog must not keep the keyboard
	yielding               // a dialog takes the focus all the same: keys queue until the player's window has it
	ending                 // Esc has cut a backlog short: keys queue until the game is over
	returning              // after the last dialog: keys queue until the focus is back
)

// Machine has no clock of its own.
type Machine struct {
	desk    Desktop
	escaped func()

	phase  phase
	since  time.Time
	home   Window // where the user was
	dialog dialog
	queue  queue

	raisedNothing bool // Raise found no dialog, and none has come since
}

// New calls escaped when the game has to end without waiting for its dialogs.
func New(desk Desktop, escaped func()) *Machine {
	return &Machine{desk: desk, escaped: escaped, queue: newQueue()}
}

func (e *Machine) enter(p phase, now time.Time) { e.phase, e.since = p, now }

// Hold keeps all typing for the dialogs until Release.
func (e *Machine) Hold(now time.Time) {
	if e.phase == returning {
		e.passOn(off, now)
	}
	e.Look(now)
	if !e.desk.Watchable() {
		return
	}
	switch e.phase {
	case off:
		e.home = e.desk.Workplace()
		if e.dialog.state == current {
			e.dialog.state = stale
		}
		e.enter(waiting, now)
	case away, left, yielding:
		e.noteHome()
		e.passOn(waiting, now)
	default:
	}
}

// Raise brings the open dialog forward.
func (e *Machine) Raise(now time.Time) {
	e.Look(now)
	if e.dialog.state == stale {
		e.dialog.state = current
	}
	if e.phase == left || e.phase == yielding {
		e.passOn(away, now)
	}
	e.raisedNothing = e.desk.Watchable() && (e.dialog.isClosing() || e.phase == ending || e.desk.FindDialog() == 0)
	if !e.raisedNothing {
		e.desk.Activate(e.dialog.window)
		e.Look(now)
	}
}

// Expect says that a dialog is about to open.
func (e *Machine) Expect(hasField bool, now time.Time) {
	e.dialog = newDialog(hasField)
	switch e.phase {
	case open, away: // the last dialog was closed by the mouse, or by a key that we did not know for a closing one
		e.enter(waiting, now)
	case yielding: // the focus can only now be on its way back
		e.enter(yielding, now)
	default:
	}
}

// Release follows the last dialog. It reports whether a Raise came too late for that.
func (e *Machine) Release(now time.Time) (raisedNothing bool) {
	raisedNothing, last := e.raisedNothing, e.dialog
	e.raisedNothing, e.dialog = false, dialog{}
	if (e.phase == waiting || e.phase == open) && last.state != answered && last.state != escaped {
		e.drop() // it was typed ahead, for dialogs that never came
	}
	switch e.phase {
	case waiting, open, yielding, ending:
		e.enter(returning, now)
		e.desk.Activate(e.home)
		e.Look(now)
	case away, left:
		e.enter(off, now)
	default:
	}
	return raisedNothing
}

// Leave is a click or a lock: the player has turned to something else.
func (e *Machine) Leave(now time.Time) {
	switch {
	case e.phase == returning:
		e.passOn(off, now)
	case e.phase != waiting:
	case e.dialog.window != 0 && !e.dialog.isClosing(): // the click may have been on it
		e.drop()
		e.enter(away, now)
	default:
		e.Shortcut(now)
	}
}

// Shortcut in a gap is meant for the desktop or the user's program, and so is all that follows it.
func (e *Machine) Shortcut(now time.Time) {
	if e.phase != waiting {
		return
	}
	if e.dialog.state != escaped {
		e.queue.events = e.queue.drop() // a shortcut's modifiers stay with it
	}
	e.enter(yielding, now)
	e.Look(now)
}

// Stop gives the keyboard back for good.
func (e *Machine) Stop() {
	e.drop()
	e.enter(off, time.Time{})
}

// Forget is for a lock or a sleep, when keys come up unseen.
func (e *Machine) Forget(now time.Time) {
	e.Leave(now)
	clear(e.queue.spent)
}

// passOn gives the queue to whichever window has the focus.
func (e *Machine) passOn(next phase, now time.Time) {
	e.enter(next, now)
	e.desk.ToUser(e.queue.take())
}

func (e *Machine) drop() { e.desk.ToUser(e.queue.drop()) }
