package main

import (
	"errors"
	"log"
	"time"

	"github.com/alecthomas/kong"

	"hitoiki/tray"
	"hitoiki/tray/instance"
)

// Another instance may be just starting, or just ending.
const (
	claimTries = 50
	claimPause = 20 * time.Millisecond
)

type trayCommand struct{}

func (trayCommand) Run(env *environment) error {
	ctx, stop := untilSignal()
	defer stop()
	for try := 1; ; try++ {
		commands, err := env.address.Claim()
		if err == nil {
			log.Print("starting ", version())
			err = tray.Run(ctx, env.folders, env.Settings, commands)
			if err != nil {
				log.Print(err)
			}
			return err
		}
		if errors.Is(err, instance.ErrRunning) {
			_, err = env.address.Send(instance.Request{Verb: instance.Greet})
		}
		if !errors.Is(err, instance.ErrNotRunning) || try == claimTries {
			return err
		}
		time.Sleep(claimPause)
	}
}

// orderCommand sends its own name to the running instance.
type orderCommand struct{}

func (orderCommand) Run(env *environment, command *kong.Context) error {
	_, err := env.address.Send(instance.Request{Verb: instance.Verb(command.Command())})
	return err
}
