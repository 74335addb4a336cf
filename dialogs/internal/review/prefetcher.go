package review

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"hitoiki/games/hitblow"
	"hitoiki/games/hitblow/coach"
)

// Prefetcher has the coach work while the player thinks, at one job after another.
type Prefetcher struct {
	jobs    map[string]*job
	stop    context.CancelFunc
	ctx     context.Context
	working sync.WaitGroup

	mu        sync.Mutex // guards the two below
	plan      []*job
	isWorking bool
}

func NewPrefetcher() *Prefetcher {
	t := &Prefetcher{jobs: map[string]*job{}}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

// job is one question to the coach. Its answer may be read once ready is closed.
type job struct {
	work   func(context.Context) any
	answer any
	ready  chan struct{}
}

func (l *job) isReady() bool {
	select {
	case <-l.ready:
		return true
	default:
		return false
	}
}

func (t *Prefetcher) job(work func(context.Context) any, question ...any) *job {
	name := fmt.Sprintln(question...)
	if t.jobs[name] == nil {
		t.jobs[name] = &job{work: work, ready: make(chan struct{})}
	}
	return t.jobs[name]
}

// These ignore errors: the replies are true, and a try is left.

func (t *Prefetcher) hinting(run hitblow.Run) *job {
	return t.job(func(context.Context) any {
		advice, _ := coach.Advise(run.Rules, run.Clues())
		return advice
	}, "hint", run.Rules, run.Clues())
}

func (t *Prefetcher) grading(run hitblow.Run) (jobs []*job) {
	for n := range run.Guesses {
		clues := run.Clues()[:n+1]
		jobs = append(jobs, t.job(func(ctx context.Context) any {
			grade, _ := coach.Review(ctx, run.Rules, clues)
			return grade
		}, "grade", run.Rules, clues))
	}
	return jobs
}

func (t *Prefetcher) racing(run hitblow.Run) *job {
	return t.job(func(context.Context) any {
		return coach.Tries(run.Rules, run.Guesses[0], run.Secret)
	}, "race", run.Rules, run.Guesses[0], run.Secret)
}

// Prepare plans what the next dialog may need. Since the secret is known, that includes the guess that finds it.
func (t *Prefetcher) Prepare(run hitblow.Run) {
	solved := run.Guess(run.Secret)
	t.follow(slices.Concat([]*job{t.hinting(run)}, t.grading(solved), []*job{t.racing(solved)}))
}

// follow replaces the plan.
func (t *Prefetcher) follow(plan []*job) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.plan = plan
	if !t.isWorking && len(plan) > 0 {
		t.isWorking = true
		t.working.Go(t.work)
	}
}

func (t *Prefetcher) work() {
	for l := t.next(); l != nil; l = t.next() {
		l.answer = l.work(t.ctx)
		close(l.ready)
	}
}

func (t *Prefetcher) next() *job {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := slices.IndexFunc(t.plan, func(l *job) bool { return !l.isReady() })
	t.isWorking = i >= 0
	if i < 0 {
		return nil
	}
	return t.plan[i]
}

// Stop is for good.
func (t *Prefetcher) Stop() {
	t.follow(nil)
	t.stop()
}

func (t *Prefetcher) Advice(run hitblow.Run) coach.Advice {
	t.Prepare(run)
	hint := t.hinting(run)
	<-hint.ready
	return hint.answer.(coach.Advice)
}

// Review leaves out what is not ready in time.
func (t *Prefetcher) Review(run hitblow.Run, patience time.Duration) Review {
	r := Review{Clues: run.Clues(), IsScored: !run.Helped && run.Last != hitblow.GaveUp}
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

// Wait returns once the coach has stopped.
func (t *Prefetcher) Wait() { t.working.Wait() }
