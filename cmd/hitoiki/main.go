// Hitoiki is a one-minute break in the system tray: hold Muhenkan and press H for High & Low, or B
// for Hit & Blow.
//
// Usage:
//
//	hitoiki                                   stay in the tray
//	hitoiki play GAME [--terminal]
//	hitoiki stats [--json]
//	hitoiki hint [--json] [--repeats] [0123=1H1B ... | -]
//	hitoiki review [--json] [--repeats] 0123=1H1B ...
//	hitoiki join [FILE ...]                   add another record's moves
//	hitoiki pause | resume | quit             tell the running instance
//	hitoiki doctor                            check the set-up
//
// Exit 0 is success, 1 a failure, and 2 wrong usage. With HITOIKI_HOME or --home, all files live in
// that folder. With --debug, the log follows the keyboard's states, and never names a key that was typed.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"hitoiki/dialogs/words"
	"hitoiki/tray"
	"hitoiki/tray/instance"
	"hitoiki/tray/settings"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// environment is what every command starts from.
type environment struct {
	settings.Settings
	streams
	folders     settings.Folders
	address     instance.Address
	badSettings error
	debug       bool
	isElsewhere bool // The running instance is on another display.
}

// exitCode ends a command that has said all there is to say.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprint("exit ", int(e)) }

func main() {
	// The keyboard and the placing of a dialog must answer within milliseconds, also while the coach is busy.
	// With only two processors, Go can keep them waiting for 10 ms.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 4))

	os.Exit(int(run(os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr})))
}

// run is the whole program, given its arguments.
func run(args []string, std streams) exitCode {
	var line commandLine
	parser := newParser(&line, words.Auto, std.out)
	hasAnswered := false // The parser itself answers --help and --version.
	parser.Exit = func(int) { hasAnswered = true }
	command, err := parser.Parse(withUsualFlags(args))
	if hasAnswered {
		return 0
	} else if err != nil {
		std.complain(err.Error() + "\n" + words.Auto.Say(words.SeeHelp))
		return exitUsage
	}
	folders, err := settings.Locate(line.Home)
	if err != nil {
		std.complain(words.Auto.Say(words.NoHome, err))
		return exitFailure
	}
	log.SetOutput(logFile(folders.Log()))
	if line.Debug {
		tray.EnableDebugLog()
	}
	env := &environment{streams: std, debug: line.Debug, folders: folders, address: instance.AddressOf(folders.Config)}
	env.Settings, env.badSettings = folders.File().Load()

	err = command.Run(env)
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return code
	}
	env.print(err)
	if name := command.Selected().Name; name == "tray" || name == "play" && !line.Play.Terminal {
		env.showInDialogIfNeeded(err)
	}
	return exitFailure
}

// streams are standard input, output and error.
type streams struct {
	in        io.Reader
	out, errs io.Writer
}

// println is for a report, which goes on even if nobody reads it.
func (s streams) println(parts ...any) { _, _ = fmt.Fprintln(s.out, parts...) }

func (s streams) complain(text string) { _, _ = fmt.Fprintln(s.errs, "hitoiki:", text) }

// print writes the errors that are not nil to standard error.
func (env *environment) print(errs ...error) {
	for _, err := range errs {
		if err != nil {
			env.complain(env.Language.Explain(err))
		}
	}
}

// untilSignal leaves SIGHUP alone under nohup, since listening for a signal stops it being ignored.
func untilSignal() (context.Context, func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
