package native

import (
	"os"
	"slices"
)

var userEnvironment = os.Environ()

// UserEnvironment is the environment from before any change here, for starting a program that is no dialog.
func UserEnvironment() []string { return slices.Clone(userEnvironment) }
