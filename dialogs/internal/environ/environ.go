// Package environ keeps the environment that the process started with, since the dialogs change it.
package environ

import (
	"os"
	"slices"
)

var original = os.Environ()

// Original is the environment in which to start any program but a dialog.
func Original() []string { return slices.Clone(original) }
