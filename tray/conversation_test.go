package tray

import (
	"context"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hitoiki/dialogs"
	"hitoiki/dialogs/art"
	"hitoiki/dialogs/words"
	"hitoiki/tray/keys"
	"hitoiki/tray/settings"
)

// patience only bounds a failure.
const patience = 30 * time.Second

// desk is a keyboard and a screen, which the test works by hand.
type desk struct {
	*app
	t       *testing.T
	chords  chan string
	escapes chan struct{}
	shown   chan shown
	calls   chan string // the keyboard's
	tooLate atomic.Bool // for Raise
	bound   []keys.Binding
}

type shown struct {
	dialogs.Dialog
	answer chan dialogs.Answer
	closed <-chan struct{}
}

func (d *desk) Bind(bindings []keys.Binding) { d.bound = bindings }
func (d *desk) Hold()                        { d.calls <- "hold" }
func (d *desk) Raise()                       { d.calls <- "raise" }
func (d *desk) Release() bool                { d.calls <- "release"; return d.tooLate.Swap(false) }
func (*desk) Close()                         {}
func (*desk) Patience() time.Duration        { return 0 }

func (*desk) Defaults(letter string) []keys.Key {
	key, _ := keys.Parse("Muhenkan+" + letter)
	return []keys.Key{key}
}

func (d *desk) Show(ctx context.Context, dialog dialogs.Dialog) (dialogs.Answer, error) {
	answer := make(chan dialogs.Answer)
	d.shown <- shown{dialog, answer, ctx.Done()}
	select {
	case a := <-answer:
		return a, nil
	case <-ctx.Done():
		return dialogs.Answer{}, ctx.Err()
	}
}

func newDesk(t *testing.T) *desk {
	d := &desk{t: t, chords: make(chan string), escapes: make(chan struct{}), shown: make(chan shown, 9), calls: make(chan string, 99)}
	folders, _ := settings.Locate(t.TempDir())
	d.app = newApp(t.Context(), system{
		keyboard: d, pressed: d.chords, escaped: d.escapes, screen: d, hasTray: func() bool { return true },
	}, folders, settings.Settings{})
	d.save("language = 'en'")
	ended := make(chan struct{})
	go func() {
		d.loop()
		close(ended)
	}()
	t.Cleanup(func() { <-ended })
	return d
}

func (d *desk) save(text string) {
	if err := os.WriteFile(string(d.folders.File()), []byte(text), 0o600); err != nil {
		d.t.Fatal(err)
	}
}

func receive[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		t.Fatalf("no %T came", value)
	}
	return value
}

// until asks inside the loop.
func (d *desk) until(condition func() bool) {
	d.t.Helper()
	holds := make(chan bool)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		d.post(func() { holds <- condition() })
		if <-holds {
			return
		}
	}
	d.t.Fatal("timed out")
}

func (d *desk) dialog(text string) shown {
	d.t.Helper()
	s := receive(d.t, d.shown)
	if !strings.Contains(s.Text, text) {
		d.t.Fatalf("no %q in:\n%s", text, s.Text)
	}
	return s
}

func (s shown) press(button dialogs.Button, text string) {
	s.answer <- dialogs.Answer{Button: button, Text: text}
}

// isOver checks that the screen is free, and what the keyboard was told.
func (d *desk) isOver(calls string) {
	d.t.Helper()
	d.until(func() bool { return d.current == nil })
	var got []string
	for len(d.calls) > 0 {
		got = append(got, <-d.calls)
	}
	if strings.Join(got, " ") != calls || len(d.shown) > 0 {
		d.t.Fatalf("the keyboard was told %v, want %s; %d more dialogs opened", got, calls, len(d.shown))
	}
}

func (d *desk) click(label words.Phrase) {
	d.until(func() bool {
		for entries := d.entries(); len(entries) > 0; entries = append(entries[1:], entries[0].children...) {
			if e := entries[0]; e.label != nil && strings.HasPrefix(e.label(), d.say(label)) {
				e.click()
				return true
			}
		}
		return false
	})
}

func TestASecondChordRaisesTheGame(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	open := d.dialog("Table card")
	d.chords <- "hitblow"
	open.press(dialogs.Cancel, "")
	d.isOver("hold raise release")
}

func TestAChordAsTheLastDialogClosesStartsItsGame(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	open := d.dialog("Table card")
	d.tooLate.Store(true)
	d.chords <- "hitblow"
	open.press(dialogs.Cancel, "")
	d.dialog("RND 1").press(dialogs.Cancel, "")
	d.isOver("hold raise release hold release")
}

func TestAGameReplacesTheStats(t *testing.T) {
	d := newDesk(t)
	d.chords <- settings.Stats
	stats := d.dialog("No stats")
	d.chords <- "highlow"
	receive(t, stats.closed)
	d.dialog("Table card").press(dialogs.Cancel, "")
	d.isOver("hold release")
}

func TestEscBehindABacklogEndsTheGame(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	d.dialog("Table card")
	d.escapes <- struct{}{}
	d.isOver("hold release")
}

func TestPauseGivesTheKeysBack(t *testing.T) {
	d := newDesk(t)
	for _, want := range []int{0, 2} {
		d.click(words.MenuPause)
		d.until(func() bool { return len(d.bound) == want })
	}
}

func TestAProblemWaitsForTheNextGame(t *testing.T) {
	d := newDesk(t)
	d.until(func() bool { return d.reading.isDone })
	d.save("sonud = true")
	d.until(func() bool { look, _ := d.icon(); return look == art.Troubled })
	d.isOver("")
	d.chords <- "highlow"
	d.dialog("sonud").press(dialogs.Cancel, "")
	d.save("")
	d.until(func() bool { look, _ := d.icon(); return look == art.Ready })
}

func TestOnlyYesErases(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	d.dialog("Table card").press(dialogs.OK, "1")
	d.dialog("Drawn card").press(dialogs.Cancel, "")
	d.isOver("hold release")
	for _, button := range []dialogs.Button{dialogs.Cancel, dialogs.OK} {
		d.click(words.MenuErase)
		question := d.dialog("backup")
		question.press(button, "")
		if button == dialogs.OK {
			d.dialog("backup").press(dialogs.OK, "")
		}
		d.isOver("release")
		if _, err := os.Stat(d.record.Path()); (err != nil) != (button == dialogs.OK) || !question.Cautious {
			t.Fatalf("after button %d: %v; Enter means No: %v", button, err, question.Cautious)
		}
	}
}

func TestPagesOpenDuringAGame(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	before := d.dialog("Table card")
	d.click(words.MenuHelp)
	d.dialog("Example")
	d.click(words.MenuStats)
	d.dialog("No stats").press(dialogs.Cancel, "")
	d.dialog(before.Text).press(dialogs.Cancel, "")
	d.isOver("hold hold hold release")
}

func TestAPageAskedForAsTheGameEndsStillOpens(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	open := d.dialog("Table card")
	d.until(func() bool {
		open.press(dialogs.Cancel, "")
		<-d.current.ended
		d.start(settings.Stats)
		return true
	})
	d.dialog("No stats").press(dialogs.OK, "")
	d.isOver("hold hold release release")
}
