package tray

import (
	"errors"
	"log"
	"os"

	"hitoiki/dialogs"
	"hitoiki/games/record"
	"hitoiki/tray/internal/watch"
)

// reading is the record as it was last read. The loop never waits for the file.
type reading struct {
	state     record.State
	isDone    bool
	movesWait bool // for the disk
}

// readRecord has the record read in the background. Any goroutine may call it.
func (a *app) readRecord() {
	select {
	case a.reread <- struct{}{}:
	default:
	}
}

func (a *app) keepReading() {
	if err := errors.Join(os.MkdirAll(a.folders.Record, 0o700), watch.File(a.ctx, a.record.Path(), a.readRecord)); err != nil {
		log.Print(err) // the menu then shows another process's results after the next game
	}
	a.readOnce()
	a.record.SaveCache()
	for {
		select {
		case <-a.reread:
			a.readOnce()
		case <-a.ctx.Done():
			return
		}
	}
}

func (a *app) readOnce() {
	defer busy()()
	unsaved := a.record.Flush() // the game has told of a failure, and nap brings another try
	state, flaws, err := dialogs.ReadRecord(a.record)
	a.post(func() {
		a.reading = reading{state, true, unsaved != nil}
		a.setTrouble(recordTrouble, err)
		if flaws != nil {
			a.notify(notice{err: flaws})
		}
	})
}
