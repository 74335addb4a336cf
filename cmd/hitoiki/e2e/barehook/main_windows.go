// Barehook passes every key on and does nothing else, as the benchmarks' baseline.
package main

import (
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

func main() {
	const whKeyboardLL = 13
	runtime.LockOSThread()
	user32 := windows.NewLazySystemDLL("user32.dll")
	next := user32.NewProc("CallNextHookEx")
	passOn := windows.NewCallback(func(code, wParam, lParam uintptr) uintptr {
		result, _, _ := next.Call(0, code, wParam, lParam)
		return result
	})
	if hook, _, err := user32.NewProc("SetWindowsHookExW").Call(whKeyboardLL, passOn, 0, 0); hook == 0 {
		panic(err)
	}
	fmt.Println("ready")
	for message := new([6]uint64); ; {
		_, _, _ = user32.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(message)), 0, 0, 0)
	}
}
