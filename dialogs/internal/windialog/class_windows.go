package windialog

import (
	"strings"

	"golang.org/x/sys/windows"
)

const (
	messageBoxClass  = "#32770"
	entryClassPrefix = "WC_" // the library registers a class for each input dialog
)

// IsDialog reports whether a window of this process is a dialog on screen.
func IsDialog(window uintptr) bool {
	return windows.IsWindowVisible(windows.HWND(window)) && (classOf(windows.HWND(window)) == messageBoxClass || isEntry(window))
}

func isEntry(window uintptr) bool {
	return strings.HasPrefix(classOf(windows.HWND(window)), entryClassPrefix)
}

func classOf(window windows.HWND) string {
	var class [64]uint16
	length, _ := windows.GetClassName(window, &class[0], int32(len(class))) // 0 if the window has gone
	return windows.UTF16ToString(class[:length])
}
