// Package review grades a Hit & Blow stage in the background, and puts the result into words.
package review

import (
	"fmt"
	"math"
	"slices"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/hitblow/coach"
)

// poorCost is where a guess is marked as poor: from one point, as it is shown.
const poorCost = 0.95

// Review is the coach's verdict on a stage.
type Review struct {
	Clues      []hitblow.Clue
	Grades     []coach.Grade // of the first clues, or of all
	CoachTries int           // for the same secret from the same opening; 0 if not known

	IsScored bool // so that its points can be split, once it has ended
}

// Text is the review, for the dialog and the command alike.
func (r Review) Text(o Style) string {
	if len(r.Clues) == 0 {
		return ""
	}
	rows := []string{o.Language.Say(words.ReviewHeading)}
	for i := range r.Clues {
		rows = append(rows, r.row(o, i))
	}
	var tries, legend string
	if r.CoachTries > 0 {
		tries = o.Language.Say(words.ReviewTries, r.CoachTries)
	}
	if !r.isExact() {
		legend = o.Language.Say(words.ReviewEstimate)
	}
	return prose.Paragraphs(prose.Lines(rows...), prose.Lines(r.split(o.Language), tries, legend))
}

// row lines up in a proportional font: up to its mark, each has the same signs between as many digits.
func (r Review) row(o Style, i int) string {
	clue := r.Clues[i]
	row := fmt.Sprintf("%02d   %s   %dH%dB", i+1, prose.Digits(clue.Guess, o.CircledDigits), clue.Reply.Hits, clue.Reply.Blows)
	if i >= len(r.Grades) {
		return row
	}
	g, left := r.Grades[i], ""
	if clue.Reply.Hits < len(clue.Guess) {
		left = o.Language.Say(words.ReviewFit, g.Left)
	}
	return prose.Join("   ", row, verdict(o, g), left)
}

func verdict(o Style, g coach.Grade) string {
	mark, cost := "△", fmt.Sprintf("%.1f", g.Cost)
	if cost == "0.0" {
		cost = fmt.Sprintf("%.2f", max(g.Cost, 0.01))
	}
	switch {
	case g.Cost == 0:
		return "◎" + roughly(g.Exact)
	case g.Cost < poorCost:
		mark = "○"
	}
	return o.Language.Say(words.ReviewCost, mark+" "+roughly(g.Exact)+"−"+cost, prose.Digits(g.Best, o.CircledDigits))
}

// split counts in tenths, and gives luck the rest, so that the line adds up as it is written.
func (r Review) split(language words.Language) string {
	last, points := r.Clues[len(r.Clues)-1], 0
	isSolved := last.Reply.Hits == len(last.Guess)
	if !r.IsScored || len(r.Grades) < len(r.Clues) || !isSolved && len(r.Clues) < hitblow.MaxTries {
		return ""
	}
	if isSolved {
		points = hitblow.Points(len(r.Clues))
	}
	var costs float64
	for _, g := range r.Grades {
		costs += g.Cost
	}
	perfect, cost := math.Round(10*r.Grades[0].Before), math.Round(10*costs)
	luck, sign := float64(10*points)-perfect+cost, "+"
	if luck < 0 {
		luck, sign = -luck, "−"
	}
	figure := func(tenths float64, isExact bool) string { return fmt.Sprintf("%s%.1f", roughly(isExact), tenths/10) }
	return language.Say(words.ReviewSplit, figure(perfect, r.Grades[0].Exact), figure(cost, r.isExact()), sign, figure(luck, r.isExact()), points)
}

func (r Review) isExact() bool {
	return !slices.ContainsFunc(r.Grades, func(g coach.Grade) bool { return !g.Exact })
}

func roughly(isExact bool) string {
	if isExact {
		return ""
	}
	return "≈"
}

// Style is the settings that change a review's text.
type Style struct {
	Language      words.Language
	CircledDigits bool
}
