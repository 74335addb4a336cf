package native

import "strings"

// wrap breaks the long lines of an error after a clause. Left to itself, a dialog breaks short lines or none.
func wrap(text string) string {
	const longLine, enough = 100, 50 // bytes
	var out strings.Builder
	for line := range strings.Lines(text) {
		for isLong := len(line) > longLine; isLong && len(line) > enough+enough/2; {
			cut := len(line)
			for _, end := range []string{": ", ". ", ", ", "。", "、"} {
				if i := strings.Index(line[enough:], end); i >= 0 {
					cut = min(cut, enough+i+len(end))
				}
			}
			if strings.TrimSpace(line[cut:]) == "" {
				break
			}
			out.WriteString(line[:cut] + "\n")
			line = line[cut:]
		}
		out.WriteString(line)
	}
	return out.String()
}
