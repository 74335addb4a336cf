package autostart

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

const (
	runKey = `Software\Microsoft\Windows\CurrentVersion\Run`
	// Task Manager's switch is the first byte of a value here, odd for off. It outlives the Run value.
	approvedKey = `Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run`
	valueName   = "Hitoiki"
)

const lastingFolder = `%LocalAppData%\Programs\Hitoiki`

// File is where the entry is stored, or "" if it is not stored in a file.
func File() string { return "" }

// forLogin names hitoiki.exe in place of hitoiki-cli.exe, which would open a console window.
func (e Entry) forLogin() Entry {
	windowed := filepath.Join(filepath.Dir(e[0]), "hitoiki.exe")
	if _, err := os.Stat(windowed); err == nil && strings.EqualFold(filepath.Base(e[0]), "hitoiki-cli.exe") {
		return slices.Concat(Entry{windowed}, e[1:])
	}
	return e
}

func load() (stored Entry, isOn bool) {
	key, err := registry.OpenKey(registry.CURRENT_USER, runKey, registry.QUERY_VALUE)
	if err != nil {
		return nil, false
	}
	defer func() { _ = key.Close() }()
	command, _, _ := key.GetStringValue(valueName) // It is empty if there is no entry.
	stored, err = windows.DecomposeCommandLine(command)
	return stored, err == nil && isApproved()
}

func isApproved() bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, approvedKey, registry.QUERY_VALUE)
	if err != nil {
		return true
	}
	defer func() { _ = key.Close() }()
	state, _, _ := key.GetBinaryValue(valueName) // With none, it has never been switched.
	return len(state) == 0 || state[0]%2 == 0
}

func store(e Entry) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, runKey, registry.SET_VALUE)
	if err != nil {
		return err
	}
	return errors.Join(key.SetStringValue(valueName, windows.ComposeCommandLine(e)), key.Close())
}

func switchOn() error { return deleteValue(approvedKey) }

func remove() error { return errors.Join(deleteValue(approvedKey), deleteValue(runKey)) }

func deleteValue(path string) error {
	key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.SET_VALUE)
	if err == nil {
		defer func() { _ = key.Close() }()
		err = key.DeleteValue(valueName)
	}
	if errors.Is(err, registry.ErrNotExist) {
		return nil
	}
	return err
}
