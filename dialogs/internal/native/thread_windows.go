package native

import (
	"runtime"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/games/highlow"
)

// dialogThread is kept, since a thread's first dialog takes half as long again as its later ones.
// It is locked for good: back in Go's pool, it would leave other programs' messages unanswered.
type dialogThread struct {
	tasks chan func()
	wake  windows.Handle
}

var theThread = sync.OnceValue(func() *dialogThread {
	t := &dialogThread{tasks: make(chan func(), 1)}
	t.wake, _ = windows.CreateEvent(nil, 0, 0, nil) // without it, the wait below fails, and run blocks on the channel
	go t.run()
	return t
})

// run hooks the library's dialogs, to lay them out and place them. Between them it answers messages.
func (t *dialogThread) run() {
	runtime.LockOSThread()
	call(setWindowsHookEx, whCallWndProcRet, afterMessage, 0, uintptr(windows.GetCurrentThreadId()))
	const messageWaits = windows.WAIT_OBJECT_0 + 1
	for message := new([6]uint64); ; {
		for call(peekMessage, uintptr(unsafe.Pointer(message)), 0, 0, 0, pmRemove) != 0 {
			call(dispatchMessage, uintptr(unsafe.Pointer(message)))
		}
		if call(msgWaitForObjects, 1, uintptr(unsafe.Pointer(&t.wake)), 0, windows.INFINITE, qsAllInput) != messageWaits {
			(<-t.tasks)()
		}
	}
}

// The hook's callback carries no context, and there is one dialog at a time.
var picture highlow.Card

func onDialogThread(d Dialog, show func()) {
	t, done := theThread(), make(chan struct{})
	t.tasks <- func() {
		defer close(done)
		picture = d.Picture
		show()
	}
	_ = windows.SetEvent(t.wake)
	<-done
}

var afterMessage = windows.NewCallback(func(code, wParam uintptr, m *cwpRetStruct) uintptr {
	switch {
	case int32(code) < 0:
	case m.message == wmShowWindow && m.wParam != 0 && isEntry(m.window):
		fit(m.window, true)
		moveToSpot(m.window)
	case m.message == wmDPIChanged && isEntry(m.window):
		fit(m.window, false)
	case m.message == wmInitDialog:
		addPicture(m.window, picture)
		moveToSpot(m.window)
	case m.message == wmSetFocus && isEntry(m.window): // coming back to it, the player could not type
		call(setFocus, childOfClass(m.window, "EDIT"))
	case m.message == wmDestroy:
		if isEntry(m.window) || classOf(windows.HWND(m.window)) == messageBoxClass {
			noteSpot(m.window)
			freePicture(m.window)
		}
		// Wine loses a key that is on its way to a window when the window goes.
		call(msgWaitForObjects, 0, 0, 0, 0, qsAllInput)
	}
	return call(callNextHookEx, 0, code, wParam, uintptr(unsafe.Pointer(m)))
})
