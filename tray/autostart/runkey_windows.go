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

// commandLine names the twin that opens no console, if it is beside the program.
func (e Entry) commandLine() string {
	twin := filepath.Join(filepath.Dir(e[0]), "hitoiki.exe")
	if _, err := os.Stat(twin); err == nil && strings.EqualFold(filepath.Base(e[0]), "hitoiki-cli.exe") {
		e = slices.Concat(Entry{twin}, e[1:])
	}
	return windows.ComposeCommandLine(e)
}

// Enabled reports whether this very command starts at login.
func (e Entry) Enabled() bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, runKey, registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	defer func() { _ = key.Close() }()
	command, _, err := key.GetStringValue(valueName)
	return err == nil && command == e.commandLine() && isApproved()
}

func isApproved() bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, approvedKey, registry.QUERY_VALUE)
	if err != nil {
		return true
	}
	defer func() { _ = key.Close() }()
	state, _, _ := key.GetBinaryValue(valueName) // with none, it has never been switched
	return len(state) == 0 || state[0]%2 == 0
}

// Set turns the start at login on or off.
func (e Entry) Set(on bool) error {
	if err := remove(approvedKey); err != nil {
		return err
	}
	if !on {
		return remove(runKey)
	}
	key, _, err := registry.CreateKey(registry.CURRENT_USER, runKey, registry.SET_VALUE)
	if err != nil {
		return err
	}
	return errors.Join(key.SetStringValue(valueName, e.commandLine()), key.Close())
}

func remove(path string) error {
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
