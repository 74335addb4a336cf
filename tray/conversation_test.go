package tray

import (
	"testing"

	"hitoiki/dialogs"
	"hitoiki/tray/settings"
)

func TestASecondChordRaisesTheGame(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	open := d.dialog("Table card")
	d.chords <- "hitblow"
	open.escape()
	d.isOver("hold raise release")
}

func TestAChordAsTheLastDialogClosesStartsItsGame(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	open := d.dialog("Table card")
	d.tooLate.Store(true)
	d.chords <- "hitblow"
	open.escape()
	d.dialog("RND 1").escape()
	d.isOver("hold raise release hold release")
}

func TestAGameReplacesTheStats(t *testing.T) {
	d := newDesk(t)
	d.chords <- settings.Stats
	stats := d.dialog("No stats")
	d.chords <- "highlow"
	receive(t, stats.closed)
	d.dialog("Table card").escape()
	d.isOver("hold release")
}

func TestEscBehindABacklogEndsTheGame(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	d.dialog("Table card")
	d.escapes <- struct{}{}
	d.isOver("hold release")
}

func TestPagesOpenDuringAGame(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	before := d.dialog("Table card")
	d.click("How to play")
	d.dialog("Example")
	d.click("Stats")
	d.dialog("No stats").escape()
	d.dialog(before.Text).escape()
	d.isOver("hold hold hold release")
}

func TestAPageAskedForAsTheGameEndsStillOpens(t *testing.T) {
	d := newDesk(t)
	d.chords <- "highlow"
	open := d.dialog("Table card")
	d.until(func() bool {
		open.escape()
		<-d.current.ended
		d.start(settings.Stats)
		return true
	})
	d.dialog("No stats").press(dialogs.OK, "")
	d.isOver("hold hold release release")
}
