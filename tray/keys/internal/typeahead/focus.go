package typeahead

import (
	"time"
)

// Look catches up with the windows, the focus and the time.
func (e *Machine) Look(now time.Time) {
	e.seek(now)
	if e.phase == off {
		return
	}
	front := e.desk.Foreground()
	isFocused := front != 0 && front == e.dialog.window
	if e.dialog.isOpening && (isFocused || e.dialog.window != 0 && now.Sub(e.dialog.found) >= focusTimeout) {
		e.noteOpened(now)
	}
	isLate := e.Queueing() && !now.Before(e.deadline())
	switch e.phase {
	case waiting:
		if isFocused && (isLate || e.dialog.state == current) {
			e.dialog.state = current // if it was sent a key, that did not close it
			e.enter(open, now)
			e.flush(now)
		} else if isLate {
			e.drop()
			e.enter(away, now)
		}
	case open, away:
		if !isFocused {
			e.enter(away, now)
			e.noteHome()
		} else if !e.dialog.isClosing() {
			e.enter(open, now)
		}
	case left, yielding:
		e.giveWay(front, isLate, now)
	case ending:
		if isLate {
			e.passOn(away, now)
		}
	case returning:
		if isLate || front == e.home || e.home == 0 && e.isWorkplace(front) {
			e.passOn(off, now)
		}
	default:
	}
}

// seek finds the dialog that is awaited, and gives it the focus if the player is still there.
func (e *Machine) seek(now time.Time) {
	if e.phase == left && e.dialog.state == current && e.dialog.window != 0 && now.Sub(e.dialog.found) >= focusTimeout {
		e.enter(away, now) // any focus that it gets from now on is the player's doing
	}
	if !e.dialog.isAwaited() {
		return
	}
	e.dialog.window, e.dialog.found = e.desk.FindDialog(), now
	if e.dialog.window != 0 && e.phase != ending {
		e.raisedNothing = false
		if !e.HasLeft() {
			e.desk.Activate(e.dialog.window)
		}
	}
}

func (e *Machine) noteOpened(now time.Time) {
	if e.HasLeft() && e.isAboutToIntrude() {
		e.enter(yielding, now) // the time for getting the focus back starts here
	}
	e.dialog.isOpening = false
}

// giveWay keeps the keyboard with a player who left in a gap.
func (e *Machine) giveWay(front Window, isLate bool, now time.Time) {
	switch {
	case e.isAboutToIntrude() && isLate:
		e.passOn(away, now)
	case e.isAboutToIntrude():
		e.noteHome()
		if e.phase == left {
			e.enter(yielding, now)
		}
	case e.isWorkplace(front):
		e.home = front
		if e.phase == yielding {
			e.passOn(left, now)
		}
	case isLate && front != 0: // there is no other window to take it
		e.passOn(away, now)
	case isLate:
		e.passOn(left, now)
	case e.desk.Owns(front):
		if e.phase == left {
			e.enter(yielding, now)
		}
		// One that is closing gives the focus up by itself, perhaps to a window that was just clicked.
		if !e.dialog.isClosing() {
			e.desk.Activate(e.home)
		}
	}
}

// isAboutToIntrude reports whether a dialog may take the focus at any moment, with a key that is on its way to the user.
func (e *Machine) isAboutToIntrude() bool { return e.dialog.isOpening && !e.desk.OpensBehind() }

func (e *Machine) isWorkplace(front Window) bool { return front != 0 && !e.desk.Owns(front) }

func (e *Machine) noteHome() {
	if w := e.desk.Workplace(); w != 0 {
		e.home = w
	}
}

func (e *Machine) deadline() time.Time {
	waitsForDialog := e.phase == yielding && (e.dialog.isClosing() || e.isAboutToIntrude())
	if waitsForDialog || e.phase == waiting || e.phase == ending {
		return e.since.Add(dialogTimeout)
	}
	return e.since.Add(focusTimeout)
}
