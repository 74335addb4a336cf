package journal

import "testing"

func TestACacheOfAnotherVersionIsIgnored(t *testing.T) {
	dir := t.TempDir()
	for _, c := range []struct {
		version     string
		worth, want int
	}{{"1", 1, 1}, {"1", 5, 1}, {"2", 5, 5}} {
		j := Open(dir, Format[int]{c.version, func(sum *int, _ []byte) error { *sum += c.worth; return nil }, func(sum int) int { return sum }})
		if c.worth == 1 {
			if err := j.Append([]byte("line"), nil); err != nil {
				t.Fatal(err)
			}
		}
		if got, _, err := j.Read(); got != c.want || err != nil {
			t.Errorf("%+v: %d, %v", c, got, err)
		}
		j.SaveCache()
	}
}
