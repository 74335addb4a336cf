// Package win32 is the keyboard of Windows.
package win32

import (
	"log"
	"maps"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/chord"
	"hitoiki/tray/keys/internal/escort"
	"hitoiki/tray/keys/internal/hotkeys"
	"hitoiki/tray/keys/internal/input"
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

// Open takes no key yet.
func Open(host input.Host) (*Backend, error) {
	h := &Backend{host: host, hotkeys: hotkeys.Set{}, tasks: make(chan func(), 1), gone: make(chan struct{})}
	h.chords, h.escort, theHook = chord.New(h.emit, h.fire), escort.New(desktop{h}), h
	started := make(chan error)
	go h.run(started)
	return h, <-started
}

func (h *Backend) fire(game string) {
	h.escort.Hold(time.Now())
	h.host.Pressed(game)
}

// Direct runs a step on the hook's thread.
func (h *Backend) Direct(step func(*escort.Escort)) { h.do(func() { step(h.escort) }) }

// run is the hook's thread. Its hidden window hears of sleep and of the lock screen.
func (h *Backend) run(started chan<- error) {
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
		h.host.Closing()
	case wmDestroy:
		call(postQuitMessage, 0)
	case wmSettle:
	default:
		return call(defWindowProc, window, message, wParam, lParam)
	}
	h.settle()
	return 1
}

func (h *Backend) post(message uintptr) { call(postMessage, h.window, message, 0, 0) }

func (h *Backend) do(task func()) {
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

func (h *Backend) Close() {
	h.do(func() {
		h.chords.Bind(nil)
		h.escort.Stop()
	})
}

// Bind replaces the keys in force, and returns why any is unavailable.
func (h *Backend) Bind(games map[input.Key]string) map[input.Key]error {
	// The library takes tens of milliseconds, which the hook's thread cannot spare.
	problems := h.hotkeys.Bind(games, func(key input.Key, game string) {
		h.do(func() {
			// The key is still down, and the hook may not have been there to see it.
			if h.keyHook == 0 {
				h.latest = input.Event{Code: virtualKey(key.Last), Down: true, At: time.Now()}
			}
			h.fire(game)
		})
	})
	chords := maps.Clone(games)
	maps.DeleteFunc(chords, func(key input.Key, _ string) bool { return key.Prefix == "" })
	problem := words.KeyRefused.Err(words.HookEnded)
	h.do(func() {
		h.chords.Bind(chords)
		h.settle()
		problem = nil
		if h.keyHook == 0 {
			problem = words.KeyRefused.Err(h.problem)
		}
	})
	for key := range chords {
		problems[key] = problem
	}
	return problems
}
