package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
)

// cacheVersion changes with the cache's shape, and with anything that changes what events add up to.
const cacheVersion = 1

// stamp tells cheaply that a file is unchanged.
type stamp struct{ Size, Modified int64 }

func stampOf(file *os.File) stamp {
	info, err := file.Stat()
	if err != nil {
		return stamp{Size: -1}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// cache spares a start the reading of the whole record. Deleting its file loses nothing.
type cache struct {
	Version int
	Stamp   stamp
	Fold    fold
	Told    []Flaw
}

// catchUp folds what the file has gained, or all of it if its earlier part has changed.
func (r *Record) catchUp() error {
	defer r.wasRead.Store(true)
	if !r.wasRead.Load() {
		r.loadCache()
	}
	file, err := os.Open(r.Path())
	if errors.Is(err, os.ErrNotExist) {
		r.unsaved = r.unsaved || r.cache.Fold.Bytes > 0
		r.cache, r.tail = cache{}, line{}
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()

	r.writing.Lock()
	now, trusted := stampOf(file), r.trusted
	r.trusted = now
	r.writing.Unlock()

	fold := &r.cache.Fold
	if now != trusted && !beginsWith(file, fold) {
		r.cache = cache{Told: r.cache.Told}
	}
	r.unsaved = r.unsaved || now != r.cache.Stamp
	r.cache.Stamp = now
	r.tail, err = fold.read(io.NewSectionReader(file, fold.Bytes, now.Size-fold.Bytes))
	return err
}

func beginsWith(file *os.File, f *fold) bool {
	sum := crc32.NewIEEE()
	_, err := io.CopyN(sum, file, f.Bytes)
	return err == nil && sum.Sum32() == f.CRC
}

func (r *Record) cachePath() string { return filepath.Join(r.dir, "record.cache") }

func checksum(data []byte) []byte { return fmt.Appendf(nil, "%08x", crc32.ChecksumIEEE(data)) }

func (r *Record) loadCache() {
	data, _ := os.ReadFile(r.cachePath()) // without it, the record is read from its start
	sum, body, _ := bytes.Cut(data, []byte("\n"))
	var c cache
	if bytes.Equal(sum, checksum(body)) && json.Unmarshal(body, &c) == nil && c.Version == cacheVersion {
		r.writing.Lock()
		defer r.writing.Unlock()
		r.cache, r.trusted = c, c.Stamp
	}
}

// SaveCache makes the next start quick. It does nothing while the record is being read, so that
// quitting never waits.
func (r *Record) SaveCache() {
	if !r.reading.TryLock() {
		return
	}
	defer r.reading.Unlock()
	if r.wasRead.Load() && r.catchUp() == nil && r.unsaved {
		r.saveCache()
	}
}

// saveCache may fail or be cut short: the checksum then has the cache ignored.
func (r *Record) saveCache() {
	r.cache.Version, r.unsaved = cacheVersion, false
	if body, err := json.Marshal(r.cache); err == nil {
		_ = os.WriteFile(r.cachePath(), bytes.Join([][]byte{checksum(body), body}, []byte("\n")), 0o600)
	}
}
