package wayland

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"hitoiki/dialogs/words"
)

const (
	inputSources = "org.gnome.desktop.input-sources"
	optionList   = "xkb-options"
	ourOption    = "hitoiki:muhenkan"
	ourRule      = "! option = symbols\n  " + ourOption + " = +hitoiki(muhenkan)\n"
	ourHeading   = "// Written by Hitoiki, which removes it when its setting is turned off.\n"
)

// The files, under the user's xkb folder.
var keymapFiles = [][2]string{
	{"rules/evdev", ourHeading + ourRule + "! include %S/evdev\n"},
	{"symbols/hitoiki", ourHeading + `partial modifier_keys
xkb_symbols "muhenkan" {
    key <MUHE> { symbols[Group1] = [ Muhenkan ], actions[Group1] = [ SetMods(modifiers = Mod3) ] };
    modifier_map Mod3 { <MUHE> };
};
`},
}

// Keymap is GNOME's, where Muhenkan can start a shortcut only once it is a modifier too.
type Keymap struct{}

// IsChanged reports whether it is one.
func (*Keymap) IsChanged() bool {
	options, _ := gsettings("get", inputSources, optionList)
	return slices.Contains(literals(options), literal(ourOption))
}

// Change makes it one, or undoes all of that.
func (*Keymap) Change(on bool) error {
	config, err := os.UserConfigDir()
	if err != nil {
		return err
	}
	list, err := gsettings("get", inputSources, optionList)
	if err != nil {
		return err
	}
	dir := filepath.Join(config, "xkb")
	options := slices.DeleteFunc(literals(list), func(option string) bool { return option == literal(ourOption) })
	if !on {
		if err := setList(inputSources, optionList, options); err != nil {
			return err
		}
		return removeKeymap(dir)
	}
	if err := writeKeymap(dir); err != nil {
		return err
	}
	return setList(inputSources, optionList, append(options, literal(ourOption)))
}

// writeKeymap leaves a file of the user's alone. Their rules will do, once they have added ours.
func writeKeymap(dir string) error {
	for _, file := range keymapFiles {
		path := filepath.Join(dir, file[0])
		if _, err := os.Lstat(path); err == nil {
			if old, _ := os.ReadFile(path); string(old) != file[1] && !strings.Contains(string(old), ourOption) {
				return words.KeymapIsTheirs.Err(path, ourRule)
			}
		}
	}
	for _, file := range keymapFiles {
		path := filepath.Join(dir, file[0])
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(file[1]), 0o644)); err != nil {
			return err
		}
	}
	return nil
}

// removeKeymap keeps a file that the user has added to since.
func removeKeymap(dir string) (err error) {
	for _, file := range keymapFiles {
		path := filepath.Join(dir, file[0])
		if old, _ := os.ReadFile(path); string(old) == file[1] {
			err = errors.Join(err, os.Remove(path))
		}
		_ = syscall.Rmdir(filepath.Dir(path)) // only if it is empty
	}
	_ = syscall.Rmdir(dir)
	return err
}
