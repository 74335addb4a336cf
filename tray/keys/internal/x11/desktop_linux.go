package x11

import (
	"slices"
	"time"

	"hitoiki/tray/keys/internal/input"
)

// tabStops is enough to pass every button of an input dialog.
const tabStops = 5

// desktop does the escort's bidding. While keys queue it grabs the master keyboard. While a dialog
// is open it grabs only the keys that can close it, on that window alone.
type desktop struct {
	*Backend
	master   device
	holding  bool
	guarded  window
	guards   []grab
	watching [2]bool // windows, and clicks
}

func (d *desktop) key(e input.Event) {
	// This also thaws the keyboard, if a grab on the dialog froze it.
	d.holding = d.holding || d.seize(d.master)
	if e.Name == lock {
		return
	}
	// Ended at once, a held Enter cannot go on repeating into the user's program after the game.
	if e.IsPress() && e.Name != input.Modifier {
		d.fake(e.Released())
	}
	if d.escort.Key(e, time.Now()) {
		d.ToUser([]input.Event{e})
	}
}

func (d *desktop) settle() {
	d.subscribe() // first, so that no change falls between the look and the news
	d.escort.Look(time.Now())
	d.subscribe()
	if d.escort.Dialog() != d.guarded && (d.escort.Active() || d.escort.Dialog() == 0) {
		d.guard(d.escort.Dialog())
	}
	if d.escort.Queueing() {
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

func (d *desktop) subscribe() {
	if windows, clicks := d.escort.Expecting() || d.escort.Active(), d.escort.Queueing(); d.watching != [2]bool{windows, clicks} {
		d.watching = [2]bool{windows, clicks}
		d.watch(windows, clicks)
	}
}

// guard's grabs freeze the keyboard, or a key typed just after Enter would die with the dialog.
// They end with the window.
func (d *desktop) guard(dialog window) {
	if d.guarded, d.guards = dialog, nil; dialog == 0 {
		return
	}
	for _, n := range []input.Name{input.Enter, input.Escape, input.Space, input.Tab} {
		for _, c := range d.syms.codesOf(n) {
			g := grab{device: d.master, window: dialog, code: c, state: anyModifiers, freeze: true}
			d.guards = append(d.guards, g)
			d.arm(g)
		}
	}
}

func (d *desktop) Watchable() bool { return len(d.numbers(d.root, "_NET_SUPPORTING_WM_CHECK")) > 0 }

func (d *desktop) Foreground() window {
	return append(d.numbers(d.root, "_NET_ACTIVE_WINDOW"), 0)[0]
}

func (d *desktop) FindDialog() window {
	for _, w := range slices.Backward(d.numbers(d.root, "_NET_CLIENT_LIST")) { // the newest is last
		if pid := d.numbers(w, "_NET_WM_PID"); len(pid) > 0 && d.host.IsDialog(uintptr(pid[0])) {
			return w
		}
	}
	return 0
}

func (d *desktop) Activate(w window) {
	if w != 0 && w != d.Foreground() {
		d.askFocus(w)
	}
}

func (d *desktop) ToDialog(events []input.Event) {
	// After Enter in a field, GTK shows OK pressed for 250 ms, or until OK has the focus and a key comes up.
	if last := events[len(events)-1]; last.Name == input.Enter && d.escort.Submitted() {
		for _, c := range slices.Repeat(d.syms.codesOf(input.Tab), tabStops) {
			events = append(events, input.Event{Code: c, Down: true, Origin: last.Origin})
		}
	}
	d.ToUser(events)
}

// toUser types for whichever window has the focus. XSendEvent could aim at one, but GTK 4 and many
// other programs ignore it.
func (d *desktop) ToUser(events []input.Event) {
	// The master has followed the modifiers and the releases all along, so each press is a whole stroke.
	presses := slices.DeleteFunc(slices.Clone(events), func(e input.Event) bool { return !e.Down || e.Name == input.Modifier })
	if len(presses) == 0 {
		return
	}
	// Typing ends the grab of a prefix that is down, after which its release would go unseen.
	if !d.chords.Prefix().Synthetic {
		d.chords.LetGo()
	}
	var strokes []input.Event
	held := d.heldKeys()
	for _, e := range presses {
		changes := d.syms.modifierChanges(held, e)
		strokes = append(append(strokes, changes...), e, e.Released())
		for _, change := range changes {
			change.Down = !change.Down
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
