// Package escort carries keys across the gaps between dialogs.
package escort

import (
	"slices"
	"time"

	"hitoiki/tray/keys/internal/input"
)

const (
	dialogPatience = 1800 * time.Millisecond // then the keyboard is the user's again
	focusPatience  = 300 * time.Millisecond  // for the focus to settle, when a dialog comes or goes
)

// Window is the system's handle for one. Zero is none.
type Window uintptr

// Desktop is what the escort needs of a system. No call may block.
type Desktop interface {
	Watchable() bool // whether the windows and the focus can be seen at all
	Foreground() Window
	FindDialog() Window
	Activate(w Window)
	ToDialog(events []input.Event)
	ToUser(events []input.Event)
}

type phase uint8

const (
	off       phase = iota // no game
	waiting                // between dialogs: keys queue
	open                   // a dialog has the focus: keys go to it, and one that closes it starts the queue
	away                   // the player is in another window: keys go there
	returning              // after the last dialog: keys queue until the focus is back
)

// Escort sees each key of a game into a dialog, though the dialogs come and go. It has no clock of its own.
type Escort struct {
	desk     Desktop
	phase    phase
	deadline time.Time // zero unless keys are queueing
	home     Window    // where the user was
	former   Window    // the home before that

	queue []input.Event
	spent map[input.Code]bool // keys still down whose repeats and release nobody gets

	// The present dialog.
	expected bool
	dialog   Window
	sought   time.Time  // last, which is when it was found
	field    bool       // Space types in it, until Tab moves on to a button
	closing  bool       // it has been sent a key that closes it
	escaped  bool       // and that key was Esc
	parked   bool       // it is not a game's, unless raise says so
	fresh    input.Code // the one key that may repeat in it

	clicked bool // elsewhere while waiting, so the next dialog must not take the keyboard
	unmet   bool // raise found no dialog, and none has come since
}

func New(desk Desktop) *Escort { return &Escort{desk: desk, spent: map[input.Code]bool{}} }

func (e *Escort) Queueing() bool { return e.phase == waiting || e.phase == returning }

// Active reports whether a game is on.
func (e *Escort) Active() bool { return e.phase != off }

// Idle reports whether every key would pass.
func (e *Escort) Idle() bool { return e.phase == off && len(e.spent) == 0 }

// Expecting reports whether a dialog is open, or about to be.
func (e *Escort) Expecting() bool { return e.expected }

// Seeking reports whether Look has to be called until the windows change.
func (e *Escort) Seeking() bool { return e.Queueing() || e.clicked || e.expected && e.dialog == 0 }

// Deadline is when Look is next due, or zero.
func (e *Escort) Deadline() time.Time { return e.deadline }

// Dialog is the present dialog's window, once it has come.
func (e *Escort) Dialog() Window { return e.dialog }

// Appeared reports whether that window came, where that can be known.
func (e *Escort) Appeared() (appeared, known bool) { return e.dialog != 0, e.desk.Watchable() }

// Submitted reports whether the dialog has been closed from its field.
func (e *Escort) Submitted() bool { return e.closing && e.field }

// Stop gives the keyboard back for good.
func (e *Escort) Stop() {
	e.drop()
	e.enter(off, time.Time{})
}

// Forget is for a lock or a sleep, when keys come up unseen.
func (e *Escort) Forget() { clear(e.spent) }

func (e *Escort) enter(p phase, now time.Time) {
	switch e.phase, e.deadline = p, (time.Time{}); p {
	case waiting:
		e.deadline = now.Add(dialogPatience)
	case returning:
		e.deadline = now.Add(focusPatience)
	default:
	}
}

func (e *Escort) Hold(now time.Time) {
	if e.phase == returning {
		e.finish(now)
	}
	if e.Look(now); e.phase != off && e.phase != away || !e.desk.Watchable() {
		return
	}
	e.noteHome()
	e.parked, e.clicked = e.phase == off, false
	e.enter(waiting, now)
}

func (e *Escort) noteHome() {
	if front := e.desk.Foreground(); front != 0 && front != e.dialog && front != e.home {
		e.former, e.home = e.home, front
	}
}

func (e *Escort) Raise(now time.Time) {
	e.Look(now)
	e.parked, e.clicked = false, false
	if e.unmet = e.desk.Watchable() && (e.closing || e.desk.FindDialog() == 0); !e.unmet {
		e.desk.Activate(e.dialog)
		e.Look(now)
	}
}

