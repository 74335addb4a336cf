package tray

import (
	"strings"
	"testing"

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

func TestChangeKeysWithoutMuhenkan(t *testing.T) {
	d := newDesk(t, func(d *desk) { d.hasUSLayout = true })
	d.click("Change keys")
	question := d.dialog("such as Ctrl+")
	if strings.Contains(question.Text, "Muhenkan") {
		t.Error(question.Text)
	}
	question.enter("Muhenkan+J")
	d.dialog("Muhenkan+J: The keyboard layout has no such key", "again").escape()
	d.isOver("hold release")
	if file := d.settingsFile(); strings.Contains(file, "keys") {
		t.Error(file)
	}
}
