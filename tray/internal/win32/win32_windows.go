// Package win32 is the Windows API that the tray and the keyboard use, as typed Go functions.
// Where a function's failure would leave nothing to do, it returns no error.
package win32

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

//go:generate go run golang.org/x/sys/windows/mkwinsyscall -output zsyscall_windows.go win32_windows.go

//sys	AllowSetForegroundWindow(process uint32) = user32.AllowSetForegroundWindow
//sys	AttachThreadInput(from uint32, to uint32, attach bool) = user32.AttachThreadInput
//sys	GetTickCount() (milliseconds uint32) = kernel32.GetTickCount
//sys	GetWindowLong(window HWND, index int32) (value uint32) = user32.GetWindowLongW
//sys	IsHungAppWindow(window HWND) (hung bool) = user32.IsHungAppWindow
//sys	IsIconic(window HWND) (iconic bool) = user32.IsIconic
//sys	KillTimer(window HWND, id Timer) = user32.KillTimer
//sys	MapVirtualKeyEx(code uint32, mapping uint32, layout windows.Handle) (mapped uint32) = user32.MapVirtualKeyExW
//sys	PostQuitMessage(code int32) = user32.PostQuitMessage
//sys	RegisterSuspendResumeNotification(window HWND, flags uint32) = user32.RegisterSuspendResumeNotification
//sys	SetForegroundWindow(window HWND) (granted bool) = user32.SetForegroundWindow
//sys	SetThreadPriority(thread windows.Handle, priority int32) = kernel32.SetThreadPriority
//sys	SetWindowPos(window HWND, after HWND, x int32, y int32, width int32, height int32, flags uint32) = user32.SetWindowPos
//sys	UnhookWindowsHookEx(hook Hook) = user32.UnhookWindowsHookEx
//sys	WTSRegisterSessionNotification(window HWND, flags uint32) = wtsapi32.WTSRegisterSessionNotification

//sys	callNextHookEx(hook Hook, code uintptr, wParam uintptr, lParam unsafe.Pointer) (result uintptr) = user32.CallNextHookEx
//sys	callWindowProc(proc uintptr, window HWND, message uint32, wParam uintptr, lParam uintptr) (result uintptr) = user32.CallWindowProcW
//sys	createWindowEx(exStyle uint32, class *uint16, title *uint16, style uint32, x int32, y int32, width int32, height int32, parent HWND, menu windows.Handle, instance windows.Handle, param uintptr) (window HWND, err error) = user32.CreateWindowExW
//sys	defWindowProc(window HWND, message uint32, wParam uintptr, lParam uintptr) (result uintptr) = user32.DefWindowProcW
//sys	dispatchMessage(message *msg) = user32.DispatchMessageW
//sys	findWindowEx(parent HWND, after HWND, class *uint16, title *uint16) (window HWND) = user32.FindWindowExW
//sys	getAsyncKeyState(key uint32) (state int16) = user32.GetAsyncKeyState
//sys	getKeyboardLayoutList(size int32, layouts *windows.Handle) (count int32) = user32.GetKeyboardLayoutList
//sys	getMessage(message *msg, window HWND, first uint32, last uint32) (result int32) = user32.GetMessageW
//sys	peekMessage(message *msg, window HWND, first uint32, last uint32, flags uint32) (found bool) = user32.PeekMessageW
//sys	postMessage(window HWND, message uint32, wParam uintptr, lParam uintptr) = user32.PostMessageW
//sys	registerClassEx(class *wndClassEx) = user32.RegisterClassExW
//sys	sendInput(count uint32, inputs *input, size uintptr) (sent uint32, err error) [failretval<count] = user32.SendInput
//sys	sendMessageTimeout(window HWND, message uint32, wParam uintptr, lParam uintptr, flags uint32, milliseconds uint32, result *uintptr) = user32.SendMessageTimeoutW
//sys	setTimer(window HWND, id Timer, milliseconds uint32, proc uintptr) = user32.SetTimer
//sys	setWinEventHook(first uint32, last uint32, module windows.Handle, proc uintptr, process uint32, thread uint32, flags uint32) = user32.SetWinEventHook
//sys	setWindowLongPtr(window HWND, index int32, value uintptr) (old uintptr) = user32.SetWindowLongPtrW
//sys	setWindowsHookEx(kind int32, proc uintptr, module windows.Handle, thread uint32) (hook Hook, err error) = user32.SetWindowsHookExW

// HWND is a window.
type HWND = windows.HWND

// Hook is one that is installed. Zero is none.
type Hook windows.Handle

// Timer tells a window's timers apart.
type Timer uint32

// The constants have Microsoft's names.
const (
	WM_NULL              = 0x0000
	WM_DESTROY           = 0x0002
	WM_CLOSE             = 0x0010
	WM_ENDSESSION        = 0x0016
	WM_TIMER             = 0x0113
	WM_POWERBROADCAST    = 0x0218
	WM_WTSSESSION_CHANGE = 0x02b1
	WM_USER              = 0x0400
	WM_APP               = 0x8000

	PBT_APMSUSPEND         = 0x04
	PBT_APMRESUMEAUTOMATIC = 0x12

	VK_SHIFT      = 0x10
	VK_CONTROL    = 0x11
	VK_MENU       = 0x12
	VK_CONVERT    = 0x1c
	VK_NONCONVERT = 0x1d
	VK_LWIN       = 0x5b
	VK_RWIN       = 0x5c
	VK_LSHIFT     = 0xa0
	VK_RSHIFT     = 0xa1
	VK_LCONTROL   = 0xa2
	VK_RCONTROL   = 0xa3
	VK_LMENU      = 0xa4
	VK_RMENU      = 0xa5
	VK_PACKET     = 0xe7

	MAPVK_VK_TO_VSC  = 0
	MAPVK_VK_TO_CHAR = 2

	GWL_EXSTYLE      = -20
	WS_EX_TOPMOST    = 0x08
	WS_EX_TOOLWINDOW = 0x80

	HWND_TOPMOST       = ^HWND(0)
	SWP_NOSIZE         = 0x0001
	SWP_NOMOVE         = 0x0002
	SWP_ASYNCWINDOWPOS = 0x4000

	ASFW_ANY = ^uint32(0)

	THREAD_PRIORITY_TIME_CRITICAL = 15
)

// NewSecurityAttributes reads a security descriptor in its text form.
func NewSecurityAttributes(descriptor string) (attributes *windows.SecurityAttributes, err error) {
	attributes = &windows.SecurityAttributes{Length: uint32(unsafe.Sizeof(*attributes))}
	attributes.SecurityDescriptor, err = windows.SecurityDescriptorFromString(descriptor)
	return attributes, err
}

// onHeap makes values for a call during which Windows may call back into Go. A callback can move the
// goroutine's stack, and Windows would then read or write the old place. Inlined, this could use the stack too.
//
//go:noinline
func onHeap[T any](count int) []T { return make([]T, count) }
