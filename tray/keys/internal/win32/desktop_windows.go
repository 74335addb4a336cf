package win32

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/tray/keys/internal/escort"
	"hitoiki/tray/keys/internal/input"
)

type window = escort.Window

// desktop does the escort's bidding. Our dialogs are windows of this very process.
type desktop struct{ *Backend }

func (desktop) Watchable() bool { return true }

// foreground passes over our hidden windows, which the dialog library activates on its way.
func (d desktop) Foreground() window {
	if front := windows.GetForegroundWindow(); !isOurs(front) || d.host.IsDialog(uintptr(front)) {
		return window(front)
	}
	return 0
}

func (d desktop) FindDialog() window {
	const limit = 10_000 // the list can change under us, and so could loop
	for w, n := call(findWindowEx, 0, 0, 0, 0), 0; w != 0 && n < limit; w, n = call(findWindowEx, 0, w, 0, 0), n+1 {
		if isOurs(windows.HWND(w)) && d.host.IsDialog(w) {
			return window(w)
		}
	}
	return 0
}

func isOurs(w windows.HWND) bool {
	var process uint32
	_, err := windows.GetWindowThreadProcessId(w, &process)
	return err == nil && process == windows.GetCurrentProcessId()
}

func (d desktop) ToDialog(events []input.Event) { d.ToUser(events) }
func (d desktop) ToUser(events []input.Event)   { d.outbox = append(d.outbox, events...) }

// activate leaves the hook's thread, since these calls can wait on other programs.
func (d desktop) Activate(w window) {
	if w != 0 && w != d.Foreground() {
		go bringForward(uintptr(w))
	}
}

// bringForward tries each way in which Windows grants the foreground. A key that was only seen by
// a hook earns none of them.
func bringForward(w uintptr) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if call(setForegroundWindow, w) != 0 || !windows.IsWindow(windows.HWND(w)) {
		return
	}
	// The process behind the last input event may. This one moves the mouse by nothing.
	if send([]inputRecord{{kind: inputMouse}}); call(setForegroundWindow, w) != 0 {
		return
	}
	// So may a thread that shares the foreground's input.
	front := windows.GetForegroundWindow()
	if thread, err := windows.GetWindowThreadProcessId(front, nil); err == nil && call(isHungAppWindow, uintptr(front)) == 0 {
		self := uintptr(windows.GetCurrentThreadId())
		call(peekMessage, uintptr(unsafe.Pointer(new(msg))), 0, 0, 0, 0) // gives this thread a queue to share
		call(attachThreadInput, self, uintptr(thread), 1)
		granted := call(setForegroundWindow, w) != 0
		if call(attachThreadInput, self, uintptr(thread), 0); granted {
			return
		}
	}
	if isOurs(windows.HWND(w)) { // then let it at least be seen
		call(setWindowPos, w, hwndTopmost, 0, 0, 0, 0, swpInPlace)
	}
}
