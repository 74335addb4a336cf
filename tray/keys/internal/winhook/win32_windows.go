package winhook

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32 = windows.NewLazySystemDLL("user32.dll")

	attachThreadInput     = user32.NewProc("AttachThreadInput")
	callNextHookEx        = user32.NewProc("CallNextHookEx")
	createWindowEx        = user32.NewProc("CreateWindowExW")
	defWindowProc         = user32.NewProc("DefWindowProcW")
	dispatchMessage       = user32.NewProc("DispatchMessageW")
	findWindowEx          = user32.NewProc("FindWindowExW")
	getAsyncKeyState      = user32.NewProc("GetAsyncKeyState")
	getKeyboardLayouts    = user32.NewProc("GetKeyboardLayoutList")
	getMessage            = user32.NewProc("GetMessageW")
	getWindowLong         = user32.NewProc("GetWindowLongW")
	isIconic              = user32.NewProc("IsIconic")
	isHungAppWindow       = user32.NewProc("IsHungAppWindow")
	killTimer             = user32.NewProc("KillTimer")
	mapVirtualKeyEx       = user32.NewProc("MapVirtualKeyExW")
	peekMessage           = user32.NewProc("PeekMessageW")
	postMessage           = user32.NewProc("PostMessageW")
	postQuitMessage       = user32.NewProc("PostQuitMessage")
	registerClassEx       = user32.NewProc("RegisterClassExW")
	registerSuspendResume = user32.NewProc("RegisterSuspendResumeNotification")
	sendInput             = user32.NewProc("SendInput")
	sendMessageTimeout    = user32.NewProc("SendMessageTimeoutW")
	setForegroundWindow   = user32.NewProc("SetForegroundWindow")
	setTimer              = user32.NewProc("SetTimer")
	setWinEventHook       = user32.NewProc("SetWinEventHook")
	setWindowPos          = user32.NewProc("SetWindowPos")
	setWindowsHookEx      = user32.NewProc("SetWindowsHookExW")
	toUnicodeEx           = user32.NewProc("ToUnicodeEx")
	unhookWindowsHookEx   = user32.NewProc("UnhookWindowsHookEx")

	setThreadPriority    = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadPriority")
	getTickCount         = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetTickCount")
	registerSessionWatch = windows.NewLazySystemDLL("wtsapi32.dll").NewProc("WTSRegisterSessionNotification")
)

const (
	whKeyboardLL = 13
	whMouseLL    = 14

	wmNull             = 0x0000
	wmDestroy          = 0x0002
	wmClose            = 0x0010
	wmTimer            = 0x0113
	wmLButtonDown      = 0x0201
	wmRButtonDown      = 0x0204
	wmMButtonDown      = 0x0207
	wmPowerBroadcast   = 0x0218
	wmWTSSessionChange = 0x02b1
	wmApp              = 0x8000

	smtoAbortIfHung = 2

	threadPriorityTimeCritical = 15

	pbtSuspend         = 0x04
	pbtResumeAutomatic = 0x12

	eventSystemForeground = 3

	llkhfExtended = 0x01
	llkhfInjected = 0x10
	llkhfUp       = 0x80

	inputMouse        = 0
	inputKeyboard     = 1
	keyEventfExtended = 0x1
	keyEventfKeyUp    = 0x2
	keyEventfUnicode  = 0x4

	vkShift      = 0x10
	vkControl    = 0x11
	vkMenu       = 0x12
	vkConvert    = 0x1c
	vkNonConvert = 0x1d
	vkLWin       = 0x5b
	vkRWin       = 0x5c
	vkLShift     = 0xa0
	vkLControl   = 0xa2
	vkLMenu      = 0xa4
	vkPacket     = 0xe7

	scanHenkan   = 0x79
	scanMuhenkan = 0x7b

	langJapanese           = 0x0411
	toUnicodeKeepsDeadKeys = 0x4

	gwlExStyle     = ^uintptr(19) // -20
	wsExTopmost    = 0x08
	wsExToolWindow = 0x80

	hwndTopmost = ^uintptr(0)
	swpInPlace  = 0x0001 | 0x0002 | 0x4000 // no size, no move, without waiting
)

type kbdLLHookStruct struct {
	vk, scan, flags, time uint32
	extraInfo             uintptr
}

// inputRecord is INPUT with its KEYBDINPUT member.
type inputRecord struct {
	kind uint32
	key  struct {
		vk, scan    uint16
		flags, time uint32
		extraInfo   uintptr
	}
	_ [8]byte // MOUSEINPUT is longer
}

type wndClassEx struct {
	size, style                        uint32
	proc                               uintptr
	classExtra, windowExtra            int32
	instance, icon, cursor, background uintptr
	menuName, className                *uint16
	smallIcon                          uintptr
}

// msg is MSG, which only the system reads.
type msg [6]uint64

// call is for functions whose result says all there is to say.
//
//go:uintptrescapes
func call(proc *windows.LazyProc, args ...uintptr) uintptr {
	result, _, _ := proc.Call(args...)
	return result
}

func send(inputs []inputRecord) error {
	sent, _, err := sendInput.Call(uintptr(len(inputs)), uintptr(unsafe.Pointer(&inputs[0])), unsafe.Sizeof(inputs[0]))
	if int(sent) < len(inputs) {
		return err
	}
	return nil
}

// serveSentMessages runs any call of a hook that waits for this thread. It also gives the thread a queue.
func serveSentMessages() { call(peekMessage, uintptr(unsafe.Pointer(new(msg))), 0, 0, 0, 0) }
