package dialogs

// fitEntries has nothing to do: macOS sizes a dialog to its text.
func fitEntries() (stop func()) { return func() {} }
