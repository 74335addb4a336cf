package tray

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"hitoiki/dialogs"
	"hitoiki/dialogs/words"
	"hitoiki/tray/autostart"
	"hitoiki/tray/settings"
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

func (a *app) loadSettings() {
	loaded, err := a.folders.File().Load()
	if err == nil {
		a.settings = loaded
	}
	a.bindKeys()
	a.setTrouble(settingsTrouble, err)
}

func (a *app) changeSetting(name settings.Name, value any) {
	if err := a.folders.File().Set(name, value); err != nil {
		a.tell(a.settings.Language.Explain(err))
		return
	}
	a.loadSettings()
}

func (a *app) openSettings() {
	file := a.folders.File()
	_, err := file.Create()
	go func() {
		if err == nil {
			err = openInEditor(string(file))
		}
		if err != nil {
			a.post(func() { a.tell(a.say(words.CannotOpen, err, file)) })
		}
	}()
}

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
			if a.setTrouble(recordTrouble, err); flaws != nil {
				a.report(flaws)
			}
			if a.current == nil {
				go a.record.SaveCache()
			}
		})
		done()
	}
}

func (a *app) loginEntry() autostart.Entry {
	program, err := os.Executable()
	if err != nil {
		program = "hitoiki"
	}
	if a.folders.Portable {
		return autostart.Entry{program, "--home", a.folders.Config}
	}
	return autostart.Entry{program}
}

func (a *app) toggleLogin() {
	if err := a.loginEntry().Set(!a.atLogin); err != nil {
		a.tell(a.say(words.CannotChange, err))
	}
	a.atLogin = a.loginEntry().Enabled()
}
