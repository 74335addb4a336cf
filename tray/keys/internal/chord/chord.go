// Package chord tells a chord from typing.
package chord

import (
	"maps"
	"slices"
	"time"

	"hitoiki/tray/keys/internal/input"
)

const (
	// A typist's tap of the prefix can overlap the next letter. It is no chord if the prefix comes up
	// within tapTime of going down, and within rollTime of the letter.
	tapTime  = 200 * time.Millisecond
	rollTime = 60 * time.Millisecond

	// A held key repeats within a second. One that has been silent for longer came up unseen.
	SilenceTime = 1100 * time.Millisecond
)

type state uint8

const (
	idle      state = iota
	prefixed        // the prefix is down, and withheld
	undecided       // a bound key followed it so soon that this may be a roll
	chorded         // the prefix made a chord, and is still down
)

// Machine turns what was typed into what was typed less the chords. It has no clock of its own.
type Machine struct {
	emit func(input.Event)
	fire func(game string)

	games  map[input.Key]string
	state  state
	prefix input.Event
	heard  time.Time                  // the last sign that the prefix is down
	queue  []input.Event              // while undecided: the bound key, and all after it
	eaten  map[input.Code]input.Event // keys of a chord, whose repeats and release nobody gets
}

func New(emit func(input.Event), fire func(string)) *Machine {
	return &Machine{emit: emit, fire: fire, eaten: map[input.Code]input.Event{}}
}

func (c *Machine) Bind(games map[input.Key]string) {
	if !maps.Equal(games, c.games) {
		c.LetGo()
		c.games = games
	}
}

func (c *Machine) Withholds() bool { return c.state == prefixed || c.state == undecided }

// LetGo passes on whatever is withheld.
func (c *Machine) LetGo() {
	if c.Withholds() {
		c.emit(c.prefix)
	}
	for _, e := range c.queue {
		c.emit(e)
	}
	c.state, c.queue = idle, nil
}

// Idle reports whether no prefix is down.
func (c *Machine) Idle() bool { return c.state == idle }

// HasKeys reports whether any key is bound.
func (c *Machine) HasKeys() bool { return len(c.games) > 0 }

// Prefix is the press of the latest prefix.
func (c *Machine) Prefix() input.Event { return c.prefix }

// Undecided is the events that wait behind the prefix.
func (c *Machine) Undecided() []input.Event { return slices.Clone(c.queue) }

// StillDown is for a system that can tell that the prefix is down without hearing it repeat.
func (c *Machine) StillDown(at time.Time) {
	if c.state != undecided {
		c.heard = at
	}
}

// Forget is for a lock or a sleep, when keys come up unseen.
func (c *Machine) Forget() {
	c.state, c.queue = idle, nil
	clear(c.eaten)
}

// Watched is the keys whose release has to be seen.
func (c *Machine) Watched() []input.Event {
	keys := slices.Collect(maps.Values(c.eaten))
	if c.Withholds() {
		keys = append(keys, c.prefix)
	}
	return keys
}

// Deadline is when Expire is next due, or zero.
func (c *Machine) Deadline() time.Time {
	switch c.state {
	case prefixed, chorded:
		return c.heard.Add(SilenceTime)
	case undecided:
		return input.Earliest(c.prefix.At.Add(tapTime), c.queue[0].At.Add(rollTime))
	default:
		return time.Time{}
	}
}

func (c *Machine) Expire(now time.Time) {
	for c.state != idle && !now.Before(c.Deadline()) {
		if c.state == undecided {
			c.decide(true)
		} else {
			c.assumeReleased()
		}
	}
}

// assumeReleased completes a prefix whose release never came.
func (c *Machine) assumeReleased() {
	if c.state == prefixed {
		c.emit(c.prefix)
		c.emit(c.prefix.Released())
		c.eaten[c.prefix.Code] = c.prefix
	}
	c.state = idle
}

func (c *Machine) Feed(e input.Event) {
	c.Expire(e.At)
	isPrefix := c.state != idle && e.Code == c.prefix.Code
	if c.state == undecided {
		c.queue = append(c.queue, e)
		if isLetter := e.Code == c.queue[0].Code; !e.Down && (isPrefix || isLetter) {
			c.decide(isLetter)
		}
		return
	}
	if isPrefix && e.IsPress() {
		c.assumeReleased()
		isPrefix = false
	}
	if _, isEaten := c.eaten[e.Code]; isEaten && !e.IsPress() {
		c.heard = e.At // only the latest key repeats, so this is all the sign there will be
		if !e.Down {
			delete(c.eaten, e.Code)
		}
		if !e.Down && isPrefix {
			c.state = idle
		}
		return
	}
	switch {
	case e.IsPress():
		delete(c.eaten, e.Code)
		c.press(e)
	case isPrefix && e.Repeat:
		c.heard = e.At
	case isPrefix:
		c.LetGo()
		c.emit(e)
	default: // of a key that was passed on: held back, it would go on repeating
		c.emit(e)
	}
}

func (c *Machine) press(e input.Event) {
	if _, bound := c.games[input.Key{Prefix: c.prefix.Name, Last: e.Name}]; bound && c.state != idle {
		sure := c.state == chorded || e.Synthetic || e.At.Sub(c.prefix.At) >= tapTime
		if c.state, c.queue = undecided, []input.Event{e}; sure {
			c.decide(true)
		}
		return
	}
	c.LetGo()
	if game, bound := c.games[input.Key{Mods: e.Mods, Last: e.Name}]; bound {
		c.eaten[e.Code] = e
		c.fire(game)
	} else if e.Mods == 0 && c.IsPrefix(e.Name) {
		c.state, c.prefix, c.heard = prefixed, e, e.At
	} else {
		c.emit(e)
	}
}

func (c *Machine) IsPrefix(n input.Name) bool {
	for key := range c.games {
		if key.Prefix == n && n != "" {
			return true
		}
	}
	return false
}

// decide settles what the prefix and the bound key were, then takes the keys that came after them.
func (c *Machine) decide(isChord bool) {
	letter, later := c.queue[0], c.queue[1:]
	c.queue = c.queue[:1]
	if isChord {
		c.state, c.queue, c.heard = chorded, nil, letter.At
		c.eaten[c.prefix.Code], c.eaten[letter.Code] = c.prefix, letter
		c.fire(c.games[input.Key{Prefix: c.prefix.Name, Last: letter.Name}])
	} else {
		c.LetGo()
	}
	for _, e := range later {
		c.Feed(e)
	}
}
