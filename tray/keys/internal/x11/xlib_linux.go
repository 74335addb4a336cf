package x11

/*
#cgo pkg-config: x11 xi xtst
#include <stdlib.h>
#include <X11/Xlibint.h>
#include <X11/XKBlib.h>
#include <X11/extensions/XInput.h>
#include <X11/extensions/XInput2.h>

// Xlib's error handler is global, and GTK shares the process. This hook is for one display only.
static int last_error;
static Bool note_error(Display *d, XErrorEvent *e, xError *wire) { last_error = e->error_code; return False; }
static void catch_errors(Display *d) { for (int code = 1; code < 256; code++) XESetWireToError(d, code, note_error); }
static int take_error(Display *d) { XSync(d, False); int code = last_error; last_error = 0; return code; }

static void select_input(Display *d, Window root, int device, int bits) {
	unsigned char bytes[4] = {bits, bits >> 8, bits >> 16, bits >> 24};
	XIEventMask mask = {device, sizeof bytes, bytes};
	XISelectEvents(d, root, &mask, 1);
}
*/
import "C"

import (
	"unsafe"

	"hitoiki/tray/keys/internal/escort"
	"hitoiki/tray/keys/internal/input"
)

type window = escort.Window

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

// takeError is the code of the latest error, once the server has caught up.
func (d *display) takeError() C.int { return C.take_error(d.x) }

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

type news struct {
	kind    newsKind
	grabbed device // whose grab caught the key
	key     input.Event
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
		n = news{keyNews, device(e.deviceid), input.Event{
			Code: input.Code(e.detail), Down: e.evtype == C.XI_KeyPress, Repeat: e.flags&C.XIKeyRepeat != 0,
			Origin: input.Origin{Device: int(e.sourceid), State: uint(e.mods.effective | e.group.effective<<13), Time: uint32(e.time)},
		}}
	}
	return n
}
