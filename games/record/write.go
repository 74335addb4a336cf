package record

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// lockPatience is far above any write: a process that holds the lock longer is stopped or hung.
const lockPatience = 2 * time.Second

// torn is how far the first pending line got before the disk was full.
type torn struct {
	written int
	size    int64 // of the file, then
}

// lock keeps other writers out. unlock is never nil.
func (r *Record) lock() (unlock func(), err error) {
	if err := os.MkdirAll(r.dir, 0o700); err != nil {
		return func() {}, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(r.dir, "record.lock"))
	if _, err = lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("another process holds %s", lock.Path())
	}
	return func() { _ = lock.Close() }, err // closing frees the lock even if it reports an error
}

// write queues events, then writes the queue unless something has gone wrong before.
func (r *Record) write(before error, events ...event) (err error) {
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.pending = append(r.pending, events...); before != nil || len(r.pending) == 0 {
		return before
	}
	file, err := os.OpenFile(r.Path(), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	start := stampOf(file)
	err = r.appendPending(file, start.Size)
	if err = errors.Join(err, file.Sync()); r.trusted == start {
		r.trusted = stampOf(file)
	}
	if start.Size == 0 {
		syncFolder(r.dir)
	}
	return errors.Join(err, file.Close())
}

func (r *Record) appendPending(file *os.File, size int64) error {
	if r.torn.size != size {
		r.torn = torn{} // someone else wrote since, so the line starts afresh
	}
	if last := []byte{0}; size > 0 && r.torn.written == 0 {
		if _, err := file.ReadAt(last, size-1); err != nil || last[0] != '\n' {
			if _, err := file.WriteString("\n"); err != nil {
				return err
			}
		}
	}
	for len(r.pending) > 0 {
		text, err := json.Marshal(r.pending[0])
		if err != nil {
			return err
		}
		n, err := file.Write(append(text, '\n')[r.torn.written:])
		// A line that lacks only its end already loads. Writing it again would count it twice.
		if r.torn.written += n; r.torn.written >= len(text) {
			r.pending, r.torn = r.pending[1:], torn{}
		}
		if err != nil {
			r.torn.size = stampOf(file).Size
			return err
		}
	}
	return nil
}

// syncFolder makes a new file's name outlast a power cut. Windows neither allows nor needs it.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// CheckWritable reports why a move could not be stored now, without storing one.
func (r *Record) CheckWritable() error {
	unlock, err := r.lock()
	defer unlock()
	if err != nil {
		return err
	}
	if file, err := os.OpenFile(r.Path(), os.O_WRONLY, 0); err == nil {
		_ = file.Close()
	} else if !errors.Is(err, os.ErrNotExist) {
		return err
	}
	probe := filepath.Join(r.dir, "record.probe")
	defer func() { _ = os.Remove(probe) }()
	return os.WriteFile(probe, []byte("\n"), 0o600)
}
