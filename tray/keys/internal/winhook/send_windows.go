package winhook

import (
	"log"
	"time"

	"hitoiki/tray/keys/internal/input"
)

// How often to look for a dialog that is awaited. Each look slows the dialog's own thread, and a key brings one anyway.
const (
	lookInterval    = 50 * time.Millisecond
	hurriedInterval = 10 * time.Millisecond // while keys wait for it
)

// update brings the system into line with the state machines.
func (h *Backend) update() {
	if h.sending {
		return
	}
	now := time.Now()
	h.chords.Expire(now)
	h.typeAhead.Look(now)
	h.resend()
	h.due = time.Time{}
	if h.escaped { // only now, or the dialog could close before its keys, and the user's window get them
		h.escaped = false
		h.host.Escaped()
	}

	h.setHook(&h.keyHook, whKeyboardLL, h.onKey, h.chords.HasKeys() || !h.quiet())
	h.otherHooks.announceHook(h.keyHook != 0)
	h.setHook(&h.mouseHook, whMouseLL, onMouse, h.typeAhead.Queueing())
	deadline := h.chords.Deadline()
	if h.typeAhead.KeysWait() {
		deadline = input.Earliest(deadline, now.Add(hurriedInterval))
	} else if h.typeAhead.Seeking() {
		deadline = input.Earliest(deadline, now.Add(lookInterval))
	}
	if deadline.IsZero() {
		call(killTimer, h.window, updateTimer)
	} else {
		call(setTimer, h.window, updateTimer, uintptr(max(0, deadline.Sub(now).Milliseconds())+1), 0)
	}
}

// resend types the outbox. The hook runs inside SendInput, and may add to it.
func (h *Backend) resend() {
	h.sending = true
	for len(h.outbox) > 0 {
		// A remapper ahead of us would remap these keys again, and we would send those, for ever.
		if h.otherHooks.mayBeAhead {
			h.renew()
		}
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
		if err := send(inputs); err != nil {
			log.Print("keys pass untouched, as sending one failed: ", err)
			h.refused = true
		}
	}
	h.sending = false
}
