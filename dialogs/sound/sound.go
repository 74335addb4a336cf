// Package sound makes the games' four tunes, and plays them with what the system has.
package sound

import (
	"context"
	"encoding/binary"
	"log"
	"math"
	"sync"
	"time"
)

const (
	sampleRate = 44100
	wholeNote  = 2 * sampleRate // At 120 quarter notes a minute.
	volume     = 0.08 * math.MaxInt16
	fade       = sampleRate * 4 / 1000 // At each end of a note, so that it does not click.
	longest    = 10 * time.Second      // A player that takes longer is stuck.
)

// pitch is a MIDI note number.
type pitch int

const (
	rest pitch = 0
	g3   pitch = 55
	a3   pitch = 57
	as3  pitch = 58
	b3   pitch = 59
	c4   pitch = 60
	e4   pitch = 64
	g4   pitch = 67
	a4   pitch = 69
	b4   pitch = 71
	c5   pitch = 72
	e5   pitch = 76
	a5   pitch = 81
)

type note struct {
	pitch    pitch
	fraction int // 8 is an eighth note
}

// Tune is a few notes.
type Tune []note

// The tunes.
var (
	Refused  = Tune{{a5, 20}}
	Taken    = Tune{{g4, 20}, {e4, 20}, {c4, 20}}
	Cleared  = Tune{{c5, 8}, {a4, 8}, {b4, 8}, {g4, 8}, {c5, 8}, {a4, 8}, {b4, 8}, {g4, 8}, {c5, 4}, {e5, 4}, {c5, 4}}
	GameOver = Tune{{a3, 4}, {a3, 4}, {a3, 8}, {a3, 4}, {rest, 8}, {c4, 4}, {b3, 8}, {b3, 4}, {a3, 8}, {as3, 4}, {g3, 8}, {a3, 4}}
)

// wav is the tune in square waves: 16-bit PCM, one channel.
func (t Tune) wav() []byte {
	samples := 0
	for _, n := range t {
		samples += wholeNote / n.fraction
	}
	le := binary.LittleEndian
	data := le.AppendUint32(append(make([]byte, 0, 44+2*samples), "RIFF"...), uint32(36+2*samples))
	data = append(data, "WAVEfmt "...)
	for _, field := range []uint32{16, 1 | 1<<16, sampleRate, 2 * sampleRate, 2 | 16<<16} {
		data = le.AppendUint32(data, field)
	}
	data = le.AppendUint32(append(data, "data"...), uint32(2*samples))
	for _, n := range t {
		length := wholeNote / n.fraction
		hertz := 440 * math.Pow(2, float64(n.pitch-a4)/12)
		for i := range length {
			level := volume * float64(min(i, length-1-i, fade)) / fade
			if n.pitch == rest {
				level = 0
			} else if int(2*hertz*float64(i)/sampleRate)%2 == 1 {
				level = -level
			}
			data = le.AppendUint16(data, uint16(int16(level)))
		}
	}
	return data
}

var playing struct {
	sync.Mutex
	stop func()
}

// Start plays a tune in the background, in place of any that is playing.
func Start(tune Tune) {
	ctx, cancel := context.WithTimeout(context.Background(), longest)
	done := make(chan struct{})
	playing.Lock()
	defer playing.Unlock()
	stopLast := playing.stop
	playing.stop = func() {
		cancel()
		<-done
	}
	go func() {
		defer close(done)
		defer cancel()
		if stopLast != nil {
			stopLast()
		}
		if err := play(ctx, tune.wav()); err != nil && ctx.Err() == nil {
			log.Print(err)
		}
	}()
}

// Stop ends any tune, so that no player outlives the program.
func Stop() {
	playing.Lock()
	defer playing.Unlock()
	if playing.stop != nil {
		playing.stop()
	}
}

// Check plays a moment of silence, and reports why it could not.
func Check(ctx context.Context) error { return play(ctx, Tune{{rest, 20}}.wav()) }
