package tray

import (
	"hitoiki/dialogs"
)

// readRecord has the record read in the background. Any goroutine may call it.
func (a *app) readRecord() {
	select {
	case a.reread <- struct{}{}:
	default:
	}
}

func (a *app) keepReading() {
	for range a.reread {
		done := busy()
		_ = a.record.Flush() // the game has told of the failure, and nap brings another try
		state, flaws, err := dialogs.ReadRecord(a.record)
		a.post(func() {
			a.state, a.loaded = state, true
			a.setTrouble(recordTrouble, err)
			if flaws != nil {
				a.notify(notice{err: flaws})
			}
			if a.current == nil {
				go a.record.SaveCache()
			}
		})
		done()
	}
}
