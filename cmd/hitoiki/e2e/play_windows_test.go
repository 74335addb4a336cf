package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

const chordB = "+Muhenkan 220ms b -Muhenkan"

func TestAChordTakesTheFocusAndGivesItBack(t *testing.T) {
	d := newDesk(t)
	d.start()
	d.types("h Muhenkan +Muhenkan k -Muhenkan", "h Muhenkan Muhenkan k")
	d.opens(chordB, hitBlow)
	d.keys(chordH)
	d.answer("1 Return", "Table card")
	equal(t, "the card's picture", d.dialog("Drawn card").HasPicture, true)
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

func TestTaskkillEndsIt(t *testing.T) {
	d := newDesk(t)
	d.start()
	check(t, exec.Command("taskkill", "/PID", fmt.Sprint(d.app.Process.Pid)).Run())
	defer time.AfterFunc(patience, func() { _ = d.app.Process.Kill() }).Stop()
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
