package winhook

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/tray/keys/internal/input"
	"hitoiki/tray/keys/internal/typeahead"
)

type window = typeahead.Window

// windowSystem does the escort's bidding. Our dialogs are windows of this very process.
type windowSystem struct{ *Backend }

func (windowSystem) Watchable() bool { return true }

// Locked is never so while the hook gets keys: the lock screen is another desktop.
func (windowSystem) Locked() bool { return false }

// OpensBehind is false, since the library always asks for the foreground.
func (windowSystem) OpensBehind() bool { return false }

func (windowSystem) Foreground() window { return window(windows.GetForegroundWindow()) }

// Workplace looks beneath our windows, which include the hidden one that the tray menu activates.
func (windowSystem) Workplace() window {
	if front := windows.GetForegroundWindow(); !isOurs(front) {
		return window(front)
	}
	return topmost(func(w windows.HWND) bool {
		if !windows.IsWindowVisible(w) || isOurs(w) {
			return false
		}
		var cloaked uint32 // on another virtual desktop, or a suspended app
		_ = windows.DwmGetWindowAttribute(w, windows.DWMWA_CLOAKED, unsafe.Pointer(&cloaked), uint32(unsafe.Sizeof(cloaked)))
		return cloaked == 0 && call(isIconic, uintptr(w)) == 0 && call(getWindowLong, uintptr(w), gwlExStyle)&(wsExTopmost|wsExToolWindow) == 0
	})
}

func (d windowSystem) FindDialog() window {
	return topmost(func(w windows.HWND) bool { return isOurs(w) && d.host.IsDialog(uintptr(w)) })
}

func topmost(wanted func(windows.HWND) bool) window {
	const limit = 10_000 // the list can change under us, and so could loop
	for w, n := call(findWindowEx, 0, 0, 0, 0), 0; w != 0 && n < limit; w, n = call(findWindowEx, 0, w, 0, 0), n+1 {
		if wanted(windows.HWND(w)) {
			return window(w)
		}
	}
	return 0
}

func (windowSystem) Owns(w window) bool {
	return isOurs(windows.HWND(w)) || !windows.IsWindow(windows.HWND(w))
}

func isOurs(w windows.HWND) bool {
	var process uint32
	_, err := windows.GetWindowThreadProcessId(w, &process)
	return err == nil && process == windows.GetCurrentProcessId()
}

func (d windowSystem) ToDialog(events []input.Event) { d.ToUser(events) }
func (d windowSystem) ToUser(events []input.Event)   { d.outbox = append(d.outbox, events...) }

// Activate leaves the hook's thread, since these calls can wait on other programs.
func (d windowSystem) Activate(w window) {
	if w != 0 && w != d.Foreground() {
		go bringForward(uintptr(w))
	}
}

// bringForward tries each way in which Windows grants the foreground. A key that was only seen by
// a hook earns none of them.
func bringForward(w uintptr) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	// A change of foreground that is still under way would undo this one. An answer shows that a window has had its part.
	// The posted message is for Wine, where a window whose last message is older than that change gets no keys.
	const timeout = 100 // ms
	call(postMessage, w, wmNull, 0, 0)
	for _, party := range []uintptr{uintptr(windows.GetForegroundWindow()), w} {
		call(sendMessageTimeout, party, wmNull, 0, 0, smtoAbortIfHung, timeout, 0)
	}
	if call(setForegroundWindow, w) != 0 || !windows.IsWindow(windows.HWND(w)) {
		return
	}
	// The process behind the last input event may. This one moves the mouse by nothing.
	if send([]inputRecord{{kind: inputMouse}}) == nil && call(setForegroundWindow, w) != 0 {
		return
	}
	// So may a thread that shares the foreground's input.
	front := windows.GetForegroundWindow()
	if thread, err := windows.GetWindowThreadProcessId(front, nil); err == nil && call(isHungAppWindow, uintptr(front)) == 0 {
		self := uintptr(windows.GetCurrentThreadId())
		serveSentMessages()
		call(attachThreadInput, self, uintptr(thread), 1)
		granted := call(setForegroundWindow, w) != 0
		call(attachThreadInput, self, uintptr(thread), 0)
		if granted {
			return
		}
	}
	if isOurs(windows.HWND(w)) { // then let it at least be seen
		call(setWindowPos, w, hwndTopmost, 0, 0, 0, 0, swpInPlace)
	}
}
