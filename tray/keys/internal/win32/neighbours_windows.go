package win32

import (
	"time"

	"hitoiki/tray/keys/internal/chord"
	"hitoiki/tray/keys/internal/input"
)

const (
	// AutoHotkey takes its hook out while it sends, and is first in the chain once it has put it back.
	overtakeDelay = 50 * time.Millisecond
	// Nothing tells of a program that starts after us, so typing renews the hook too, this seldom.
	typingRenewal = time.Second
)

// neighbours is what has been seen of other programs' hooks.
type neighbours struct {
	typed      int         // presses that they have injected
	mayBeAhead bool        // they have injected one since our hook was renewed
	prefix     input.Event // really down, whoever has it
	typedFor   int         // what typed was before that press; -1 once another key has followed it
	lost       map[input.Key]bool
}

// observe notes a key that a neighbour has made or taken. typedBefore is from before they were asked about it.
func (h *Backend) observe(e input.Event, typedBefore int) {
	n := &h.neighbours
	if e.Marked {
		n.mayBeAhead = true
		call(setTimer, h.window, overtakeTimer, uintptr(overtakeDelay.Milliseconds()), 0)
		if e.IsPress() {
			n.typed++
		}
		return
	}
	isPrefix := h.chords.IsPrefix(e.Name)
	switch {
	case isPrefix && e.IsPress():
		n.prefix, n.typedFor = e, typedBefore
	case isPrefix:
		n.prefix.Down, n.prefix.At = e.Down, e.At
	case !e.Down && e.At.Sub(h.renewed) > typingRenewal:
		h.post(wmRenew)
	case e.IsPress() && n.prefix.Down && e.At.Sub(n.prefix.At) < chord.SilenceTime:
		if isRemapped := n.prefix.Taken && n.typedFor >= 0 && typedBefore > n.typedFor; e.Taken || isRemapped {
			h.setLost(input.Key{Prefix: n.prefix.Name, Last: e.Name}, true)
		}
		n.typedFor = -1
	case e.IsPress() && e.Taken:
		h.setLost(input.Key{Mods: e.Mods, Last: e.Name}, true)
	}
}

// setLost has the keys bound again, which is how the menu hears. A lost key stays bound, in case it comes back.
func (h *Backend) setLost(key input.Key, isLost bool) {
	if h.games[key] != "" && h.neighbours.lost[key] != isLost {
		h.neighbours.lost[key] = isLost
		h.host.Changed()
	}
}
