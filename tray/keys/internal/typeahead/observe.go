package typeahead

import (
	"time"

	"hitoiki/tray/keys/internal/input"
)

const (
	dialogTimeout = 1800 * time.Millisecond // After this long with no dialog, the keyboard is the user's again.
	focusTimeout  = 300 * time.Millisecond  // The focus gets this long to settle when a dialog comes or goes.
)

// Observe looks at the windows, the focus and the time, and sends the events that follow from them.
func (m *Machine) Observe(now time.Time) {
	m.findDialog(now)
	if m.state == idle {
		return
	}
	front := m.windows.Foreground()
	hasFocus := front != 0 && front == m.dialog.window
	hasSettled := m.dialog.window != 0 && now.Sub(m.dialog.foundAt) >= focusTimeout
	isAtWork := m.isWorkWindow(front)

	// Each line sees the state that the lines above it have left.
	when := func(condition bool, e event) { _ = condition && m.fire(e, now) }
	when(hasSettled, dialogSettled)
	when(hasFocus || hasSettled || !m.dialog.isExpected || m.windows.OpensBehind(), dialogOpened)
	when(hasFocus, dialogFocused)
	when(!hasFocus, dialogBlurred)
	when(isAtWork, workFocused)
	when(front == m.home || m.home == 0 && isAtWork, homeFocused)
	when(m.windows.Owns(front), oursFocused)
	when(m.isLate(now) && hasFocus, timeoutDialog)
	when(m.isLate(now) && front == 0, timeoutNowhere)
	when(m.isLate(now), timeout)

	switch {
	case m.state.in(away, opening), m.state.in(leftInGap, left) && isAtWork:
		m.noteHome()
	case m.state == yielding && m.windows.Owns(front):
		m.windows.Activate(m.home)
	}
}

// findDialog looks for the dialog that is expected, and gives it the focus if the player is still at the game.
func (m *Machine) findDialog(now time.Time) {
	if !m.dialog.isExpected || m.dialog.window != 0 {
		return
	}
	if m.dialog.window = m.windows.FindDialog(); m.dialog.window == 0 {
		return
	}
	m.dialog.foundAt = now
	if m.state != ending {
		m.raisedNothing = false
		if !m.state.hasLeft() {
			m.windows.Activate(m.dialog.window)
		}
	}
}

func (m *Machine) isWorkWindow(w Window) bool { return w != 0 && !m.windows.Owns(w) }

func (m *Machine) noteHome() {
	if w := m.windows.WorkWindow(); w != 0 {
		m.home = w
	}
}

func (m *Machine) isLate(now time.Time) bool { return m.Queueing() && !now.Before(m.timeoutAt()) }

func (m *Machine) timeoutAt() time.Time {
	if m.state.in(yielding, returning) {
		return m.since.Add(focusTimeout)
	}
	return m.since.Add(dialogTimeout)
}

// Deadline is when Observe is next due, or zero.
func (m *Machine) Deadline(now time.Time) (deadline time.Time) {
	if !m.Queueing() {
		return deadline
	}
	deadline = m.timeoutAt()
	for _, settled := range []time.Time{m.since.Add(focusTimeout), m.dialog.foundAt.Add(focusTimeout)} {
		if settled.After(now) {
			deadline = input.Earliest(deadline, settled)
		}
	}
	return deadline
}
