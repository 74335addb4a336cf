// Standin is a keyboard hook that does what other tools are known to do. It is not those tools.
//
//	layer        AutoHotkey: vk1D & j is Left, and vk1D::Send "{vk1D}" gives the tap back
//	layer-event  the same with SendMode "Event"
//	layer-h      the first, and vk1D & h is Backspace
//	tilde        AutoHotkey: ~vk1D & j is Left, and vk1D::Send "{vk1D}" then types a tap as soon as Muhenkan goes down
//	logical      AutoHotkey: j is Left while GetKeyState("vk1D"), which is down only once the key has passed all hooks
//	physical     AutoHotkey: j is Left while GetKeyState("vk1D", "P")
//	swap-async   AutoHotkey: 1::2 and 2::1, each sent as Send does
//	swap         PowerToys: 1 and 2 change places
//	remap        PowerToys: Muhenkan is Ctrl
//	to-prefix    PowerToys: Henkan is Muhenkan
//	retype       kanata: takes every real key, and types it again with a and s swapped
//	slow         any hook on a busy machine: it stays first in the chain, and is slow to pass an injected release
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	backspace, ctrl, henkan, muhenkan, left = 0x08, 0xa2, 0x1c, 0x1d, 0x25

	autoHotkeyMark, powerToysMark = 0xffc3d44d, 0x101

	wmSend = 0x8000
)

type key struct {
	vk, scan, flags, time uint32
	mark                  uintptr
}

func (k *key) isUp() bool { return k.flags&0x80 != 0 }

// isInjected goes by the scan code and the mark, since the tests' own fingers are SendInput too.
func (k *key) isInjected() bool { return k.scan == 0 || k.mark != 0 }

var (
	user32 = windows.NewLazySystemDLL("user32.dll")
	kind   = os.Args[1]
	hook   uintptr
	onKey  uintptr
	later  []func() // For the message loop.

	prefixDown, prefixUsed bool
	eaten                  = map[uint32]bool{}
)

//go:uintptrescapes
func user(name string, args ...uintptr) uintptr {
	result, _, _ := user32.NewProc(name).Call(args...)
	return result
}

func send(vk uint32, isUp bool, mark uintptr) {
	user("keybd_event", uintptr(vk), 0, map[bool]uintptr{true: 2}[isUp], mark)
}

func afterwards(task func()) {
	later = append(later, task)
	user("PostThreadMessageW", uintptr(windows.GetCurrentThreadId()), wmSend, 0, 0)
}

func install() { hook = user("SetWindowsHookExW", 13, onKey, 0, 0) }

// sendAsAutoHotkey takes the hook out while it sends, unless another program has announced a hook by
// holding AutoHotkey's mutex. Real keys pass the script unseen meanwhile.
func sendAsAutoHotkey(vk uint32, ups ...bool) {
	afterwards(func() {
		mutex, err := windows.CreateMutex(nil, false, windows.StringToUTF16Ptr("AHK Keybd"))
		_ = windows.CloseHandle(mutex)
		if kind != "layer-event" && !errors.Is(err, windows.ERROR_ALREADY_EXISTS) {
			user("UnhookWindowsHookEx", hook)
			defer install()
			time.Sleep(5 * time.Millisecond) // AutoHotkey's source puts the whole gap at up to 30 ms.
		}
		for _, isUp := range ups {
			send(vk, isUp, autoHotkeyMark)
		}
	})
}

func tap(vk uint32) { sendAsAutoHotkey(vk, false, true) }

// actionOf is what the script makes of a key under Muhenkan, if anything.
func actionOf(vk uint32) uint32 {
	if vk == 'H' && kind == "layer-h" {
		return backspace
	}
	return map[uint32]uint32{'J': left}[vk]
}

func autoHotkey(k *key) (taken bool) {
	isLayer := strings.HasPrefix(kind, "layer")
	if kind == "logical" {
		prefixDown = user("GetAsyncKeyState", muhenkan)&0x8000 != 0
	}
	switch {
	case k.mark == autoHotkeyMark:
		return false
	case kind == "swap-async":
		to, isUp := map[uint32]uint32{'1': '2', '2': '1'}[k.vk], k.isUp()
		if to != 0 {
			sendAsAutoHotkey(to, isUp)
		}
		return to != 0
	case k.vk == muhenkan && kind == "tilde":
		if prefixDown = !k.isUp(); prefixDown {
			tap(muhenkan)
		}
		return true
	case k.vk == muhenkan && !isLayer && k.isInjected():
		return false
	case k.vk == muhenkan:
		if isLayer && k.isUp() && !prefixUsed {
			tap(muhenkan)
		}
		prefixUsed, prefixDown = prefixUsed && prefixDown, !k.isUp()
		return isLayer
	case k.isUp():
		defer delete(eaten, k.vk)
		return eaten[k.vk]
	case prefixDown && actionOf(k.vk) != 0:
		tap(actionOf(k.vk))
	}
	eaten[k.vk], prefixUsed = prefixDown && actionOf(k.vk) != 0, prefixDown
	return eaten[k.vk]
}

func powerToys(k *key, remaps map[uint32]uint32) (taken bool) {
	if k.mark%2 == 1 || remaps[k.vk] == 0 {
		return false
	}
	send(remaps[k.vk], k.isUp(), powerToysMark)
	return true
}

func kanata(k *key) (taken bool) {
	vk, isUp := k.vk, k.isUp()
	if swapped, ok := map[uint32]uint32{'A': 'S', 'S': 'A'}[vk]; ok {
		vk = swapped
	}
	if !k.isInjected() {
		afterwards(func() { send(vk, isUp, 0) })
	}
	return !k.isInjected()
}

func takes(k *key) bool {
	switch kind {
	case "swap":
		return powerToys(k, map[uint32]uint32{'1': '2', '2': '1'})
	case "remap":
		return powerToys(k, map[uint32]uint32{muhenkan: ctrl})
	case "to-prefix":
		return powerToys(k, map[uint32]uint32{henkan: muhenkan})
	case "retype":
		return kanata(k)
	case "slow":
		if k.isInjected() && k.isUp() {
			time.Sleep(80 * time.Millisecond)
		}
		return false
	}
	return autoHotkey(k)
}

// overtake goes first in the chain again. It is called on a timer.
func overtake() {
	old := hook
	install()
	user("UnhookWindowsHookEx", old)
}

func main() {
	runtime.LockOSThread()
	onKey = windows.NewCallback(func(code, wParam uintptr, k *key) uintptr {
		if takes(k) {
			return 1
		}
		return user("CallNextHookEx", 0, code, wParam, uintptr(unsafe.Pointer(k)))
	})
	install()
	if kind == "slow" {
		user("SetTimer", 0, 0, 20, 0)
	}
	fmt.Println("ready")
	for message := new([6]uint64); ; {
		user("GetMessageW", uintptr(unsafe.Pointer(message)), 0, 0, 0)
		if kind == "slow" {
			overtake()
		}
		for len(later) > 0 {
			task := later[0]
			later = later[1:]
			task()
		}
	}
}
