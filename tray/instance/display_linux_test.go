package instance

import (
	"strings"
	"testing"
)

func TestWhichDisplaysDiffer(t *testing.T) {
	t.Setenv("XDG_RUNTIME_DIR", "/run/user/1")
	display := func(names string) Display {
		wayland, x11, _ := strings.Cut(names, " ")
		t.Setenv("WAYLAND_DISPLAY", wayland)
		t.Setenv("DISPLAY", x11)
		return OwnDisplay()
	}
	for pair, want := range map[[2]string]bool{
		{" :0", " :10.0"}: true, {" :0", " localhost:0"}: true, {"wayland-0 :0", " :10"}: true, {"wayland-0 ", "wayland-1 "}: true,
		{" :0", " :0.0"}: false, {" :0", " unix:0"}: false, {" :0", " "}: false, {"wayland-0 :0", " :0"}: false,
		{"wayland-0 :0", "/run/user/1/wayland-0 :1"}: false,
	} {
		if got := display(pair[0]).Differs(display(pair[1])); got != want {
			t.Errorf("%q: %v", pair, got)
		}
	}
}
