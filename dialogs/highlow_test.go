package dialogs

import (
	"testing"

	"hitoiki/dialogs/words"
	"hitoiki/games/highlow"
)

func TestOnlyALongerStreakIsANewBest(t *testing.T) {
	s := Session{Options: Options{Language: words.English}}
	for _, c := range []struct {
		streak, best int
		want         string
	}{
		{1, 5, ""},
		{2, 1, "2 wins in a row (best: 2)"},
		{5, 5, "5 wins in a row (best: 5)"},
		{6, 5, "6 wins in a row: a new personal best!"},
	} {
		if got := s.streakLine(played{highlow.Round{Streak: c.streak}, c.best}); got != c.want {
			t.Errorf("%d wins against a best of %d: %q", c.streak, c.best, got)
		}
	}
}
