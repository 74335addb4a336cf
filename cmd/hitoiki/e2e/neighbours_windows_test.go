package e2e

import (
	"bufio"
	"strings"
	"testing"
)

func (d *desk) startStandin(kind string) {
	standin := d.command("standin.exe", kind)
	said := bufio.NewReader(must(standin.StdoutPipe())(d.t))
	d.spawn(standin)
	must(said.ReadString('\n'))(d.t)
}

// beside runs a test with a stand-in for another tool, in both orders of starting.
func beside(t *testing.T, kind string, test func(d *desk)) {
	for _, first := range []string{"theirs", "ours"} {
		t.Run(kind+"/"+first+" first", func(t *testing.T) {
			d := newDesk(t)
			if first == "ours" {
				d.start()
			}
			d.startStandin(kind)
			if first == "theirs" {
				d.start()
			}
			d.types("1100ms o", "o") // Typing is what tells Hitoiki to look for a newcomer.
			test(d)
		})
	}
}

func (d *desk) hasLost(key string) {
	d.t.Helper()
	contains(d.t, d.doctor(), "FAIL  key "+key+": Another program holds")
}

func TestBesideOtherHooks(t *testing.T) {
	for _, kind := range []string{"layer", "layer-event"} {
		beside(t, kind, func(d *desk) {
			d.opens(chordH, highLow)
			d.types("+Muhenkan -Muhenkan", "Muhenkan")
			d.opens(chordH, highLow)
			d.types("+Muhenkan j j -Muhenkan j", "Left Left j")
			d.opens(chordB, hitBlow)
		})
	}
	beside(t, "layer-h", func(d *desk) {
		d.types("+Muhenkan 220ms h -Muhenkan +Muhenkan h -Muhenkan", "Backspace Backspace")
		d.hasLost("Muhenkan+H")
		d.opens(chordB, hitBlow)
	})
	beside(t, "physical", func(d *desk) {
		d.types("+Muhenkan j -Muhenkan j", "Muhenkan Left j")
		d.opens(chordH, highLow)
		d.types("+Muhenkan -Muhenkan", "Muhenkan")
	})
	beside(t, "tilde", func(d *desk) {
		d.types("+Muhenkan j j -Muhenkan j", "Muhenkan Left Left j")
		d.keys("+Muhenkan 220ms h -Muhenkan")
		d.answer("Escape", highLow)
		equal(d.t, "the script's own tap", d.received(), "Muhenkan")
		contains(d.t, d.doctor(), "ok    key Muhenkan+H")
	})
	beside(t, "logical", func(d *desk) {
		d.types("+Muhenkan j j -Muhenkan j", "Muhenkan Left Left j")
		d.opens(chordH, highLow)
	})
	beside(t, "remap", func(d *desk) {
		d.types("+Muhenkan 220ms h -Muhenkan", "Ctrl h")
		d.hasLost("Muhenkan+H")
	})
	beside(t, "to-prefix", func(d *desk) {
		d.types("+Henkan -Henkan", "Muhenkan")
		d.keys("+Henkan 220ms h -Henkan")
		d.answer("Escape", highLow)
		d.backAtWork()
		d.keys("Henkan") // Its release went to the dialog.
		d.received()
	})
	for _, kind := range []string{"swap", "swap-async"} {
		beside(t, kind, func(d *desk) {
			d.types("1 +Muhenkan 2 -Muhenkan", "2 Muhenkan 1")
			for range 6 { // One key comes up while the tool is sending the other.
				d.keys("+1 80ms +2 2ms -1 80ms -2 80ms")
				equal(d.t, "a roll", d.received(), "2 1")
			}
			write(d.t, d.recordPath(), runLine("0456"))
			d.keys(chordB)
			d.answer(spell("1234"), "0456")
			d.opens("", "2134   ")
		})
	}
	beside(t, "retype", func(d *desk) {
		d.types("a +Muhenkan -Muhenkan +Muhenkan s -Muhenkan", "s Muhenkan Muhenkan a")
		d.opens("+Muhenkan 220ms +h 40ms -h 40ms -Muhenkan", highLow)
		contains(d.t, d.doctor(), "ok    key Muhenkan+H")
	})
}

func TestTheClosingKeyComesUpInItsDialog(t *testing.T) {
	d := newDesk(t)
	d.start()
	d.keys(chordH)
	d.dialog("Table card")
	d.startStandin("slow")
	d.answer("200ms 1 Return", "Table card")
	d.answer("200ms Return", "Drawn card")
	d.answer("200ms Tab Return", "another round")
	d.answer("200ms Escape", "Win rate")
	start := d.seen
	d.received()
	equal(t, "events in the user's program", strings.Join(work.Typed()[start:], " "), "+z -z")
}
