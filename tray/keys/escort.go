package keys

import (
	"slices"
	"time"
)

const (
	dialogPatience = 1800 * time.Millisecond // then the keyboard is the user's again
	focusPatience  = 300 * time.Millisecond  // for the focus to settle, when a dialog comes or goes
)

// window is the system's handle for one. Zero is none.
type window uintptr

// desktop is what the escort needs of a system. No call may block.
type desktop interface {
	watchable() bool // whether the windows and the focus can be seen at all
	foreground() window
	findDialog() window
	activate(w window)
	toDialog(events []event)
	toUser(events []event)
}

type phase uint8

const (
	off       phase = iota // no game
	waiting                // between dialogs: keys queue
	open                   // a dialog has the focus: keys go to it, and one that closes it starts the queue
	away                   // the player is in another window: keys go there
	returning              // after the last dialog: keys queue until the focus is back
)

// escort sees each key of a game into a dialog, though the dialogs come and go. It has no clock of its own.
type escort struct {
	desk     desktop
	phase    phase
	deadline time.Time // zero unless keys are queueing
	home     window    // where the user was
	former   window    // the home before that

	queue []event
	spent map[code]bool // keys still down whose repeats and release nobody gets

	// The present dialog.
	expected bool
	dialog   window
	sought   time.Time // last, which is when it was found
	field    bool      // Space types in it, until Tab moves on to a button
	closing  bool      // it has been sent a key that closes it
	escaped  bool      // and that key was Esc
	parked   bool      // it is not a game's, unless raise says so
	fresh    code      // the one key that may repeat in it

	clicked bool // elsewhere while waiting, so the next dialog must not take the keyboard
	unmet   bool // raise found no dialog, and none has come since
}

func newEscort(desk desktop) *escort { return &escort{desk: desk, spent: map[code]bool{}} }

func (e *escort) queueing() bool { return e.phase == waiting || e.phase == returning }

func (e *escort) enter(p phase, now time.Time) {
	switch e.phase, e.deadline = p, (time.Time{}); p {
	case waiting:
		e.deadline = now.Add(dialogPatience)
	case returning:
		e.deadline = now.Add(focusPatience)
	default:
	}
}

func (e *escort) hold(now time.Time) {
	if e.phase == returning {
		e.finish(now)
	}
	if e.look(now); e.phase != off && e.phase != away || !e.desk.watchable() {
		return
	}
	e.noteHome()
	e.parked, e.clicked = e.phase == off, false
	e.enter(waiting, now)
}

func (e *escort) noteHome() {
	if front := e.desk.foreground(); front != 0 && front != e.dialog && front != e.home {
		e.former, e.home = e.home, front
	}
}

func (e *escort) raise(now time.Time) {
	e.look(now)
	e.parked, e.clicked = false, false
	if e.unmet = e.desk.watchable() && (e.closing || e.desk.findDialog() == 0); !e.unmet {
		e.desk.activate(e.dialog)
		e.look(now)
	}
}

func (e *escort) expect(field bool, now time.Time) {
	e.expected, e.dialog, e.field = true, 0, field
	e.closing, e.escaped, e.parked, e.fresh = false, false, false, 0
	// The last dialog was closed by the mouse, or by a key that we did not know for a closing one.
	if e.phase == open || e.phase == away && !e.clicked {
		e.enter(waiting, now)
	}
}

func (e *escort) release(now time.Time) {
	e.expected, e.dialog, e.clicked, e.unmet = false, 0, false, false
	switch e.phase {
	case waiting, open:
		if !e.escaped {
			e.drop()
		}
		e.enter(returning, now)
		e.desk.activate(e.home)
		e.look(now)
	case away:
		e.enter(off, now)
	default:
	}
}

func (e *escort) finish(now time.Time) {
	e.enter(off, now)
	e.desk.toUser(e.queue)
	e.queue = nil
}

// click is a mouse button going down.
func (e *escort) click(now time.Time) {
	switch e.phase {
	case returning:
		e.finish(now)
	case waiting:
		e.drop()
		e.enter(away, now)
		e.clicked = e.dialog == 0 || e.closing
	}
}

