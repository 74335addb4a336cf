package typeahead

import (
	"time"

	"hitoiki/tray/keys/internal/input"
)

// backlog is how many queued Enters make an Esc end the game at once. Fewer are a round that the player meant.
const backlog = 3

// Key reports whether an event goes on as it is, to whichever window has the focus.
func (m *Machine) Key(e input.Event, now time.Time) (pass bool) {
	if m.queue.swallows(e) {
		return false
	}
	m.Observe(now)
	e.Mods = m.queue.modifiersAfter(e.Mods)
	switch {
	case !m.Queueing() && m.state != open:
		return true
	case e.Repeat:
		return m.state == open && e.Code == m.dialog.repeatable
	case m.state == open && !m.dialog.isClosedBy(e):
		m.dialog.note(e)
		return true
	case m.state == open:
		m.windows.ToDialog(m.closeWith(e, answer, now))
	case e.IsShortcut() && m.fire(shortcut, now):
		return m.Key(e, now)
	case e.Down && e.Name == input.Escape && m.queue.enters() >= backlog && m.fire(cutShort, now):
		m.queue.removeRelease(e.Code)
		m.escaped()
	default:
		m.queue.events = append(m.queue.events, e)
	}
	return false
}

// flush gives the open dialog the queue, up to a key that closes it.
func (m *Machine) flush(now time.Time) {
	if len(m.queue.events) > 0 && m.windows.Locked() { // The keys may be a password, or would be added to one.
		m.drop()
	}
	var out []input.Event
	for len(m.queue.events) > 0 && m.state == open {
		if e := m.queue.pop(); m.dialog.isClosedBy(e) {
			out = append(out, m.closeWith(e, answerAhead, now)...)
		} else {
			m.dialog.note(e)
			out = append(out, e)
		}
	}
	if len(out) > 0 {
		m.windows.ToDialog(out)
	}
}

// closeWith returns a closing key with its release. Sent any later, the release would reach the window behind the dialog.
func (m *Machine) closeWith(e input.Event, how event, now time.Time) []input.Event {
	if e.Name == input.Escape {
		how = dismiss
	}
	m.queue.removeRelease(e.Code)
	m.fire(how, now)
	return []input.Event{e, e.Released()}
}

func (d *dialog) isClosedBy(e input.Event) bool {
	return e.Down && e.Mods&^input.Shift == 0 && (e.Name == input.Enter || e.Name == input.Escape || e.Name == input.Space && !d.inField)
}

// note follows a key that the dialog stays open for.
func (d *dialog) note(e input.Event) {
	if e.Down {
		d.repeatable = e.Code
	}
	if e.Down && e.Name == input.Tab && !e.IsShortcut() {
		d.inField = false
	}
}
