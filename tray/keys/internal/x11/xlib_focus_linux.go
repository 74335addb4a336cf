package x11

/*
#include <stdlib.h>
#include <X11/Xlib.h>
*/
import "C"

import "unsafe"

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
