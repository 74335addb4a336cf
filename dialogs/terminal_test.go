package dialogs

import (
	"io"
	"strings"
	"testing"

	"hitoiki/dialogs/words"
)

func TestTerminalAnswers(t *testing.T) {
	entry, message := Dialog{Kind: Entry, OK: "OK", Cancel: "Later"}, Dialog{Kind: Message, OK: "OK"}
	question := Dialog{Kind: Question, OK: "Next", Cancel: "Later", Extra: "Finish"}
	cautious := Dialog{Kind: Question, OK: "Yes", Cancel: "No", Cautious: true}
	for _, c := range []struct {
		dialog Dialog
		input  string
		want   Answer
	}{
		{entry, "１２\r\n", Answer{OK, "１２"}},
		{entry, "\ufeff1", Answer{OK, "1"}},
		{entry, "\x82\x50\n", Answer{OK, "１"}},
		{entry, "ESC\n", Answer{Cancel, "ESC"}},
		{entry, "", Answer{Cancel, ""}},
		{message, "\n", Answer{OK, ""}},
		{question, "\n", Answer{OK, ""}},
		{question, "what\nＮ\n", Answer{Cancel, "Ｎ"}},
		{question, "finish\n", Answer{Extra, "finish"}},
		{cautious, "x\n\n", Answer{Cancel, ""}},
		{cautious, "はい\n", Answer{OK, "はい"}},
	} {
		got, err := NewTerminal(strings.NewReader(c.input), io.Discard, words.English).Show(t.Context(), c.dialog)
		if got != c.want || err != nil {
			t.Errorf("%q: %+v, %v", c.input, got, err)
		}
	}
}
