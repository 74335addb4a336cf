package keys

import (
	"log"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	ourMark = 0x4849544f // on the keys that we send, so that only those are let by unexamined

	// Windows gives up on a hook after a second at most, passes the key on, and removes the hook.
	hookTimeout  = 1000 // ms
	hookLateness = 200  // ms; enough to suspect that it has

	lookInterval = 10 * time.Millisecond // for the next dialog, and only while one is awaited
)

// origin is what SendInput needs besides the virtual key.
type origin struct {
	scan     uint16
	extended bool
}

// hook feeds the state machines from a low-level keyboard hook. All of it runs on one thread.
type hook struct {
	keyboard *Keyboard
	chords   *chords
	hotkeys  hotkeys
	window   uintptr
	tasks    chan func()
	gone     chan struct{} // the thread has ended, and the hook with it

	keyHook, mouseHook uintptr
	problem            error // why there is no keyHook, if there should be
	latest             event // the last key to go down, which is the only one that repeats
	outbox             []event
	sending            bool
}

// The system's callbacks carry no context, and a process has one keyboard.
var theHook *hook

var (
	onKey = windows.NewCallback(func(code, wParam uintptr, key *kbdLLHookStruct) uintptr {
		if int32(code) >= 0 && key.extraInfo != ourMark && !theHook.key(key) {
			return 1
		}
		return call(callNextHookEx, 0, code, wParam, uintptr(unsafe.Pointer(key)))
	})
	onMouse = windows.NewCallback(func(code, message, lParam uintptr) uintptr {
		if int32(code) >= 0 && (message == wmLButtonDown || message == wmRButtonDown || message == wmMButtonDown) {
			theHook.keyboard.escort.click(time.Now())
			theHook.post(wmSettle)
		}
		return call(callNextHookEx, 0, code, message, lParam)
	})
)

// key reports whether the event goes on as it is. Anything slow is left to settle.
func (h *hook) key(key *kbdLLHookStruct) (pass bool) {
	late := int32(uint32(call(getTickCount)) - key.time)
	if late > hookLateness {
		h.post(wmRenew)
	}
	if late > hookTimeout {
		return true
	}
	e := event{
		code: code(key.vk), name: nameOf(key), down: key.flags&llkhfUp == 0, at: time.Now(),
		origin: origin{uint16(key.scan), key.flags&llkhfExtended != 0},
	}
	if e.name == muhenkan || e.name == henkan || h.keyboard.escort.phase != off {
		e.mods = heldModifiers()
	}
	same := e.code == h.latest.code && h.latest.down
	e.repeat = e.down && same && key.vk != vkPacket && e.at.Sub(h.latest.at) < silenceTime
	if e.down || same {
		h.latest = e
	}

	wasQuiet := h.quiet()
	mustWait := h.sending || len(h.outbox) > 0
	h.chords.feed(e)
	// A key for a dialog is always sent anew: Wine would route it by a focus that lags the foreground.
	if pass = !mustWait && len(h.outbox) == 1 && h.outbox[0] == e && !h.dialogInFront(); pass {
		h.outbox = h.outbox[:0]
	}
	if !wasQuiet || !h.quiet() {
		h.post(wmSettle)
	}
	return pass
}

func (h *hook) dialogInFront() bool {
	escort := h.keyboard.escort
	return escort.dialog != 0 && escort.dialog == escort.desk.foreground()
}

func (h *hook) quiet() bool {
	escort := h.keyboard.escort
	return len(h.outbox) == 0 && h.chords.state == idle && escort.phase == off && len(escort.spent) == 0
}

// emit takes what is no chord.
func (h *hook) emit(e event) {
	if h.keyboard.escort.key(e, time.Now()) {
		h.outbox = append(h.outbox, e)
	}
}

// settle brings the system into line with the state machines.
func (h *hook) settle() {
	if h.sending {
		return
	}
	escort, now := h.keyboard.escort, time.Now()
	h.chords.expire(now)
	escort.look(now)
	h.resend()

	h.setHook(&h.keyHook, whKeyboardLL, onKey, len(h.chords.games) > 0 || !h.quiet())
	h.setHook(&h.mouseHook, whMouseLL, onMouse, escort.queueing())
	deadline := h.chords.deadline()
	if escort.queueing() || escort.clicked || escort.expected && escort.dialog == 0 {
		deadline = earliest(deadline, now.Add(lookInterval))
	}
	if deadline.IsZero() {
		call(killTimer, h.window, settleTimer)
	} else {
		call(setTimer, h.window, settleTimer, uintptr(max(0, deadline.Sub(now).Milliseconds())+1), 0)
	}
}

// resend types the outbox. The hook runs inside SendInput, and may add to it.
func (h *hook) resend() {
	for h.sending = true; len(h.outbox) > 0; {
		inputs := make([]input, len(h.outbox))
		for i, e := range h.outbox {
			in := &inputs[i]
			in.kind, in.key.vk, in.key.scan, in.key.extraInfo = inputKeyboard, uint16(e.code), e.origin.scan, ourMark
			if e.code == vkPacket {
				in.key.vk, in.key.flags = 0, keyEventfUnicode
			} else if e.origin.extended {
				in.key.flags = keyEventfExtended
			}
			if !e.down {
				in.key.flags |= keyEventfKeyUp
			}
		}
		h.outbox = nil
		send(inputs)
	}
	h.sending = false
}

func (h *hook) setHook(handle *uintptr, kind, callback uintptr, wanted bool) {
	if !wanted && *handle != 0 {
		call(unhookWindowsHookEx, *handle)
		*handle = 0
	} else if wanted && *handle == 0 {
		var err error
		if *handle, _, err = setWindowsHookEx.Call(kind, callback, 0, 0); *handle == 0 {
			h.problem = err
			log.Printf("installing hook %d: %v", kind, err)
		}
	}
}

// renew replaces the hook, as nothing tells whether Windows has removed it. The new one goes in first,
// so that no key slips by.
func (h *hook) renew() {
	if old := h.keyHook; old != 0 {
		h.keyHook = 0
		h.setHook(&h.keyHook, whKeyboardLL, onKey, true)
		call(unhookWindowsHookEx, old)
	}
}

// forget is for a lock or a sleep, when keys come up unseen.
func (h *hook) forget() {
	h.chords.state, h.chords.queue, h.latest = idle, nil, event{}
	clear(h.chords.eaten)
	clear(h.keyboard.escort.spent)
}
