package dialogs

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"hitoiki/games/hitblow"
	"hitoiki/games/hitblow/coach"
)

// tutor has the coach work while the player thinks, at one lesson after another.
type tutor struct {
	lessons map[string]*lesson
	stop    context.CancelFunc
	ctx     context.Context
	working sync.WaitGroup

	mu        sync.Mutex // guards the two below
	plan      []*lesson
	isWorking bool
}

func newTutor() *tutor {
	t := &tutor{lessons: map[string]*lesson{}}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

// lesson is one question to the coach. Its answer may be read once ready is closed.
type lesson struct {
	work   func(context.Context) any
	answer any
	ready  chan struct{}
}

func (l *lesson) isReady() bool {
	select {
	case <-l.ready:
		return true
	default:
		return false
	}
}

func (t *tutor) lesson(work func(context.Context) any, question ...any) *lesson {
	name := fmt.Sprintln(question...)
	if t.lessons[name] == nil {
		t.lessons[name] = &lesson{work: work, ready: make(chan struct{})}
	}
	return t.lessons[name]
}

// These ignore errors: the replies are true, and a try is left.

func (t *tutor) hinting(run hitblow.Run) *lesson {
	return t.lesson(func(context.Context) any {
		advice, _ := coach.Advise(run.Rules, run.Clues())
		return advice
	}, "hint", run.Rules, run.Clues())
}

func (t *tutor) grading(run hitblow.Run) (lessons []*lesson) {
	for n := range run.Guesses {
		clues := run.Clues()[:n+1]
		lessons = append(lessons, t.lesson(func(ctx context.Context) any {
			grade, _ := coach.Review(ctx, run.Rules, clues)
			return grade
		}, "grade", run.Rules, clues))
	}
	return lessons
}

func (t *tutor) racing(run hitblow.Run) *lesson {
	return t.lesson(func(context.Context) any {
		return coach.Tries(run.Rules, run.Guesses[0], run.Secret)
	}, "race", run.Rules, run.Guesses[0], run.Secret)
}

// prepare plans what the next dialog may need. Since the secret is known, that includes the guess that finds it.
func (t *tutor) prepare(run hitblow.Run) {
	solved := run.Guess(run.Secret)
	t.follow(slices.Concat([]*lesson{t.hinting(run)}, t.grading(solved), []*lesson{t.racing(solved)}))
}

// follow replaces the plan.
func (t *tutor) follow(plan []*lesson) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.plan = plan
	if !t.isWorking && len(plan) > 0 {
		t.isWorking = true
		t.working.Go(t.work)
	}
}

func (t *tutor) work() {
	for l := t.next(); l != nil; l = t.next() {
		l.answer = l.work(t.ctx)
		close(l.ready)
	}
}

func (t *tutor) next() *lesson {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := slices.IndexFunc(t.plan, func(l *lesson) bool { return !l.isReady() })
	t.isWorking = i >= 0
	if i < 0 {
		return nil
	}
	return t.plan[i]
}

// dismiss is for good.
func (t *tutor) dismiss() {
	t.follow(nil)
	t.stop()
}

func (t *tutor) advice(run hitblow.Run) coach.Advice {
	t.prepare(run)
	hint := t.hinting(run)
	<-hint.ready
	return hint.answer.(coach.Advice)
}

// review leaves out what is not ready in time.
func (t *tutor) review(run hitblow.Run, patience time.Duration) Review {
	r := Review{Clues: run.Clues(), isScored: !run.Helped && run.Last != hitblow.GaveUp}
	if len(r.Clues) == 0 {
		return r
	}
	plan := append(t.grading(run), t.racing(run))
	t.follow(plan)
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for _, l := range plan {
		select {
		case <-l.ready:
		case <-ctx.Done():
		}
		if !l.isReady() {
			break
		}
		switch answer := l.answer.(type) {
		case coach.Grade:
			r.Grades = append(r.Grades, answer)
		case int:
			r.CoachTries = answer
		}
	}
	return r
}
