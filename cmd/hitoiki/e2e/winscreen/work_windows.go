package winscreen

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32 = windows.NewLazySystemDLL("user32.dll")
	gdi32  = windows.NewLazySystemDLL("gdi32.dll")
)

// User calls user32.
//
//go:uintptrescapes
func User(name string, args ...uintptr) uintptr {
	result, _, _ := user32.NewProc(name).Call(args...)
	return result
}

// UTF16 is text for User.
func UTF16(text string) unsafe.Pointer { return unsafe.Pointer(windows.StringToUTF16Ptr(text)) }

// Work is a window in the top left corner that notes the keys that it gets: +h, -h, +Return, ...
type Work struct {
	Window uintptr
	mu     sync.Mutex
	typed  []string
}

// OpenWork opens one that lasts as long as the process.
func OpenWork() *Work {
	w, opened := &Work{}, make(chan struct{})
	go func() {
		runtime.LockOSThread()
		User("SetProcessDPIAware")
		_, _, _ = windows.NewLazySystemDLL("imm32.dll").NewProc("ImmDisableIME").Call(0) // For this thread alone.
		const visibleWindow = 0x10cf0000
		w.Window = User("CreateWindowExW", 0, uintptr(UTF16("LISTBOX")), uintptr(UTF16("Work")), visibleWindow, 0, 0, 300, 200, 0, 0, 0, 0)
		close(opened)
		var m struct {
			window, message, wParam uintptr
			_                       [3]uintptr
		}
		for User("GetMessageW", uintptr(unsafe.Pointer(&m)), 0, 0, 0) == 1 {
			if sign, isKey := map[uint32]string{0x100: "+", 0x101: "-", 0x104: "+", 0x105: "-"}[uint32(m.message)]; isKey {
				w.note(sign + keyName(m.wParam))
			} else {
				User("DispatchMessageW", uintptr(unsafe.Pointer(&m)))
			}
		}
	}()
	<-opened
	return w
}

// TakeShortcut notes each use of one as a key called Hotkey, for as long as the process lasts.
func (w *Work) TakeShortcut(modifiers, vk uintptr) {
	taken := make(chan struct{})
	go func() {
		runtime.LockOSThread()
		message := new([6]uint64)
		User("PeekMessageW", uintptr(unsafe.Pointer(message)), 0, 0, 0, 0) // Wine crashes on a shortcut for a thread with no queue
		User("RegisterHotKey", 0, vk, modifiers, vk)
		close(taken)
		for User("GetMessageW", uintptr(unsafe.Pointer(message)), 0, 0, 0) == 1 {
			w.note("+Hotkey", "-Hotkey")
		}
	}()
	<-taken
}

// note adds to what was typed.
func (w *Work) note(events ...string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.typed = append(w.typed, events...)
}

// Typed is all that it has had.
func (w *Work) Typed() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.typed)
}

// KeyNames are those of the virtual keys that are no letter or digit.
var KeyNames = map[uintptr]string{
	0x08: "Backspace", 0x25: "Left", 0x13: "Pause", 0x09: "Tab", 0x0d: "Return", 0x10: "Shift", 0x11: "Ctrl", 0x12: "Alt", 0x14: "CapsLock", 0x1b: "Escape",
	0x1c: "Henkan", 0x1d: "Muhenkan", 0x20: "Space", 0x90: "NumLock",
}

func keyName(vk uintptr) string {
	switch {
	case KeyNames[vk] != "":
		return KeyNames[vk]
	case vk < '0' || vk > 'Z':
		return fmt.Sprintf("vk%x", vk)
	case User("GetKeyState", 0x10)&0x8000 != 0:
		return string(rune(vk))
	}
	return strings.ToLower(string(rune(vk)))
}
