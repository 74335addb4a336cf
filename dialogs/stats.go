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

func (v View) isEmpty() bool {
	return v.State.AllTime() == (record.Totals{}) && v.State.Daily(v.Now) == (record.Daily{})
}

// Stats is all of the stats, as the command prints them.
func (v View) Stats() string {
	if v.isEmpty() {
		return v.Say(words.NothingPlayed)
	}
	var texts []string
	for _, game := range Games {
		texts = append(texts, prose.Lines(prose.Heading(v.Say(game.Title)), cmp.Or(game.stats(stats.View(v)), v.Say(words.NotPlayed))))
	}
	return prose.ForTerminal(prose.Paragraphs(append(texts, stats.Months(stats.View(v)))...))
}

// StatsPage is a summary of all games, with a button for the details of each.
func StatsPage(s *Session) Dialog {
	v := s.view()
	if v.isEmpty() || s.isTerminal() {
		return s.page(words.Stats, v.Stats())
	}
	d := Dialog{
		Kind: Question, Title: s.say(words.Stats), Text: stats.Summary(stats.View(v)),
		OK: s.say(words.HighLow), Extra: s.say(words.HitBlow), Cancel: s.say(words.Close), Cautious: true, links: &links{highLowDetails, hitBlowDetails},
	}
	// A dialog has three buttons at most, and during a game one of them has to go back to it.
	if s.Playing() == highLowName {
		d.Extra, d.links.extra = d.OK, d.links.ok
	}
	if s.Playing() != "" {
		d.OK, d.links.ok, d.Cautious = s.say(words.BackToGame), nil, false
	}
	return d
}

func highLowDetails(s *Session) Dialog {
	return s.details(words.HighLow, stats.HighLowDetails, words.HitBlow, hitBlowDetails)
}

func hitBlowDetails(s *Session) Dialog {
	return s.details(words.HitBlow, stats.HitBlowDetails, words.HighLow, highLowDetails)
}

func (s *Session) details(game words.Phrase, text func(stats.View) string, otherGame words.Phrase, other Page) Dialog {
	return Dialog{
		Kind: Question, Title: s.say(words.Stats),
		Text: prose.Lines(prose.Heading(s.say(game)), cmp.Or(text(stats.View(s.view())), s.say(words.NotPlayed))),
		OK:   s.say(words.Back), Extra: s.say(otherGame), Cancel: s.say(words.Close), links: &links{StatsPage, other},
	}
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
