package keys

import (
	"slices"
	"time"

	"hitoiki/dialogs"
)

// tabStops is enough to pass every button of an input dialog.
const tabStops = 5

// x11Desktop does the escort's bidding. While keys queue it grabs the master keyboard. While a dialog
// is open it grabs only the keys that can close it, on that window alone.
type x11Desktop struct {
	*x11
	master   device
	holding  bool
	guarded  window
	guards   []grab
	watching [2]bool // windows, and clicks
}

func (d *x11Desktop) key(e event) {
	// This also thaws the keyboard, if a grab on the dialog froze it.
	d.holding = d.holding || d.seize(d.master)
	if e.name == lock {
		return
	}
	// Ended at once, a held Enter cannot go on repeating into the user's program after the game.
	if e.isPress() && e.name != modifier {
		d.fake(e.released())
	}
	if d.keyboard.escort.key(e, time.Now()) {
		d.toUser([]event{e})
	}
}

func (d *x11Desktop) settle() {
	escort := d.keyboard.escort
	d.subscribe() // first, so that no change falls between the look and the news
	escort.look(time.Now())
	d.subscribe()
	if escort.dialog != d.guarded && (escort.phase != off || escort.dialog == 0) {
		d.guard(escort.dialog)
	}
	if escort.queueing() {
		// This fails while a menu has the keyboard, and is tried again with the next news.
		d.holding = d.holding || d.seize(d.master)
	} else if d.holding {
		// Keys that the grab has caught must go out before those that come after it.
		if d.sync(); !d.pending() {
			d.free(d.master)
			d.holding = false
		}
	}
}

func (d *x11Desktop) subscribe() {
	escort := d.keyboard.escort
	if windows, clicks := escort.expected || escort.phase != off, escort.queueing(); d.watching != [2]bool{windows, clicks} {
		d.watching = [2]bool{windows, clicks}
		d.watch(windows, clicks)
	}
}

// guard's grabs freeze the keyboard, or a key typed just after Enter would die with the dialog.
// They end with the window.
func (d *x11Desktop) guard(dialog window) {
	if d.guarded, d.guards = dialog, nil; dialog == 0 {
		return
	}
	for _, n := range []name{enter, escape, space, tab} {
		for _, c := range d.syms.codesOf(n) {
			g := grab{device: d.master, window: dialog, code: c, state: anyModifiers, freeze: true}
			d.guards = append(d.guards, g)
			d.arm(g)
		}
	}
}

func (d *x11Desktop) watchable() bool { return len(d.numbers(d.root, "_NET_SUPPORTING_WM_CHECK")) > 0 }

func (d *x11Desktop) foreground() window {
	return append(d.numbers(d.root, "_NET_ACTIVE_WINDOW"), 0)[0]
}

func (d *x11Desktop) findDialog() window {
	for _, w := range slices.Backward(d.numbers(d.root, "_NET_CLIENT_LIST")) { // the newest is last
		if pid := d.numbers(w, "_NET_WM_PID"); len(pid) > 0 && dialogs.IsDialog(int(pid[0])) {
			return w
		}
	}
	return 0
}

func (d *x11Desktop) activate(w window) {
	if w != 0 && w != d.foreground() {
		d.askFocus(w)
	}
}

func (d *x11Desktop) toDialog(events []event) {
	// After Enter in a field, GTK shows OK pressed for 250 ms, or until OK has the focus and a key comes up.
	if last, escort := events[len(events)-1], d.keyboard.escort; last.name == enter && escort.closing && escort.field {
		for _, c := range slices.Repeat(d.syms.codesOf(tab), tabStops) {
			events = append(events, event{code: c, down: true, origin: last.origin})
		}
	}
	d.toUser(events)
}

// toUser types for whichever window has the focus. XSendEvent could aim at one, but GTK 4 and many
// other programs ignore it.
func (d *x11Desktop) toUser(events []event) {
	// The master has followed the modifiers and the releases all along, so each press is a whole stroke.
	presses := slices.DeleteFunc(slices.Clone(events), func(e event) bool { return !e.down || e.name == modifier })
	if len(presses) == 0 {
		return
	}
	// Typing ends the grab of a prefix that is down, after which its release would go unseen.
	if !d.chords.prefix.synthetic {
		d.chords.letGo()
	}
	var strokes []event
	held := d.heldKeys()
	for _, e := range presses {
		changes := d.syms.modifierChanges(held, e)
		strokes = append(append(strokes, changes...), e, e.released())
		for _, change := range changes {
			change.down = !change.down
			strokes = append(strokes, change)
		}
	}
	for _, g := range d.guards {
		d.disarm(g)
	}
	d.free(d.master)
	d.inject(strokes, func() { d.holding = d.holding && d.seize(d.master) })
	for _, g := range d.guards {
		d.arm(g)
	}
}
