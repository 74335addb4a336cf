package autostart

import (
	"html"
	"os"
	"path/filepath"
)

func location() (string, error) {
	home, err := os.UserHomeDir()
	return filepath.Join(home, "Library", "LaunchAgents", "app.hitoiki.plist"), err
}

func (e Entry) file() string {
	text := `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>Label</key><string>app.hitoiki</string>
<key>RunAtLoad</key><true/>
<key>ProgramArguments</key><array>`
	for _, arg := range e {
		text += "<string>" + html.EscapeString(arg) + "</string>"
	}
	return text + "</array>\n</dict></plist>\n"
}
