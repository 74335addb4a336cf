package dialogs

import (
	"golang.org/x/sys/windows"

	"hitoiki/dialogs/internal/native"
)

// IsDialog reports whether a window of this process is a dialog on screen.
//
// Deprecated: [NewDesktop] tells the keyboard by itself.
func IsDialog(window windows.HWND) bool { return native.IsDialog(uintptr(window)) }
