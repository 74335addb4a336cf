//go:build !windows

package autostart

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"hitoiki/dialogs/words"
)

// Enabled reports whether this very command starts at login.
func (e Entry) Enabled() bool {
	path, err := location()
	if err != nil {
		return false
	}
	text, err := os.ReadFile(path)
	return err == nil && string(text) == e.file()
}

// Set turns the start at login on or off.
func (e Entry) Set(on bool) error {
	path, err := location()
	if err != nil {
		return err
	}
	if !on {
		if err := os.Remove(path); !errors.Is(err, os.ErrNotExist) {
			return err
		}
		return nil
	}
	// macOS runs an app that was never moved from a random folder, which is gone by the next login.
	if strings.Contains(e[0], "/AppTranslocation/") {
		return words.MoveTheApp.Err()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(e.file()), 0o644)
}
