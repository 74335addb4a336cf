package dialogs

import (
	"cmp"
	"time"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/internal/stats"
	"hitoiki/dialogs/words"
	"hitoiki/games/record"
)

// View is the record at one moment, to be put into words.
type View struct {
	words.Language
	State record.State
	Now   time.Time
}

// Stats is the text of the stats, for the dialog and the command alike.
func (v View) Stats() string {
	if v.State.AllTime() == (record.Totals{}) && v.State.Daily(v.Now) == (record.Daily{}) {
		return v.Say(words.NothingPlayed)
	}
	var texts []string
	for _, game := range Games {
		texts = append(texts, prose.Lines(prose.Heading(v.Say(game.Title)), cmp.Or(game.stats(stats.View(v)), v.Say(words.NotPlayed))))
	}
	return prose.Paragraphs(texts...)
}

// view leaves a record that cannot be read to the program's start, which reports it.
func (s *Session) view() View {
	state, _, _ := s.record.Read()
	return View{s.Language, state, s.now()}
}

// withView lets a function of the stats package stand in the table of games.
func withView(text func(stats.View) string) func(View) string {
	return func(v View) string { return text(stats.View(v)) }
}
