package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"hitoiki/cmd/hitoiki/e2e/winscreen"
)

const chordB = "+Muhenkan 220ms b -Muhenkan"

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
	d.start()
	uses := 0
	for _, pause := range []string{" 1ms ", " 3ms ", " 6ms ", " 15ms "} {
		d.keys(chordH)
		d.dialog("Table card")
		gap := flock.New(d.home + "/record.lock") // the next dialog waits for it
		check(t, gap.Lock())
		d.keys("1 Return +Ctrl +Alt g -Alt -Ctrl")
		check(t, gap.Close())
		d.keys(strings.ReplaceAll(letters, " ", pause))
		until(t, "the next dialog, without the focus", func() bool {
			return slices.ContainsFunc(d.dialogs(), func(f winscreen.Dialog) bool { return strings.Contains(f.Text, "Drawn card") && !f.Focused })
		})
		got := strings.Fields(d.typed())
		// Hotkey comes by a thread of its own. It is a g if Wine resets the modifiers just then, as it does on a change of focus.
		if i := slices.Index(got, "Hotkey"); i >= 0 {
			got = slices.Insert(slices.Delete(got, i, i+1), 2, "g")
			uses++
		}
		equal(t, "keys at"+pause, strings.Join(got, " "), "Ctrl Alt g "+letters)
		d.opens(chordH, "Drawn card")
	}
	equal(t, "the shortcut works", uses > 0, true)
}

func TestEscBehindABacklog(t *testing.T) {
	d := newDesk(t)
	d.start()
	d.escapeBehindABacklog()
	equal(t, "what followed Esc", d.received(), "h e l l o")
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
			write(t, d.home+"/config.toml", "language = '"+language+"'")
			write(t, d.recordPath(), runLine(slices.Repeat([]string{"1234"}, 14)...))
			d.start()
			d.keys(chordB)
			d.answer("1 1 2 3 Return", "RND 2") // the reason adds a line
			equal(t, "guesses shown", strings.Count(d.answer(spell("2468"), "RND 2").Text, "1234   1H1B"), 14)
			d.answer("Return", "GAME OVER")
		})
	}
}

func TestANewSettingsFileHasABOM(t *testing.T) {
	d := newDesk(t)
	check(t, os.Remove(d.home+"/config.toml"))
	d.start()
	d.answer("Return", "+H")
	equal(t, "a BOM", strings.HasPrefix(read(d.home+"/config.toml"), "\ufeff#"), true)
}
