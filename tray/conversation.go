package tray

import (
	"context"
	"runtime/debug"
	"time"

	"hitoiki/dialogs"
)

// conversation is a game, or some other dialogs. There is one at a time.
type conversation struct {
	topic   string // one that is open is not opened again
	isGame  bool
	run     func(*dialogs.Session)
	session *dialogs.Session
	cancel  func()
	ended   chan struct{}

	successor *conversation // asked for meanwhile; it opens only if this one's last dialog had gone by then
}

// start opens what a key stands for: a game, or the stats.
func (a *app) start(name string) {
	if a.asksAgain() && a.reopens && a.current != nil && (a.current.isGame || a.current.topic == name) {
		return
	}
	if game, err := dialogs.GameNamed(name); err == nil {
		a.open(&conversation{topic: name, isGame: true, run: game.Play})
	} else {
		a.openPage(name, dialogs.StatsPage)
	}
}

// openPage does not end a game, which goes on afterwards.
func (a *app) openPage(topic string, page dialogs.Page) {
	if a.current == nil || !a.current.isGame {
		a.open(&conversation{topic: topic, run: page.Show})
		return
	}
	if !a.paused && !a.reopens {
		a.keyboard.Hold()
	}
	a.current.session.Interject(page)
}

// open does what the user has just asked for; nothing else may take the focus. It replaces any dialog
// but a game's, which comes forward instead.
func (a *app) open(c *conversation) {
	switch {
	case a.current == nil:
		a.begin(c)
	case a.current.isGame || a.current.topic == c.topic && a.next == nil:
		a.current.successor = c
		a.keyboard.Raise()
		if a.reopens {
			a.current.session.Reopen()
		}
	case a.next == nil || !a.next.isGame:
		a.replace(c)
	}
}

// replace ends the present conversation, if there is one, and then begins this one.
func (a *app) replace(c *conversation) {
	if a.current == nil {
		a.begin(c)
		return
	}
	a.next = c
	a.current.cancel()
}

// asksAgain reports whether a request follows the last so soon that a key may be repeating, as some desktops' do.
func (a *app) asksAgain() bool {
	const repeatDelay = 1100 * time.Millisecond
	last := a.lastAsked
	a.lastAsked = time.Now()
	return a.lastAsked.Sub(last) < repeatDelay
}

// tell answers a click that failed.
func (a *app) tell(err error) {
	text := a.settings.Language.Explain(err)
	a.openPage(text, dialogs.MessagePage(text))
}

func (a *app) begin(c *conversation) {
	ctx, cancel := context.WithCancel(a.ctx)
	a.current, c.cancel, c.ended = c, cancel, make(chan struct{})
	if c.isGame && !a.paused {
		a.keyboard.Hold()
	}
	c.session = dialogs.NewSession(ctx, a.screen, a.record, a.settings.Options)
	c.session.OnSaveTrouble = a.readRecord
	if c.isGame {
		c.session.Mention(a.takeNotices())
	}
	go func() {
		defer cancel()
		c.run(c.session)
		err := c.session.Err()
		close(c.ended)
		a.post(func() { a.end(err) })
		c.session.Wait()
		debug.FreeOSMemory() // The coach can use tens of megabytes, which should not stay resident all day.
	}()
}

func (a *app) end(err error) {
	next := a.next
	// A chord that replaced this dialog is already holding keys for the next.
	if next == nil && a.keyboard.Release() && err == nil {
		next = a.current.successor
	}
	if page := a.current.session.Unshown(); page != nil && next == nil && err == nil {
		next = &conversation{run: page.Show}
	}
	a.current, a.next = nil, nil
	a.setProblem(dialogProblem, err)
	a.readRecord()
	if next != nil {
		a.begin(next)
	}
}
