package tray

import (
	"os"

	"hitoiki/dialogs"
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

// self is the command that starts this program in this home.
func self(folders settings.Folders) []string {
	program, err := os.Executable()
	if err != nil {
		program = "hitoiki"
	}
	if folders.Portable {
		return []string{program, "--home", folders.Config}
	}
	return []string{program}
}

// KeyCommand is what a desktop that runs a command for each key is to run, before the game's name.
func KeyCommand(folders settings.Folders) []string { return append(self(folders), "key") }

func (a *app) loginEntry() autostart.Entry { return self(a.folders) }

func (a *app) keymapLabel() string {
	if a.keymap == nil {
		return ""
	}
	return a.say(words.MenuMuhenkan)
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

func (a *app) toggleLogin() {
	if err := a.loginEntry().Set(!a.atLogin); err != nil {
		a.tell(words.CannotChange.Err(err))
	}
	a.checkLogin()
}

// checkLogin is also for a switch that was thrown elsewhere, as in Task Manager.
func (a *app) checkLogin() { a.atLogin = a.loginEntry().Enabled() }
