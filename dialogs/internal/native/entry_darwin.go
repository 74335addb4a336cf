package native

// onDialogThread has nothing to add: a dialog is another process, and macOS sizes it to its text.
func onDialogThread(_ Dialog, show func()) { show() }

// IsDialog is never asked here.
func IsDialog(uintptr) bool { return false }
