package review

import (
	"testing"
	"time"

	"hitoiki/games/hitblow"
	"hitoiki/games/hitblow/coach"
)

func TestAHintDoesNotWaitForAnotherJob(t *testing.T) {
	p := NewPrefetcher()
	started, finish := make(chan struct{}), make(chan struct{})
	p.setPlan([]func(){func() { close(started); <-finish }})
	<-started
	defer p.Wait()
	defer close(finish)
	run := hitblow.Run{Stage: 1, Secret: hitblow.CodeOf(1357)}.Guess(hitblow.CodeOf(1234))
	advice := make(chan coach.Advice, 1)
	go func() { advice <- p.Advice(run) }()
	select {
	case got := <-advice:
		if len(got.Secrets) != 720 {
			t.Errorf("%d secrets", len(got.Secrets))
		}
	case <-time.After(10 * time.Second):
		t.Error("the hint is waiting")
	}
}
