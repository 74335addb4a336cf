package tray

import (
	"context"
	"slices"

	"hitoiki/dialogs"
)

// conversation is a game, or some other dialogs. There is one at a time.
type conversation struct {
	topic  string // one that is open or waiting is not added again
	isGame bool
	run    func(*dialogs.Session)
	cancel func()
	ended  chan struct{}

	successor *conversation // asked for meanwhile; it opens only if this one's last dialog had gone by then
}

// play starts a game. If one is open already, it comes forward instead.
func (a *app) play(name string) error {
	game, err := dialogs.GameNamed(name)
	if err == nil {
		a.open(&conversation{topic: name, isGame: true, run: game.Play})
	}
	return err
}

// open does what the user has just asked for. It replaces any dialog but a game's.
func (a *app) open(c *conversation) {
	switch {
	case a.current == nil:
		a.begin(c)
	case a.current.isGame || a.current.topic == c.topic:
		a.current.successor = c
		a.keyboard.Raise()
	case len(a.waiting) == 0 || !a.waiting[0].isGame:
		a.waiting = slices.Insert(a.waiting, 0, c)
		a.current.cancel()
	}
}

// tell shows a message that the user did not ask for, once the screen is free.
func (a *app) tell(text string) {
	c := &conversation{topic: text, run: func(s *dialogs.Session) { s.Tell(text) }}
	if a.current == nil || a.current.topic == text {
		a.open(c)
	} else if !slices.ContainsFunc(a.waiting, func(other *conversation) bool { return other.topic == text }) {
		a.waiting = append(a.waiting, c)
	}
}

func (a *app) begin(c *conversation) {
	ctx, cancel := context.WithCancel(a.ctx)
	a.current, c.cancel, c.ended = c, cancel, make(chan struct{})
	if c.isGame && !a.paused {
		a.keyboard.Hold()
	}
	session := dialogs.NewSession(ctx, a.desktop, a.record, a.settings.Options)
	go func() {
		defer cancel()
		defer busy()()
		c.run(session)
		err := session.Err()
		close(c.ended)
		a.post(func() { a.end(err) })
	}()
}

func (a *app) end(err error) {
	// A chord that replaced this dialog is already holding keys for its game.
	if len(a.waiting) == 0 || !a.waiting[0].isGame {
		if a.keyboard.Release() && a.current.successor != nil && err == nil {
			a.waiting = slices.Insert(a.waiting, 0, a.current.successor)
		}
	}
	a.current = nil
	// A dialog is no way to tell that dialogs fail.
	if a.troubles[dialogTrouble] = err; err != nil {
		a.print(err)
	}
	a.readRecord()
	if len(a.waiting) > 0 {
		next := a.waiting[0]
		a.waiting = a.waiting[1:]
		a.begin(next)
	}
}
