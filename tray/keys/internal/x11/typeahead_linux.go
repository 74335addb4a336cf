package x11

import (
	"maps"
	"slices"
	"time"

	"hitoiki/tray/keys/internal/input"
	"hitoiki/tray/keys/internal/trace"
)

// desktop does the escort's bidding, with three kinds of grab on the master keyboard. It holds the whole
// keyboard only for moments, since meanwhile the window manager gets no shortcut and no locker can start.
type masterKeyboard struct {
	*Backend
	master        device
	held          state // the master's modifiers, while keys queue
	subscription  subscription
	owners        map[window]owner
	wasFullScreen window // The user's, when a dialog took the focus from it.
	toReplay      []input.Event

	holding     bool   // the whole keyboard
	typingGrabs []grab // between dialogs: each key that types, without Ctrl, Alt or Super
	dialogGrabs []grab // on a dialog: the keys that can close it, or all if it is not to have the focus
}

// key takes a key that one of those has caught.
func (d *masterKeyboard) key(e input.Event) {
	if e.Down { // never on a release, which may follow a shortcut that the window manager is acting on
		d.grabAll() // this also thaws the keyboard, if a guard froze it
	}
	if d.layout.isModifier(e.Code) {
		return
	}
	// Ended at once, a held Enter cannot go on repeating into the user's program after the game.
	if e.IsPress() {
		d.typeKey(e.Released())
	}
	if d.typeAhead.Key(e, time.Now()) {
		d.ToUser([]input.Event{e})
	}
}

// notePress takes a press that may have gone to another program.
func (d *masterKeyboard) notePress(e input.Event) {
	e.Holds, e.Mods = d.layout.keys[uint8(e.Code)].sets.modifiers(), d.held.modifiers()
	if e.IsShortcut() {
		d.typeAhead.Shortcut(time.Now())
	}
}

// grabAll fails while a menu or a locker has the keyboard.
func (d *masterKeyboard) grabAll() {
	if !d.holding {
		d.holding = d.grabKeyboard(d.master)
		trace.Log("x11: grabbing the keyboard", "granted", d.holding)
	}
}

func (d *masterKeyboard) Locked() bool {
	d.grabAll()
	return !d.holding
}

func (d *masterKeyboard) update() {
	d.subscribe() // first, so that no change falls between the look and the news
	for d.typeAhead.Observe(time.Now()); len(d.toReplay) > 0; d.typeAhead.Observe(time.Now()) {
		d.replay()
	}
	d.subscribe()
	d.keepFullScreen()
	d.updateDialogGrabs()
	switch {
	case d.holding && d.typeAhead.InTransit(time.Now()):
		return
	case d.typeAhead.Queueing():
		d.grabTypingKeys()
	}
	if d.holding || len(d.typingGrabs) > 0 && !d.typeAhead.Queueing() {
		if !d.hasCaughtUp() {
			return
		}
		if !d.typeAhead.Queueing() {
			d.releaseTypingKeys()
		}
		d.ungrabKeyboard(d.master)
		d.holding = false
		trace.Log("x11: let go of the keyboard", "typingGrabs", len(d.typingGrabs))
	}
}

// hasCaughtUp reports whether every key that was caught has been dealt with. If so, it leaves a held keyboard
// frozen, or one caught just before it is freed could be overtaken, or come up in the user's window.
func (d *masterKeyboard) hasCaughtUp() bool {
	if d.holding {
		d.freeze(d.master)
	}
	d.sync()
	if !d.pending() {
		return true
	}
	if d.holding {
		d.grabKeyboard(d.master)
	}
	return false
}

func (d *masterKeyboard) subscribe() {
	wanted := subscription{windows: d.typeAhead.Expecting() || d.typeAhead.Active(), input: d.typeAhead.Queueing()}
	if wanted == d.subscription {
		return
	}
	d.watch(wanted)
	if wanted.input && !d.subscription.input {
		d.held = d.modifierState()
	}
	if !wanted.windows {
		d.forgetWindows()
	}
	d.subscription = wanted
}

func (d *masterKeyboard) grabTypingKeys() {
	ignored := d.held&^(ctrlBit|altBit|superBit) | shiftBit
	if len(d.typingGrabs) > 0 && ignored&^d.typingGrabs[0].ignored == 0 {
		return
	}
	d.grabAll() // so that no key slips through meanwhile
	d.releaseTypingKeys()
	for _, code := range d.layout.typingCodes() {
		d.typingGrabs = append(d.typingGrabs, grab{device: d.master, window: d.root, code: code, ignored: ignored})
	}
	d.addGrabs(d.typingGrabs)
}

func (d *masterKeyboard) releaseTypingKeys() {
	d.removeGrabs(d.typingGrabs)
	d.typingGrabs = nil
}

// guard's grabs freeze the keyboard, or a key typed just after Enter would die with the dialog.
func (d *masterKeyboard) updateDialogGrabs() {
	var wanted []grab
	on := func(w window, code input.Code) {
		wanted = append(wanted, grab{device: d.master, window: w, code: code, state: anyState, freeze: true})
	}
	if d.typeAhead.HasLeft() {
		for _, w := range slices.Sorted(maps.Keys(d.owners)) {
			if d.owners[w] == ours {
				d.owners[w] = declining
				d.declineFocus(w)
			}
			if d.owners[w] == declining {
				on(w, anyKey)
			}
		}
	} else if dialog := d.typeAhead.Dialog(); dialog != 0 && d.typeAhead.Active() {
		for _, code := range d.closingKeys {
			on(dialog, code)
		}
	}
	if !slices.Equal(wanted, d.dialogGrabs) {
		d.removeGrabs(d.dialogGrabs)
		d.dialogGrabs = wanted
		d.addGrabs(d.dialogGrabs)
	}
}

// addGrabs leaves a key that another program has grabbed to that program.
func (d *masterKeyboard) addGrabs(grabs []grab) {
	for _, g := range grabs {
		d.addGrab(g)
	}
}

func (d *masterKeyboard) removeGrabs(grabs []grab) {
	for _, g := range grabs {
		d.removeGrab(g)
	}
}
