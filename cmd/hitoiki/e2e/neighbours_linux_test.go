package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func TestARequestToCloseEndsItUnderWine(t *testing.T) {
	const wmClose = 0x10
	d := wineDesk(t, 96)
	for name, ask := range map[string]func(){
		"taskkill":          func() { d.tool(d.program[0], "taskkill", "/IM", "hitoiki.exe") },
		"the hook's window": func() { d.system.(*wine).order(fmt.Sprint("post HitoikiKeys ", wmClose, " 0")) },
		"the tray's window": func() { d.system.(*wine).order(fmt.Sprint("post SystrayClass ", wmClose, " 0")) },
	} {
		d.start()
		ask()
		equal(t, "exit code after "+name, d.app.exitCode(), 0)
		d.keys("Muhenkan o k")
		d.got("Muhenkan o k")
	}
}

func TestKeysPassWhenTheHooksLoopEndsUnderWine(t *testing.T) {
	const wmQuit = 0x12
	d := wineDesk(t, 96)
	d.start()
	d.system.(*wine).order(fmt.Sprint("post HitoikiKeys ", wmQuit, " 0"))
	d.awaitMenu("Muhenkan+H unavailable")
	d.keys("Muhenkan o k")
	d.got("Muhenkan o k")
	d.quit()
}

var standinBuild = built("standin.exe", "hitoiki/cmd/hitoiki/e2e/standin", "GOOS=windows", "CGO_ENABLED=0")

// beside runs a test with a stand-in for another tool, in both orders of starting.
func beside(t *testing.T, d *desk, kind string, test func(t *testing.T)) {
	for _, first := range []string{"theirs", "ours"} {
		t.Run(kind+"/"+first+" first", func(t *testing.T) {
			defer func(outer testing.TB) { d.t = outer }(d.t)
			d.t = t
			if first == "ours" {
				d.start()
			}
			d.spawn(d.program[0], standinBuild(t), kind).await("ready")
			if first == "theirs" {
				d.start()
			}
			d.keys("1100ms o 100ms") // typing is what tells Hitoiki to look for a newcomer
			d.got("o")
			test(t)
			d.quit()
		})
	}
}

func (d *desk) types(script, want string) {
	d.t.Helper()
	d.keys(strings.ReplaceAll(script, " ", " 40ms ") + " 150ms")
	d.got(want)
}

func (d *desk) hasLost(key string) {
	d.t.Helper()
	d.awaitMenu(key + " unavailable")
	contains(d.t, d.hitoiki("", "doctor").out, "FAIL  key "+key+": Another program holds")
}

func TestBesideOtherHooksUnderWine(t *testing.T) {
	d := wineDesk(t, 96)
	for _, kind := range []string{"layer", "layer-event"} {
		beside(t, d, kind, func(*testing.T) {
			d.opens(chordH, highLow, "")
			d.types("+Muhenkan -Muhenkan", "Muhenkan")
			d.opens(chordH, highLow, "")
			d.types("+Muhenkan j j -Muhenkan j", "Left Left j")
			d.opens("+Muhenkan 220ms b -Muhenkan", hitBlow, "")
		})
	}
	beside(t, d, "layer-h", func(*testing.T) {
		d.types("+Muhenkan 220ms h -Muhenkan +Muhenkan h -Muhenkan", "Backspace Backspace")
		d.hasLost("Muhenkan+H")
		d.opens("+Muhenkan 220ms b -Muhenkan", hitBlow, "")
	})
	beside(t, d, "physical", func(*testing.T) {
		d.types("+Muhenkan j -Muhenkan j", "Muhenkan Left j")
		d.opens(chordH, highLow, "")
		d.types("+Muhenkan -Muhenkan", "Muhenkan")
	})
	beside(t, d, "remap", func(*testing.T) {
		d.types("+Muhenkan 220ms h -Muhenkan", "Ctrl h")
		d.hasLost("Muhenkan+H")
	})
	beside(t, d, "to-prefix", func(*testing.T) {
		d.types("+Henkan -Henkan", "Muhenkan")
		d.keys("+Henkan 220ms h -Henkan")
		d.answer("Escape", highLow)
		d.backAtWork()
		d.keys("Henkan") // its release went to the dialog
		d.received()
	})
	for _, kind := range []string{"swap", "swap-async"} {
		beside(t, d, kind, func(t *testing.T) {
			d.types("1 +Muhenkan 2 -Muhenkan", "2 Muhenkan 1")
			d.openRun("0456")
			d.chord("b")
			d.answer(spell("1234"))
			d.opens("", "2134   ", "")
		})
	}
	beside(t, d, "retype", func(*testing.T) {
		d.types("a +Muhenkan -Muhenkan +Muhenkan s -Muhenkan", "s Muhenkan Muhenkan a")
		d.opens("+Muhenkan 220ms +h 40ms -h 40ms -Muhenkan", highLow, "")
		equal(t, "doctor", d.hitoiki("", "doctor").code, 0)
	})
}
