package dialogs

import (
	"sync"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/internal/stats"
	"hitoiki/dialogs/sound"
	"hitoiki/dialogs/words"
	"hitoiki/games/highlow"
	"hitoiki/games/typed"
)

// highLowGame is one game, with the longest streak on record before it.
type highLowGame struct {
	*highlow.Game
	oldBest func() int
}

func (s *Session) highLow() {
	game := highLowGame{highlow.New(s.random), sync.OnceValue(func() int {
		state, _, _ := s.record.Read() // whoever reads it first reports an error
		return state.AllTime().HighLow.BestStreak
	})}
	go game.oldBest() // while the player thinks
	if s.Quick {
		s.quickHighLow(game)
		return
	}
	for {
		round, did := s.playRound(game, "")
		if did != called || !s.showRound(round) {
			return
		}
		if game.Left() == 0 || !s.askPlayOn(game) {
			s.summarise(game, "")
			return
		}
	}
}

func (s *Session) quickHighLow(game highLowGame) {
	var result, tally string
	for game.Left() > 0 {
		round, did := s.playRound(game, prose.Lines(result, tally))
		if did == left {
			return
		} else if did == finished {
			break
		}
		result = s.say(words.QuickLast, words.Outcomes[round.Outcome()], s.card(round.Table), s.card(round.Drawn))
		result = prose.Lines(result, s.streakLine(round))
		tally = s.say(words.QuickLine, game.Tally.Wins, game.Tally.Draws, game.Tally.Misses, game.Left())
	}
	if game.Tally.Rounds > 0 {
		s.summarise(game, result)
	}
}

// turn is what the player did when asked for a call.
type turn uint8

const (
	called   turn = iota
	left          // with Esc
	finished      // with q, in the quick game
)

// played is a round, with the longest streak on record before it.
type played struct {
	highlow.Round
	best int
}

// playRound asks until it gets a call, then draws and records.
func (s *Session) playRound(game highLowGame, before string) (round played, did turn) {
	note, ask := "", s.say(words.AskCall)
	if s.Quick {
		ask = prose.Lines(ask, s.say(words.QuickKeys))
	}
	for {
		answer := s.show(Dialog{
			Kind: Entry, OK: s.say(words.OK), Cancel: s.say(words.Stop),
			Text: prose.Paragraphs(before, s.say(words.TableCard, s.card(game.Table())), note, ask),
		})
		call, isCall := highlow.ParseCall(answer.Text)
		switch {
		case answer.Button != OK:
			return round, left
		case tooLong(answer.Text):
			note = s.say(words.TooLong)
			s.sound(sound.Refused)
		case isCall:
			round.best = max(game.oldBest(), game.Tally.BestStreak)
			round.Round = game.Play(call)
			s.save(func() error { return s.record.AddRound(s.now(), round.Round) })
			return round, called
		case s.Quick && typed.Fold(answer.Text) == "q":
			return round, finished
		case typed.Fold(answer.Text) == "?":
			odds := game.Odds()
			note = s.say(words.Odds, odds.Higher, odds.Lower, odds.Equal)
		default:
			note = s.say(words.NotACall)
			s.sound(sound.Refused)
		}
	}
}

func (s *Session) showRound(round played) (goOn bool) {
	cards := prose.Lines(s.say(words.TableCard, s.card(round.Table)), s.say(words.DrawnCard, s.card(round.Drawn)))
	return s.show(Dialog{
		Kind: Message, OK: s.say(words.Next), Cancel: s.say(words.Stop), Picture: round.Drawn,
		Text: prose.Paragraphs(cards, prose.Lines(words.Outcomes[round.Outcome()], s.streakLine(round))),
	}).Button == OK
}

func (s *Session) streakLine(round played) string {
	switch {
	case round.Streak < 2:
		return ""
	case round.Streak > round.best && round.best >= 2:
		return s.say(words.BestStreak, round.Streak)
	}
	return s.say(words.Streak, round.Streak, max(round.best, round.Streak))
}

func (s *Session) askPlayOn(game highLowGame) bool {
	text := s.say(words.PlayOn, game.Tally.Rounds, game.Left())
	return s.show(Dialog{Kind: Question, Text: text, OK: s.say(words.Yes), Cancel: s.say(words.No)}).Button == OK
}

func (s *Session) summarise(game highLowGame, before string) {
	if game.Left() == 0 {
		before = prose.Lines(before, s.say(words.LastCard))
	}
	t, tip := game.Tally, ""
	if !s.Quick {
		tip = s.say(words.QuickTip)
	}
	s.Tell(prose.Paragraphs(before, s.say(words.Summary, t.Rounds, t.Wins, t.Draws, stats.WinRate(t), game.WithOdds, t.Rounds), tip))
}

func (s *Session) card(c highlow.Card) string { return s.say(words.Suits[c.Suit], c.Rank) }
