package record

import "time"

// Day is a local calendar date, written YYYY-MM-DD.
type Day string

// DayOf is the date where the time was taken.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// dayNumber counts days from 1970.
type dayNumber int32

const secondsInADay = 24 * 60 * 60

func (d Day) number() dayNumber {
	t, _ := time.Parse(time.DateOnly, string(d)) // A Day is checked when it is read.
	return dayNumber(t.Unix() / secondsInADay)
}

func (n dayNumber) day() Day { return DayOf(time.Unix(int64(n)*secondsInADay, 0).UTC()) }

func (d Day) isValid() bool { return d == d.number().day() }
