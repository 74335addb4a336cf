package winhook

import (
	"cmp"
	"log"
	"strconv"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"

	"hitoiki/tray/keys/internal/chord"
	"hitoiki/tray/keys/internal/input"
)

// ourMark is on the keys that we send. It is odd, so PowerToys does not remap them a second time.
const ourMark = 0x4849544f

// hookLimit is how long Windows waits for a hook. Then it passes the key on, and may remove the hook.
func hookLimit() time.Duration {
	const usual, most = 300, 1000 // ms
	key, err := registry.OpenKey(registry.CURRENT_USER, `Control Panel\Desktop`, registry.QUERY_VALUE)
	if err != nil {
		return usual * time.Millisecond
	}
	defer func() { _ = key.Close() }()
	limit, _, err := key.GetIntegerValue("LowLevelHooksTimeout")
	if err != nil { // tuning guides have it written as text
		text, _, _ := key.GetStringValue("LowLevelHooksTimeout")
		limit, _ = strconv.ParseUint(text, 10, 64)
	}
	return time.Duration(min(cmp.Or(limit, usual), most)) * time.Millisecond
}

// The system's callbacks carry no context, and a process has one keyboard.
var theHook *Backend

var (
	onKey = windows.NewCallback(func(code, wParam uintptr, key *kbdLLHookStruct) uintptr {
		askOthers := func() bool { return call(callNextHookEx, 0, code, wParam, uintptr(unsafe.Pointer(key))) != 0 }
		var swallow bool
		switch {
		case int32(code) < 0 || *key == theHook.asking: // the latter is our old hook, during a renewal
			swallow = askOthers()
		case key.extraInfo != ourMark: // ours, the hooks behind us have seen already
			swallow = !theHook.key(key, askOthers)
		}
		if swallow {
			return 1
		}
		return 0
	})
	onMouse = windows.NewCallback(func(code, message, lParam uintptr) uintptr {
		if int32(code) >= 0 && (message == wmLButtonDown || message == wmRButtonDown || message == wmMButtonDown) {
			theHook.typeAhead.Leave(time.Now())
			theHook.post(wmUpdate)
		}
		return call(callNextHookEx, 0, code, message, lParam)
	})
)

// key reports whether the event goes on as it is. The other hooks are asked first, so that they see
// the true stream, once and on time. What they inject meanwhile comes here before they answer.
func (h *Backend) key(key *kbdLLHookStruct, askOthers func() (taken bool)) (pass bool) {
	h.sendPrefixFirst(key)
	typedBefore, outer := h.otherHooks.typed, h.asking
	h.asking = *key
	e := h.describe(key, askOthers())
	h.asking = outer
	if e.Taken || h.chords.IsPrefix(e.Name) || h.typeAhead.Active() {
		e.Mods = heldModifiers()
	}
	h.observe(e, typedBefore)
	if isReplaced := e.Taken && e.Down && h.otherHooks.typed > typedBefore; isReplaced || !h.canWithhold(key) {
		return !e.Taken
	}

	wasQuiet := h.quiet()
	mustWait := h.sending || len(h.outbox) > 0
	h.chords.Feed(e)
	// A key for a dialog, or past one that is opening, is always sent anew:
	// Wine would route it by a focus that lags the foreground.
	pass = !mustWait && len(h.outbox) == 1 && h.outbox[0] == e && !h.dialogInFront() && !h.typeAhead.HasLeft()
	if pass {
		h.outbox = h.outbox[:0]
	}
	if !wasQuiet || !h.quiet() {
		h.due = cmp.Or(h.due, e.At)
		h.post(wmUpdate)
	}
	return pass
}

func (h *Backend) describe(key *kbdLLHookStruct, isTaken bool) input.Event {
	e := input.Event{
		Code: input.Code(key.vk), Name: nameOf(key), Holds: modifierKeys[key.vk], Down: key.flags&llkhfUp == 0, At: time.Now(),
		Taken: isTaken, Marked: key.flags&llkhfInjected != 0 && key.extraInfo != 0,
		Origin: input.Origin{Scan: uint16(key.scan), Extended: key.flags&llkhfExtended != 0},
	}
	latest := &h.latest[0]
	if isTaken { // it may be typed again, which is no repeat
		latest = &h.latest[1]
	}
	isSame := e.Code == latest.Code && latest.Down
	e.Repeat = e.Down && isSame && key.vk != vkPacket && e.At.Sub(latest.At) < chord.SilenceTime
	if e.Down || isSame {
		*latest = e
	}
	return e
}

// canWithhold is false where a key might never be sent on, or has gone on already. So the hook fails open.
func (h *Backend) canWithhold(key *kbdLLHookStruct) bool {
	const loopTimeout = time.Second
	late := time.Duration(int32(uint32(call(getTickCount))-key.time)) * time.Millisecond
	if late > h.limit/2 {
		h.post(wmRenew)
	}
	return late < h.limit && !h.refused && (h.due.IsZero() || time.Since(h.due) < loopTimeout)
}

func (h *Backend) dialogInFront() bool {
	return h.typeAhead.Dialog() != 0 && h.typeAhead.Dialog() == windowSystem{h}.Foreground()
}

func (h *Backend) quiet() bool { return len(h.outbox) == 0 && h.chords.Idle() && h.typeAhead.Idle() }

// emit takes what is no chord.
func (h *Backend) emit(e input.Event) {
	if h.typeAhead.Key(e, time.Now()) {
		h.outbox = append(h.outbox, e)
	}
}

func (h *Backend) setHook(handle *uintptr, kind, callback uintptr, wanted bool) {
	if !wanted && *handle != 0 {
		call(unhookWindowsHookEx, *handle)
		*handle = 0
	} else if wanted && *handle == 0 {
		var err error
		*handle, _, err = setWindowsHookEx.Call(kind, callback, 0, 0)
		if *handle == 0 {
			h.problem = err
			log.Printf("installing hook %d: %v", kind, err)
		}
	}
}

// renew puts us first in the chain, and replaces a hook that Windows may have removed without a word.
// The old one stays until it has had the keys that were on their way to it.
func (h *Backend) renew() {
	call(killTimer, h.window, overtakeTimer)
	h.renewed, h.otherHooks.mayBeAhead = time.Now(), false
	if old := h.keyHook; old != 0 {
		h.keyHook = 0
		h.setHook(&h.keyHook, whKeyboardLL, h.onKey, true)
		serveSentMessages()
		call(unhookWindowsHookEx, old)
	}
}
