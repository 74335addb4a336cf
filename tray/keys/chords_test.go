package keys

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

var testKeys = []name{muhenkan, henkan, "H", "B", "K", "T", "1", modifier, enter, escape, space, tab}

// typist turns a script into events: +K presses, =K repeats, -K releases, K taps, and 50ms waits.
type typist struct {
	now  time.Time
	mods modifiers
}

func newTypist() *typist { return &typist{now: time.Unix(1, 0)} }

func (p *typist) events(word string) (events []event) {
	if wait, err := time.ParseDuration(word); err == nil {
		p.now = p.now.Add(wait)
		return nil
	}
	key := name(strings.TrimLeft(word, "+=-"))
	for _, sign := range []string{"+", "=", "-"} {
		if word == sign+string(key) || word == string(key) && sign != "=" {
			events = append(events, event{
				code: code(1 + slices.Index(testKeys, key)), name: key, down: sign != "-", repeat: sign == "=", mods: p.mods, at: p.now,
			})
			if key == modifier {
				p.mods = map[bool]modifiers{true: ctrl}[sign != "-"]
			}
		}
	}
	return events
}

func spell(e event) string {
	switch {
	case e.repeat:
		return "=" + string(e.name)
	case e.down:
		return "+" + string(e.name)
	}
	return "-" + string(e.name)
}

// runChords returns what the focused program gets, with the games in between.
func runChords(script string) (out []string, c *chords) {
	c = newChords(func(e event) { out = append(out, spell(e)) }, func(game string) { out = append(out, game) })
	c.bind(map[Key]string{{prefix: muhenkan, last: "H"}: "highlow", {prefix: muhenkan, last: "B"}: "hitblow", {mods: ctrl, last: "B"}: "daily"})
	p := newTypist()
	for word := range strings.FieldsSeq(script) {
		for _, e := range p.events(word) {
			c.feed(e)
		}
		c.expire(p.now)
	}
	return out, c
}

func TestChords(t *testing.T) {
	const m = "Muhenkan"
	for script, want := range map[string]string{
		"M":                                  "+M -M",
		"+M 500ms =M 900ms =M 900ms -M":      "+M -M",
		"+M 200ms +H":                        "highlow",
		"+M 10ms +H 59ms":                    "",
		"+M 10ms +H 60ms":                    "highlow",
		"+M 10ms H":                          "highlow",
		"+M 130ms +H 59ms -M -H":             "+M +H -M -H",
		"+M 150ms +H 50ms -M -H":             "highlow",
		"+M +H +T -M -H -T":                  "+M +H +T -M -H -T",
		"+M +H +1 60ms -1 -H -M":             "highlow +1 -1",
		"+H +M -H -M":                        "+H -H +M -M",
		"+M +modifier K -M -modifier":        "+M +modifier +K -K -M -modifier",
		"+M K H -M":                          "+M +K -K +H -H -M",
		"+M 1s +H 1s =H 1s =H -M 1s =H -H H": "highlow +H -H",
		"+M 1s H B -M":                       "highlow hitblow",
		"+modifier M +B -modifier =B -B":     "+modifier +M -M daily -modifier",
		"+M 2s H +M 1s H -M":                 "+M -M +H -H highlow", // the release was lost
		"+M 1s H 2s H":                       "highlow +H -H",       // and lost after a chord
		"+M +M -M":                           "+M -M +M -M",
		"+K +M 1s H -M":                      "+K highlow", // K sends no release
	} {
		out, _ := runChords(strings.ReplaceAll(script, "M", m))
		if got := strings.ReplaceAll(strings.Join(out, " "), m, "M"); got != want {
			t.Errorf("%s gives %s, want %s", script, got, want)
		}
	}
}

