package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sys/windows"

	"hitoiki/cmd/hitoiki/e2e/winscreen"
)

func TestAChordTakesTheFocusAndGivesItBack(t *testing.T) {
	d := newDesk(t)
	d.start()
	d.types("h Muhenkan +Muhenkan k -Muhenkan", "h Muhenkan Muhenkan k")
	d.opens(chordB, hitBlow)
	d.keys(chordH)
	d.answer("1 Return", "Table card")
	d.dialog("Drawn card")
	showsCard := func() bool { return winscreen.ShowsCard(winscreen.User("GetForegroundWindow")) }
	until(t, "the card's picture", showsCard)
	d.answer("Return", "Drawn card")
	d.dialog("another round")
	equal(t, "a picture in the question", showsCard(), false)
	d.answer("Return", "another round")
	d.dialog("Table card")
	d.keys("Escape o k")
	equal(t, "what followed Esc", d.received(), "o k")
}

func TestABurstReachesTheDialogs(t *testing.T) {
	d := newDesk(t)
	d.start()
	d.keys(chordH)
	d.burst(50 * time.Millisecond)
	d.answer("Escape", "Table card")
	equal(t, "leaked", d.received(), "")
}

func TestTypingGoesOnAfterAShortcutInAGap(t *testing.T) {
	const ctrlAlt, letters = 3, "a b c d e f h i j k l m n o p q r s t u v w x y"
	work.TakeShortcut(ctrlAlt, 'G')
	d := newDesk(t)
	dropsModifiers := d.focusChangeDropsModifiers()
	d.start()
	uses := 0
	for _, pause := range []string{" 1ms ", " 3ms ", " 6ms ", " 15ms "} {
		d.keys(chordH)
		d.dialog("Table card")
		gap := flock.New(d.home + "/record.lock") // The next dialog waits for it.
		check(t, gap.Lock())
		d.keys("1 Return +Ctrl +Alt g -Alt -Ctrl")
		check(t, gap.Close())
		d.keys(strings.ReplaceAll(letters, " ", pause))
		until(t, "the next dialog, without the focus", func() bool {
			return slices.ContainsFunc(d.dialogs(), func(f winscreen.Dialog) bool { return strings.Contains(f.Text, "Drawn card") && !f.Focused })
		})
		got := strings.Fields(d.typed("g")) // Windows swallows only the press of a shortcut.
		// Hotkey comes by a thread of its own. It is a g if the system has let go of the modifiers.
		if i := slices.Index(got, "Hotkey"); i >= 0 {
			got = slices.Insert(slices.Delete(got, i, i+1), 2, "g")
			uses++
		}
		equal(t, "keys at"+pause, strings.Join(got, " "), "Ctrl Alt g "+letters)
		d.opens(chordH, "Drawn card")
	}
	t.Log("the shortcut fired in", uses, "of 4 rounds; without Hitoiki, a change of focus drops modifiers:", dropsModifiers)
	equal(t, "the shortcut works", uses == 4 || uses > 0 && dropsModifiers, true)
}

// focusChangeDropsModifiers is a control run, with no Hitoiki. Wine takes the modifiers from the X keyboard
// when the focus changes, and so lets go of those that a program holds down. Windows does not.
func (d *desk) focusChangeDropsModifiers() (drops bool) {
	const ctrl, wmClose = 0x11, 0x10
	for try := 0; try < 10 && !drops; try++ {
		d.keys("+Ctrl")
		go func() {
			runtime.LockOSThread()
			_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr("control"), nil, windows.MB_SETFOREGROUND)
		}()
		var box uintptr
		until(d.t, "the message", func() bool { box = winscreen.User("GetForegroundWindow"); return winscreen.ClassOf(box) == "#32770" })
		winscreen.User("SendMessageW", box, wmClose, 0, 0)
		d.focusWork()
		d.keys("100ms")
		drops = winscreen.User("GetAsyncKeyState", ctrl)&0x8000 == 0
		d.keys("-Ctrl")
	}
	d.typed()
	return drops
}

func TestEscBehindABacklog(t *testing.T) {
	d := newDesk(t)
	d.start()
	d.escapeBehindABacklog()
	equal(t, "what followed Esc", d.received(), "h e l l o")
}

func TestEscHandsTheKeyboardBackInAGap(t *testing.T) {
	d := newDesk(t)
	d.configure("language = 'en'\nquick = true")
	d.start()
	for _, c := range []struct{ script, work, guess string }{
		{"Escape a c +Ctrl s -Ctrl d e", "a c Ctrl s d e", ""},
		{"Escape a c " + chordB + " 5 0 2 1 Return Escape d e", "a c d e", "5021"},
		{"Escape a c +Ctrl +Alt b -Alt -Ctrl 5 0 2 3 Return Escape d e", "a c Ctrl Alt d e", "5023"},
	} {
		d.keys(chordH)
		d.dialog("Table card")
		before := read(d.recordPath())
		gap := flock.New(d.home + "/record.lock") // The next dialog waits for it.
		check(t, gap.Lock())
		d.keys(strings.ReplaceAll("1 Return "+c.script, " ", " 15ms "))
		check(t, gap.Close())
		until(t, "the last key", func() bool { return slices.Contains(work.Typed()[d.seen:], "-e") })
		equal(t, c.script, d.received(), c.work)
		moves := strings.TrimPrefix(read(d.recordPath()), before)
		equal(t, "the calls", callsIn(moves), "high")
		contains(t, moves, c.guess)
	}
}

func TestTaskkillEndsIt(t *testing.T) {
	d := newDesk(t)
	d.start()
	check(t, exec.Command("taskkill", "/PID", fmt.Sprint(d.app.Process.Pid)).Run())
	defer time.AfterFunc(timeout, func() { _ = d.app.Process.Kill() }).Stop()
	check(t, d.app.Wait())
	d.types("Muhenkan o k", "Muhenkan o k")
}

func TestTheLongestTextFits(t *testing.T) {
	for _, language := range []string{"en", "ja"} {
		t.Run(language, func(t *testing.T) {
			d := newDesk(t)
			d.configure("language = '" + language + "'")
			write(t, d.recordPath(), runLine(slices.Repeat([]string{"1234"}, 14)...))
			d.start()
			d.keys(chordB)
			d.answer("1 1 2 3 Return", "RND 2") // The reason adds a line.
			equal(t, "guesses shown", strings.Count(d.answer(spell("2468"), "RND 2").Text, "1234   1H1B"), 14)
			d.answer("Return", "GAME OVER")
		})
	}
}

func TestANewSettingsFileHasABOM(t *testing.T) {
	d := newDesk(t)
	check(t, os.Remove(d.home+"/config.toml"))
	d.start()
	d.answer("Return", "") // The question about the login, in the machine's own language.
	d.answer("Return", "+H")
	equal(t, "a BOM", strings.HasPrefix(read(d.home+"/config.toml"), "\ufeff#"), true)
}
