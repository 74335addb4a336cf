package main

import (
	"errors"
	"os"
	"path/filepath"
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
