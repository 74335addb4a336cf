package x11

import (
	"slices"

	"hitoiki/tray/keys/internal/input"
)

// tabStops is enough to pass every button of an input dialog.
const tabStops = 5

func (d *desktop) ToDialog(events []input.Event) {
	// After Enter in a field, GTK shows OK pressed for 250 ms, or until OK has the focus and a key comes up.
	if last := events[len(events)-1]; last.Name == input.Enter && d.escort.Submitted() {
		for _, c := range slices.Repeat(d.layout.codesOf(input.Tab), tabStops) {
			events = append(events, input.Event{Code: c, Down: true, Origin: last.Origin})
		}
	}
	d.ToUser(events)
}

// ToUser types for whichever window has the focus. XSendEvent could aim at one, but GTK 4 and many
// other programs ignore it.
func (d *desktop) ToUser(events []input.Event) {
	// The master has followed the releases all along, so each press is a whole stroke.
	presses := slices.DeleteFunc(slices.Clone(events), func(e input.Event) bool { return !e.Down })
	if len(presses) == 0 {
		return
	}
	// Typing ends the grab of a prefix that is down, after which its release would go unseen.
	if !d.chords.Prefix().Synthetic {
		d.chords.LetGo()
	}
	d.hold()
	d.liftNet()
	d.disarmAll(d.guards)
	// Until the keyboard is ours again, a key that another program typed would land among these.
	d.shutOutOthers()
	strokes := d.strokesFor(presses)
	d.free(d.master)
	d.inject(strokes, func() {
		d.letOthersIn()
		// After a shortcut, the window manager needs the keyboard for itself.
		d.holding = !slices.ContainsFunc(presses, input.Event.IsShortcut) && d.seize(d.master)
	})
	d.armAll(d.guards)
}

// strokesFor gives each press the modifiers that it had, and then puts back those that are held now.
func (d *desktop) strokesFor(presses []input.Event) (strokes []input.Event) {
	// One that comes up from here on would be put back, and stay down, but for makeUpRelease.
	keyboard := deviceOf(presses[0])
	d.watchReleases(keyboard, true)
	held := d.heldKeys()
	for _, e := range presses {
		changes := d.layout.modifierChanges(held, e)
		strokes = append(append(strokes, changes...), e)
		for _, change := range changes {
			change.Down = !change.Down
			strokes = append(strokes, change)
		}
		// Last, so that a window manager's grab of the key lasts until Alt is up. Or its switcher would stay open.
		strokes = append(strokes, e.Released())
	}
	if !slices.ContainsFunc(leftDown(strokes), func(e input.Event) bool { return deviceOf(e) == keyboard }) {
		d.watchReleases(keyboard, false) // otherwise inject does, once it has typed
	}
	return strokes
}
