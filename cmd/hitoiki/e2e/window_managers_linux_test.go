//go:build desktops

package e2e

import (
	"fmt"
	"slices"
	"syscall"
	"testing"

	"github.com/jezek/xgb/xproto"
)

func managedDesk(t *testing.T, manager string) (d *desk, running *process) {
	d = xServer(t, usualScreen)
	d.startBus()
	if manager == "i3" {
		write(t, d.dir+"/i3.conf", "# i3 config file (v4)\nfont pango:monospace 8\nfocus_follows_mouse no\n")
		running = d.spawn("i3", "-c", d.dir+"/i3.conf")
	} else {
		d.setenv("LIBGL_ALWAYS_SOFTWARE=1", "LP_NUM_THREADS=1")
		running = d.spawn("mutter", "--x11", "--sm-disable")
	}
	until(t, manager, func() bool { return len(d.numbers(d.root, "_NET_SUPPORTING_WM_CHECK")) > 0 })
	d.openUsersProgram()
	d.layout("jp")
	d.start()
	return d, running
}

// requestState adds or removes (1 or 0) a state of a window, as its program would.
func (d *desk) requestState(w xproto.Window, state string, action uint32) {
	event := xproto.ClientMessageEvent{
		Format: 32, Window: w, Type: d.atom("_NET_WM_STATE"), Data: xproto.ClientMessageDataUnionData32New([]uint32{action, uint32(d.atom(state)), 0, 1, 0}),
	}
	const toManager = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	check(d.t, xproto.SendEventChecked(d.x, false, d.root, toManager, string(event.Bytes())).Check())
}

func TestDesktopsOnX11(t *testing.T) {
	for _, manager := range []string{"mutter", "i3"} {
		t.Run(manager+" plays both games", func(t *testing.T) {
			d, _ := managedDesk(t, manager)
			d.chord("h")
			d.keys("1 Return Return Return") // These are typed ahead of their dialogs.
			until(t, "the round", func() bool { return read(d.recordPath()) != "" })
			d.keys("2 Return")
			until(t, "the second round", func() bool { return callsIn(read(d.recordPath())) == "highlow" })
			d.opens("", "Drawn card", "")
			d.chord("b")
			d.solve()
			d.opens("", "MADE IT!", "")
		})
		// X gives each dialog the id of the one before, which a slow window manager still names as active.
		t.Run(manager+" stalls between dialogs", func(t *testing.T) {
			d, running := managedDesk(t, manager)
			d.openRun("0123", "4589")
			d.chord("b")
			d.dialog("Tries left")
			d.keys("9 8 7 6 100ms")
			check(t, running.Process.Signal(syscall.SIGSTOP))
			d.keys("Return 200ms 1 200ms 3 200ms 5 200ms 7 50ms")
			check(t, running.Process.Signal(syscall.SIGCONT))
			d.answer("Return", "9876")
			d.opens("", "MADE IT!", "")
		})
		t.Run(manager+" brings a dialog from another workspace", func(t *testing.T) {
			d, _ := managedDesk(t, manager)
			d.bringsADialogOver(func() {
				if manager == "i3" {
					d.tool("i3-msg", "workspace", "2")
				} else {
					d.tool("xdotool", "set_desktop", "1")
				}
			})
		})
		t.Run(manager+" keeps the full screen", func(t *testing.T) {
			const fullScreen = "_NET_WM_STATE_FULLSCREEN"
			d, _ := managedDesk(t, manager)
			work := d.system.(*linux).user
			for _, action := range []uint32{1, 0} {
				isAsWanted := func() bool {
					return slices.Contains(d.numbers(work, "_NET_WM_STATE"), uint32(d.atom(fullScreen))) == (action == 1)
				}
				d.requestState(work, fullScreen, action)
				until(t, "the user's request", isAsWanted)
				d.chord("h")
				d.answer("1 Return", "Table card")
				d.opens("", "Drawn card", "")
				until(t, fmt.Sprint("full screen to be ", action, " again"), isAsWanted)
			}
		})
	}
}
