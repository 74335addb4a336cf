package native

import (
	"runtime"
	"strings"

	"github.com/atotto/clipboard"
)

// Copy needs xclip, xsel or wl-copy on Linux, which stays behind to hold the text.
func Copy(text string) error {
	if runtime.GOOS == "windows" {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return clipboard.WriteAll(text)
}
