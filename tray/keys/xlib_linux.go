package keys

/*
#cgo pkg-config: x11 xi xtst
#include <stdlib.h>
#include <X11/Xatom.h>
#include <X11/Xlibint.h>
#include <X11/XKBlib.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/XTest.h>

// Xlib's error handler is global, and GTK shares the process. This hook is for one display only.
static int last_error;
static Bool note_error(Display *d, XErrorEvent *e, xError *wire) { last_error = e->error_code; return False; }
static void catch_errors(Display *d) { for (int code = 1; code < 256; code++) XESetWireToError(d, code, note_error); }
static int take_error(Display *d) { XSync(d, False); int code = last_error; last_error = 0; return code; }

static KeySym keysym_at(XkbDescPtr map, int code, int group) {
	return group < XkbKeyNumGroups(map, code) ? XkbKeySymEntry(map, code, 0, group) : NoSymbol;
}

static int is_down(Display *d, XDevice *device, int code) {
	int down = 0;
	XDeviceState *state = XQueryDeviceState(d, device);
	if (!state) return 0;
	XInputClass *c = state->data;
	for (int i = 0; i < state->num_classes; i++, c = (XInputClass *)((char *)c + c->length))
		if (c->class == KeyClass) down = ((XKeyState *)c)->keys[code / 8] >> code % 8 & 1;
	XFreeDeviceState(state);
	return down;
}

static unsigned char key_bits[4] = {XI_KeyPressMask | XI_KeyReleaseMask};
static XIEventMask *key_mask(int device) {
	static XIEventMask mask = {0, sizeof key_bits, key_bits};
	mask.deviceid = device;
	return &mask;
}

static void select_input(Display *d, Window root, int device, int bits) {
	unsigned char bytes[4] = {bits, bits >> 8, bits >> 16, bits >> 24};
	XIEventMask mask = {device, sizeof bytes, bytes};
	XISelectEvents(d, root, &mask, 1);
}
*/
import "C"

import (
	"strings"
	"unsafe"
)

// device is an XInput2 id: a real keyboard (a slave), or the master that programs listen to.
type device int

const anyModifiers = -1 << 31

// display is our own connection to the X server, in Go's terms.
type display struct {
	x           *C.Display
	root        window
	inputOpcode C.int
	xkbEvent    C.int
	opened      map[device]*C.XDevice
}

func openDisplay() (*display, bool) {
	C.XInitThreads()
	x := C.XOpenDisplay(nil)
	if x == nil {
		return nil, false
	}
	C.catch_errors(x)
	return &display{x: x, root: window(C.XDefaultRootWindow(x)), opened: map[device]*C.XDevice{}}, true
}

func (d *display) close()        { C.XCloseDisplay(d.x) }
func (d *display) socket() int32 { return int32(C.XConnectionNumber(d.x)) }
func (d *display) pending() bool { return C.XPending(d.x) > 0 }
func (d *display) sync()         { C.XSync(d.x, C.False) }

func (d *display) extension(name string) (opcode, firstEvent C.int, ok bool) {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	var firstError C.int
	ok = C.XQueryExtension(d.x, text, &opcode, &firstEvent, &firstError) != 0
	return opcode, firstEvent, ok
}

func (d *display) hasExtension(name string) bool {
	_, _, ok := d.extension(name)
	return ok
}

// listen asks for changes of layout and devices, and reports whether the server has all that we use.
func (d *display) listen() bool {
	var hasInput, hasXkb bool
	d.inputOpcode, _, hasInput = d.extension("XInputExtension")
	_, d.xkbEvent, hasXkb = d.extension("XKEYBOARD")
	major, minor := C.int(2), C.int(2)
	if !hasInput || !hasXkb || !d.hasExtension("XTEST") || C.XIQueryVersion(d.x, &major, &minor) != C.Success {
		return false
	}
	const layoutChanges = C.XkbNewKeyboardNotifyMask | C.XkbMapNotifyMask
	C.XkbSelectEvents(d.x, C.XkbUseCoreKbd, layoutChanges, layoutChanges)
	C.select_input(d.x, C.Window(d.root), C.XIAllDevices, C.XI_HierarchyChangedMask)
	return true
}

// watch turns news of windows and of clicks on or off. Idle, neither wakes us.
func (d *display) watch(windows, clicks bool) {
	var windowMask C.long
	var clickMask C.int
	if windows {
		windowMask = C.PropertyChangeMask
	}
	if clicks {
		clickMask = C.XI_RawButtonPressMask
	}
	C.XSelectInput(d.x, C.Window(d.root), windowMask)
	C.select_input(d.x, C.Window(d.root), C.XIAllMasterDevices, clickMask)
}

