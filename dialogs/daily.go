package dialogs

import (
	"strconv"
	"strings"
	"time"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/internal/stats"
	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/record"
)

// reopenTimeout is for the review of a puzzle that was played earlier, for which the coach has had no time.
const reopenTimeout = time.Second

// clipboard is a Screen that has one.
type clipboard interface{ Copy(text string) error }

// daily keeps the date that it began on, however long the player takes.
func (s *Session) daily() {
	s.title = words.Daily
	g, timeout := hitBlowGame{Session: s, slot: record.PuzzleOf(s.now())}, s.screen.Patience()
	g.resume()
	if g.run.Solved() || g.run.Lost() {
		timeout = max(timeout, reopenTimeout)
	} else if !g.playStage() {
		return
	}
	if g.show(Dialog{Kind: Message, Text: g.outcome(timeout), OK: g.say(words.Next), Cancel: g.say(words.Close)}).Button == OK {
		g.share()
	}
}

func (g *hitBlowGame) share() {
	grid := g.grid()
	text := prose.Paragraphs(grid, g.say(words.ShareNote))
	board, canCopy := g.screen.(clipboard)
	if !canCopy {
		g.Tell(text)
	} else if g.show(Dialog{Kind: Question, Text: text, OK: g.say(words.Copy), Cancel: g.say(words.Close)}).Button == OK {
		if err := board.Copy(grid); err != nil {
			g.Tell(g.say(words.NotCopied, err))
		}
	}
}

// grid shows how near each guess came, and not in which places.
func (g *hitBlowGame) grid() string {
	v, tries := g.view(), "X"
	if g.run.Solved() {
		tries = strconv.Itoa(len(g.run.Guesses))
	}
	rows := []string{prose.Join("  ",
		g.say(words.ShareTitle, g.slot, tries, hitblow.MaxTries), stats.View(v).Streak(words.ShareStreak, v.State.Daily(v.Now).Streak),
	)}
	for _, clue := range g.run.Clues() {
		hits, blows := clue.Reply.Hits, clue.Reply.Blows
		rows = append(rows, strings.Repeat("●", hits)+strings.Repeat("○", blows)+strings.Repeat("・", len(clue.Guess)-hits-blows))
	}
	return prose.Lines(rows...)
}