func (e *Escort) Expect(field bool, now time.Time) {
	e.expected, e.dialog, e.field = true, 0, field
	e.closing, e.escaped, e.parked, e.fresh = false, false, false, 0
	// The last dialog was closed by the mouse, or by a key that we did not know for a closing one.
	if e.phase == open || e.phase == away && !e.clicked {
		e.enter(waiting, now)
	}
}

func (e *Escort) Release(now time.Time) (raisedNothing bool) {
	raisedNothing = e.unmet
	e.expected, e.dialog, e.clicked, e.unmet = false, 0, false, false
	switch e.phase {
	case waiting, open:
		if !e.escaped {
			e.drop()
		}
		e.enter(returning, now)
		e.desk.Activate(e.home)
		e.Look(now)
	case away:
		e.enter(off, now)
	default:
	}
	return raisedNothing
}

func (e *Escort) finish(now time.Time) {
	e.enter(off, now)
	e.desk.ToUser(e.queue)
	e.queue = nil
}

// Click is a mouse button going down.
func (e *Escort) Click(now time.Time) {
	switch e.phase {
	case returning:
		e.finish(now)
	case waiting:
		e.drop()
		e.enter(away, now)
		e.clicked = e.dialog == 0 || e.closing
	}
}

// Look catches up with the windows, the focus and the time.
func (e *Escort) Look(now time.Time) {
	if e.expected && e.dialog == 0 {
		if e.dialog = e.desk.FindDialog(); e.dialog != 0 && !e.clicked {
			e.desk.Activate(e.dialog)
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
	front, late := e.desk.Foreground(), e.Queueing() && !now.Before(e.deadline)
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
		e.desk.Activate(e.home)
	default:
		e.enter(open, now)
	}
}

// Key reports whether an event goes on as it is, to whichever window has the focus.
func (e *Escort) Key(ev input.Event, now time.Time) (pass bool) {
	if e.spent[ev.Code] {
		if !ev.Repeat {
			delete(e.spent, ev.Code)
		}
		if !ev.IsPress() {
			return false
		}
	}
	switch e.Look(now); {
	case e.phase == off || e.phase == away:
		return true
	case ev.Repeat:
		return e.phase == open && ev.Code == e.fresh
	case e.phase == open && !e.closes(ev):
		e.note(ev)
		return true
	}
	e.queue = append(e.queue, ev)
	e.flush(now)
	return false
}

func (e *Escort) closes(ev input.Event) bool {
	return ev.Down && ev.Mods&^input.Shift == 0 && (ev.Name == input.Enter || ev.Name == input.Escape || ev.Name == input.Space && !e.field)
}

func (e *Escort) note(ev input.Event) {
	if ev.Down {
		e.fresh = ev.Code
		e.field = e.field && (ev.Name != input.Tab || ev.Mods&^input.Shift != 0)
	}
}

// flush gives the open dialog the queue, up to a key that closes it.
func (e *Escort) flush(now time.Time) {
	var out []input.Event
	for len(e.queue) > 0 && e.phase == open {
		ev := e.queue[0]
		e.queue, out = e.queue[1:], append(out, ev)
		if !e.closes(ev) {
			e.note(ev)
			continue
		}
		// The release goes with it. Later, it would reach whatever is behind the dialog.
		out = append(out, ev.Released())
		e.removeRelease(ev.Code)
		e.closing, e.escaped = true, ev.Name == input.Escape
		e.enter(waiting, now)
	}
	if len(out) > 0 {
		e.desk.ToDialog(out)
	}
}

func (e *Escort) releaseOf(key input.Code) int {
	return slices.IndexFunc(e.queue, func(ev input.Event) bool { return ev.Code == key && !ev.Down })
}

func (e *Escort) removeRelease(key input.Code) {
	if i := e.releaseOf(key); i >= 0 {
		e.queue = slices.Delete(e.queue, i, i+1)
	} else {
		e.spent[key] = true
	}
}

// drop empties the queue. Only what keeps the system's idea of the held keys true goes on.
func (e *Escort) drop() {
	var out []input.Event
	for len(e.queue) > 0 {
		ev := e.queue[0]
		if e.queue = e.queue[1:]; !ev.Down || ev.Name == input.Modifier && e.releaseOf(ev.Code) < 0 {
			out = append(out, ev)
		} else {
			e.removeRelease(ev.Code)
		}
	}
	e.queue = nil
	e.desk.ToUser(out)
}