// randomTyping presses and releases keys with any overlap, and ends with all of them up.
func randomTyping(random *rand.Rand, keys []name) (script []string) {
	var down []name
	for range 1 + random.IntN(40) {
		key := keys[random.IntN(len(keys))]
		if i := slices.Index(down, key); i < 0 {
			down, script = append(down, key), append(script, "+"+string(key))
		} else if script[len(script)-2] == "+"+string(key) && random.IntN(3) == 0 {
			script = append(script, "="+string(key))
		} else {
			down, script = slices.Delete(down, i, i+1), append(script, "-"+string(key))
		}
		script = append(script, []string{"0ms", "0ms", "5ms", "40ms", "70ms", "250ms", "1200ms"}[random.IntN(7)])
	}
	for _, key := range down {
		script = append(script, "-"+string(key))
	}
	return script
}

// leftDown checks that presses and releases alternate, and returns the keys that end up down.
func leftDown(t *testing.T, script any, out []string) map[string]bool {
	t.Helper()
	down := map[string]bool{}
	for _, word := range out {
		if key := word[1:]; strings.Contains("+=-", word[:1]) {
			if down[key] == (word[0] == '+') {
				t.Fatalf("%v\ngives %v, with %s out of turn", script, out, word)
			}
			if down[key] = true; word[0] == '-' {
				delete(down, key)
			}
		}
	}
	return down
}

func TestTypingArrivesInOrderLessTheChords(t *testing.T) {
	chordsMade := 0
	for seed := range uint64(20_000) {
		script := randomTyping(rand.New(rand.NewPCG(seed, 0)), []name{muhenkan, muhenkan, henkan, "H", "H", "B", "K", modifier})
		out, c := runChords(strings.Join(script, " "))
		if down := leftDown(t, script, out); len(down) > 0 || c.state != idle || len(c.watched()) > 0 {
			t.Fatalf("seed %d: %v\ngives %v, and leaves %v and %+v", seed, script, out, down, c)
		}
		// Put each chord's keys back, and the presses must be the ones typed.
		typed := slices.DeleteFunc(slices.Clone(script), func(word string) bool { return word[0] != '+' })
		afterChord := false
		for _, word := range out {
			if word[0] == '-' || word[0] == '=' {
				continue
			}
			letter := map[string]string{"highlow": "+H", "hitblow": "+B", "daily": "+B"}[word]
			isChord := letter != "" && word != "daily"
			if isChord && len(typed) > 0 && typed[0] == "+Muhenkan" {
				typed, afterChord = typed[1:], true
			}
			if len(typed) == 0 || typed[0] != word && typed[0] != letter || isChord && !afterChord {
				t.Fatalf("seed %d: %v\ngives %v, with %s out of place", seed, script, out, word)
			}
			if typed, afterChord = typed[1:], isChord; isChord {
				chordsMade++
			}
		}
		if len(typed) > 0 {
			t.Fatalf("seed %d: %v\ngives %v, which loses %v", seed, script, out, typed)
		}
	}
	if chordsMade < 5000 {
		t.Errorf("only %d chords were made", chordsMade)
	}
}

var keyNames = map[string]string{
	"Muhenkan+H": "Muhenkan+H", "無変換＋Ｊ": "Muhenkan+J", " henkan + f12 ": "Henkan+F12", "ALT+ctrl+1": "Ctrl+Alt+1",
	"Ｓｕｐｅｒ　＋　space": "Super+Space", "Shift+F2": "Shift+F2",
	"": "", "H": "", "Muhenkan": "", "Muhenkan+": "", "Muhenkan+Ctrl+H": "", "Ctrl+HH": "", "Shift+F": "", "Hyper+H": "", "Ctrl+F13": "",
}

func TestParse(t *testing.T) {
	for text, want := range keyNames {
		if key, err := Parse(text); (err == nil) != (want != "") || key.String() != want {
			t.Errorf("%q: %v, %v", text, key, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range keyNames {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if key, err := Parse(text); err == nil {
			if again, err := Parse(fmt.Sprint(key)); again != key || (key.prefix == "") == (key.mods == 0) {
				t.Errorf("%q is %v, which reads back as %v, %v", text, key, again, err)
			}
		}
	})
}
