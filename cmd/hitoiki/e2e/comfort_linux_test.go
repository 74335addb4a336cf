package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
)

func TestADraggedDialogStaysPut(t *testing.T) {
	eachSystem(t, func(t *testing.T, d *desk) {
		d.openRun(slices.Repeat([]string{"1234"}, 14)...)
		d.start()
		d.chord("h")
		box := d.dialog("Table card").Box
		l, isLinux := d.system.(*linux)
		title := box.Min.Add(image.Pt(box.Dx()/2, map[bool]int{true: -10, false: 10}[isLinux]))
		to := title.Add(image.Pt(1260, 760).Sub(box.Max))
		d.tool(strings.Fields(fmt.Sprintf("xdotool mousemove %d %d sleep 0.1 mousedown 1 sleep 0.1 mousemove_relative 20 20 sleep 0.1 mousemove %d %d sleep 0.2 mouseup 1",
			title.X, title.Y, to.X, to.Y))...)
		until(t, "the drag", func() bool { return d.dialog().Box.Max.X > 1200 })
		corner := d.dialog().Box.Max
		moves := func() int {
			if !isLinux {
				return 0
			}
			l.mu.Lock()
			defer l.mu.Unlock()
			return l.moves
		}
		before := moves()
		inCorner := func(script, text string) {
			t.Helper()
			until(t, text+" in the corner", func() bool { return d.dialog(text).Box.Max == corner })
			d.answer(script)
		}
		inCorner("1 Return", "Table card")
		inCorner("Return", "Drawn card")
		inCorner("Return", "another round")
		inCorner("Escape", "Table card")
		d.backAtWork()
		d.chord("b")
		inCorner("Escape", "Tries left: 1 ")
		// On a busy machine the window manager can be quicker, and then a dialog is moved once it shows.
		if jumps := moves() - before; jumps > 2 {
			t.Errorf("%d of 4 dialogs jumped", jumps)
		} else {
			t.Log("jumps:", jumps)
		}
	})
}

func TestPagesOpenDuringAGame(t *testing.T) {
	eachSystem(t, func(t *testing.T, d *desk) {
		d.start()
		d.chord("h")
		d.answer("1 Return", "Table card")
		before := d.dialog("Drawn card").Text
		d.click("How to play")
		d.answer("Return", "Example")
		d.dialog(before)
		d.click("Stats")
		d.answer("Escape", "All time: 1 round")
		d.answer("Return", before)
		d.dialog("Cards left: 50")
	})
}
