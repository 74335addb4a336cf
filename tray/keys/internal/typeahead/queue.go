package typeahead

import (
	"slices"

	"hitoiki/tray/keys/internal/input"
)

// queue is keys that wait, and keeps presses and releases paired when some are taken out.
type queue struct {
	events    []input.Event
	swallowed map[input.Code]bool // Keys that are still down, whose repeats and release are dropped.
}

func newQueue() queue { return queue{swallowed: map[input.Code]bool{}} }

func (q *queue) take() (events []input.Event) {
	events, q.events = q.events, nil
	return events
}

func (q *queue) pop() (first input.Event) {
	first, q.events = q.events[0], q.events[1:]
	return first
}

// swallows reports whether the event belongs to a key that is swallowed.
func (q *queue) swallows(ev input.Event) bool {
	wasSpent := q.swallowed[ev.Code]
	if !ev.Repeat {
		delete(q.swallowed, ev.Code)
	}
	return wasSpent && !ev.IsPress()
}

// modifiersAfter applies the queued modifier events, which the system has not been sent yet.
func (q *queue) modifiersAfter(mods input.Modifiers) input.Modifiers {
	for _, ev := range q.events {
		if ev.Down {
			mods |= ev.Holds
		} else {
			mods &^= ev.Holds
		}
	}
	return mods
}

// enters counts the presses of Enter.
func (q *queue) enters() (count int) {
	for _, ev := range q.events {
		if ev.Down && ev.Name == input.Enter {
			count++
		}
	}
	return count
}

func (q *queue) releaseOf(key input.Code) int {
	return slices.IndexFunc(q.events, func(ev input.Event) bool { return ev.Code == key && !ev.Down })
}

func (q *queue) removeRelease(key input.Code) {
	if i := q.releaseOf(key); i >= 0 {
		q.events = slices.Delete(q.events, i, i+1)
	} else {
		q.swallowed[key] = true
	}
}

// drop empties the queue. It returns the events that must still be sent, so that no key stays down or up wrongly.
func (q *queue) drop() (kept []input.Event) {
	for len(q.events) > 0 {
		if ev := q.pop(); !ev.Down || ev.Holds != 0 && q.releaseOf(ev.Code) < 0 {
			kept = append(kept, ev)
		} else {
			q.removeRelease(ev.Code)
		}
	}
	return kept
}