type newsKind uint8

const (
	otherNews newsKind = iota
	keyNews
	clickNews
	keyboardNews // a layout or a device changed
)

// origin is where a key event came from, with X's own modifier and group bits.
type origin struct {
	device device
	state  uint
	time   uint32
}

type news struct {
	kind    newsKind
	grabbed device // whose grab caught the key
	key     event
}

func (d *display) next() (n news) {
	var raw C.XEvent
	C.XNextEvent(d.x, &raw)
	cookie := (*C.XGenericEventCookie)(unsafe.Pointer(&raw))
	if cookie._type == d.xkbEvent || cookie._type == C.MappingNotify {
		return news{kind: keyboardNews}
	}
	if cookie._type != C.GenericEvent || cookie.extension != d.inputOpcode || C.XGetEventData(d.x, cookie) == 0 {
		return n
	}
	defer C.XFreeEventData(d.x, cookie)
	switch cookie.evtype {
	case C.XI_HierarchyChanged:
		n.kind = keyboardNews
	case C.XI_RawButtonPress:
		if isWheel := (*C.XIRawEvent)(cookie.data).detail > 3; !isWheel {
			n.kind = clickNews
		}
	case C.XI_KeyPress, C.XI_KeyRelease:
		e := (*C.XIDeviceEvent)(cookie.data)
		n = news{keyNews, device(e.deviceid), event{
			code: code(e.detail), down: e.evtype == C.XI_KeyPress, repeat: e.flags&C.XIKeyRepeat != 0,
			origin: origin{device(e.sourceid), uint(e.mods.effective | e.group.effective<<13), uint32(e.time)},
		}}
	}
	return n
}

// keysyms has each key's unshifted symbol in each of the four groups.
type keysyms [256][4]uint32

func (d *display) layout() (syms keysyms, description string) {
	xkb := C.XkbGetMap(d.x, C.XkbKeyTypesMask|C.XkbKeySymsMask, C.XkbUseCoreKbd)
	if xkb == nil {
		return syms, ""
	}
	defer C.XkbFreeKeyboard(xkb, 0, C.True)
	for key := int(xkb.min_key_code); key <= int(xkb.max_key_code); key++ {
		for group := range syms[key] {
			syms[key][group] = uint32(C.keysym_at(xkb, C.int(key), C.int(group)))
		}
	}
	if C.XkbGetNames(d.x, C.XkbSymbolsNameMask, xkb) == C.Success && xkb.names.symbols != 0 {
		text := C.XGetAtomName(d.x, xkb.names.symbols)
		defer C.XFree(unsafe.Pointer(text))
		description = C.GoString(text)
	}
	return syms, description
}

// keyboards finds the master, and tells of each slave whether it is synthetic.
// A slave floats while we grab it, so one that is known stays on the list.
func (d *display) keyboards(known map[device]bool) (master device, slaves map[device]bool) {
	var count C.int
	list := C.XIQueryDevice(d.x, C.XIAllDevices, &count)
	defer C.XIFreeDeviceInfo(list)
	slaves = map[device]bool{}
	for _, info := range unsafe.Slice(list, max(count, 0)) {
		id := device(info.deviceid)
		_, wasSlave := known[id]
		switch {
		case info.use == C.XIMasterKeyboard && master == 0:
			master = id
		case info.enabled != 0 && (info.use == C.XISlaveKeyboard || info.use == C.XIFloatingSlave && wasSlave):
			slaves[id] = strings.Contains(C.GoString(info.name), "XTEST")
		}
	}
	for id, handle := range d.opened {
		if _, present := slaves[id]; !present {
			C.XFree(unsafe.Pointer(handle))
			delete(d.opened, id)
		}
	}
	return master, slaves
}

// grab is a passive grab: it takes the device from when the key goes down.
type grab struct {
	device device
	window window
	code   code
	state  int
	freeze bool // the device, until we answer
}

func (d *display) arm(g grab) bool {
	mode := C.int(C.XIGrabModeAsync)
	if g.freeze {
		mode = C.XIGrabModeSync
	}
	states := statesOf(g.state)
	return C.XIGrabKeycode(d.x, C.int(g.device), C.int(g.code), C.Window(g.window), mode, C.XIGrabModeAsync, C.False,
		C.key_mask(C.int(g.device)), C.int(len(states)), &states[0]) == 0
}

