package keys

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"hitoiki/dialogs/words"
)

// x11 grabs the first key of each chord on every real keyboard, below the master that programs listen
// to. So the input method sees no change of focus, no other key ever comes here, and the grabs are
// asynchronous: if this process stops, typing goes on.
type x11 struct {
	*display
	keyboard *Keyboard
	chords   *chords
	desk     *x11Desktop
	usable   bool

	tasks  chan func()
	wake   int // an eventfd
	closed chan struct{}
	quit   bool

	syms     keysyms
	japanese bool
	slaves   map[device]bool // true for the synthetic ones
	armed    map[grab]bool
	caught   map[device]bool // synthetic slaves whose every key comes here now
	outbox   []event

	// The server's clock, against ours, at the start of this chord.
	epoch       time.Time
	serverEpoch uint32
}

func (k *Keyboard) openX11(d *display) error {
	wake, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		return err
	}
	x := &x11{
		display: d, keyboard: k, usable: d.listen(), wake: wake,
		tasks: make(chan func(), 1), closed: make(chan struct{}), armed: map[grab]bool{}, caught: map[device]bool{},
	}
	x.chords = newChords(func(e event) { x.outbox = append(x.outbox, e) }, k.fire)
	x.desk = &x11Desktop{x11: x}
	if k.backend = x; x.usable {
		k.escort = newEscort(x.desk)
		x.survey()
	}
	go x.run()
	return nil
}

func (x *x11) do(task func()) {
	done := make(chan struct{})
	select {
	case x.tasks <- func() { task(); x.settle(); close(done) }:
		_, _ = unix.Write(x.wake, []byte{1, 0, 0, 0, 0, 0, 0, 0}) // fails only if it is already due
	case <-x.closed:
	}
	select {
	case <-done:
	case <-x.closed:
	}
}

func (x *x11) close() {
	x.do(func() {
		x.chords.letGo()
		x.quit = true
	})
	<-x.closed
}

func (x *x11) run() {
	defer close(x.closed)
	defer x.display.close()
	for !x.quit {
		x.settle()
		select {
		case task := <-x.tasks:
			task()
			continue
		default:
		}
		timeout, deadline := -1, x.chords.deadline()
		if x.usable {
			deadline = earliest(deadline, x.keyboard.escort.deadline)
		}
		if !deadline.IsZero() {
			timeout = max(0, int(time.Until(deadline).Milliseconds())+1)
		}
		// An interrupted wait and an empty eventfd both just mean another turn.
		_, _ = unix.Poll([]unix.PollFd{{Fd: x.socket(), Events: unix.POLLIN}, {Fd: int32(x.wake), Events: unix.POLLIN}}, timeout)
		_, _ = unix.Read(x.wake, make([]byte, 8))
	}
}

// settle takes all news, and brings the server into line with the state machines.
func (x *x11) settle() {
	for first := true; x.pending() || first && x.usable; first = false {
		changed := false
		for x.pending() {
			switch n := x.next(); {
			case n.kind == keyNews && n.grabbed == x.desk.master:
				x.desk.key(x.describe(n.key))
			case n.kind == keyNews:
				x.feed(x.describe(n.key))
			case n.kind == clickNews:
				x.keyboard.escort.click(time.Now())
			case n.kind == keyboardNews:
				changed = true
			}
		}
		if !x.usable {
			continue
		}
		if changed {
			x.survey()
			signal(x.keyboard.Changed)
		}
		if x.checkWatched() {
			x.chords.expire(time.Now())
		}
		x.desk.settle()
		x.resend()
	}
}

func (x *x11) survey() {
	var layout string
	x.syms, layout = x.layout()
	x.japanese = isJapanese(layout)
	x.desk.master, x.slaves = x.keyboards(x.slaves)
	// A new device may have been given an old one's id, and grabs end with their device.
	for g := range x.armed {
		if _, present := x.slaves[g.device]; !present || !x.arm(g) {
			delete(x.armed, g)
		}
	}
}

func (x *x11) describe(e event) event {
	e.name, e.mods, e.synthetic = x.syms.nameOf(e), modifiersOf(e.origin.state), x.slaves[e.origin.device]
	return e
}

func (x *x11) feed(e event) {
	x.catch(e.origin.device)
	if x.chords.state == idle {
		x.epoch, x.serverEpoch = time.Now(), e.origin.time
	}
	e.at = x.epoch.Add(time.Duration(int32(e.origin.time-x.serverEpoch)) * time.Millisecond)
	if x.chords.state != idle && x.chords.state != undecided {
		x.chords.heard = e.at // here a release is never lost for long: checkWatched asks the device
	}
	x.chords.feed(e)
}

// checkWatched makes up for releases that came while no grab was on. It is false if there is news to take first.
func (x *x11) checkWatched() bool {
	watched := x.chords.watched()
	for _, e := range slices.Concat(x.outbox, x.chords.queue) {
		watched = slices.DeleteFunc(watched, func(w event) bool { return w.code == e.code && !e.down })
		if e.isPress() {
			watched = append(watched, e)
		}
	}
	released := slices.DeleteFunc(watched, x.isDown)
	if x.pending() {
		return false
	}
	now := time.Now()
	if x.chords.state != undecided {
		x.chords.heard = now
	}
	for _, e := range released {
		e.at = now
		x.chords.feed(e.released())
	}
	return true
}

func (x *x11) defaults(letter name) (keys []Key) {
	x.do(func() { keys = usualDefaults(letter, !x.japanese) })
	return keys
}

func (x *x11) bind(bindings []Binding) { x.do(func() { x.rearm(bindings) }) }

func (x *x11) rearm(bindings []Binding) {
	games, wanted := map[Key]string{}, map[grab]bool{}
	for i, b := range bindings {
		grabs, err := x.armFor(b.Key)
		if bindings[i].Problem = err; err == nil {
			games[b.Key] = b.Game
			for _, g := range grabs {
				wanted[g] = true
			}
		}
	}
	for g := range x.armed {
		if !wanted[g] {
			x.disarm(g)
		}
	}
	x.armed = wanted
	x.chords.bind(games)
}

func (x *x11) armFor(key Key) (grabs []grab, err error) {
	if !x.usable {
		return nil, words.KeyRefused.Err("XInput 2.2, XKB, XTEST")
	}
	codes, state := x.syms.codesOf(cmp.Or(key.prefix, key.last)), stateOf(key.mods)
	if len(codes) == 0 || len(x.syms.codesOf(key.last)) == 0 {
		return nil, words.KeyNotOnBoard.Err()
	}
	for _, c := range codes {
		// Another program's use of a lone prefix is no conflict, since a tap is passed on.
		if key.prefix == "" && x.isTaken(c, state) {
			return nil, words.KeyTaken.Err()
		}
		for id := range x.slaves {
			g := grab{device: id, window: x.root, code: c, state: state}
			ok := x.armed[g] || x.arm(g)
			if grabs = append(grabs, g); !ok {
				x.disarm(g) // some lock states may have been granted
				return nil, words.KeyTaken.Err()
			}
			x.armed[g] = true
		}
	}
	return grabs, nil
}
