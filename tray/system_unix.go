//go:build !windows

package tray

import (
	"os/exec"
	"runtime"
	"strings"

	"github.com/getlantern/systray"

	"hitoiki/dialogs"
	"hitoiki/dialogs/art"
)

const iconPixels = 64

func drawIcon(look art.Look) []byte { return look.PNG(iconPixels) }

func setIcon(icon []byte) { systray.SetIcon(icon) }

// menuText has no column for the keys here.
func menuText(label string) string { return strings.ReplaceAll(label, "\t", "    ") }

func openInEditor(path string) error {
	command := exec.Command("xdg-open", path)
	if runtime.GOOS == "darwin" {
		command = exec.Command("open", "-t", path)
	}
	command.Env = dialogs.UserEnvironment()
	return command.Run()
}

// showIcon returns once ended is closed.
func showIcon(ended <-chan struct{}, on iconEvents) {
	systray.Run(func() {
		on.ready()
		<-ended
		systray.Quit()
	}, on.exit)
}
