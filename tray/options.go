package tray

import (
	"os"

	"hitoiki/dialogs/words"
	"hitoiki/tray/autostart"
	"hitoiki/tray/settings"
)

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
			err = openInEditor(string(file))
		}
		if err != nil {
			// An editor can fail long after the click, when the user is typing elsewhere.
			a.post(func() { a.notify(notice{err: words.CannotOpen.Err(err, file)}) })
		}
	}()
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
		a.tell(words.CannotChange.Err(err))
	}
	a.atLogin = a.loginEntry().Enabled()
}
