package tray

import (
	"context"

	"hitoiki/dialogs"
	"hitoiki/tray/instance"
	"hitoiki/tray/keys"
	"hitoiki/tray/settings"
)

// Run stays in the tray until ctx ends or the user quits. It must be called on the main goroutine.
func Run(ctx context.Context, folders settings.Folders, initial settings.Settings, commands *instance.Listener) error {
	limitProcessors()
	k, err := keys.Open()
	if err != nil {
		return err
	}
	if err := dialogs.CheckProgram(); err != nil {
		return err
	}
	k.RunOnKey(KeyCommand(folders)...)
	a := newApp(ctx, system{
		keyboard: k, pressed: k.Pressed, changed: k.Changed, escaped: k.Escaped, closing: k.Closing,
		reopens: k.Reopens, keymap: k.Keymap, screen: dialogs.NewDesktop(k, folders.Cache), hasTray: HasHost,
	}, folders, initial)
	go commands.Serve(a.answer)

	// The keys do not wait for the icon.
	ended := make(chan struct{})
	go func() {
		a.loop()
		close(ended)
	}()
	showIcon(ended, iconEvents{
		ready:     func() { a.post(func() { a.menu = newMenu(a.entries(), a.post) }) },
		pointedAt: func() { go a.post(a.checkLogin) },
		exit: func() {
			a.quit()
			<-ended
		},
	})
	return nil
}

// iconEvents are called on the tray's own threads.
type iconEvents struct {
	ready     func()
	pointedAt func() // on Windows, before the menu opens
	exit      func() // also when the system ends the session
}
