package windialog

import (
	"image"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/dialogs/internal/popup"
)

// The callbacks carry no context, and there is one dialog at a time.
var (
	creationHook uintptr
	libraryProc  uintptr
	card         picture
	isLaidOut    bool
)

// catchDialog runs show with a hook on this thread, to lay out and place the dialog that it opens.
func catchDialog(d popup.Dialog, show func()) {
	card = picture{card: d.Picture}
	creationHook = call(setWindowsHookEx, whCBT, onNewWindow, 0, uintptr(windows.GetCurrentThreadId()))
	defer unhookCreation()
	show()
}

func unhookCreation() {
	if creationHook != 0 {
		call(unhookWindowsHookEx, creationHook)
		creationHook = 0
	}
}

// onNewWindow puts onMessage in front of a dialog's own procedure.
var onNewWindow = windows.NewCallback(func(code, window, lParam uintptr) uintptr {
	if code == hcbtCreateWnd && (isEntry(window) || classOf(windows.HWND(window)) == messageBoxClass) {
		isLaidOut = !isEntry(window)
		libraryProc = call(setWindowLongPtr, window, gwlpWndProc, onMessage)
		defer unhookCreation() // it would slow the making of each control
	}
	return call(callNextHookEx, 0, code, window, lParam)
})

// onMessage takes lParam as a number, which it often is: Go crashes on a small one that passes for a pointer.
var onMessage = windows.NewCallback(func(window, message, wParam, lParam uintptr) uintptr {
	if message == wmWindowPosChanging && !isLaidOut { // the library's own size and place would be thrown away
		(*(**windowPos)(unsafe.Pointer(&lParam))).flags |= swpNoMoveOrSize
	}
	if message == wmClose || message == wmCommand && wParam <= idNo {
		awaitClosingKeyUp()
		if !windows.IsWindow(windows.HWND(window)) { // it was closed meanwhile, and the library would crash
			return 0
		}
	}
	result := call(callWindowProc, libraryProc, window, message, wParam, lParam)
	switch {
	case message == wmShowWindow && !isLaidOut:
		isLaidOut = true
		placeDialog(window, fit(window))
	case message == wmDPIChanged && isEntry(window):
		placeAt(window, image.Rectangle{Max: fit(window)}.Add(frameOf(window).Min))
		call(redrawWindow, window, 0, 0, rdwEverything)
	case message == wmInitDialog:
		placeDialog(window, frameOf(window).Size().Add(card.makeRoom(window)))
	case message == wmPaint:
		card.paint(window)
	case message == wmSetFocus && isEntry(window): // coming back to it, the player could not type
		call(setFocus, childOfClass(window, "EDIT"))
	case message == wmDestroy:
		savePosition(window)
		// Wine loses a key that is on its way to a window when the window goes.
		call(msgWaitForObjects, 0, 0, 0, 0, qsAllInput)
	}
	return result
})

// awaitClosingKeyUp keeps a dialog open until its Enter or Esc has come up, or the user's window would get that.
func awaitClosingKeyUp() {
	const timeout, step = 300 * time.Millisecond, 1 // ms
	isDown := func(key uintptr) bool { return call(getAsyncKeyState, key)&keyIsDown != 0 }
	for start := time.Now(); (isDown(vkReturn) || isDown(vkEscape)) && time.Since(start) < timeout; {
		call(msgWaitForObjects, 0, 0, 0, step, qsKey)
	}
}
