package typeahead

import (
	"time"

	"hitoiki/tray/keys/internal/input"
)

// backlog is how many Enters ahead of an Esc make it too long to wait. Fewer are a round that was meant.
const backlog = 3

// Key reports whether an event goes on as it is, to whichever window has the focus.
func (e *Machine) Key(ev input.Event, now time.Time) (pass bool) {
	if e.queue.swallows(ev) {
		return false
	}
	e.Look(now)
	ev.Mods = e.queue.modifiersAfter(ev.Mods)
	switch {
	case e.phase == off || e.phase == away || e.phase == left:
		return true
	case ev.Repeat:
		return e.phase == open && ev.Code == e.dialog.fresh
	case e.phase == open && !e.dialog.isClosedBy(ev):
		e.dialog.note(ev)
		return true
	case e.phase == open:
		e.desk.ToDialog(e.closeWith(ev, answered, now))
	case e.phase == waiting && ev.IsShortcut():
		e.Shortcut(now)
		return e.Key(ev, now)
	case e.phase == waiting && ev.Down && ev.Name == input.Escape && e.queue.enters() >= backlog:
		e.drop()
		e.queue.removeRelease(ev.Code)
		e.enter(ending, now)
		e.escaped()
	default:
		e.queue.events = append(e.queue.events, ev)
	}
	return false
}

// flush gives the open dialog the queue, up to a key that closes it.
func (e *Machine) flush(now time.Time) {
	if len(e.queue.events) > 0 && e.desk.Locked() { // the keys may be a password, or would be added to one
		e.drop()
	}
	var out []input.Event
	for len(e.queue.events) > 0 && e.phase == open {
		if ev := e.queue.pop(); e.dialog.isClosedBy(ev) {
			out = append(out, e.closeWith(ev, answeredAhead, now)...)
		} else {
			e.dialog.note(ev)
			out = append(out, ev)
		}
	}
	if len(out) > 0 {
		e.desk.ToDialog(out)
	}
}

// closeWith starts a gap. The key's release goes with it: later, it would reach whatever is behind the dialog.
func (e *Machine) closeWith(ev input.Event, state dialogState, now time.Time) []input.Event {
	e.dialog.state = state
	if ev.Name == input.Escape {
		e.dialog.state = escaped
	}
	e.queue.removeRelease(ev.Code)
	e.enter(waiting, now)
	return []input.Event{ev, ev.Released()}
}
