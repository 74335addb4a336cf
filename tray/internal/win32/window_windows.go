package win32

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Message is one that is sent to a window.
type Message struct {
	Kind  uint32
	Param uint32 // The low half of wParam.
}

// Handler takes a window's message, and returns false to leave it to the window's usual procedure.
type Handler func(Message) (handled bool)

// msg is MSG, which only the system reads.
type msg [6]uint64

type wndClassEx struct {
	size, style                        uint32
	proc                               uintptr
	classExtra, windowExtra            int32
	instance, icon, cursor, background windows.Handle
	menuName, className                *uint16
	smallIcon                          windows.Handle
}

func (handle Handler) before(usual func(HWND, uint32, uintptr, uintptr) uintptr) uintptr {
	return windows.NewCallback(func(window, kind, wParam, lParam uintptr) uintptr {
		if handle(Message{uint32(kind), uint32(wParam)}) {
			return 1
		}
		return usual(HWND(window), uint32(kind), wParam, lParam)
	})
}

// NewHiddenWindow makes a window of a new class, which receives messages and is never shown.
func NewHiddenWindow(class string, handle Handler) (HWND, error) {
	name := onHeap[uint16](len(class) + 1)
	copy(name, windows.StringToUTF16(class))
	c := wndClassEx{proc: handle.before(defWindowProc), className: &name[0]}
	c.size = uint32(unsafe.Sizeof(c))
	registerClassEx(&c)
	return createWindowEx(0, c.className, nil, 0, 0, 0, 0, 0, 0, 0, 0, 0)
}

// Subclass gives a window's messages to a handler first.
func Subclass(window HWND, handle Handler) {
	const windowProc = -4
	var original uintptr
	original = setWindowLongPtr(window, windowProc, handle.before(func(window HWND, kind uint32, wParam, lParam uintptr) uintptr {
		return callWindowProc(original, window, kind, wParam, lParam)
	}))
}

// Post queues a message for a window.
func Post(window HWND, kind uint32) { postMessage(window, kind, 0, 0) }

// Send waits until a window has handled a message. It gives up after the timeout, or at once if the window is hung.
func Send(window HWND, kind uint32, timeout time.Duration) {
	const abortIfHung = 2
	sendMessageTimeout(window, kind, 0, 0, abortIfHung, uint32(timeout.Milliseconds()), nil)
}

// SetTimer starts or restarts a timer, which repeats until it is killed.
func SetTimer(window HWND, id Timer, period time.Duration) {
	setTimer(window, id, uint32(period.Milliseconds()), 0)
}

// DispatchUntilQuit is this thread's message loop.
func DispatchUntilQuit() {
	for m := &onHeap[msg](1)[0]; getMessage(m, 0, 0, 0) > 0; {
		dispatchMessage(m)
	}
}

// DispatchWaiting empties this thread's queue, and drops a WM_QUIT.
func DispatchWaiting() {
	const remove = 1
	for m := &onHeap[msg](1)[0]; peekMessage(m, 0, 0, 0, remove); {
		dispatchMessage(m)
	}
}

// ServeSentMessages runs any call of a hook that waits for this thread. It also gives the thread a queue.
func ServeSentMessages() { peekMessage(&onHeap[msg](1)[0], 0, 0, 0, 0) }

// WatchForeground calls changed on this thread after each change of the foreground window.
func WatchForeground(changed func()) {
	const foreground = 3
	setWinEventHook(foreground, foreground, 0, windows.NewCallback(func(_, _, _, _, _, _, _ uintptr) uintptr {
		changed()
		return 0
	}), 0, 0, 0)
}

// FindWindow is the topmost window that is wanted, or zero. A class of "" stands for any.
func FindWindow(class string, wanted func(HWND) bool) HWND {
	const limit = 10_000 // The list can change while it is read, and so could loop.
	var name *uint16
	if class != "" {
		name = windows.StringToUTF16Ptr(class)
	}
	for w, n := findWindowEx(0, 0, name, nil), 0; w != 0 && n < limit; w, n = findWindowEx(0, w, name, nil), n+1 {
		if wanted(w) {
			return w
		}
	}
	return 0
}

// IsOurs reports whether a window belongs to this process.
func IsOurs(window HWND) bool {
	var process uint32
	_, err := windows.GetWindowThreadProcessId(window, &process)
	return err == nil && process == windows.GetCurrentProcessId()
}

// IsCloaked reports whether a window is on another virtual desktop, or belongs to a suspended app.
func IsCloaked(window HWND) bool {
	var cloaked uint32
	err := windows.DwmGetWindowAttribute(window, windows.DWMWA_CLOAKED, unsafe.Pointer(&cloaked), uint32(unsafe.Sizeof(cloaked)))
	return err == nil && cloaked != 0
}
