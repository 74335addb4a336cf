package words

import (
	"os/exec"
	"strings"
)

// systemLocale asks the preferences, since a program started from the Finder has no LANG.
func systemLocale() string {
	list, _ := exec.Command("defaults", "read", "-g", "AppleLanguages").Output() // English if it fails
	return strings.TrimLeft(string(list), "( \n\"")
}
