package tray

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"hitoiki/dialogs/words"
)

// An editor saves in several steps, and the file may be empty or missing between them.
const savePause = 150 * time.Millisecond

// watchFiles watches the folders, since a file that is saved by renaming is a new file.
func (a *app) watchFiles() {
	config := string(a.folders.File())
	target, err := filepath.EvalSymlinks(config)
	if err != nil {
		target = config
	}
	watcher, err := fsnotify.NewWatcher()
	if err == nil {
		if err := errors.Join(os.MkdirAll(a.folders.Record, 0o700), watcher.Add(a.folders.Record)); err != nil {
			log.Print(err) // the menu then shows another process's results after the next game
		}
		err = errors.Join(watcher.Add(a.folders.Config), watcher.Add(filepath.Dir(target)))
		go a.followChanges(watcher, filepath.Base(config), filepath.Base(target))
	}
	if err != nil {
		a.print(words.CannotWatch.Err(config, err))
	}
}

func (a *app) followChanges(watcher *fsnotify.Watcher, config, target string) {
	saved := time.AfterFunc(time.Hour, func() { a.post(a.loadSettings) })
	saved.Stop()
	for {
		select {
		case change := <-watcher.Events:
			switch filepath.Base(change.Name) {
			case config, target:
				saved.Reset(savePause)
			case filepath.Base(a.record.Path()):
				a.readRecord()
			}
		case err := <-watcher.Errors: // changes may have been missed
			log.Print(err)
			saved.Reset(savePause)
			a.readRecord()
		}
	}
}
