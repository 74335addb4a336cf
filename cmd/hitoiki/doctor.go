package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"hitoiki/dialogs"
	"hitoiki/dialogs/sound"
	"hitoiki/dialogs/words"
	"hitoiki/games/record"
	"hitoiki/tray"
	"hitoiki/tray/instance"
	"hitoiki/tray/keys"
)

const doctorPatience = 10 * time.Second

type doctorCommand struct{}

// Run fails only if the keys or the dialogs cannot work.
func (doctorCommand) Run(env *environment) error {
	ctx, cancel := context.WithTimeout(context.Background(), doctorPatience)
	defer cancel()
	say := env.Language.Say

	keyboard, noDesktop := keys.Open()
	usable := env.check(say(words.CheckDisplay), noDesktop)
	var noTray error
	if !tray.HasHost() {
		noTray = words.NoTrayHost.Err()
	}
	env.check(say(words.CheckTray), noTray)
	noDialogs := dialogs.CheckProgram()
	if usable && noDialogs == nil {
		noDialogs = dialogs.TryProgram(ctx)
	}
	usable = env.check(say(words.CheckDialogs), noDialogs) && usable
	usable = env.check(say(words.CheckLocale), dialogs.CheckLocale()) && usable
	if noDesktop == nil {
		defer keyboard.Close()
		usable = env.checkKeys(keyboard) && usable
	}
	env.check(say(words.CheckSound), sound.Check(ctx))
	env.check(say(words.CheckSettings)+" "+string(env.folders.File()), env.badSettings)
	rec := record.Open(env.folders.Record)
	env.check(say(words.CheckRecord)+" "+rec.Path(), checkRecord(rec))
	for _, path := range rec.Copies() {
		if err := dialogs.CheckCopy(rec, path); err != nil {
			env.check(say(words.CheckCopy), err)
		} else {
			env.check(say(words.CheckCopy)+" "+path+": "+say(words.CopyIsJoined), nil)
		}
	}
	fmt.Println(say(words.CheckLog, env.folders.Log()))
	if !usable {
		return exitCode(exitFailure)
	}
	return nil
}

// check prints one line of the report.
func (env *environment) check(subject string, problem error) (ok bool) {
	if problem == nil {
		fmt.Println("ok   ", subject)
		return true
	}
	fmt.Println("FAIL ", subject+":", strings.ReplaceAll(env.Language.Explain(problem), "\n", "\n       "))
	return false
}

// checkKeys reports whether each game that has keys has one that works.
func (env *environment) checkKeys(keyboard *keys.Keyboard) (usable bool) {
	// A running instance holds the keys, so only it can tell.
	reply, err := env.address.Send(instance.Request{Verb: instance.Status})
	if errors.Is(err, instance.ErrNotRunning) && runtime.GOOS == "darwin" { // with no event loop, taking a key traps
		fmt.Println(env.Language.Say(words.KeysUnchecked))
		return true
	}
	if errors.Is(err, instance.ErrNotRunning) {
		bindings := env.Bindings(keyboard.Defaults)
		keyboard.RunOnKey(tray.KeyCommand(env.folders)...)
		keyboard.Bind(bindings)
		keyboard.Bind(nil)
		reply.Keys = tray.KeyStatuses(bindings, env.Language)
	} else if err != nil {
		return env.check(env.Language.Say(words.Hitoiki), err)
	}
	usable = true
	for _, status := range reply.Keys {
		var problem error
		if status.Problem != "" {
			problem = errors.New(status.Problem)
		}
		env.check(env.Language.Say(words.CheckKey, status.Key), problem)
		usable = usable && slices.ContainsFunc(reply.Keys, func(s instance.KeyStatus) bool { return s.Game == status.Game && s.Problem == "" })
	}
	if reply.Paused {
		fmt.Println(env.Language.Say(words.KeysPaused))
	}
	if keyboard.Wayland {
		fmt.Println(env.Language.Say(words.WaylandHowTo))
		for _, game := range dialogs.GameNames() {
			fmt.Println("  hitoiki play", game)
		}
	}
	return usable
}

func checkRecord(rec *record.Record) error {
	_, flaws, err := rec.Read()
	if err != nil {
		return words.RecordUnread.Err(err)
	}
	if err := rec.CheckWritable(); err != nil {
		return words.NotWritable.Err(err)
	}
	return dialogs.FlawReport(rec, flaws)
}
