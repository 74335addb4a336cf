package wayland

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

type swayBinding struct {
	parts   []string
	command string
}

// swayConfig is what its files bind in the default mode.
type swayConfig struct {
	bindings  []swayBinding
	variables map[string]string
	included  map[string]bool
}

func readSwayConfig(path string) []swayBinding {
	c := swayConfig{variables: map[string]string{}, included: map[string]bool{}}
	c.include(path)
	return c.bindings
}

func (c *swayConfig) include(path string) {
	if c.included[path] {
		return
	}
	c.included[path] = true
	text, _ := os.ReadFile(path) // sway could not read it either
	var blocks [][]string        // each line of a block continues the line that opened it
	for line := range strings.Lines(strings.ReplaceAll(string(text), "\\\n", "")) {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0][0] == '#':
		case fields[0] == "}":
			blocks = blocks[:max(0, len(blocks)-1)]
		case fields[len(fields)-1] == "{":
			blocks = append(blocks, fields[:len(fields)-1])
		default:
			c.obey(append(slices.Concat(blocks...), fields...), filepath.Dir(path))
		}
	}
}

func (c *swayConfig) obey(fields []string, dir string) {
	if len(fields) > 2 && fields[0] == "mode" && strings.Trim(fields[1], `"'`) == "default" {
		fields = fields[2:]
	}
	args := slices.DeleteFunc(slices.Clone(fields[1:]), func(arg string) bool { return strings.HasPrefix(arg, "--") })
	if len(args) == 0 {
		return
	}
	switch first, rest := c.expand(args[0]), c.expand(strings.Join(args[1:], " ")); fields[0] {
	case "set":
		c.variables[args[0]] = rest
	case "include":
		pattern := os.ExpandEnv(first)
		if inHome, ok := strings.CutPrefix(pattern, "~/"); ok {
			pattern = filepath.Join(os.Getenv("HOME"), inHome)
		} else if !filepath.IsAbs(pattern) {
			pattern = filepath.Join(dir, pattern)
		}
		paths, _ := filepath.Glob(pattern) // a bad one includes nothing
		for _, path := range paths {
			c.include(path)
		}
	case "bindsym":
		c.bindings = append(c.bindings, swayBinding{strings.Split(first, "+"), rest})
	case "bindcode":
		names := strings.Split(first, "+")
		for i, name := range names {
			names[i] = cmp.Or(symbolAt(name), name)
		}
		c.bindings = append(c.bindings, swayBinding{names, rest})
	}
}

// expand tries the longest variable first, as sway does.
func (c *swayConfig) expand(text string) string {
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(c.variables))) {
		text = strings.ReplaceAll(text, name, c.variables[name])
	}
	return strings.Trim(text, `"'`)
}

// symbolAt knows the keys that are the same on Japanese and US keyboards, and the prefixes.
func symbolAt(keycode string) string {
	code, _ := strconv.Atoi(keycode) // a modifier's name gives 0
	for first, row := range map[int]string{10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"} {
		if code >= first && code < first+len(row) {
			return string(row[code-first])
		}
	}
	return map[int]string{36: "Return", 65: "space", 100: "Henkan_Mode", 102: "Muhenkan"}[code]
}