// look catches up with the windows, the focus and the time.
func (e *escort) look(now time.Time) {
	if e.expected && e.dialog == 0 {
		if e.dialog = e.desk.findDialog(); e.dialog != 0 && !e.clicked {
			e.desk.activate(e.dialog)
		}
		// A window manager can focus a dialog before it lists it, and we then took it for the user's window.
		if e.dialog != 0 && e.dialog == e.home {
			e.home = e.former
		}
		e.unmet, e.sought = e.unmet && e.dialog == 0, now
	}
	// Any focus that the dialog gets later than this is the player's doing.
	e.clicked = e.clicked && (e.dialog == 0 || e.closing || now.Sub(e.sought) < focusPatience)
	if e.phase == off {
		return
	}
	front, late := e.desk.foreground(), e.queueing() && !now.Before(e.deadline)
	focused := e.dialog != 0 && front == e.dialog
	switch {
	case e.phase == returning:
		if front == e.home || late {
			e.finish(now)
		}
	case e.phase == waiting && focused && (late || !e.closing && !e.parked):
		e.closing, e.escaped, e.parked = false, false, false
		e.enter(open, now)
		e.flush(now)
	case late:
		e.drop()
		e.enter(away, now)
	case e.phase == waiting:
	case !focused:
		e.enter(away, now)
		e.noteHome()
	case e.phase == away && e.closing:
	case e.clicked:
		e.desk.activate(e.home)
	default:
		e.enter(open, now)
	}
}

// key reports whether an event goes on as it is, to whichever window has the focus.
func (e *escort) key(ev event, now time.Time) (pass bool) {
	if e.spent[ev.code] {
		if !ev.repeat {
			delete(e.spent, ev.code)
		}
		if !ev.isPress() {
			return false
		}
	}
	switch e.look(now); {
	case e.phase == off || e.phase == away:
		return true
	case ev.repeat:
		return e.phase == open && ev.code == e.fresh
	case e.phase == open && !e.closes(ev):
		e.note(ev)
		return true
	}
	e.queue = append(e.queue, ev)
	e.flush(now)
	return false
}

func (e *escort) closes(ev event) bool {
	return ev.down && ev.mods&^shift == 0 && (ev.name == enter || ev.name == escape || ev.name == space && !e.field)
}

func (e *escort) note(ev event) {
	if ev.down {
		e.fresh = ev.code
		e.field = e.field && (ev.name != tab || ev.mods&^shift != 0)
	}
}

// flush gives the open dialog the queue, up to a key that closes it.
func (e *escort) flush(now time.Time) {
	var out []event
	for len(e.queue) > 0 && e.phase == open {
		ev := e.queue[0]
		e.queue, out = e.queue[1:], append(out, ev)
		if !e.closes(ev) {
			e.note(ev)
			continue
		}
		// The release goes with it. Later, it would reach whatever is behind the dialog.
		out = append(out, ev.released())
		e.removeRelease(ev.code)
		e.closing, e.escaped = true, ev.name == escape
		e.enter(waiting, now)
	}
	if len(out) > 0 {
		e.desk.toDialog(out)
	}
}

func (e *escort) releaseOf(key code) int {
	return slices.IndexFunc(e.queue, func(ev event) bool { return ev.code == key && !ev.down })
}

func (e *escort) removeRelease(key code) {
	if i := e.releaseOf(key); i >= 0 {
		e.queue = slices.Delete(e.queue, i, i+1)
	} else {
		e.spent[key] = true
	}
}

// drop empties the queue. Only what keeps the system's idea of the held keys true goes on.
func (e *escort) drop() {
	var out []event
	for len(e.queue) > 0 {
		ev := e.queue[0]
		if e.queue = e.queue[1:]; !ev.down || ev.name == modifier && e.releaseOf(ev.code) < 0 {
			out = append(out, ev)
		} else {
			e.removeRelease(ev.code)
		}
	}
	e.queue = nil
	e.desk.toUser(out)
}
