package typeahead

import (
	"time"

	"hitoiki/tray/keys/internal/input"
)

// dialogState is what has become of the present dialog.
type dialogState uint8

const (
	none          dialogState = iota
	current                   // it is on screen, or about to be
	stale                     // it was there before the game, and takes none of its keys unless it is raised
	answeredAhead             // it has been sent a key that closes it, typed before it could be seen
	answered                  // the same, typed at it: if it is the last, the player knows
	escaped                   // it has been sent Esc
)

// control is what has the focus inside a dialog.
type control uint8

const (
	button control = iota // Space presses it
	field                 // Space types in it, until Tab moves on to a button
)

type dialog struct {
	state     dialogState
	window    Window // zero until it has come
	found     time.Time
	isOpening bool // until it has had the focus, or time to take it
	control   control
	fresh     input.Code // the one key that may repeat in it
}

func newDialog(hasField bool) dialog {
	if hasField {
		return dialog{state: current, isOpening: true, control: field}
	}
	return dialog{state: current, isOpening: true, control: button}
}

func (d *dialog) isClosing() bool { return d.state >= answeredAhead }

func (d *dialog) isAwaited() bool { return d.state != none && d.window == 0 }

func (d *dialog) isClosedBy(ev input.Event) bool {
	return ev.Down && ev.Mods&^input.Shift == 0 &&
		(ev.Name == input.Enter || ev.Name == input.Escape || ev.Name == input.Space && d.control == button)
}

// note follows a key that the dialog gets and stays open for.
func (d *dialog) note(ev input.Event) {
	if ev.Down {
		d.fresh = ev.Code
	}
	if ev.Down && ev.Name == input.Tab && !ev.IsShortcut() {
		d.control = button
	}
}
