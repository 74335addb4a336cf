package dialogs

// onDialogThread has nothing to add: a dialog is another process, and macOS sizes it to its text.
func onDialogThread(show func()) { show() }

func isDialog(uintptr) bool { return false }
