package dialogs

import (
	"hitoiki/dialogs/internal/native"
)

// IsDialog reports whether a process is a dialog of ours.
//
// Deprecated: [NewDesktop] tells the keyboard by itself.
func IsDialog(pid int) bool { return native.IsDialog(uintptr(pid)) }
