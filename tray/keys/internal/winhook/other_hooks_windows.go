package winhook

import (
	"time"

	"golang.org/x/sys/windows"

	"hitoiki/tray/keys/internal/chord"
	"hitoiki/tray/keys/internal/input"
)

const (
	// AutoHotkey takes its hook out while it sends, and is first in the chain once it has put it back.
	overtakeDelay = 50 * time.Millisecond
	// Nothing tells of a program that starts after us, so typing renews the hook too, this seldom.
	typingRenewal = time.Second
)

// otherHooks is what has been seen of other programs' hooks.
type otherHooks struct {
	typed      int         // presses that they have injected
	mayBeAhead bool        // they have injected one since our hook was renewed
	prefix     input.Event // really down, whoever has it
	typedFor   int         // what typed was before that press; -1 once another key has followed it
	mutex      windows.Handle
	lost       map[input.Key]bool
}

// observe notes a key that a neighbour has made or taken. typedBefore is from before they were asked about it.
func (h *Backend) observe(e input.Event, typedBefore int) {
	n := &h.otherHooks
	if e.Marked {
		n.mayBeAhead = true
		call(setTimer, h.window, overtakeTimer, uintptr(overtakeDelay.Milliseconds()), 0)
		// A script that types the very key that it swallowed has not remapped it.
		isEcho := n.prefix.Down && e.Code == n.prefix.Code || h.chords.IsPrefix(e.Name) && e.Code == input.Code(h.asking.vk)
		if e.IsPress() && !isEcho {
			n.typed++
		}
		return
	}
	isPrefix := h.chords.IsPrefix(e.Name)
	switch {
	case isPrefix && e.IsPress():
		n.prefix, n.typedFor = e, typedBefore
	case isPrefix:
		n.prefix.Down, n.prefix.At = e.Down, e.At
	case !e.Down && e.At.Sub(h.renewed) > typingRenewal:
		h.post(wmRenew)
	case e.IsPress() && n.prefix.Down && e.At.Sub(n.prefix.At) < chord.SilenceTime:
		if isRemapped := n.prefix.Taken && n.typedFor >= 0 && typedBefore > n.typedFor; e.Taken || isRemapped {
			h.setLost(input.Key{Prefix: n.prefix.Name, Last: e.Name}, true)
		}
		n.typedFor = -1
	case e.IsPress() && e.Taken:
		h.setLost(input.Key{Mods: e.Mods, Last: e.Name}, true)
	}
}

// setLost has the keys bound again, which is how the menu hears. A lost key stays bound, in case it comes back.
func (h *Backend) setLost(key input.Key, isLost bool) {
	if h.games[key] != "" && h.otherHooks.lost[key] != isLost {
		h.otherHooks.lost[key] = isLost
		h.host.Changed()
	}
}

// announceHook holds, while our hook is in, the mutex by which AutoHotkey scripts tell each other of theirs.
// A script that sees no other hook takes its own out while it sends. Any hook makes that gap longer,
// and a key that comes up in it is not remapped, so the key that it stands for stays down.
func (n *otherHooks) announceHook(isIn bool) {
	if isIn && n.mutex == 0 {
		n.mutex, _ = windows.CreateMutex(nil, false, windows.StringToUTF16Ptr("AHK Keybd")) // It may exist already.
	} else if !isIn && n.mutex != 0 {
		_ = windows.CloseHandle(n.mutex)
		n.mutex = 0
	}
}

// sendPrefixFirst lets the prefix arrive before the other hooks are asked about a key that makes no chord.
// A script that tests GetKeyState("vk1D") would otherwise find the prefix up, because we withhold it.
func (h *Backend) sendPrefixFirst(key *kbdLLHookStruct) {
	// A tool such as kanata swallows every key and types it again, perhaps as another, which may yet make a chord.
	isRetyped := h.latest[1].Down && h.latest[1].Code == h.chords.Prefix().Code
	if !h.chords.Withholds() || isRetyped || h.sending || h.otherHooks.mayBeAhead || !h.canWithhold(key) {
		return
	}
	if h.chords.MakeWayFor(input.Event{Code: input.Code(key.vk), Name: nameOf(key), Down: key.flags&llkhfUp == 0}) {
		h.resend()
	}
}
