package tray

import (
	"crypto/md5"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/getlantern/systray"
	"golang.org/x/sys/windows"

	"hitoiki/dialogs/art"
)

func drawIcon(look art.Look) []byte { return look.ICO(16, 32, 48, 64) }

// setIcon also removes the file that the library loads the icon from, and would leave behind.
func setIcon(icon []byte) {
	systray.SetIcon(icon)
	_ = os.Remove(filepath.Join(os.TempDir(), fmt.Sprintf("systray_temp_icon_%x", md5.Sum(icon))))
}

func menuText(label string) string { return strings.ReplaceAll(label, "&", "&&") }

// openInEditor falls back on Notepad, since few machines have a program for .toml.
func openInEditor(path string) error {
	text := windows.StringToUTF16Ptr
	if windows.ShellExecute(0, text("edit"), text(path), nil, nil, windows.SW_SHOWNORMAL) == nil {
		return nil
	}
	return windows.ShellExecute(0, nil, text("notepad.exe"), text(windows.EscapeArg(path)), nil, windows.SW_SHOWNORMAL)
}
