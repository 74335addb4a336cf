// Package highlow is the rules of High & Low: call whether the next card of one deck beats the table card.
package highlow

import (
	"math/rand/v2"
	"slices"

	"hitoiki/games/typed"
)

// PerfectWinRate is the percentage that a player who counts the cards wins, draws aside.
const PerfectWinRate = 78.6

// Call is the player's bet on the next card.
type Call string

// The two calls.
const (
	High Call = "high"
	Low  Call = "low"
)

// ParseCall reads a call as people type it.
func ParseCall(text string) (Call, bool) {
	switch typed.Fold(text) {
	case "1", "h", "high", "ハイ", "はい":
		return High, true
	case "2", "l", "low", "ロー", "ろー":
		return Low, true
	}
	return "", false
}

// Outcome is how a round ended.
type Outcome uint8

// The three outcomes.
const (
	Win Outcome = iota
	Draw
	Miss
)

// Round is one call and the card that answered it.
type Round struct {
	Number  int  `json:"round"`
	Table   Card `json:"table"`
	Call    Call `json:"call"`
	Drawn   Card `json:"drawn"`
	Streak  int  `json:"streak"`            // This game's wins in a row, once this round is over.
	Carried int  `json:"carried,omitempty"` // The wins from earlier games that the streak continues.
}

// WholeStreak is the wins in a row over all games.
func (r Round) WholeStreak() int { return r.Carried + r.Streak }

// Outcome judges the round.
func (r Round) Outcome() Outcome {
	switch {
	case r.Drawn.Rank == r.Table.Rank:
		return Draw
	case (r.Drawn.Rank > r.Table.Rank) == (r.Call == High):
		return Win
	}
	return Miss
}

// Valid reports whether a game could have had this round.
func (r Round) Valid() bool {
	return r.Number >= 1 && r.Number < len(fullDeck) && r.Streak >= 0 && r.Streak <= r.Number && r.Carried >= 0 &&
		r.Table.Rank != 0 && r.Drawn.Rank != 0 && r.Table != r.Drawn && (r.Call == High || r.Call == Low)
}

// Tally adds up rounds, of one game or of many.
type Tally struct {
	Games      int `json:"games"`
	Rounds     int `json:"rounds"`
	Wins       int `json:"wins"`
	Draws      int `json:"draws"`
	Misses     int `json:"misses"`
	BestStreak int `json:"best_streak"`
}

// Add counts one round.
func (t *Tally) Add(r Round) {
	if r.Number == 1 {
		t.Games++
	}
	t.Rounds++
	t.BestStreak = max(t.BestStreak, r.WholeStreak())
	switch r.Outcome() {
	case Win:
		t.Wins++
	case Draw:
		t.Draws++
	case Miss:
		t.Misses++
	}
}

// Plus adds up two periods.
func (t Tally) Plus(other Tally) Tally {
	return Tally{
		t.Games + other.Games, t.Rounds + other.Rounds, t.Wins + other.Wins, t.Draws + other.Draws, t.Misses + other.Misses,
		max(t.BestStreak, other.BestStreak),
	}
}

// WinRate is a whole percentage, halves rounded up. With nothing but draws there is none.
func (t Tally) WinRate() (percent int, ok bool) {
	decided := t.Rounds - t.Draws
	if decided == 0 {
		return 0, false
	}
	return (200*t.Wins + decided) / (2 * decided), true
}

// Odds counts the cards left against the table card.
type Odds struct{ Higher, Lower, Equal int }

// Game is one pass through a deck.
type Game struct {
	Tally    Tally
	Carried  int // The streak that the game starts with, until a miss ends it.
	WithOdds int // Calls that were at least as likely as the other call.

	cards  []Card // The table card, then the cards left.
	streak int
}

// New shuffles a deck and turns up its first card.
func New(random *rand.Rand) *Game {
	cards := slices.Clone(fullDeck)
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return &Game{cards: cards}
}

// Table is the card to call against.
func (g *Game) Table() Card { return g.cards[0] }

// Left is the number of cards still to draw.
func (g *Game) Left() int { return len(g.cards) - 1 }

// Odds counts the cards still to draw.
func (g *Game) Odds() (odds Odds) {
	for _, card := range g.cards[1:] {
		switch table := g.Table(); {
		case card.Rank > table.Rank:
			odds.Higher++
		case card.Rank < table.Rank:
			odds.Lower++
		default:
			odds.Equal++
		}
	}
	return odds
}

// Streak is the wins in a row so far, with those carried from earlier games.
func (g *Game) Streak() int { return g.Carried + g.streak }

// Play draws the next card. There must be one left.
func (g *Game) Play(call Call) Round {
	if odds := g.Odds(); odds.Higher == odds.Lower || (odds.Higher > odds.Lower) == (call == High) {
		g.WithOdds++
	}
	round := Round{Number: g.Tally.Rounds + 1, Table: g.cards[0], Call: call, Drawn: g.cards[1]}
	g.cards = g.cards[1:]
	switch round.Outcome() {
	case Win:
		g.streak++
	case Miss:
		g.streak, g.Carried = 0, 0
	case Draw: // Neither ends nor extends a streak.
	}
	round.Streak, round.Carried = g.streak, g.Carried
	g.Tally.Add(round)
	return round
}
