package review

import (
	"math"
	"slices"

	"hitoiki/dialogs/internal/prose"
	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/hitblow/coach"
)

// lesson is about the guess that gave away the largest share. It is empty if every guess was good.
func (r Review) lesson(s Style) string {
	worst, least := -1, goodShare
	for i, g := range r.Grades {
		if g.Keeps() < least {
			worst, least = i, g.Keeps()
		}
	}
	if worst < 0 {
		return ""
	}
	earlier, played, better := r.Clues[:worst], r.Clues[worst].Guess, r.Grades[worst].Best
	secrets, _ := coach.Fitting(r.Rules, earlier) // The coach has graded these clues, so they do not contradict each other.
	playedLeaves, betterLeaves := meanLeft(secrets, played), meanLeft(secrets, better)
	narrows, isProbe := betterLeaves < playedLeaves, !slices.Contains(secrets, better)

	var reason, probe string
	switch by := hitblow.RuledOutBy(earlier, played); {
	case by > 0 && (!isProbe || !narrows): // Where the better guess is ruled out too, the figures explain more.
		clue := earlier[by-1]
		reason = s.Language.Say(words.LessonRuledOut, worst+1, s.digits(clue.Guess), hitblow.Compare(played, clue.Guess), clue.Reply)
	case narrows:
		reason = s.Language.Say(words.LessonNarrows, worst+1, playedLeaves, s.digits(better), betterLeaves)
	default:
		reason = s.Language.Say(words.LessonPlain, worst+1, s.digits(better))
	}
	if isProbe {
		probe = s.Language.Say(words.LessonProbe, s.digits(better))
	}
	return prose.Lines(reason, probe)
}

// meanLeft is how many secrets still fit after a guess, on average. It is rounded as it is shown, so that
// a lesson never compares two figures that look the same.
func meanLeft(secrets []hitblow.Code, guess hitblow.Code) float64 {
	sizes := map[hitblow.Reply]int{}
	for _, secret := range secrets {
		sizes[hitblow.Compare(secret, guess)]++
	}
	total := 0
	for _, size := range sizes {
		total += size * size
	}
	return math.Round(10*float64(total)/float64(len(secrets))) / 10
}
