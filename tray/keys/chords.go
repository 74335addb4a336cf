package keys

import (
	"maps"
	"slices"
	"time"
)

const (
	// A typist's tap of the prefix can overlap the next letter. It is no chord if the prefix comes up
	// within tapTime of going down, and within rollTime of the letter.
	tapTime  = 200 * time.Millisecond
	rollTime = 60 * time.Millisecond

	// A held key repeats within a second. One that has been silent for longer came up unseen.
	silenceTime = 1100 * time.Millisecond
)

// code is a physical key, in the system's own numbering.
type code uint32

// event is one key going down, repeating or coming up.
type event struct {
	code      code
	name      name
	down      bool
	repeat    bool
	mods      modifiers // held before it
	synthetic bool      // from a program, whose timing says nothing of fingers
	at        time.Time
	origin    origin // what the back end needs to send it again
}

func (e event) isPress() bool { return e.down && !e.repeat }

func (e event) released() event {
	e.down, e.repeat = false, false
	return e
}

type chordState uint8

const (
	idle      chordState = iota
	prefixed             // the prefix is down, and withheld
	undecided            // a bound key followed it so soon that this may be a roll
	chorded              // the prefix made a chord, and is still down
)

// chords turns what was typed into what was typed less the chords. It has no clock of its own.
type chords struct {
	emit func(event)
	fire func(game string)

	games  map[Key]string
	state  chordState
	prefix event
	heard  time.Time      // the last sign that the prefix is down
	queue  []event        // while undecided: the bound key, and all after it
	eaten  map[code]event // keys of a chord, whose repeats and release nobody gets
}

func newChords(emit func(event), fire func(string)) *chords {
	return &chords{emit: emit, fire: fire, eaten: map[code]event{}}
}

func (c *chords) bind(games map[Key]string) {
	if !maps.Equal(games, c.games) {
		c.letGo()
		c.games = games
	}
}

func (c *chords) withholds() bool { return c.state == prefixed || c.state == undecided }

// letGo passes on whatever is withheld.
func (c *chords) letGo() {
	if c.withholds() {
		c.emit(c.prefix)
	}
	for _, e := range c.queue {
		c.emit(e)
	}
	c.state, c.queue = idle, nil
}

// watched is the keys whose release has to be seen.
func (c *chords) watched() []event {
	keys := slices.Collect(maps.Values(c.eaten))
	if c.withholds() {
		keys = append(keys, c.prefix)
	}
	return keys
}

// deadline is when expire is next due, or zero.
func (c *chords) deadline() time.Time {
	switch c.state {
	case prefixed, chorded:
		return c.heard.Add(silenceTime)
	case undecided:
		return earliest(c.prefix.at.Add(tapTime), c.queue[0].at.Add(rollTime))
	default:
		return time.Time{}
	}
}

func (c *chords) expire(now time.Time) {
	for c.state != idle && !now.Before(c.deadline()) {
		if c.state == undecided {
			c.decide(true)
		} else {
			c.assumeReleased()
		}
	}
}

// assumeReleased completes a prefix whose release never came.
func (c *chords) assumeReleased() {
	if c.state == prefixed {
		c.emit(c.prefix)
		c.emit(c.prefix.released())
		c.eaten[c.prefix.code] = c.prefix
	}
	c.state = idle
}

func (c *chords) feed(e event) {
	c.expire(e.at)
	isPrefix := c.state != idle && e.code == c.prefix.code
	if c.state == undecided {
		c.queue = append(c.queue, e)
		if isLetter := e.code == c.queue[0].code; !e.down && (isPrefix || isLetter) {
			c.decide(isLetter)
		}
		return
	}
	if isPrefix && e.isPress() {
		c.assumeReleased()
		isPrefix = false
	}
	if _, isEaten := c.eaten[e.code]; isEaten && !e.isPress() {
		c.heard = e.at // only the latest key repeats, so this is all the sign there will be
		if !e.down {
			delete(c.eaten, e.code)
		}
		if !e.down && isPrefix {
			c.state = idle
		}
		return
	}
	switch {
	case e.isPress():
		delete(c.eaten, e.code)
		c.press(e)
	case isPrefix && e.repeat:
		c.heard = e.at
	case isPrefix:
		c.letGo()
		c.emit(e)
	default: // of a key that was passed on: held back, it would go on repeating
		c.emit(e)
	}
}

func (c *chords) press(e event) {
	if _, bound := c.games[Key{prefix: c.prefix.name, last: e.name}]; bound && c.state != idle {
		sure := c.state == chorded || e.synthetic || e.at.Sub(c.prefix.at) >= tapTime
		if c.state, c.queue = undecided, []event{e}; sure {
			c.decide(true)
		}
		return
	}
	c.letGo()
	if game, bound := c.games[Key{mods: e.mods, last: e.name}]; bound {
		c.eaten[e.code] = e
		c.fire(game)
	} else if e.mods == 0 && c.isPrefix(e.name) {
		c.state, c.prefix, c.heard = prefixed, e, e.at
	} else {
		c.emit(e)
	}
}

func (c *chords) isPrefix(n name) bool {
	for key := range c.games {
		if key.prefix == n && n != "" {
			return true
		}
	}
	return false
}

// decide settles what the prefix and the bound key were, then takes the keys that came after them.
func (c *chords) decide(isChord bool) {
	letter, later := c.queue[0], c.queue[1:]
	c.queue = c.queue[:1]
	if isChord {
		c.state, c.queue, c.heard = chorded, nil, letter.at
		c.eaten[c.prefix.code], c.eaten[letter.code] = c.prefix, letter
		c.fire(c.games[Key{prefix: c.prefix.name, last: letter.name}])
	} else {
		c.letGo()
	}
	for _, e := range later {
		c.feed(e)
	}
}
