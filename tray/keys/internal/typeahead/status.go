package typeahead

import "time"

// Idle reports whether every key would pass.
func (e *Machine) Idle() bool { return e.phase == off && len(e.queue.spent) == 0 }

// Active reports whether a game is on.
func (e *Machine) Active() bool { return e.phase != off }

// Queueing reports whether keys have to be caught.
func (e *Machine) Queueing() bool {
	return e.phase == waiting || e.phase == yielding || e.phase == ending || e.phase == returning
}

// KeysWait reports whether any has been.
func (e *Machine) KeysWait() bool { return len(e.queue.events) > 0 }

// InTransit reports whether the focus is on its way between windows, where a shortcut would be lost.
// That is never so for long. At other times a shortcut may go straight to the desktop.
func (e *Machine) InTransit(now time.Time) bool {
	if !e.Queueing() || now.Sub(e.since) >= focusTimeout {
		return false
	}
	return e.phase != waiting || !e.isWorkplace(e.desk.Foreground())
}

// HasLeft reports whether the next dialog is to open without the focus.
func (e *Machine) HasLeft() bool { return e.phase == left || e.phase == yielding }

// Expecting reports whether a dialog is open, or about to be.
func (e *Machine) Expecting() bool { return e.dialog.state != none }

// Seeking reports whether a change of windows or focus is awaited.
func (e *Machine) Seeking() bool { return e.Queueing() || e.phase == left || e.dialog.isAwaited() }

// Deadline is when Look is next due, or zero.
func (e *Machine) Deadline(now time.Time) time.Time {
	switch settled := e.since.Add(focusTimeout); {
	case !e.Queueing():
		return time.Time{}
	case now.Before(settled):
		return settled
	}
	return e.deadline()
}

// Dialog is the present dialog's window, once it has come.
func (e *Machine) Dialog() Window { return e.dialog.window }

// Appeared reports whether that window came, where that can be known.
func (e *Machine) Appeared() (appeared, known bool) { return e.dialog.window != 0, e.desk.Watchable() }

// Submitted reports whether the dialog is being closed from its field.
func (e *Machine) Submitted() bool { return e.dialog.isClosing() && e.dialog.control == field }
