package main

import (
	"hitoiki/dialogs"
	"hitoiki/dialogs/words"
	"hitoiki/games/record"
)

type joinCommand struct {
	Files []string `arg:"" optional:"" help:"${records}"`
}

func (c joinCommand) Run(env *environment) error {
	rec := record.Open(env.folders.Record)
	files := c.Files
	if len(files) == 0 {
		files = rec.Copies()
	}
	if len(files) == 0 {
		env.println(env.Language.Say(words.NoCopies, rec.Path()))
	}
	var exit exitCode
	for _, file := range files {
		moves, flaws, err := dialogs.JoinRecord(rec, file)
		env.print(flaws, err)
		if err != nil {
			exit = exitFailure
		} else {
			env.println(env.Language.Say(words.Joined, file, moves))
		}
	}
	return exit
}
