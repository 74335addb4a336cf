package highlow

import (
	"math/rand/v2"
	"testing"
)

func TestAGameUsesEachCardOnce(t *testing.T) {
	for seed := range uint64(100) {
		game := New(rand.New(rand.NewPCG(seed, 0)))
		seen := map[Card]bool{game.Table(): true}
		for game.Left() > 0 {
			table, odds := game.Table(), game.Odds()
			if odds.Higher+odds.Lower+odds.Equal != game.Left() {
				t.Fatalf("%+v with %d left", odds, game.Left())
			}
			round := game.Play(High)
			if seen[round.Drawn] || round.Table != table || game.Table() != round.Drawn || !round.Valid() {
				t.Fatalf("seed %d: %+v", seed, round)
			}
			seen[round.Drawn] = true
		}
		if tally := game.Tally; len(seen) != 52 || tally.Rounds != 51 || tally.Wins+tally.Draws+tally.Misses != 51 || tally.Games != 1 {
			t.Fatalf("seed %d: %d cards, %+v", seed, len(seen), tally)
		}
	}
}

func TestCountingCardsWinsAsStated(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var wins, decided int
	for range 20_000 {
		game := New(random)
		for game.Left() > 0 {
			odds := game.Odds()
			game.Play(map[bool]Call{true: High, false: Low}[odds.Higher > odds.Lower])
		}
		if game.WithOdds != 51 {
			t.Fatalf("%d calls went with the odds", game.WithOdds)
		}
		wins, decided = wins+game.Tally.Wins, decided+51-game.Tally.Draws
	}
	if rate := 100 * float64(wins) / float64(decided); rate < PerfectWinRate-0.15 || rate > PerfectWinRate+0.15 {
		t.Errorf("win rate %.2f", rate)
	}
}

func TestOutcomesAndStreaks(t *testing.T) {
	game := Game{cards: []Card{{Spades, 2}, {Clubs, ace}, {Hearts, ace}, {Clubs, 13}, {Clubs, 5}, {Hearts, 10}}}
	for i, c := range []struct {
		call    Call
		outcome Outcome
		streak  int
	}{{High, Win, 1}, {High, Draw, 1}, {Low, Win, 2}, {High, Miss, 0}, {High, Win, 1}} {
		if round := game.Play(c.call); round.Outcome() != c.outcome || round.Streak != c.streak {
			t.Errorf("round %d: %+v", i+1, round)
		}
	}
	if game.Tally != (Tally{1, 5, 3, 1, 1, 2}) || game.WithOdds != 3 {
		t.Errorf("%+v", game)
	}
}

func TestWinRate(t *testing.T) {
	for tally, want := range map[Tally]int{
		{Rounds: 8, Wins: 1}: 13, {Rounds: 4, Wins: 2, Draws: 1}: 67, {Rounds: 3, Wins: 1}: 33, {Rounds: 1}: 0,
		{Rounds: 3, Draws: 3}: -1, {}: -1,
	} {
		if got, ok := tally.WinRate(); ok != (want >= 0) || ok && got != want {
			t.Errorf("%+v: %d, %v", tally, got, ok)
		}
	}
}

var calls = map[string]Call{
	"1": High, "１": High, "h": High, "Ｈ": High, " HiGh ": High, "ｈｉｇｈ": High, "ハイ": High, "ﾊｲ": High, "　はい　": High,
	"2": Low, "２": Low, "L": Low, "low": Low, "ロー": Low, "ﾛｰ": Low, "ろー": Low,
	"": "", "3": "", "12": "", "hi": "", "いいえ": "", "\xff": "",
}

func TestParseCall(t *testing.T) {
	for text, want := range calls {
		if got, ok := ParseCall(text); got != want || ok != (want != "") {
			t.Errorf("%q: %q, %v", text, got, ok)
		}
	}
}

func FuzzParseCall(f *testing.F) {
	for text := range calls {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		call, ok := ParseCall(text)
		if padded, _ := ParseCall("　" + text + " "); padded != call || ok != (call == High || call == Low) {
			t.Errorf("%q is %q, and with spaces %q", text, call, padded)
		}
	})
}

func TestOnlyAMissEndsAStreakFromAnEarlierGame(t *testing.T) {
	game := Game{Carried: 60, cards: []Card{{Spades, 2}, {Hearts, 2}, {Clubs, 9}, {Clubs, 5}, {Hearts, 10}}}
	for i, want := range []int{60, 61, 0, 1} {
		if round := game.Play(High); round.WholeStreak() != want || !round.Valid() {
			t.Errorf("round %d: %+v", i+1, round)
		}
	}
	if game.Tally.BestStreak != 61 {
		t.Errorf("%+v", game.Tally)
	}
}
