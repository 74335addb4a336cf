package tray

import (
	"os"
	"strings"
	"testing"

	"hitoiki/dialogs"
	"hitoiki/tray/instance"
)

func TestChangeKeys(t *testing.T) {
	d := newDesk(t, func(d *desk) { d.taken = "F14" })
	d.click("Change keys")
	if first := d.dialog("High & Low"); first.Field != "Muhenkan+H" {
		t.Errorf("the field has %q", first.Field)
	} else {
		first.enter("banana")
	}
	if again := d.dialog("High & Low", `"banana" is not a key`); again.Field != "banana" {
		t.Errorf("the field has %q", again.Field)
	} else {
		again.enter("無変換＋Ｂ")
	}
	d.dialog("Muhenkan+B already starts another game").enter("F14")
	d.dialog("F14: Another program holds").enter("Ctrl+C / F13")
	warning := d.dialog("Ctrl+C: Most programs use")
	d.until(func() bool { return len(d.bound) == 2 && !strings.Contains(d.settingsFile(), "keys") })
	warning.enter("Ctrl+C / F13")
	d.dialog("Hit & Blow").enter("muhenkan + b")
	d.dialog("Today's puzzle").escape()
	d.isOver("hold release")

	d.menuShows("High & Low\tCtrl+C / F13\nHit & Blow\tMuhenkan+B\n")
	if file := d.settingsFile(); !strings.HasSuffix(file, "[keys]\nhighlow = [\"Ctrl+C\", \"F13\"]\n") {
		t.Error(file)
	}
	if keys := d.answer(instance.Request{Verb: instance.Status}).Keys; keys[0].Warning == "" || keys[1].Warning != "" {
		t.Errorf("doctor is told %+v", keys)
	}
}

func TestEscAtAWarningChangesNoKey(t *testing.T) {
	d := newDesk(t)
	d.click("Change keys")
	d.dialog("High & Low").enter("Ctrl+C")
	d.dialog("Most programs").escape()
	d.isOver("hold release")
	d.until(func() bool { return len(d.bound) == 2 && d.bound[0].Key.String() == "Muhenkan+H" })
}

func TestTheWelcomeOnAUSKeyboard(t *testing.T) {
	d := newDesk(t, func(d *desk) {
		d.hasUSLayout = true
		check(t, os.Remove(string(d.folders.File())))
	})
	welcome := d.dialog("Ctrl+Alt+H")
	d.do(func() {
		if text := welcome.Text + d.menuText(); strings.Contains(text, "Muhenkan") || strings.Contains(text, "無変換") || len(d.bound) != 4 || !welcome.Cautious {
			t.Errorf("%d keys are bound:\n%s", len(d.bound), text)
		}
	})
	welcome.press(dialogs.Extra, "")
	d.dialog().enter("F13")
	d.dialog().enter("")
	d.dialog().enter("")
	if welcome = d.dialog("F13"); strings.Contains(welcome.Text, "Ctrl+Alt") {
		t.Error(welcome.Text)
	}
	welcome.enter("")
	d.until(func() bool { return d.atLoginAs != nil && d.current == nil })
}
