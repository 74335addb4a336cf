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
	hint, refused := Dialog{Kind: Entry, Field: "0123", IsSuggestion: true}, Dialog{Kind: Entry, Field: "1123"}
	cautious := Dialog{Kind: Question, OK: "Yes", Cancel: "No", Cautious: true}
	for _, c := range []struct {
		dialog Dialog
		input  string
		want   Answer
	}{
		{entry, "１２\r\n", Answer{Button: OK, Text: "１２"}},
		{entry, "\ufeff1", Answer{Button: OK, Text: "1"}},
		{entry, "\x82\x50\n", Answer{Button: OK, Text: "１"}},
		{entry, "ESC\n", Answer{Button: Cancel, Text: "ESC"}},
		{entry, "", Answer{Button: Cancel, Text: ""}},
		{hint, "\n", Answer{Button: OK, Text: "0123"}},
		{hint, "4567\n", Answer{Button: OK, Text: "4567"}},
		{refused, "\n", Answer{Button: OK, Text: ""}},
		{message, "\n", Answer{Button: OK, Text: ""}},
		{question, "\n", Answer{Button: OK, Text: ""}},
		{question, "what\nＮ\n", Answer{Button: Cancel, Text: "Ｎ"}},
		{question, "finish\n", Answer{Button: Extra, Text: "finish"}},
		{cautious, "x\n\n", Answer{Button: Cancel, Text: ""}},
		{cautious, "はい\n", Answer{Button: OK, Text: "はい"}},
	} {
		got, err := NewTerminal(strings.NewReader(c.input), io.Discard, words.English).Show(t.Context(), c.dialog)
		if got != c.want || err != nil {
			t.Errorf("%q: %+v, %v", c.input, got, err)
		}
	}
}
