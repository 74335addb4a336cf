// Package settings finds Hitoiki's folders, reads config.toml as people save it, and changes one value in it.
package settings

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"hitoiki/dialogs"
	"hitoiki/dialogs/words"
	"hitoiki/games/typed"
	"hitoiki/tray/keys"
)

const maxSize = 1 << 20

// Name is a top-level setting.
type Name string

// The settings.
const (
	Language      Name = "language"
	Sound         Name = "sound"
	Quick         Name = "quick"
	Repeats       Name = "repeats"
	CircledDigits Name = "circled_digits"
)

// Stats stands under [keys] beside the games.
const Stats = "stats"

// Settings is the file's content.
type Settings struct {
	dialogs.Options
	Keys map[string][]keys.Key // by game. One that is absent has its default keys.
}

func defaults() Settings {
	return Settings{dialogs.Options{Language: words.Auto}, map[string][]keys.Key{}}
}

// Switch points to an on-or-off setting, or is nil for any other name.
func (s *Settings) Switch(name Name) *bool {
	return map[Name]*bool{Sound: &s.Sound, Quick: &s.Quick, Repeats: &s.Repeats, CircledDigits: &s.CircledDigits}[name]
}

// Bindings lists the keys to take. A default key gives way to one that the user chose.
func (s *Settings) Bindings(defaultsFor func(letter string) []keys.Key) (bindings []keys.Binding) {
	for _, game := range append(slices.Clone(dialogs.Games), dialogs.Game{Name: Stats}) {
		chosen, isSet := s.Keys[game.Name]
		if !isSet && game.Letter != "" {
			chosen = defaultsFor(game.Letter)
		}
		for _, key := range chosen {
			if isSet || s.gameOf(key) == "" {
				bindings = append(bindings, keys.Binding{Game: game.Name, Key: key})
			}
		}
	}
	return bindings
}

func keyNames() []string { return append(dialogs.GameNames(), Stats) }

func (s *Settings) gameOf(key keys.Key) string {
	for game, chosen := range s.Keys {
		for _, k := range chosen {
			if k == key {
				return game
			}
		}
	}
	return ""
}

// File is the path of config.toml.
type File string

// Load returns the defaults if there is no file, and also with any error.
func (f File) Load() (Settings, error) {
	data, err := f.read()
	if errors.Is(err, os.ErrNotExist) {
		return defaults(), nil
	} else if err != nil {
		return defaults(), words.SettingsUnread.Err(f, err)
	}
	text, _ := typed.Decode(data)
	doc, err := f.parse(text)
	if err != nil {
		return defaults(), err
	}
	return doc.Settings, nil
}

func (f File) read() ([]byte, error) {
	file, err := os.Open(string(f))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if len(data) > maxSize {
		return nil, words.SettingsTooLarge.Err()
	}
	return data, err
}

// Create writes the commented defaults, and reports whether there was no file before.
func (f File) Create() (isNew bool, err error) {
	if _, err := os.Lstat(string(f)); !errors.Is(err, os.ErrNotExist) {
		return false, nil
	}
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return true, err
	}
	text := words.Auto.Say(words.SettingsFile)
	if runtime.GOOS == "windows" {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return true, f.replace([]byte(text))
}

// replace leaves the old file or the new one, whole, whatever happens. A link stays a link.
func (f File) replace(data []byte) error {
	path, mode := string(f), os.FileMode(0o600)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	if mode&0o200 == 0 {
		return &os.PathError{Op: "write", Path: path, Err: os.ErrPermission}
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".config-*")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}
