package settings

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"hitoiki/dialogs/words"
	"hitoiki/games/typed"
)

const maxSize = 1 << 20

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
	text := template(words.Auto)
	if runtime.GOOS == "windows" {
		text = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") // With no BOM, an editor may take it for Shift_JIS.
	}
	return true, f.replace([]byte(text))
}

func template(language words.Language) string {
	text := language.Say(words.SettingsFile)
	for _, game := range keyed() {
		example := ""
		if game.Letter != "" {
			example = `"Muhenkan+` + game.Letter + `"`
		}
		text += "# " + game.Name + " = [" + example + "]\n"
	}
	return text
}

// replace writes atomically, so a crash leaves the old file or the new one. A symbolic link stays a link.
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
	err = errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}
