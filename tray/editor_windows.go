package tray

import "golang.org/x/sys/windows"

// openInEditor falls back on Notepad, since few machines have a program for .toml.
func openInEditor(path string) error {
	text := windows.StringToUTF16Ptr
	if windows.ShellExecute(0, text("edit"), text(path), nil, nil, windows.SW_SHOWNORMAL) == nil {
		return nil
	}
	return windows.ShellExecute(0, nil, text("notepad.exe"), text(windows.EscapeArg(path)), nil, windows.SW_SHOWNORMAL)
}
