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
	watching [2]bool
	users    []window // known not to be our dialog
}

func (d *x11Desktop) key(e event) {
	// This also thaws the keyboard, if a grab on the dialog froze it.
	d.holding = d.holding || d.seize(d.master, d.root)
	if e.name == lock {
		return
	}
	// Ended at once, a held Enter cannot go on repeating into the user's program after the game.
	if e.isPress() && e.name != modifier {
		d.fake(e.released())
	}
	escort := d.keyboard.escort
	if !escort.key(e, time.Now()) {
		return
	}
	if escort.phase == open {
		d.toDialog(escort.dialog, []event{e})
	} else {
		d.toUser([]event{e})
	}
}

func (d *x11Desktop) settle() {
	escort := d.keyboard.escort
	d.subscribe() // first, so that no change falls between the look and the news
	escort.look(time.Now())
	d.subscribe()
	if escort.phase != off && escort.dialog != d.guarded {
		d.guard(escort.dialog)
	}
	if escort.queueing() {
		// This fails while a menu has the keyboard, and is tried again with the next news.
		d.holding = d.holding || d.seize(d.master, d.root)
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
	if d.guarded = dialog; dialog == 0 {
		return
	}
	for _, n := range []name{enter, escape, space, tab} {
		for _, c := range d.syms.codesOf(n) {
			d.arm(grab{device: d.master, window: dialog, code: c, state: anyModifiers, freeze: true})
		}
	}
}

func (d *x11Desktop) watchable() bool { return len(d.numbers(d.root, "_NET_SUPPORTING_WM_CHECK")) > 0 }

func (d *x11Desktop) foreground() window {
	return append(d.numbers(d.root, "_NET_ACTIVE_WINDOW"), 0)[0]
}

func (d *x11Desktop) findDialog() window {
	windows := d.numbers(d.root, "_NET_CLIENT_LIST")
	for _, w := range windows {
		if slices.Contains(d.users, w) {
			continue
		}
		if pid := d.numbers(w, "_NET_WM_PID"); len(pid) > 0 && dialogs.IsDialog(int(pid[0])) {
			return w
		}
	}
	d.users = windows
	return 0
}

func (d *x11Desktop) activate(w window) {
	if w != 0 && w != d.foreground() {
		d.askFocus(w)
	}
}

func (d *x11Desktop) toDialog(w window, events []event) {
	// A grab on the root takes the dialog's focus, and without it GTK ignores Tab.
	if d.holding {
		d.seize(d.master, w)
		defer d.seize(d.master, d.root)
	}
	for _, e := range events {
		d.post(w, e)
	}
	// After Enter in a field, GTK shows OK pressed for 250 ms, or until OK has the focus and a key comes up.
	if last := events[len(events)-1]; last.name == enter && d.keyboard.escort.closing && d.keyboard.escort.field {
		for _, c := range slices.Repeat(d.syms.codesOf(tab), tabStops) {
			next := event{code: c, down: true, origin: last.origin}
			d.post(w, next)
			d.post(w, next.released())
		}
	}
}

// toUser types rather than posts, since many programs ignore posted keys.
func (d *x11Desktop) toUser(events []event) {
	// The master has seen each release already.
	var pressed []event
	for _, e := range events {
		if e.down || slices.ContainsFunc(pressed, func(p event) bool { return p.code == e.code }) {
			pressed = append(pressed, e)
		}
	}
	d.outbox = append(d.outbox, pressed...)
}
