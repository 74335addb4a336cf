package winhook

import (
	"log"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/input"
)

// Our window's own messages, and its timers.
const (
	wmTask = wmApp + iota
	wmUpdate
	wmRenew

	updateTimer   = 1
	renewTimer    = 2
	overtakeTimer = 3

	renewInterval = 5 * time.Minute // for a stall that left no other sign
)

// run is the hook's thread. Its hidden window hears of sleep and of the lock screen.
func (h *Backend) run(started chan<- error) {
	runtime.LockOSThread()
	// Every key on the machine waits for this thread. At normal priority, a busy machine can keep it
	// waiting until Windows removes the hook.
	call(setThreadPriority, uintptr(windows.CurrentThread()), threadPriorityTimeCritical)
	class := wndClassEx{proc: windows.NewCallback(h.message), className: windows.StringToUTF16Ptr("HitoikiKeys")}
	class.size = uint32(unsafe.Sizeof(class))
	call(registerClassEx, uintptr(unsafe.Pointer(&class)))
	window, _, err := createWindowEx.Call(0, uintptr(unsafe.Pointer(class.className)), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
	if window == 0 {
		started <- words.KeyRefused.Err(err)
		return
	}
	h.window = window
	call(registerSessionWatch, window, 0)
	call(registerSuspendResume, window, 0) // Without this, a laptop with Modern Standby sends no word of waking.
	call(setTimer, window, renewTimer, uintptr(renewInterval.Milliseconds()), 0)
	onForeground := windows.NewCallback(func(_, _, _, _, _, _, _ uintptr) uintptr {
		h.refused = false
		h.post(wmRenew)
		return 0
	})
	call(setWinEventHook, eventSystemForeground, eventSystemForeground, 0, onForeground, 0, 0, 0)
	started <- nil

	m := new(msg)
	for int32(call(getMessage, uintptr(unsafe.Pointer(m)), 0, 0, 0)) > 0 {
		call(dispatchMessage, uintptr(unsafe.Pointer(m)))
	}
	// With no loop to send keys on, none may be withheld.
	h.setHook(&h.keyHook, whKeyboardLL, onKey, false)
	h.setHook(&h.mouseHook, whMouseLL, onMouse, false)
	h.otherHooks.announceHook(false)
	close(h.gone)
	h.host.Changed()
}

func (h *Backend) message(window, message, wParam, lParam uintptr) uintptr {
	switch message {
	case wmTask:
		select {
		case task := <-h.tasks:
			task()
		default:
		}
	case wmPowerBroadcast:
		if wParam == pbtSuspend || wParam == pbtResumeAutomatic { // others tell of the battery
			h.startAfresh()
		}
	case wmWTSSessionChange:
		h.startAfresh()
	case wmRenew:
		h.renew()
	case wmTimer:
		if wParam == renewTimer {
			h.refused = false
		}
		if wParam != updateTimer {
			h.renew()
		}
	case wmClose: // from taskkill, or an installer
		h.host.Closing()
	case wmDestroy:
		call(postQuitMessage, 0)
	case wmUpdate:
	default:
		return call(defWindowProc, window, message, wParam, lParam)
	}
	h.update()
	return 1
}

// startAfresh is for a lock or a sleep, when keys come up unseen and the hook may go.
func (h *Backend) startAfresh() {
	log.Print("renewing the keyboard hook after a change of power or session")
	h.latest, h.refused, h.otherHooks.prefix = [2]input.Event{}, false, input.Event{}
	h.chords.Forget()
	h.typeAhead.Forget(time.Now())
	h.renew()
}

func (h *Backend) post(message uintptr) { call(postMessage, h.window, message, 0, 0) }

func (h *Backend) do(task func()) {
	done := make(chan struct{})
	select {
	case h.tasks <- func() { task(); h.resend(); close(done) }:
		h.post(wmTask)
	case <-h.gone:
	}
	select {
	case <-done:
	case <-h.gone:
	}
}
