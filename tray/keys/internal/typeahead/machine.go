package typeahead

import (
	"time"

	"hitoiki/tray/keys/internal/input"
	"hitoiki/tray/keys/internal/trace"
)

// Window is the system's handle for one. Zero is none.
type Window uintptr

// WindowSystem is what the machine needs of a system. No call may block.
type WindowSystem interface {
	Watchable() bool   // Whether the windows and the focus can be seen at all.
	Locked() bool      // Whether a locker or a menu has the keyboard, whichever window has the focus.
	OpensBehind() bool // Whether a dialog can open without taking the focus.
	Foreground() Window
	WorkWindow() Window // The foreground or, if that is ours, the window that the user came from, or none.
	Owns(w Window) bool // It is also true of a dialog that has just closed.
	FindDialog() Window
	Activate(w Window)
	ToDialog(events []input.Event)
	ToUser(events []input.Event)
}

// Machine is the state machine that the package comment describes.
type Machine struct {
	windows WindowSystem
	escaped func()

	state  state
	since  time.Time // The start of this state, or of this gap.
	home   Window    // The window that gets the focus back.
	dialog dialog
	queue  queue

	raisedNothing bool // Raise found no dialog, and none has come since.
}

// dialog is the one that is open, or on its way.
type dialog struct {
	isExpected bool
	window     Window // It is zero until the window has been found.
	foundAt    time.Time
	inField    bool       // Space types here, and does not press a button.
	repeatable input.Code // A key that went down before the dialog opened must not repeat in it.
}

// New calls escaped when the game has to end without waiting for its dialogs.
func New(windows WindowSystem, escaped func()) *Machine {
	return &Machine{windows: windows, escaped: escaped, state: idle, queue: newQueue()}
}

// fire makes the transition for an event, and reports whether the present state has one.
func (m *Machine) fire(e event, now time.Time) bool {
	for _, t := range transitions {
		if t.on != e || !m.state.in(t.from...) {
			continue
		}
		trace.Log("type-ahead", "from", m.state, "on", e, "to", t.to, "after", m.elapsed(now), "queued", len(m.queue.events), "queue", t.keys)
		if !m.state.in(gap...) || !t.to.in(gap...) { // A whole gap has one deadline.
			m.since = now
		}
		m.state = t.to
		switch t.keys {
		case drop:
			m.drop()
		case dropTyping:
			m.queue.events = m.queue.drop()
		case toDialog:
			m.flush(now)
		case toUser:
			m.windows.ToUser(m.queue.take())
		case keep:
		}
		return true
	}
	return false
}

func (m *Machine) elapsed(now time.Time) time.Duration {
	if m.state == idle {
		return 0
	}
	return now.Sub(m.since).Round(time.Millisecond)
}

func (m *Machine) drop() { m.windows.ToUser(m.queue.drop()) }

// Hold keeps all typing for the dialogs until Release. It must be followed by Raise or Expect.
func (m *Machine) Hold(now time.Time) {
	m.Observe(now)
	if !m.windows.Watchable() {
		return
	}
	if m.state == idle {
		m.home = 0
	}
	if !m.state.in(gap...) && m.state != open {
		m.noteHome()
	}
	m.fire(hold, now)
}

// Raise brings the open dialog forward.
func (m *Machine) Raise(now time.Time) {
	m.Observe(now)
	hasGone := m.state.isClosing() || m.state.in(leaving, leftInGap, ending)
	m.fire(raise, now)
	m.raisedNothing = m.windows.Watchable() && (hasGone || m.windows.FindDialog() == 0)
	if !m.raisedNothing {
		m.windows.Activate(m.dialog.window)
		m.Observe(now)
	}
}

// Expect says that a dialog is about to open.
func (m *Machine) Expect(hasField bool, now time.Time) {
	m.dialog = dialog{isExpected: true, inField: hasField}
	if m.windows.OpensBehind() || !m.fire(expectInFront, now) {
		m.fire(expect, now)
	}
}

// Release follows the last dialog. It reports whether a Raise came too late for that dialog.
func (m *Machine) Release(now time.Time) (raisedNothing bool) {
	raisedNothing = m.raisedNothing
	m.raisedNothing, m.dialog = false, dialog{}
	if m.fire(release, now) && m.state == returning {
		m.windows.Activate(m.home)
		m.Observe(now)
	}
	return raisedNothing
}

// Click says that the player has pressed a mouse button somewhere, perhaps on the dialog.
func (m *Machine) Click(now time.Time) {
	if m.dialog.window != 0 && m.fire(clickByDialog, now) || m.fire(click, now) {
		return
	}
	m.Shortcut(now)
}

// Shortcut says that the player has used one. In a gap it is meant for the desktop or for their own
// program, and so is all that follows it.
func (m *Machine) Shortcut(now time.Time) {
	if m.fire(shortcut, now) {
		m.Observe(now)
	}
}

// Stop gives the keyboard back for good.
func (m *Machine) Stop() {
	m.drop()
	m.state = idle
}

// Forget drops the queue after a screen lock or a sleep, during which releases are missed.
func (m *Machine) Forget(now time.Time) {
	m.Click(now)
	clear(m.queue.swallowed)
}
