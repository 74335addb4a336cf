//go:build !windows

package autostart

import (
	"errors"
	"os"
	"path/filepath"
)

func (e Entry) forLogin() Entry { return e }

// readFile is empty if there is no entry.
func readFile() string {
	text, _ := os.ReadFile(File())
	return string(text)
}

func writeFile(text string) error {
	if err := os.MkdirAll(filepath.Dir(File()), 0o700); err != nil {
		return err
	}
	return os.WriteFile(File(), []byte(text), 0o644)
}

func remove() error {
	if err := os.Remove(File()); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
