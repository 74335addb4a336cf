package autostart

import (
	"os"
	"path/filepath"

	"hitoiki/tray/internal/xdg"
)

func location() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "autostart", "hitoiki.desktop"), err
}

func (e Entry) file() string {
	return "[Desktop Entry]\nType=Application\nName=Hitoiki\nIcon=hitoiki\nExec=" + xdg.Exec(e) + "\n"
}
