package instance

import (
	"os"
	"regexp"
	"runtime"
	"strings"
)

// Display names a Linux desktop session. A name that is not known is empty, as both are over SSH or on another system.
type Display struct {
	Wayland string `json:"wayland,omitempty"`
	X11     string `json:"x11,omitempty"`
}

// OwnDisplay is that of this process.
func OwnDisplay() Display {
	if runtime.GOOS != "linux" {
		return Display{}
	}
	x11 := x11Spellings.ReplaceAllString(os.Getenv("DISPLAY"), "")
	return Display{strings.TrimPrefix(os.Getenv("WAYLAND_DISPLAY"), os.Getenv("XDG_RUNTIME_DIR")+"/"), x11}
}

// x11Spellings is what ":0", ":0.0" and "unix:0" differ by.
var x11Spellings = regexp.MustCompile(`^unix\b|\.\d+$`)

// Differs reports whether two displays are known to be different.
func (d Display) Differs(other Display) bool {
	if d.Wayland != "" && other.Wayland != "" {
		return d.Wayland != other.Wayland
	}
	return d.X11 != "" && other.X11 != "" && d.X11 != other.X11
}
