package windialog

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32 = windows.NewLazySystemDLL("user32.dll")

	callNextHookEx      = user32.NewProc("CallNextHookEx")
	callWindowProc      = user32.NewProc("CallWindowProcW")
	clientToScreen      = user32.NewProc("ClientToScreen")
	createIcon          = user32.NewProc("CreateIcon")
	createWindowEx      = user32.NewProc("CreateWindowExW")
	destroyIcon         = user32.NewProc("DestroyIcon")
	dispatchMessage     = user32.NewProc("DispatchMessageW")
	drawIconEx          = user32.NewProc("DrawIconEx")
	drawText            = user32.NewProc("DrawTextW")
	findWindowEx        = user32.NewProc("FindWindowExW")
	getAsyncKeyState    = user32.NewProc("GetAsyncKeyState")
	getClientRect       = user32.NewProc("GetClientRect")
	getDC               = user32.NewProc("GetDC")
	getDlgItem          = user32.NewProc("GetDlgItem")
	getDpiForWindow     = user32.NewProc("GetDpiForWindow")
	getMonitorInfo      = user32.NewProc("GetMonitorInfoW")
	getWindow           = user32.NewProc("GetWindow")
	getWindowLong       = user32.NewProc("GetWindowLongW")
	getWindowRect       = user32.NewProc("GetWindowRect")
	getWindowText       = user32.NewProc("GetWindowTextW")
	isIconic            = user32.NewProc("IsIconic")
	monitorFromRect     = user32.NewProc("MonitorFromRect")
	monitorFromWindow   = user32.NewProc("MonitorFromWindow")
	moveWindow          = user32.NewProc("MoveWindow")
	msgWaitForObjects   = user32.NewProc("MsgWaitForMultipleObjects")
	peekMessage         = user32.NewProc("PeekMessageW")
	redrawWindow        = user32.NewProc("RedrawWindow")
	releaseDC           = user32.NewProc("ReleaseDC")
	sendMessage         = user32.NewProc("SendMessageW")
	setClassLongPtr     = user32.NewProc("SetClassLongPtrW")
	setFocus            = user32.NewProc("SetFocus")
	setWindowLong       = user32.NewProc("SetWindowLongW")
	setWindowLongPtr    = user32.NewProc("SetWindowLongPtrW")
	setWindowPos        = user32.NewProc("SetWindowPos")
	setWindowsHookEx    = user32.NewProc("SetWindowsHookExW")
	unhookWindowsHookEx = user32.NewProc("UnhookWindowsHookEx")

	selectObject        = windows.NewLazySystemDLL("gdi32.dll").NewProc("SelectObject")
	immAssociateContext = windows.NewLazySystemDLL("imm32.dll").NewProc("ImmAssociateContext")
)

const (
	whCBT         = 5
	hcbtCreateWnd = 3
	gwlpWndProc   = ^uintptr(3) // -4

	wmDestroy           = 0x0002
	wmSetFocus          = 0x0007
	wmPaint             = 0x000f
	wmClose             = 0x0010
	wmShowWindow        = 0x0018
	wmGetFont           = 0x0031
	wmWindowPosChanging = 0x0046
	wmInitDialog        = 0x0110
	wmCommand           = 0x0111
	wmDPIChanged        = 0x02e0

	gclpBackground  = ^uintptr(9) // -10
	colorButtonFace = 15
	gwlStyle        = ^uintptr(15) // -16
	ssEllipsisMask  = 0xc000

	dtWordBreak   = 0x0010
	dtCalcRect    = 0x0400
	dtNoPrefix    = 0x0800
	dtEditControl = 0x2000

	swpNoMoveOrSize = 0x0003
	swpOnlyMove     = 0x0001 | 0x0004 | 0x0008 | 0x0010 | 0x0400 // no size, order, redrawing, activation or asking
	rdwEverything   = 0x0001 | 0x0004 | 0x0080 | 0x0400          // with its background, children and frame

	wsVisible     = 0x10000000
	gwNext        = 2
	gwChild       = 5
	diNormal      = 3
	idMessageText = 0xffff

	pmRemove   = 1
	qsKey      = 0x0001
	qsAllInput = 0x04ff

	vkReturn  = 0x0d
	vkEscape  = 0x1b
	keyIsDown = 0x8000

	idOK     = 1
	idCancel = 2
	idNo     = 7

	monitorDefaultToNearest = 2
)

type windowPos struct {
	_     [2]uintptr
	_     [4]int32
	flags uint32
}

type monitorInfo struct {
	size          uint32
	monitor, work windows.Rect
	flags         uint32
}

// call is for functions whose failure leaves nothing to do.
//
//go:uintptrescapes
func call(proc *windows.LazyProc, args ...uintptr) uintptr {
	result, _, _ := proc.Call(args...)
	return result
}

func sizeOf(measure *windows.LazyProc, window uintptr) (width, height int32) {
	var r windows.Rect
	call(measure, window, uintptr(unsafe.Pointer(&r)))
	return r.Right - r.Left, r.Bottom - r.Top
}

// place does not repaint, since a dialog is laid out before it shows.
func place(window uintptr, x, y, width, height int32) {
	call(moveWindow, window, uintptr(x), uintptr(y), uintptr(width), uintptr(height), 0)
}

func childOfClass(parent uintptr, class string) uintptr {
	return call(findWindowEx, parent, 0, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(class))), 0)
}
