package x11

import (
	"slices"
	"time"

	"hitoiki/tray/keys/internal/input"
	"hitoiki/tray/keys/internal/trace"
)

// tabStops is enough to pass every button of an input dialog.
const tabStops = 5

func (d *masterKeyboard) ToDialog(events []input.Event) {
	// After Enter in a field, GTK shows OK pressed for 250 ms before the dialog closes. It stops early
	// if a key comes up while OK has the focus, so a few Tabs follow the Enter.
	if last := events[len(events)-1]; last.Name == input.Enter && d.typeAhead.Submitted() {
		for _, c := range slices.Repeat(d.layout.codesOf(input.Tab), tabStops) {
			events = append(events, input.Event{Code: c, Down: true, Origin: last.Origin})
		}
	}
	d.ToUser(events)
}

// ToUser queues keys for whichever window has the focus. They are typed by replay.
func (d *masterKeyboard) ToUser(events []input.Event) {
	// The master keyboard has followed the releases all along, so each press is typed as a whole stroke.
	d.toReplay = append(d.toReplay, slices.DeleteFunc(slices.Clone(events), func(e input.Event) bool { return !e.Down })...)
}

// replay types the queued keys with XTEST. XSendEvent could aim at one window, but GTK 4 and many other programs ignore it.
func (d *masterKeyboard) replay() {
	// Until the keyboard is grabbed again, a key that another program typed would land among these.
	start := time.Now()
	d.grabAll()
	d.grabServer()
	defer d.ungrabServer()

	// Typing on a keyboard ends the grab of a prefix that is down on it. Whatever that grab has caught
	// must be passed on now, or the keys that follow would overtake it.
	d.sync()
	d.takeEvents()
	if !d.chords.Prefix().Synthetic {
		d.chords.Flush()
	}

	presses := d.toReplay
	d.toReplay = nil
	d.releaseTypingKeys()
	d.removeGrabs(d.dialogGrabs)
	d.inject(presses, func() []input.Event {
		strokes := d.strokesFor(presses)
		d.ungrabKeyboard(d.master)
		return strokes
	}, func() {
		// After a shortcut, the window manager needs the keyboard for itself.
		d.holding = !slices.ContainsFunc(presses, input.Event.IsShortcut) && d.grabKeyboard(d.master)
	})
	d.addGrabs(d.dialogGrabs)
	d.typeOutbox()
	trace.Log("x11: replayed", "presses", len(presses), "took", time.Since(start), "keyboard", d.holding)
}

// strokesFor gives each press the modifiers that it had, and then puts back those that are held now.
func (d *masterKeyboard) strokesFor(presses []input.Event) (strokes []input.Event) {
	held := d.heldKeys()
	for _, e := range presses {
		changes := d.layout.modifierChanges(held, e)
		strokes = append(append(strokes, changes...), e)
		for _, change := range changes {
			change.Down = !change.Down
			strokes = append(strokes, change)
		}
		// The release comes last, so that a window manager's grab of the key lasts until Alt is up.
		// Otherwise its Alt+Tab switcher would stay open.
		strokes = append(strokes, e.Released())
	}
	return strokes
}
