package settings

import (
	"os"
	"path/filepath"
	"runtime"
)

// Folders is where the files live. None of them need exist yet.
type Folders struct {
	Config, Record, State, Cache string
	Portable                     bool // All four are one folder that the user named.
}

// Locate uses home for everything or, if it is empty, the system's usual places.
func Locate(home string) (Folders, error) {
	if home != "" {
		home, err := filepath.Abs(home)
		return Folders{home, home, home, home, true}, err
	}
	config, err := os.UserConfigDir()
	config = filepath.Join(config, "hitoiki")
	if err != nil || runtime.GOOS != "linux" {
		return Folders{config, config, config, config, false}, err
	}
	xdg := func(variable, usual string) string {
		dir := os.Getenv(variable)
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(os.Getenv("HOME"), usual)
		}
		return filepath.Join(dir, "hitoiki")
	}
	return Folders{
		config, xdg("XDG_DATA_HOME", ".local/share"), xdg("XDG_STATE_HOME", ".local/state"), xdg("XDG_CACHE_HOME", ".cache"), false,
	}, nil
}

// File is the settings file.
func (f Folders) File() File { return File(filepath.Join(f.Config, "config.toml")) }

// MovedKeys is the path of the file that remembers the keys that the user has changed in the desktop's own settings.
func (f Folders) MovedKeys() string { return filepath.Join(f.Config, "desktop-keys.json") }

// Log is the path of the log.
func (f Folders) Log() string { return filepath.Join(f.State, "hitoiki.log") }
