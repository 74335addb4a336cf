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
	runKey    = `Software\Microsoft\Windows\CurrentVersion\Run`
	valueName = "Hitoiki"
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
	return err == nil && command == e.commandLine()
}

// Set turns the start at login on or off.
func (e Entry) Set(on bool) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, runKey, registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer func() { _ = key.Close() }()
	if on {
		return key.SetStringValue(valueName, e.commandLine())
	}
	if err := key.DeleteValue(valueName); !errors.Is(err, registry.ErrNotExist) {
		return err
	}
	return nil
}
