package tray

import (
	"maps"
	"slices"

	"hitoiki/dialogs"
	"hitoiki/dialogs/words"
	"hitoiki/tray/settings"
)

// loadSettings leaves keys that have not changed alone, since setting them is slow on some desktops.
func (a *app) loadSettings() {
	loaded, err := a.folders.File().Load()
	oldKeys := a.settings.Keys
	if err == nil {
		a.settings = loaded
	}
	if !maps.EqualFunc(oldKeys, a.settings.Keys, slices.Equal) {
		a.bindKeys()
	}
	a.setProblem(settingsProblem, err)
}

func (a *app) changeSetting(name settings.Name, value any) {
	if err := a.folders.File().Set(name, value); err != nil {
		a.tell(err)
		return
	}
	a.loadSettings()
}

func (a *app) openSettings() {
	file := a.folders.File()
	_, err := file.Create()
	go func() {
		if err == nil {
			err = a.edit(string(file))
		}
		if err != nil {
			// An editor can fail long after the click, when the user is typing elsewhere.
			a.post(func() { a.notify(notice{err: words.CannotOpen.Err(err, file)}) })
		}
	}()
}

func (a *app) toggleKeymap() {
	change := func(on bool) {
		if err := a.keymap.Change(on); err != nil {
			a.tell(words.CannotChange.Err(err))
		}
		a.bindKeys()
	}
	if a.usesMuhenkan {
		change(false)
		return
	}
	question := a.say(words.AskKeymap)
	a.open(&conversation{topic: "keymap", run: func(s *dialogs.Session) {
		if s.Confirm(question) {
			a.post(func() { change(true) })
		}
	}})
}
