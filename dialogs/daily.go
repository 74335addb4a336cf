package dialogs

import (
	"strconv"
	"strings"
	"time"

	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/record"
)

// reopenPatience is for the review of a puzzle that was played earlier, for which the coach has had no time.
const reopenPatience = time.Second

// clipboard is a Screen that has one.
type clipboard interface{ Copy(text string) error }

// daily keeps the date that it began on, however long the player takes.
func (s *Session) daily() {
	s.title = words.Daily
	t, patience := sitting{Session: s, slot: record.PuzzleOf(s.now())}, s.screen.Patience()
	t.resume()
	if t.run.Solved() || t.run.Lost() {
		patience = max(patience, reopenPatience)
	} else if !t.playStage() {
		return
	}
	if t.show(Dialog{Kind: Message, Text: t.outcome(patience), OK: t.say(words.Next), Cancel: t.say(words.Close)}).Button == OK {
		t.share()
	}
}

func (t *sitting) share() {
	grid := t.grid()
	text := paragraphs(grid, t.say(words.ShareNote))
	board, canCopy := t.screen.(clipboard)
	if !canCopy {
		t.Tell(text)
	} else if t.show(Dialog{Kind: Question, Text: text, OK: t.say(words.Copy), Cancel: t.say(words.Close)}).Button == OK {
		if err := board.Copy(grid); err != nil {
			t.Tell(t.say(words.NotCopied, err))
		}
	}
}

// grid shows how near each guess came, and not in which places.
func (t *sitting) grid() string {
	v, tries := t.view(), "X"
	if t.run.Solved() {
		tries = strconv.Itoa(len(t.run.Guesses))
	}
	rows := []string{join("  ", []string{
		t.say(words.ShareTitle, t.slot, tries, hitblow.MaxTries), v.streak(words.ShareStreak, v.State.Daily(v.Now).Streak),
	})}
	for _, clue := range t.run.Clues() {
		hits, blows := clue.Reply.Hits, clue.Reply.Blows
		rows = append(rows, strings.Repeat("●", hits)+strings.Repeat("○", blows)+strings.Repeat("・", len(clue.Guess)-hits-blows))
	}
	return lines(rows...)
}

func dailyNote(v View) string {
	switch run := v.State.Run(record.PuzzleOf(v.Now)); {
	case run.Solved() || run.Lost():
		return v.Say(words.DailyDone)
	case run.Open():
		return v.Say(words.DailyWaiting)
	}
	return ""
}

func dailyStats(v View) string {
	d := v.State.Daily(v.Now)
	if d.Solved+d.Lost == 0 {
		return ""
	}
	tally := v.list(v.Say(words.DailySolved, d.Solved, d.Solved+d.Lost), v.streak(words.ShareStreak, d.Streak), v.streak(words.DailyBest, d.BestStreak))
	return lines(tally, v.triesChart(v.State.PuzzleTries()))
}
