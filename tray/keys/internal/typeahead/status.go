package typeahead

import "time"

// Idle reports whether every key would pass.
func (m *Machine) Idle() bool { return m.state == idle && len(m.queue.swallowed) == 0 }

// Active reports whether a game is on.
func (m *Machine) Active() bool { return m.state != idle }

// Queueing reports whether keys have to be caught.
func (m *Machine) Queueing() bool { return m.state.queuesKeys() }

// InTransit reports whether the focus is on its way between windows, where a shortcut would be lost.
// That never lasts long. At other times a shortcut may go straight to the desktop.
func (m *Machine) InTransit(now time.Time) bool {
	if !m.Queueing() || now.Sub(m.since) >= focusTimeout {
		return false
	}
	return !m.state.in(gap...) || !m.isWorkWindow(m.windows.Foreground())
}

// HasLeft reports whether the next dialog is to open without the focus.
func (m *Machine) HasLeft() bool { return m.state.hasLeft() }

// Expecting reports whether a dialog is open, or about to be.
func (m *Machine) Expecting() bool { return m.dialog.isExpected }

// Dialog is the present dialog's window, once it has come.
func (m *Machine) Dialog() Window { return m.dialog.window }

// Appeared reports whether that window came, where that can be known.
func (m *Machine) Appeared() (appeared, known bool) {
	return m.dialog.window != 0, m.windows.Watchable()
}

// Submitted reports whether the dialog is being closed from its field.
func (m *Machine) Submitted() bool { return m.state.isClosing() && m.dialog.inField }
