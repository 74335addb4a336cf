// Package x11 is the keyboard of an X11 desktop.
package x11

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/chord"
	"hitoiki/tray/keys/internal/escort"
	"hitoiki/tray/keys/internal/input"
)

// Backend grabs the first key of each chord on every real keyboard, below the master that programs listen
// to. So the input method sees no change of focus, no other key ever comes here, and the grabs are
// asynchronous: if this process stops, typing goes on.
type Backend struct {
	*display
	host   input.Host
	escort *escort.Escort
	chords *chord.Machine
	desk   *desktop
	usable bool

	tasks  chan func()
	wake   int // an eventfd
	closed chan struct{}
	quit   bool

	syms     keysyms
	japanese bool
	slaves   map[device]bool // true for the synthetic ones
	armed    map[grab]bool
	caught   map[device]bool // synthetic slaves whose every key comes here now
	outbox   []input.Event

	// The server's clock, against ours, at the start of this chord.
	epoch       time.Time
	serverEpoch uint32
}

// Why Open fails.
var (
	ErrNoDisplay = errors.New("the display cannot be opened")
	ErrXwayland  = errors.New("the display is a Wayland desktop's")
)

// Open takes no key yet.
func Open(host input.Host) (*Backend, error) {
	d, ok := openDisplay()
	if !ok {
		return nil, ErrNoDisplay
	}
	if d.hasExtension("XWAYLAND") {
		d.close()
		return nil, ErrXwayland
	}
	wake, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		return nil, err
	}
	x := &Backend{
		display: d, host: host, usable: d.listen(), wake: wake,
		tasks: make(chan func(), 1), closed: make(chan struct{}), armed: map[grab]bool{}, caught: map[device]bool{},
	}
	x.chords = chord.New(func(e input.Event) { x.outbox = append(x.outbox, e) }, x.fire)
	x.desk = &desktop{Backend: x}
	x.escort = escort.New(x.desk)
	if x.usable {
		x.survey()
	}
	go x.run()
	return x, nil
}

func (x *Backend) fire(game string) {
	x.escort.Hold(time.Now())
	x.host.Pressed(game)
}

// Direct runs a step on the escort's own goroutine.
func (x *Backend) Direct(step func(*escort.Escort)) {
	if x.usable {
		x.do(func() { step(x.escort) })
	}
}

func (x *Backend) do(task func()) {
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

func (x *Backend) Close() {
	x.do(func() {
		x.chords.LetGo()
		x.quit = true
	})
	<-x.closed
}

func (x *Backend) run() {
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
		timeout, deadline := -1, x.chords.Deadline()
		if x.usable {
			deadline = input.Earliest(deadline, x.escort.Deadline())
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
func (x *Backend) settle() {
	for first := true; x.pending() || first && x.usable; first = false {
		changed := false
		for x.pending() {
			switch n := x.next(); {
			case n.kind == keyNews && n.grabbed == x.desk.master:
				x.desk.key(x.describe(n.key))
			case n.kind == keyNews:
				x.feed(x.describe(n.key))
			case n.kind == clickNews:
				x.escort.Click(time.Now())
			case n.kind == keyboardNews:
				changed = true
			}
		}
		if !x.usable {
			continue
		}
		if changed {
			x.survey()
			x.host.Changed()
		}
		if x.checkWatched() {
			x.chords.Expire(time.Now())
		}
		x.desk.settle()
		x.resend()
	}
}

func (x *Backend) survey() {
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

func (x *Backend) describe(e input.Event) input.Event {
	e.Name, e.Mods, e.Synthetic = x.syms.nameOf(e), modifiersOf(e.Origin.State), x.slaves[deviceOf(e)]
	return e
}

func (x *Backend) feed(e input.Event) {
	x.catch(deviceOf(e))
	if x.chords.Idle() {
		x.epoch, x.serverEpoch = time.Now(), e.Origin.Time
	}
	e.At = x.epoch.Add(time.Duration(int32(e.Origin.Time-x.serverEpoch)) * time.Millisecond)
	x.chords.StillDown(e.At) // here a release is never lost for long: checkWatched asks the device
	x.chords.Feed(e)
}

// checkWatched makes up for releases that came while no grab was on. It is false if there is news to take first.
func (x *Backend) checkWatched() bool {
	watched := x.chords.Watched()
	for _, e := range slices.Concat(x.outbox, x.chords.Undecided()) {
		watched = slices.DeleteFunc(watched, func(w input.Event) bool { return w.Code == e.Code && !e.Down })
		if e.IsPress() {
			watched = append(watched, e)
		}
	}
	released := slices.DeleteFunc(watched, x.isDown)
	if x.pending() {
		return false
	}
	now := time.Now()
	x.chords.StillDown(now)
	for _, e := range released {
		e.At = now
		x.chords.Feed(e.Released())
	}
	return true
}

func (x *Backend) Defaults(letter input.Name) (keys []input.Key) {
	x.do(func() { keys = input.Defaults(letter, !x.japanese) })
	return keys
}

// Bind replaces the keys in force, and returns why any is unavailable.
func (x *Backend) Bind(games map[input.Key]string) map[input.Key]error {
	problems := map[input.Key]error{}
	x.do(func() { x.rearm(maps.Clone(games), problems) })
	return problems
}

func (x *Backend) rearm(games map[input.Key]string, problems map[input.Key]error) {
	wanted := map[grab]bool{}
	for key := range games {
		grabs, err := x.armFor(key)
		if err != nil {
			problems[key] = err
			delete(games, key)
		} else {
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
	x.chords.Bind(games)
}

func (x *Backend) armFor(key input.Key) (grabs []grab, err error) {
	if !x.usable {
		return nil, words.KeyRefused.Err("XInput 2.2, XKB, XTEST")
	}
	codes, state := x.syms.codesOf(cmp.Or(key.Prefix, key.Last)), stateOf(key.Mods)
	if len(codes) == 0 || len(x.syms.codesOf(key.Last)) == 0 {
		return nil, words.KeyNotOnBoard.Err()
	}
	for _, c := range codes {
		// Another program's use of a lone prefix is no conflict, since a tap is passed on.
		if key.Prefix == "" && x.isTaken(c, state) {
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
