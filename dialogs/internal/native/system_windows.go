package native

import (
	"hitoiki/dialogs/internal/popup"
	"hitoiki/dialogs/internal/windialog"
)

func newSystem(popup.Keyboard, string) system { return builtIn{windialog.Show} }

// IsDialog reports whether a window of this process is a dialog on screen.
var IsDialog = windialog.IsDialog
