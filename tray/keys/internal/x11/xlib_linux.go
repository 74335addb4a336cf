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
*/
import "C"

import (
	"unsafe"

	"hitoiki/tray/keys/internal/typeahead"
)

type window = typeahead.Window

// display is our own connection to the X server, in Go's terms.
type display struct {
	x           *C.Display
	root        window
	clock       C.Window // serverTime makes it.
	inputOpcode C.int
	xkbEvent    C.int
	opened      map[device]*C.XDevice
	ungrabbedAt map[device]serial // When a grab of each was last ended.
}

// serial numbers our requests. An event has that of the last request which the server had taken before it.
type serial uint64

func openDisplay() (*display, bool) {
	C.XInitThreads()
	x := C.XOpenDisplay(nil)
	if x == nil {
		return nil, false
	}
	C.catch_errors(x)
	return &display{x: x, root: window(C.XDefaultRootWindow(x)), opened: map[device]*C.XDevice{}, ungrabbedAt: map[device]serial{}}, true
}

func (d *display) close()             { C.XCloseDisplay(d.x) }
func (d *display) socket() int32      { return int32(C.XConnectionNumber(d.x)) }
func (d *display) pending() bool      { return C.XPending(d.x) > 0 }
func (d *display) nextSerial() serial { return serial(C.XNextRequest(d.x)) }
func (d *display) sync()              { C.XSync(d.x, C.False) }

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
