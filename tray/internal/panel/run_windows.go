package panel

import (
	"log"
	"time"
	"unsafe"

	"github.com/getlantern/systray"
	"golang.org/x/sys/windows"
)

var (
	user32 = windows.NewLazySystemDLL("user32.dll")

	callWindowProc   = user32.NewProc("CallWindowProcW")
	dispatchMessage  = user32.NewProc("DispatchMessageW")
	findWindowEx     = user32.NewProc("FindWindowExW")
	getMessage       = user32.NewProc("GetMessageW")
	peekMessage      = user32.NewProc("PeekMessageW")
	sendMessage      = user32.NewProc("SendMessageW")
	setWindowLongPtr = user32.NewProc("SetWindowLongPtrW")
)

const (
	wmClose      = 0x0010
	wmEndSession = 0x0016
	wmIconNews   = 0x0401 // the library's choice
	pmRemove     = 1
	gwlpWndProc  = ^uintptr(3) // -4

	firstIconRetry, lastIconRetry = 500 * time.Millisecond, 5 * time.Minute
)

//go:uintptrescapes
func call(proc *windows.LazyProc, args ...uintptr) uintptr {
	result, _, _ := proc.Call(args...)
	return result
}

// Run returns once ended is closed. At login the taskbar may be missing or too busy, so it tries again.
func Run(ended <-chan struct{}, on Events) {
	for pause := firstIconRetry; ; {
		if findWindow("Shell_TrayWnd", 0) != 0 {
			if tryIcon(on.Exit) {
				break
			}
			pause = min(pause*3/2, lastIconRetry)
		}
		select {
		case <-ended:
			return
		case <-time.After(pause):
		}
	}
	filterMessages(iconWindow(), on)
	go func() {
		on.Ready()
		<-ended
		systray.Quit()
	}()
	for message := new([6]uint64); int32(call(getMessage, uintptr(unsafe.Pointer(message)), 0, 0, 0)) > 0; {
		call(dispatchMessage, uintptr(unsafe.Pointer(message)))
	}
}

// tryIcon leaves nothing behind if it fails, which the library tells only by never getting ready.
func tryIcon(exit func()) (isShown bool) {
	ready := make(chan struct{})
	systray.Register(func() { close(ready) }, func() {
		if isShown {
			exit()
		}
	})
	select {
	case <-ready:
		return true
	case <-time.After(firstIconRetry):
	}
	log.Print("the taskbar has refused the icon, for now")
	call(sendMessage, iconWindow(), wmClose, 0, 0)
	// Closing posts WM_QUIT, which would end the message loop of the next try. Windows hands it out only
	// when no other message waits, so the whole queue has to be emptied.
	for message := new([6]uint64); call(peekMessage, uintptr(unsafe.Pointer(message)), 0, 0, 0, pmRemove) != 0; {
		call(dispatchMessage, uintptr(unsafe.Pointer(message)))
	}
	return false
}

// filterMessages keeps a cancelled shutdown from the library, which would exit.
func filterMessages(window uintptr, on Events) {
	var library uintptr
	library = call(setWindowLongPtr, window, gwlpWndProc, windows.NewCallback(func(window, message, wParam, lParam uintptr) uintptr {
		if message == wmEndSession && wParam == 0 {
			return 0
		}
		if message == wmIconNews {
			on.PointedAt()
		}
		return call(callWindowProc, library, window, message, wParam, lParam)
	}))
}

func findWindow(class string, after uintptr) uintptr {
	return call(findWindowEx, 0, after, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(class))), 0)
}

// iconWindow is the library's in this process. Other programs use the same library.
func iconWindow() (window uintptr) {
	for {
		var process uint32
		window = findWindow("SystrayClass", window)
		if _, err := windows.GetWindowThreadProcessId(windows.HWND(window), &process); err != nil || process == windows.GetCurrentProcessId() {
			return window
		}
	}
}
