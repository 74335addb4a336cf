package keys

import "testing"

// releaser is a back end that can only be released.
type releaser struct{ backend }

func (releaser) Release() bool { return false }

func TestAnEscEndsOnlyItsOwnGame(t *testing.T) {
	k, cancels := &Keyboard{Escaped: make(chan struct{}, 1), backend: releaser{}}, 0
	k.OnEscape(func() { cancels++ })
	k.escape()
	if cancels != 1 || len(k.Escaped) != 1 {
		t.Fatalf("%d dialogs were cancelled, and the channel has %d", cancels, len(k.Escaped))
	}
	if k.Release(); len(k.Escaped) != 0 {
		t.Error("the Esc is still there for the next game")
	}
}
