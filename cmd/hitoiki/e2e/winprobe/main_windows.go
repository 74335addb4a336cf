// Winprobe is the tests' eyes under Wine. Its window stands in for the user's program. For each
// line of input it obeys, then writes what is on screen as a line of JSON:
//
//	look
//	post CLASS MESSAGE WPARAM
//	paste                      read the clipboard
//	login                      start what the Run key names
//	time                       how long a key takes to pass the hooks, at the 99th percentile
//	count PROGRAM              the handles, GDI objects and windows that it holds
//	hotkey MODIFIERS KEY       take a shortcut, as another program might
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
	"unsafe"

	"github.com/atotto/clipboard"
	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

var (
	user32 = windows.NewLazySystemDLL("user32.dll")
	gdi32  = windows.NewLazySystemDLL("gdi32.dll")

	mu    sync.Mutex
	typed = []string{}
)

//go:uintptrescapes
func user(name string, args ...uintptr) uintptr {
	result, _, _ := user32.NewProc(name).Call(args...)
	return result
}

func utf16(text string) unsafe.Pointer { return unsafe.Pointer(windows.StringToUTF16Ptr(text)) }

func main() {
	runtime.LockOSThread()
	user("SetProcessDPIAware")
	const visibleWindow = 0x10cf0000
	window := user("CreateWindowExW", 0, uintptr(utf16("LISTBOX")), uintptr(utf16("Work")), visibleWindow, 0, 0, 300, 200, 0, 0, 0, 0)
	go obey(window)
	var m struct {
		window, message, wParam uintptr
		_                       [3]uintptr
	}
	for user("GetMessageW", uintptr(unsafe.Pointer(&m)), 0, 0, 0) == 1 {
		if sign, isKey := map[uint32]string{0x100: "+", 0x101: "-", 0x104: "+", 0x105: "-"}[uint32(m.message)]; isKey {
			mu.Lock()
			typed = append(typed, sign+keyName(m.wParam))
			mu.Unlock()
		} else {
			user("DispatchMessageW", uintptr(unsafe.Pointer(&m)))
		}
	}
}

func keyName(vk uintptr) string {
	names := map[uintptr]string{
		0x08: "Backspace", 0x25: "Left", 0x13: "Pause", 0x09: "Tab", 0x0d: "Return", 0x10: "Shift", 0x11: "Ctrl", 0x12: "Alt", 0x14: "CapsLock", 0x1b: "Escape",
		0x1c: "Henkan", 0x1d: "Muhenkan", 0x20: "Space", 0x90: "NumLock",
	}
	switch {
	case names[vk] != "":
		return names[vk]
	case vk < '0' || vk > 'Z':
		return fmt.Sprintf("vk%x", vk)
	case user("GetKeyState", 0x10)&0x8000 != 0:
		return string(rune(vk))
	}
	return strings.ToLower(string(rune(vk)))
}

func obey(own uintptr) {
	runtime.LockOSThread()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var class, program, pasted string
		var held map[string]int
		var a, b uintptr
		var delay time.Duration
		if _, err := fmt.Sscanf(lines.Text(), "post %s %d %d", &class, &a, &b); err == nil {
			user("PostMessageW", user("FindWindowW", uintptr(utf16(class)), 0), a, b, 0)
		} else if _, err := fmt.Sscanf(lines.Text(), "hotkey %d %d", &a, &b); err == nil {
			go awaitHotkey(a, b)
		} else if _, err := fmt.Sscanf(lines.Text(), "count %s", &program); err == nil {
			held = handles(program)
		} else if lines.Text() == "paste" {
			pasted, _ = clipboard.ReadAll() // empty, if there is no text
		} else if lines.Text() == "login" {
			login()
		} else if lines.Text() == "time" {
			delay = keyDelay()
		}
		front := user("GetForegroundWindow")
		found := dialogs(front)
		mu.Lock()
		err := json.NewEncoder(os.Stdout).Encode(map[string]any{"Dialogs": found, "UserFocused": front == own, "Front": classOf(front), "Clipboard": pasted, "Typed": typed, "KeyDelay": delay, "Held": held})
		mu.Unlock()
		if err != nil {
			break
		}
	}
	os.Exit(0)
}

// awaitHotkey logs each use of a shortcut as a key called Hotkey.
func awaitHotkey(modifiers, vk uintptr) {
	runtime.LockOSThread()
	message := new([6]uint64)
	user("PeekMessageW", uintptr(unsafe.Pointer(message)), 0, 0, 0, 0) // Wine crashes on a shortcut for a thread with no queue
	user("RegisterHotKey", 0, vk, modifiers, vk)
	for user("GetMessageW", uintptr(unsafe.Pointer(message)), 0, 0, 0) == 1 {
		mu.Lock()
		typed = append(typed, "+Hotkey", "-Hotkey")
		mu.Unlock()
	}
}

func login() {
	key, _ := registry.OpenKey(registry.CURRENT_USER, `Software\Microsoft\Windows\CurrentVersion\Run`, registry.QUERY_VALUE)
	command, _, _ := key.GetStringValue("Hitoiki")
	_ = os.Unsetenv("HITOIKI_HOME") // the entry has to carry it
	must(windows.CreateProcess(nil, windows.StringToUTF16Ptr(command), nil, nil, false, windows.DETACHED_PROCESS, nil, nil,
		new(windows.StartupInfo), new(windows.ProcessInformation)))
}

func keyDelay() time.Duration {
	counter := windows.NewLazySystemDLL("kernel32.dll").NewProc("QueryPerformanceCounter")
	now := func() (ticks time.Duration) {
		_, _, _ = counter.Call(uintptr(unsafe.Pointer(&ticks)))
		return 100 * ticks // Wine counts at 10 MHz
	}
	delays := make([]time.Duration, 2000)
	for i := range delays {
		start := now()
		user("keybd_event", 'Z', 0, uintptr(i%2*2), 0)
		delays[i] = now() - start
		time.Sleep(2 * time.Millisecond)
	}
	slices.Sort(delays)
	return delays[len(delays)*99/100]
}
