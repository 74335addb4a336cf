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

// The library reads an icon later, on its own thread, so the bytes must stay.
var icons = map[art.Look][]byte{}

func setIcon(look art.Look) {
	if icons[look] == nil {
		icons[look] = look.PNG(iconPixels)
	}
	systray.SetIcon(icons[look])
}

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
