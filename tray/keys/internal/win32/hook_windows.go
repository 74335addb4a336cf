package win32

import (
	"log"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/tray/keys/internal/chord"
	"hitoiki/tray/keys/internal/escort"
	"hitoiki/tray/keys/internal/hotkeys"
	"hitoiki/tray/keys/internal/input"
)

const (
	ourMark = 0x4849544f // on the keys that we send, so that only those are let by unexamined

	// Windows gives up on a hook after a second at most, passes the key on, and removes the hook.
	hookTimeout  = 1000 // ms
	hookLateness = 200  // ms; enough to suspect that it has

	lookInterval = 10 * time.Millisecond // for the next dialog, and only while one is awaited
)

// Backend feeds the state machines from a low-level keyboard hook. All of it runs on one thread.
type Backend struct {
	host    input.Host
	escort  *escort.Escort
	chords  *chord.Machine
	hotkeys hotkeys.Set
	window  uintptr
	tasks   chan func()
	gone    chan struct{} // the thread has ended, and the hook with it

	keyHook, mouseHook uintptr
	problem            error       // why there is no keyHook, if there should be
	latest             input.Event // the last key to go down, which is the only one that repeats
	outbox             []input.Event
	sending            bool
}

// The system's callbacks carry no context, and a process has one keyboard.
var theHook *Backend

var (
	onKey = windows.NewCallback(func(code, wParam uintptr, key *kbdLLHookStruct) uintptr {
		if int32(code) >= 0 && key.extraInfo != ourMark && !theHook.key(key) {
			return 1
		}
		return call(callNextHookEx, 0, code, wParam, uintptr(unsafe.Pointer(key)))
	})
	onMouse = windows.NewCallback(func(code, message, lParam uintptr) uintptr {
		if int32(code) >= 0 && (message == wmLButtonDown || message == wmRButtonDown || message == wmMButtonDown) {
			theHook.escort.Click(time.Now())
			theHook.post(wmSettle)
		}
		return call(callNextHookEx, 0, code, message, lParam)
	})
)

// key reports whether the event goes on as it is. Anything slow is left to settle.
func (h *Backend) key(key *kbdLLHookStruct) (pass bool) {
	late := int32(uint32(call(getTickCount)) - key.time)
	if late > hookLateness {
		h.post(wmRenew)
	}
	if late > hookTimeout {
		return true
	}
	e := input.Event{
		Code: input.Code(key.vk), Name: nameOf(key), Down: key.flags&llkhfUp == 0, At: time.Now(),
		Origin: input.Origin{Scan: uint16(key.scan), Extended: key.flags&llkhfExtended != 0},
	}
	if e.Name == input.Muhenkan || e.Name == input.Henkan || h.escort.Active() {
		e.Mods = heldModifiers()
	}
	same := e.Code == h.latest.Code && h.latest.Down
	e.Repeat = e.Down && same && key.vk != vkPacket && e.At.Sub(h.latest.At) < chord.SilenceTime
	if e.Down || same {
		h.latest = e
	}

	wasQuiet := h.quiet()
	mustWait := h.sending || len(h.outbox) > 0
	h.chords.Feed(e)
	// A key for a dialog is always sent anew: Wine would route it by a focus that lags the foreground.
	if pass = !mustWait && len(h.outbox) == 1 && h.outbox[0] == e && !h.dialogInFront(); pass {
		h.outbox = h.outbox[:0]
	}
	if !wasQuiet || !h.quiet() {
		h.post(wmSettle)
	}
	return pass
}

func (h *Backend) dialogInFront() bool {
	return h.escort.Dialog() != 0 && h.escort.Dialog() == desktop{h}.Foreground()
}

func (h *Backend) quiet() bool {
	return len(h.outbox) == 0 && h.chords.Idle() && h.escort.Idle()
}

// emit takes what is no chord.
func (h *Backend) emit(e input.Event) {
	if h.escort.Key(e, time.Now()) {
		h.outbox = append(h.outbox, e)
	}
}

// settle brings the system into line with the state machines.
func (h *Backend) settle() {
	if h.sending {
		return
	}
	now := time.Now()
	h.chords.Expire(now)
	h.escort.Look(now)
	h.resend()

	h.setHook(&h.keyHook, whKeyboardLL, onKey, h.chords.HasKeys() || !h.quiet())
	h.setHook(&h.mouseHook, whMouseLL, onMouse, h.escort.Queueing())
	deadline := h.chords.Deadline()
	if h.escort.Seeking() {
		deadline = input.Earliest(deadline, now.Add(lookInterval))
	}
	if deadline.IsZero() {
		call(killTimer, h.window, settleTimer)
	} else {
		call(setTimer, h.window, settleTimer, uintptr(max(0, deadline.Sub(now).Milliseconds())+1), 0)
	}
}

// resend types the outbox. The hook runs inside SendInput, and may add to it.
func (h *Backend) resend() {
	for h.sending = true; len(h.outbox) > 0; {
		inputs := make([]inputRecord, len(h.outbox))
		for i, e := range h.outbox {
			in := &inputs[i]
			in.kind, in.key.vk, in.key.scan, in.key.extraInfo = inputKeyboard, uint16(e.Code), e.Origin.Scan, ourMark
			if e.Code == vkPacket {
				in.key.vk, in.key.flags = 0, keyEventfUnicode
			} else if e.Origin.Extended {
				in.key.flags = keyEventfExtended
			}
			if !e.Down {
				in.key.flags |= keyEventfKeyUp
			}
		}
		h.outbox = nil
		send(inputs)
	}
	h.sending = false
}

func (h *Backend) setHook(handle *uintptr, kind, callback uintptr, wanted bool) {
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
func (h *Backend) renew() {
	if old := h.keyHook; old != 0 {
		h.keyHook = 0
		h.setHook(&h.keyHook, whKeyboardLL, onKey, true)
		call(unhookWindowsHookEx, old)
	}
}

// forget is for a lock or a sleep, when keys come up unseen.
func (h *Backend) forget() {
	h.latest = input.Event{}
	h.chords.Forget()
	h.escort.Forget()
}
