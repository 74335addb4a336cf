package dialogs

import (
	"context"

	"hitoiki/dialogs/internal/native"
)

type (
	// Desktop shows native dialogs, one at a time.
	Desktop = native.Desktop
	// Keyboard keeps the player's keys for the dialogs while none is on screen.
	Keyboard = native.Keyboard
)

// NewDesktop may keep pictures under cacheDir. Call it before the tray starts: on Linux it changes the
// environment, which is not safe once GTK runs.
func NewDesktop(keyboard Keyboard, cacheDir string) *Desktop { return native.New(keyboard, cacheDir) }

// CheckProgram reports why dialogs cannot be shown.
func CheckProgram() error { return native.CheckProgram() }

// TryProgram is CheckProgram for doctor, which can afford to run the program.
func TryProgram(ctx context.Context) error { return native.TryProgram(ctx) }

// CheckLocale reports why dialogs cannot show Japanese.
func CheckLocale() error { return native.CheckLocale() }

// UserEnvironment is the one to start an editor or the like in, since the dialogs change this process's.
func UserEnvironment() []string { return native.UserEnvironment() }
