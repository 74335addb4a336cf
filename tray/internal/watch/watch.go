// Package watch tells when the file at a path changes, however the way to it is changed.
package watch

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// An editor saves in several steps, and the file may be empty or missing between them.
const savePause = 150 * time.Millisecond

// File calls changed after each change, until ctx ends.
func File(ctx context.Context, path string, changed func()) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	stops, err := follow(watcher, path)
	go func() {
		defer func() { _ = watcher.Close() }()
		var quiet <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case change := <-watcher.Events:
				if stops[filepath.Clean(change.Name)] {
					quiet = time.After(savePause)
				}
			case err := <-watcher.Errors: // changes may have been missed
				log.Print(err)
				quiet = time.After(savePause)
			case <-quiet:
				var err error
				stops, err = follow(watcher, path)
				if err != nil {
					log.Print(err)
				}
				changed()
			}
		}
	}()
	return err
}

// follow watches folders, since a file that is saved by renaming is a new file. It returns the
// paths whose changes matter.
func follow(watcher *fsnotify.Watcher, path string) (stops map[string]bool, err error) {
	for _, dir := range watcher.WatchList() {
		_ = watcher.Remove(dir) // it may have gone
	}
	stops = map[string]bool{}
	for _, stop := range stopsOn(path) {
		dir := filepath.Dir(stop)
		stops[stop], stops[dir] = true, true
		err = errors.Join(err, watcher.Add(dir))
		if runtime.GOOS == "windows" { // there, a folder does not tell of its own renaming
			_ = watcher.Add(filepath.Dir(dir))
		}
	}
	return stops, err
}

// stopsOn lists each link on the way to a file, and then the file, or else the first part that is missing.
func stopsOn(path string) (stops []string) {
	const mostLinks = 40
	for len(stops) < mostLinks {
		stop, rest := firstStop(path)
		stops = append(stops, stop)
		target, err := os.Readlink(stop)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(stop), target)
		}
		path = filepath.Join(target, rest)
	}
	return stops
}

// firstStop splits a path after its first part that is no plain folder.
func firstStop(path string) (stop, rest string) {
	stop = path
	for part := path; part != filepath.Dir(part); part = filepath.Dir(part) {
		if info, err := os.Lstat(part); err != nil || !info.IsDir() {
			stop = part
		}
	}
	return stop, strings.TrimPrefix(path, stop)
}
