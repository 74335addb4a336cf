package dialogs

import (
	"slices"
	"strings"

	"hitoiki/dialogs/internal/review"
	"hitoiki/dialogs/internal/stats"
	"hitoiki/dialogs/words"
)

// Game is one line of the table that the menu, the keys, the settings and the play command read.
type Game struct {
	Name   string // On the command line and under [keys].
	Title  words.Phrase
	Letter string // Of its default keys, if it has any.

	Note  func(View) string // Beside the title in the menu; may be nil.
	Tally func(View) string // Its line of stats in the menu; may be nil.

	play  func(*Session)
	stats func(stats.View) string
	help  words.Phrase
}

// Games is every game, in the menu's order. A new game adds a line here.
var Games = []Game{
	{highLowName, words.HighLow, "H", nil, withView(stats.HighLowLine), (*Session).highLow, stats.HighLow, words.HighLowHelp},
	{"hitblow", words.HitBlow, "B", withView(stats.HitBlowNote), withView(stats.HitBlowLine), (*Session).hitBlow, stats.HitBlow, words.HitBlowHelp},
	{dailyName, words.Daily, "", withView(stats.DailyNote), nil, (*Session).daily, stats.Daily, words.DailyHelp},
}

// GameNames lists the games' names.
func GameNames() (names []string) {
	for _, game := range Games {
		names = append(names, game.Name)
	}
	return names
}

// DefaultKeys names each game that has any, as in "Muhenkan+H: High & Low".
func DefaultKeys(language words.Language) string {
	var rows []string
	for _, game := range Games {
		if game.Letter != "" {
			rows = append(rows, language.Say(words.Muhenkan)+"+"+game.Letter+": "+language.Say(game.Title))
		}
	}
	return strings.Join(rows, ", ")
}

// GameNamed finds a game.
func GameNamed(name string) (Game, error) {
	i := slices.Index(GameNames(), name)
	if i < 0 {
		return Game{}, words.UnknownGame.Err(name, strings.Join(GameNames(), ", "))
	}
	return Games[i], nil
}

// Play plays the game until the player leaves it.
func (g Game) Play(s *Session) {
	s.title = g.Title
	s.game.Store(g.Name)
	defer s.game.Store("")
	s.coach = review.NewPrefetcher()
	defer s.coach.Stop()
	g.play(s)
	if warning := s.warning; warning != "" { // The last move had no dialog after it.
		s.warning = ""
		s.Tell(warning)
	}
}
