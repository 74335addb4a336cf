package autostart

import (
	"os"
	"path/filepath"
	"strings"
)

func location() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "autostart", "hitoiki.desktop"), err
}

// A desktop entry unescapes twice: once as a string, once as a quoted argument.
var escape = strings.NewReplacer(`\`, `\\\\`, `"`, `\\"`, "`", "\\\\`", `$`, `\\$`, `%`, `%%`, "\n", `\n`)

func (e Entry) file() string {
	var quoted []string
	for _, arg := range e {
		quoted = append(quoted, `"`+escape.Replace(arg)+`"`)
	}
	return "[Desktop Entry]\nType=Application\nName=Hitoiki\nIcon=hitoiki\nExec=" + strings.Join(quoted, " ") + "\n"
}
