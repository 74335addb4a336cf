package x11

import (
	"maps"
	"slices"
	"time"

	"hitoiki/tray/keys/internal/input"
)

// desktop does the escort's bidding, with three kinds of grab on the master keyboard. It holds the whole
// keyboard only for moments, since meanwhile the window manager gets no shortcut and no locker can start.
type desktop struct {
	*Backend
	master        device
	held          state // the master's modifiers, while keys queue
	interest      interest
	owners        map[window]owner
	wasFullScreen window // The user's, when a dialog took the focus from it.
	toReplay      []input.Event

	holding bool   // the whole keyboard
	net     []grab // between dialogs: each key that types, without Ctrl, Alt or Super
	guards  []grab // on a dialog: the keys that can close it, or all if it is not to have the focus
}

// key takes a key that one of those has caught.
func (d *desktop) key(e input.Event) {
	if e.Down { // never on a release, which may follow a shortcut that the window manager is acting on
		d.hold() // this also thaws the keyboard, if a guard froze it
	}
	if d.layout.isModifier(e.Code) {
		return
	}
	// Ended at once, a held Enter cannot go on repeating into the user's program after the game.
	if e.IsPress() {
		d.fake(e.Released())
	}
	if d.escort.Key(e, time.Now()) {
		d.ToUser([]input.Event{e})
	}
}

// overhear takes a press that may have gone to another program.
func (d *desktop) overhear(e input.Event) {
	e.Holds, e.Mods = d.layout.keys[uint8(e.Code)].sets.modifiers(), d.held.modifiers()
	if e.IsShortcut() {
		d.escort.Shortcut(time.Now())
	}
}

// hold fails while a menu or a locker has the keyboard.
func (d *desktop) hold() { d.holding = d.holding || d.seize(d.master) }

func (d *desktop) Locked() bool {
	d.hold()
	return !d.holding
}

func (d *desktop) settle() {
	d.subscribe() // first, so that no change falls between the look and the news
	for d.escort.Look(time.Now()); len(d.toReplay) > 0; d.escort.Look(time.Now()) {
		d.replay()
	}
	d.subscribe()
	d.keepFullScreen()
	d.guard()
	switch {
	case d.holding && d.escort.InTransit(time.Now()):
		return
	case d.escort.Queueing():
		d.spreadNet()
	}
	if d.holding || len(d.net) > 0 && !d.escort.Queueing() {
		if !d.hasCaughtUp() {
			return
		}
		if !d.escort.Queueing() {
			d.liftNet()
		}
		d.free(d.master)
		d.holding = false
	}
}

// hasCaughtUp reports whether every key that was caught has been dealt with. If so, it leaves a held keyboard
// frozen, or one caught just before it is freed could be overtaken, or come up in the user's window.
func (d *desktop) hasCaughtUp() bool {
	if d.holding {
		d.freeze(d.master)
	}
	d.sync()
	if !d.pending() {
		return true
	}
	if d.holding {
		d.seize(d.master)
	}
	return false
}

func (d *desktop) subscribe() {
	wanted := interest{windows: d.escort.Expecting() || d.escort.Active(), input: d.escort.Queueing()}
	if wanted == d.interest {
		return
	}
	d.watch(wanted)
	if wanted.input && !d.interest.input {
		d.held = d.modifierState()
	}
	if !wanted.windows {
		d.forgetWindows()
	}
	d.interest = wanted
}

func (d *desktop) spreadNet() {
	loose := d.held&^(ctrlBit|altBit|superBit) | shiftBit
	if len(d.net) > 0 && loose&^d.net[0].loose == 0 {
		return
	}
	d.hold() // so that no key slips through meanwhile
	d.liftNet()
	for _, code := range d.layout.typingCodes() {
		d.net = append(d.net, grab{device: d.master, window: d.root, code: code, loose: loose})
	}
	d.armAll(d.net)
}

func (d *desktop) liftNet() {
	d.disarmAll(d.net)
	d.net = nil
}

// guard's grabs freeze the keyboard, or a key typed just after Enter would die with the dialog.
func (d *desktop) guard() {
	var wanted []grab
	on := func(w window, code input.Code) {
		wanted = append(wanted, grab{device: d.master, window: w, code: code, state: anyState, freeze: true})
	}
	if d.escort.HasLeft() {
		for _, w := range slices.Sorted(maps.Keys(d.owners)) {
			if d.owners[w] == ours {
				d.owners[w] = declining
				d.declineFocus(w)
			}
			if d.owners[w] == declining {
				on(w, anyKey)
			}
		}
	} else if dialog := d.escort.Dialog(); dialog != 0 && d.escort.Active() {
		for _, code := range d.closers {
			on(dialog, code)
		}
	}
	if !slices.Equal(wanted, d.guards) {
		d.disarmAll(d.guards)
		d.guards = wanted
		d.armAll(d.guards)
	}
}

// armAll leaves a key that another program has grabbed to that program.
func (d *desktop) armAll(grabs []grab) {
	for _, g := range grabs {
		d.arm(g)
	}
}

func (d *desktop) disarmAll(grabs []grab) {
	for _, g := range grabs {
		d.disarm(g)
	}
}
