package wayland

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"hitoiki/dialogs/words"
	"hitoiki/tray/keys/internal/input"
)

const (
	mediaKeys    = "org.gnome.settings-daemon.plugins.media-keys"
	customList   = "custom-keybindings"
	ourGnomePath = "/org/gnome/settings-daemon/plugins/media-keys/custom-keybindings/hitoiki-"
)

// gnome has a custom shortcut for each key, in gsettings.
type gnome struct{}

func gsettings(args ...string) (string, error) {
	const patience = 5 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	run := exec.CommandContext(ctx, "gsettings", args...)
	var complaint strings.Builder
	run.Stderr = &complaint
	output, err := run.Output()
	// With no dconf to write to, it only warns.
	if err != nil || strings.Contains(complaint.String(), "failed to commit") {
		return "", fmt.Errorf("gsettings %s: %s", args[0], cmp.Or(strings.TrimSpace(complaint.String()), fmt.Sprint(err)))
	}
	return string(output), nil
}

var quotedPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`) })

// literals is the strings in a value, still quoted, so that the user's can be written back as they were.
func literals(value string) []string { return quotedPattern().FindAllString(value, -1) }

func literal(text string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(text) + "'"
}

func setList(schema, name string, items []string) (err error) {
	if len(items) == 0 {
		_, err = gsettings("reset", schema, name)
	} else {
		_, err = gsettings("set", schema, name, "["+strings.Join(items, ", ")+"]")
	}
	return err
}

func customEntry(pathLiteral string) string {
	return mediaKeys + ".custom-keybinding:" + strings.Trim(pathLiteral, `'"`)
}

func isOurEntry(pathLiteral string) bool { return strings.HasPrefix(pathLiteral[1:], ourGnomePath) }

func (gnome) defaults(letter input.Name) []input.Key {
	if new(Keymap).IsChanged() {
		return input.Defaults(letter, true)
	}
	return []input.Key{{Mods: input.Ctrl | input.Alt, Last: letter}}
}

// gnomeParts never names Muhenkan itself: GNOME would drop that part, and take the plain letter.
func gnomeParts(key input.Key) []string { return parts(key, "Mod3") }

func (gnome) commandOn(key input.Key) (command string, isTaken bool, err error) {
	if key.Prefix == input.Henkan || key.Prefix == input.Muhenkan && !new(Keymap).IsChanged() {
		return "", false, words.KeyOnGnome.Err()
	}
	hasKey := func(value string) bool {
		return slices.ContainsFunc(literals(value), func(accelerator string) bool {
			return isSame(gnomeParts(key), strings.FieldsFunc(accelerator, func(r rune) bool { return strings.ContainsRune(`<>'"`, r) }))
		})
	}
	all, err := gsettings("list-recursively")
	if err != nil {
		return "", false, words.KeyRefused.Err(err)
	}
	var entries []string
	for line := range strings.Lines(all) {
		schema, rest, _ := strings.Cut(line, " ")
		if schema == mediaKeys && strings.HasPrefix(rest, customList+" ") {
			entries = slices.DeleteFunc(literals(rest), isOurEntry)
		}
		isShortcut := schema == mediaKeys || strings.HasSuffix(schema, ".keybindings") || strings.HasPrefix(schema, "org.gnome.shell.extensions.")
		if isShortcut && hasKey(rest) {
			return "", true, nil
		}
	}
	for _, path := range entries {
		if binding, _ := gsettings("get", customEntry(path), "binding"); hasKey(binding) {
			command, _ = gsettings("get", customEntry(path), "command") // it is theirs whatever it runs
			return command, true, nil
		}
	}
	return "", false, nil
}

func (gnome) replace(commands map[input.Key]command) error {
	list, err := gsettings("get", mediaKeys, customList)
	if err != nil {
		return err
	}
	old := literals(list)
	paths := slices.DeleteFunc(slices.Clone(old), isOurEntry)
	for _, key := range inOrder(commands) {
		names := gnomeParts(key)
		accelerator := ""
		for _, held := range names[:len(names)-1] {
			accelerator += "<" + held + ">"
		}
		path := literal(ourGnomePath + strings.ToLower(strings.Join(names, "-")) + "/")
		for _, setting := range [][2]string{
			{"name", "Hitoiki: " + commands[key].game()},
			{"command", strings.ReplaceAll(commands[key].shellLine(), "%", "%%")},
			{"binding", accelerator + names[len(names)-1]},
		} {
			if _, err := gsettings("set", customEntry(path), setting[0], literal(setting[1])); err != nil {
				return err
			}
		}
		paths = append(paths, path)
	}
	if !slices.Equal(paths, old) {
		err = setList(mediaKeys, customList, paths)
	}
	for _, path := range old {
		if err == nil && !slices.Contains(paths, path) {
			_, err = gsettings("reset-recursively", customEntry(path))
		}
	}
	return err
}
