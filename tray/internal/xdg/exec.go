// Package xdg writes the parts of a desktop entry.
package xdg

import "strings"

// A desktop entry unescapes twice: once as a string, once as a quoted argument.
var escape = strings.NewReplacer(`\`, `\\\\`, `"`, `\\"`, "`", "\\\\`", `$`, `\\$`, `%`, `%%`, "\n", `\n`)

// Exec is the value that runs a program with these arguments.
func Exec(argv []string) string {
	var quoted []string
	for _, arg := range argv {
		quoted = append(quoted, `"`+escape.Replace(arg)+`"`)
	}
	return strings.Join(quoted, " ")
}
