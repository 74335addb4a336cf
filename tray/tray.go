// Package tray is the resident program: the icon, the menu, and the one loop that starts games.
package tray

import (
	"context"
	"log"
	"time"

	"github.com/getlantern/systray"

	"hitoiki/dialogs"
	"hitoiki/dialogs/sound"
	"hitoiki/dialogs/words"
	"hitoiki/games/record"
	"hitoiki/tray/instance"
	"hitoiki/tray/keys"
	"hitoiki/tray/settings"
)

const (
	quitPatience = 600 * time.Millisecond // for a dialog to close
	retryWrite   = 15 * time.Second       // while moves wait for the disk
	// Timers stand still while the machine sleeps, so the one for midnight is never set further off.
	puzzleNap = 5 * time.Minute
	idleNap   = 24 * time.Hour
)

// app is all the state. Only the loop touches it; other goroutines post tasks.
type app struct {
	ctx      context.Context
	quit     func()
	tasks    chan func()
	folders  settings.Folders
	keyboard *keys.Keyboard
	desktop  *dialogs.Desktop
	record   *record.Record
	reread   chan struct{}

	settings settings.Settings
	bindings []keys.Binding
	paused   bool
	atLogin  bool
	state    record.State
	loaded   bool
	troubles [troubleKinds]error
	notices  []notice
	current  *conversation
	next     *conversation // it replaces the current one, which is closing
}

// Run stays in the tray until ctx ends or the user quits. It must be called on the main goroutine.
func Run(ctx context.Context, folders settings.Folders, initial settings.Settings, commands *instance.Listener) error {
	limitProcessors()
	keyboard, err := keys.Open()
	if err != nil {
		return err
	}
	if err := dialogs.CheckProgram(); err != nil {
		return err
	}
	a := &app{
		tasks: make(chan func(), 16), folders: folders, keyboard: keyboard, reread: make(chan struct{}, 1),
		desktop: dialogs.NewDesktop(keyboard, folders.Cache), record: record.Open(folders.Record), settings: initial,
	}
	a.ctx, a.quit = context.WithCancel(ctx)
	defer a.quit()
	go commands.Serve(a.answer)

	ended := make(chan struct{})
	systray.Run(func() {
		a.loop()
		a.cleanUp()
		close(ended)
		systray.Quit()
	}, func() { // also when the system ends the session
		a.quit()
		<-ended
	})
	return nil
}

func (a *app) loop() {
	a.setUp()
	menu := newMenu(a.entries(), a.post)
	alarm := time.NewTimer(idleNap)
	for {
		alarm.Reset(a.nap())
		menu.draw(a.icon())
		select {
		case <-a.ctx.Done():
			return
		case game := <-a.keyboard.Pressed:
			a.start(game)
		case <-a.keyboard.Escaped:
			if a.current != nil {
				a.current.cancel()
			}
		case <-a.keyboard.Changed:
			a.bindKeys()
		case <-a.keyboard.Closing:
			a.quit()
		case task := <-a.tasks:
			task()
		case <-alarm.C:
			if a.record.Pending() {
				a.readRecord()
			}
		}
	}
}

func (a *app) setUp() {
	isNew, err := a.folders.File().Create()
	if err != nil {
		log.Print(err)
	}
	a.watchFiles() // first, so that no save falls between the read and the watch
	a.loadSettings()
	a.atLogin = a.loginEntry().Enabled()
	go a.keepReading()
	a.readRecord()
	a.introduce(isNew)
}

// nap is how long the loop may sleep with no news. It is never for ever: with no timer to wait for,
// Go's monitor thread polls for input on each of its rounds.
func (a *app) nap() time.Duration {
	now := dialogs.Now()
	switch {
	case a.record.Pending():
		return retryWrite
	case a.state.Run(record.PuzzleOf(now)).Stage > 0:
		midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
		return min(midnight.Sub(now), puzzleNap)
	}
	return idleNap
}

func (a *app) cleanUp() {
	if a.current != nil {
		select {
		case <-a.current.ended:
		case <-time.After(quitPatience):
		}
	}
	a.keyboard.Close()
	sound.Stop()
	if err := a.record.Flush(); err != nil {
		a.print(words.RecordUnsaved.Err(err))
	}
	a.record.SaveCache()
}

// post runs a task in the loop.
func (a *app) post(task func()) {
	select {
	case a.tasks <- task:
	case <-a.ctx.Done():
	}
}

func (a *app) bindKeys() {
	known := a.bindings
	a.bindings = a.settings.Bindings(a.keyboard.Defaults)
	if a.paused {
		a.keyboard.Bind(nil)
		return
	}
	a.keyboard.Bind(a.bindings)
	for i, b := range a.bindings {
		if b.Problem != nil && (i >= len(known) || known[i].Problem == nil) {
			log.Printf("%v: %v", b.Key, b.Problem)
		}
	}
}

func (a *app) setPaused(paused bool) {
	a.paused = paused
	a.bindKeys()
}

func (a *app) say(p words.Phrase, args ...any) string { return a.settings.Language.Say(p, args...) }
