package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync/atomic"
)

const maxLog = 128 << 10

// logFile is a path. It is open only for each line, so several processes can share it. When it is
// full it becomes the one older log.
type logFile string

func (l logFile) Write(line []byte) (int, error) {
	path := string(l)
	if info, err := os.Stat(path); err == nil && info.Size()+int64(len(line)) > maxLog {
		if err := os.Rename(path, path+".1"); err != nil {
			return 0, err
		}
		if catchesCrashes.Load() {
			defer l.catchCrashes()
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return 0, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return 0, err
	}
	n, err := file.Write(line[:min(len(line), maxLog)])
	return n, errors.Join(err, file.Close())
}

var catchesCrashes atomic.Bool

// catchCrashes has a crash leave its trace here, as a windowed program has no standard error.
// Opened through a Root, the file can still be renamed on Windows.
func (l logFile) catchCrashes() {
	catchesCrashes.Store(true)
	dir, err := os.OpenRoot(filepath.Dir(string(l)))
	if err != nil {
		return
	}
	defer func() { _ = dir.Close() }()
	if file, err := dir.OpenFile(filepath.Base(string(l)), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err == nil {
		_ = errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close()) // The log is where an error would be reported.
	}
}
