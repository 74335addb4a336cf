package sound

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"
	"testing"
)

var hertz = map[string]float64{
	"rest": 0, "G3": 196, "A3": 220, "A♯3": 233.08, "B3": 246.94, "C4": 261.63, "E4": 329.63, "G4": 392, "A4": 440, "B4": 493.88,
	"C5": 523.25, "E5": 659.26, "A5": 880,
}

func TestPitchAndLengthOfEachNote(t *testing.T) {
	for score, tune := range map[string]Tune{
		"A5/20":             Refused,
		"G4/20 E4/20 C4/20": Taken,
		"C5/8 A4/8 B4/8 G4/8 C5/8 A4/8 B4/8 G4/8 C5/4 E5/4 C5/4":         Cleared,
		"A3/4 A3/4 A3/8 A3/4 rest/8 C4/4 B3/8 B3/4 A3/8 A♯3/4 G3/8 A3/4": GameOver,
	} {
		wav := tune.wav()
		rate := int(binary.LittleEndian.Uint32(wav[24:]))
		samples := make([]int16, binary.LittleEndian.Uint32(wav[40:])/2)
		if n, err := binary.Decode(wav[44:], binary.LittleEndian, samples); err != nil || n != len(wav)-44 {
			t.Fatal(n, err)
		}
		for written := range strings.FieldsSeq(score) {
			name, length, _ := strings.Cut(written, "/")
			fraction, _ := strconv.Atoi(length)
			note := samples[:2*rate/fraction] // A whole note is two seconds.
			samples = samples[len(note):]
			pitch, peak := measure(note, rate)
			edge := max(math.Abs(float64(note[1])), math.Abs(float64(note[len(note)-2])))
			if math.Abs(pitch-hertz[name]) > hertz[name]/200 || peak > 0.15 || edge > 50 || (peak < 0.02) != (name == "rest") {
				t.Errorf("%s in %s: %.1f Hz, peak %.2f, edge %.0f", written, score, pitch, peak, edge)
			}
		}
		if len(samples) > 0 {
			t.Errorf("%s: %d samples are left over", score, len(samples))
		}
	}
}

func measure(note []int16, rate int) (pitch, peak float64) {
	var rises []int
	for i := 1; i < len(note); i++ {
		peak = max(peak, float64(note[i])/math.MaxInt16)
		if note[i-1] < 0 && note[i] > 0 {
			rises = append(rises, i)
		}
	}
	if len(rises) < 2 {
		return 0, peak
	}
	return float64(rate*(len(rises)-1)) / float64(rises[len(rises)-1]-rises[0]), peak
}
