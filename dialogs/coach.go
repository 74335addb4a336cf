package dialogs

import (
	"context"
	"slices"
	"strings"
	"time"

	"hitoiki/dialogs/words"
	"hitoiki/games/hitblow"
	"hitoiki/games/hitblow/coach"
)

const (
	secretsListed = 12
	secretsInARow = 6
)

// tutor works out the coach's answer to each position of a stage while the player thinks.
type tutor struct {
	rules   hitblow.Rules
	lessons []*lesson // one for each number of guesses made
	ctx     context.Context
	cancel  context.CancelFunc
}

type lesson struct {
	clues  []hitblow.Clue
	advice coach.Advice
	ready  chan struct{}
}

// prepare starts on the positions up to the run's present one, one after another.
func (t *tutor) prepare(run hitblow.Run) {
	clues := run.Clues()
	known := len(t.lessons) - 1
	if known < 0 || known > len(clues) || t.rules != run.Rules || !slices.Equal(t.lessons[known].clues, clues[:known]) {
		t.dismiss()
		*t = tutor{rules: run.Rules}
		t.ctx, t.cancel = context.WithCancel(context.Background())
	}
	for n := len(t.lessons); n <= len(clues); n++ {
		l, earlier, ctx := &lesson{clues: clues[:n], ready: make(chan struct{})}, t.lessons, t.ctx
		t.lessons = append(t.lessons, l)
		go func() {
			defer close(l.ready)
			if n > 0 {
				<-earlier[n-1].ready
			}
			if ctx.Err() == nil {
				l.advice, _ = coach.Advise(run.Rules, l.clues) // the replies are true, and a try is left
			}
		}()
	}
}

// dismiss drops the lessons that have not begun.
func (t *tutor) dismiss() {
	if t.cancel != nil {
		t.cancel()
	}
}

func (t *tutor) advice(guesses int) coach.Advice {
	<-t.lessons[guesses].ready
	return t.lessons[guesses].advice
}

// guessFor gives the coach's guess after these clues, if it is ready in time.
func (t *tutor) guessFor(clues []hitblow.Clue, deadline time.Time) (guess hitblow.Code, ok bool) {
	if len(clues) >= len(t.lessons) || !slices.Equal(t.lessons[len(clues)].clues, clues) {
		return guess, false
	}
	l := t.lessons[len(clues)]
	select {
	case <-l.ready:
	case <-time.After(max(time.Until(deadline), time.Millisecond)):
		return guess, false
	}
	return l.advice.Guess, len(l.advice.Secrets) > 0
}

// review goes through the stage's guesses.
func (t *sitting) review() string {
	clues := t.run.Clues()
	if len(clues) == 0 {
		return ""
	}
	deadline := time.Now().Add(t.screen.Patience())
	secrets := t.run.Rules.Codes()
	rows, legend := []string{t.say(words.ReviewHeading)}, ""
	for i, clue := range clues {
		possible := slices.Contains(secrets, clue.Guess)
		secrets = slices.DeleteFunc(secrets, func(secret hitblow.Code) bool { return !clue.Fits(secret) })
		row := t.clue(clue)
		if clue.Guess != t.run.Secret {
			row = t.say(words.ReviewLeft, row, len(secrets))
		}
		switch guess, ok := t.coach.guessFor(clues[:i], deadline); {
		case i == 0 && t.run.Rules == hitblow.Standard:
			row += t.say(words.ReviewOpening)
		case ok && guess == clue.Guess:
			row += t.say(words.ReviewAgreed)
		case ok:
			row += t.say(words.ReviewCoach, guess)
		}
		if !possible {
			row, legend = row+t.say(words.ReviewMark), t.say(words.ReviewLegend)
		}
		rows = append(rows, row)
	}
	return lines(append(rows, legend)...)
}

// AdviceText is a hint, for the dialog and the command alike.
func AdviceText(language words.Language, advice coach.Advice) string {
	rows := []string{language.Say(words.SecretsFit, len(advice.Secrets))}
	if len(advice.Secrets) <= secretsListed {
		for secrets := range slices.Chunk(advice.Secrets, secretsInARow) {
			var row []string
			for _, secret := range secrets {
				row = append(row, secret.String())
			}
			rows = append(rows, strings.Join(row, "  "))
		}
	}
	verdict := words.GoodGuess
	if advice.Exact {
		verdict = words.BestGuess
	}
	return lines(append(rows, language.Say(verdict, advice.Guess))...)
}
