package keys

import (
	"log"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/dialogs/words"
)

// Our window's own messages, and its timers.
const (
	wmTask = wmApp + iota
	wmSettle
	wmRenew

	settleTimer = 1
	renewTimer  = 2

	renewInterval = 5 * time.Minute // for a stall that left no other sign
)

func (k *Keyboard) open() error {
	h := &hook{keyboard: k, hotkeys: hotkeys{}, tasks: make(chan func(), 1), gone: make(chan struct{})}
	h.chords = newChords(h.emit, k.fire)
	k.backend, k.escort, theHook = h, newEscort(win32Desktop{h}), h
	started := make(chan error)
	go h.run(started)
	return <-started
}

// run is the hook's thread. Its hidden window hears of sleep and of the lock screen.
func (h *hook) run(started chan<- error) {
	runtime.LockOSThread()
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
	call(setTimer, window, renewTimer, uintptr(renewInterval.Milliseconds()), 0)
	onForeground := windows.NewCallback(func(_, _, _, _, _, _, _ uintptr) uintptr {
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
	close(h.gone)
	signal(h.keyboard.Changed)
}

func (h *hook) message(window, message, wParam, lParam uintptr) uintptr {
	switch message {
	case wmTask:
		select {
		case task := <-h.tasks:
			task()
		default:
		}
	case wmPowerBroadcast, wmWTSSessionChange:
		log.Print("renewing the keyboard hook after a change of power or session")
		h.forget()
		h.renew()
	case wmRenew:
		h.renew()
	case wmTimer:
		if wParam == renewTimer {
			h.renew()
		}
	case wmClose: // from taskkill, or an installer
		signal(h.keyboard.Closing)
	case wmDestroy:
		call(postQuitMessage, 0)
	case wmSettle:
	default:
		return call(defWindowProc, window, message, wParam, lParam)
	}
	h.settle()
	return 1
}

func (h *hook) post(message uintptr) { call(postMessage, h.window, message, 0, 0) }

func (h *hook) do(task func()) {
	done := make(chan struct{})
	select {
	case h.tasks <- func() { task(); h.settle(); close(done) }:
		h.post(wmTask)
	case <-h.gone:
	}
	select {
	case <-done:
	case <-h.gone:
	}
}

func (h *hook) close() {
	h.do(func() {
		h.chords.bind(nil)
		h.keyboard.escort.drop()
		h.keyboard.escort.enter(off, time.Now())
	})
}

func (h *hook) bind(bindings []Binding) {
	// The library takes tens of milliseconds, which the hook's thread cannot spare.
	h.hotkeys.bind(bindings, func(b Binding) {
		h.do(func() {
			// The key is still down, and the hook may not have been there to see it.
			if h.keyHook == 0 {
				h.latest = event{code: virtualKey(b.Key.last), down: true, at: time.Now()}
			}
			h.keyboard.fire(b.Game)
		})
	})
	games := map[Key]string{}
	for _, b := range bindings {
		if b.Key.prefix != "" {
			games[b.Key] = b.Game
		}
	}
	problem := words.KeyRefused.Err(words.HookEnded)
	h.do(func() {
		h.chords.bind(games)
		h.settle()
		problem = nil
		if h.keyHook == 0 {
			problem = words.KeyRefused.Err(h.problem)
		}
	})
	for i, b := range bindings {
		if b.Key.prefix != "" {
			bindings[i].Problem = problem
		}
	}
}