func (d *display) disarm(g grab) {
	states := statesOf(g.state)
	C.XIUngrabKeycode(d.x, C.int(g.device), C.int(g.code), C.Window(g.window), C.int(len(states)), &states[0])
}

// statesOf adds each state of CapsLock and NumLock.
func statesOf(state int) (states []C.XIGrabModifiers) {
	if state == anyModifiers {
		return []C.XIGrabModifiers{{modifiers: anyModifiers}}
	}
	for _, locks := range []int{0, C.LockMask, C.Mod2Mask, C.LockMask | C.Mod2Mask} {
		states = append(states, C.XIGrabModifiers{modifiers: C.int(state | locks)})
	}
	return states
}

// isTaken reports whether another program has this shortcut. A grab on a slave would silently win over it.
func (d *display) isTaken(key code, state int) bool {
	C.take_error(d.x)
	C.XGrabKey(d.x, C.int(key), C.uint(state), C.Window(d.root), C.False, C.GrabModeAsync, C.GrabModeAsync)
	C.XUngrabKey(d.x, C.int(key), C.uint(state), C.Window(d.root))
	return C.take_error(d.x) == C.BadAccess
}

// seize takes all of a device's keys, and thaws it.
func (d *display) seize(id device) bool {
	return C.XIGrabDevice(d.x, C.int(id), C.Window(d.root), C.CurrentTime, C.None, C.XIGrabModeAsync, C.XIGrabModeAsync,
		C.False, C.key_mask(C.int(id))) == C.GrabSuccess
}

func (d *display) free(id device) { C.XIUngrabDevice(d.x, C.int(id), C.CurrentTime) }

func (d *display) handle(id device) *C.XDevice {
	if d.opened[id] == nil {
		d.opened[id] = C.XOpenDevice(d.x, C.XID(id))
	}
	return d.opened[id]
}

func (d *display) isDown(e event) bool {
	handle := d.handle(e.origin.device)
	return handle != nil && C.is_down(d.x, handle, C.int(e.code)) != 0
}

// fake types on the event's own device, so that its layout applies and its real release ends the key.
func (d *display) fake(e event) {
	if handle := d.handle(e.origin.device); handle != nil {
		C.XTestFakeDeviceKeyEvent(d.x, handle, C.uint(e.code), xBool(e.down), nil, 0, 0)
	} else {
		d.fakeElsewhere(e) // it was unplugged
	}
}

// fakeElsewhere types on the synthetic keyboard.
func (d *display) fakeElsewhere(e event) { C.XTestFakeKeyEvent(d.x, C.uint(e.code), xBool(e.down), 0) }

// heldKeys is the keys that the master has down.
func (d *display) heldKeys() (held []code) {
	var bits [32]C.char
	C.XQueryKeymap(d.x, &bits[0])
	for key := range code(8 * len(bits)) {
		if bits[key/8]>>(key%8)&1 != 0 {
			held = append(held, key)
		}
	}
	return held
}

func (d *display) atom(name string) C.Atom {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.XInternAtom(d.x, text, C.False)
}

// numbers reads a property that is a list of windows or integers.
func (d *display) numbers(w window, property string) (list []window) {
	var (
		kind         C.Atom
		format       C.int
		count, after C.ulong
		data         *C.uchar
	)
	if C.XGetWindowProperty(d.x, C.Window(w), d.atom(property), 0, 1<<16, C.False, C.AnyPropertyType,
		&kind, &format, &count, &after, &data) != C.Success || data == nil {
		return nil
	}
	defer C.XFree(unsafe.Pointer(data))
	if format == 32 {
		list = append(list, unsafe.Slice((*window)(unsafe.Pointer(data)), count)...)
	}
	return list
}

// askFocus speaks as a pager, which window managers obey even when they guard against focus stealing.
func (d *display) askFocus(w window) {
	const fromPager = 2
	var raw C.XEvent
	message := (*C.XClientMessageEvent)(unsafe.Pointer(&raw))
	*message = C.XClientMessageEvent{
		_type: C.ClientMessage, window: C.Window(w), message_type: d.atom("_NET_ACTIVE_WINDOW"), format: 32,
	}
	*(*C.long)(unsafe.Pointer(&message.data)) = fromPager
	C.XSendEvent(d.x, C.Window(d.root), C.False, C.SubstructureRedirectMask|C.SubstructureNotifyMask, &raw)
}

func xBool(b bool) C.Bool {
	if b {
		return C.True
	}
	return C.False
}
