package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"hitoiki/games/highlow"
	"hitoiki/games/hitblow"
)

const version = 1

// Day is a local calendar date, written YYYY-MM-DD.
type Day string

// DayOf is the date where the time was taken.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

func (d Day) plus(days int) Day {
	t, _ := time.Parse(time.DateOnly, string(d)) // a Day is checked when it is read
	return DayOf(t.AddDate(0, 0, days))
}

// Slot names a Hit & Blow run: a day's puzzle, or OpenRun.
type Slot string

// OpenRun is the slot of the ordinary run.
const OpenRun Slot = ""

// PuzzleOf is the slot of that date's puzzle.
func PuzzleOf(t time.Time) Slot { return Slot(DayOf(t)) }

type game string

const (
	highLow game = "highlow"
	hitBlow game = "hitblow"
	daily   game = "daily"
)

// event is one line. It holds all that its move needs, so a damaged line costs no other.
type event struct {
	Version int       `json:"v"`
	At      time.Time `json:"at"`
	Game    game      `json:"game"`
	Day     Day       `json:"day,omitempty"`
	*highlow.Round
	stage
}

// stage is a hitblow.Run as it is stored.
type stage struct {
	Move    hitblow.Move   `json:"move,omitempty"`
	Stage   int            `json:"stage,omitempty"`
	Banked  int            `json:"banked,omitempty"`
	Seal    seal           `json:"seal,omitzero"`
	Guesses []hitblow.Code `json:"guesses,omitempty"`
	Helped  bool           `json:"hinted,omitempty"`
	Repeats bool           `json:"repeats,omitempty"`
}

func roundEvent(at time.Time, round highlow.Round) event {
	return event{Version: version, At: at.Truncate(time.Second), Game: highLow, Round: &round}
}

func runEvent(at time.Time, slot Slot, r hitblow.Run) event {
	e := event{Version: version, At: at.Truncate(time.Second), Game: hitBlow, Day: Day(slot)}
	if slot != OpenRun {
		e.Game = daily
	}
	e.stage = stage{r.Last, r.Stage, r.Banked, sealOf(r.Secret, at), r.Guesses, r.Helped, r.Rules == hitblow.Repeats}
	return e
}

func (s stage) run() hitblow.Run {
	r := hitblow.Run{Stage: s.Stage, Banked: s.Banked, Secret: s.Seal.secret(), Helped: s.Helped, Last: s.Move}
	if len(s.Guesses) > 0 {
		r.Guesses = s.Guesses
	}
	if s.Repeats {
		r.Rules = hitblow.Repeats
	}
	return r
}

var (
	errDamaged = errors.New("not an event")
	errNewer   = errors.New("an event of a newer version")
)

func parseEvent(line []byte) (event, error) {
	var e event
	err := json.Unmarshal(line, &e)
	if err != nil {
		// A newer version may give the other keys any type.
		var head struct{ V int }
		_ = json.Unmarshal(line, &head) // if this fails too, V stays 0
		e.Version = head.V
	}
	switch {
	case e.Version > version:
		return event{}, errNewer
	case err != nil || e.Version != version || e.At.IsZero() || !e.valid():
		return event{}, errDamaged
	}
	return e, nil
}

func (e event) valid() bool {
	switch e.Game {
	case highLow:
		return e.Round != nil && e.Valid()
	case hitBlow:
		return e.Day == "" && e.Seal != 0 && e.run().Valid()
	case daily:
		return e.Day == e.Day.plus(0) && e.Seal != 0 && e.run().Valid()
	}
	return false
}

// seal keeps a secret from a casual look. It is no encryption: docs/record.md says how to open it.
type seal uint32

const (
	sealFactor  = 0x9e3779b1
	sealInverse = 0x0e8b2f51 // their product is 1, modulo 2³²
)

func sealOf(secret hitblow.Code, at time.Time) seal {
	salt := 1 + at.Nanosecond()/1000%400_000
	return seal(salt*10000+secret.Number()) * sealFactor
}

func (s seal) secret() hitblow.Code { return hitblow.CodeOf(int(s * sealInverse % 10000)) }

// MarshalText writes letters only, so that no run of digits can be taken for the secret.
func (s seal) MarshalText() ([]byte, error) {
	text := make([]byte, 8)
	for i := range text {
		text[i] = 'a' + byte(s>>(28-4*i)&15)
	}
	return text, nil
}

func (s *seal) UnmarshalText(text []byte) error {
	*s = 0
	for _, letter := range text {
		if len(text) != 8 || letter < 'a' || letter > 'p' {
			return fmt.Errorf("%s is not a seal", strconv.Quote(string(text)))
		}
		*s = *s<<4 | seal(letter-'a')
	}
	return nil
}
