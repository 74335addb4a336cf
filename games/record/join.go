package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hitoiki/games/record/internal/journal"
)

// joinedKey ends a Hit & Blow line that came from another record. Such a line is appended out of
// order, and without the key it would replace an open run that was played later.
const joinedKey = `,"joined":true}`

// Copies lists the files beside the record that look like a sync tool's conflict copies. Every such
// tool keeps the start of the name and its extension, and adds words of its own.
func (r *Record) Copies() (paths []string) {
	dir := filepath.Dir(r.Path())
	files, _ := os.ReadDir(dir) // A folder that cannot be read is reported by Read.
	for _, file := range files {
		name, path := strings.ToLower(file.Name()), filepath.Join(dir, file.Name())
		isBackup := strings.HasPrefix(name, "record.backup")
		if strings.HasPrefix(name, "record") && strings.Contains(name, ".jsonl") && path != r.Path() && !isBackup && !file.IsDir() {
			paths = append(paths, path)
		}
	}
	return paths
}

// Missing counts the moves that another record holds and this one lacks.
func (r *Record) Missing(other string) (moves int, err error) {
	lines, _, err := r.missingLines(other)
	return len(lines), err
}

// Join appends the moves that another record holds and this one lacks, and leaves the other file as it is.
// It also returns the other's damaged lines, which are not copied.
func (r *Record) Join(other string) (moves int, damaged []Flaw, err error) {
	err = r.journal.AppendAll(func() (lines [][]byte, err error) {
		lines, damaged, err = r.missingLines(other)
		moves = len(lines)
		return lines, err
	})
	return moves, damaged, err
}

// missingLines compares how often each line stands in the two files. A shared move then counts once,
// and two real moves that are written alike, which stand twice in one file, both count.
func (r *Record) missingLines(other string) (missing [][]byte, damaged []Flaw, err error) {
	counts := map[string]int{}
	_, err = eachLine(r.Path(), func(line []byte) error {
		if !json.Valid(line) {
			return errDamaged
		}
		counts[string(line)]++
		return nil
	})
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, nil, err
	}
	damaged, err = eachLine(other, func(line []byte) error {
		if counts[string(line)] > 0 {
			counts[string(line)]--
			return nil
		}
		e, err := parseEvent(line)
		if err != nil && !errors.Is(err, journal.ErrNewer) { // A newer line is kept, so that it counts after an update.
			return err
		}
		line = slices.Clone(line)
		if _, isRun := e.(*runEvent); isRun {
			line = append(line[:len(line)-1], joinedKey...)
		}
		missing = append(missing, line)
		return nil
	})
	return missing, damaged, err
}

// eachLine visits a record's lines as they were first written, without joinedKey.
func eachLine(path string, visit func(line []byte) error) ([]Flaw, error) {
	_, flaws, err := journal.ReadFile(path, journal.Format[struct{}]{Add: func(_ *struct{}, line []byte) error {
		if original, wasJoined := bytes.CutSuffix(line, []byte(joinedKey)); wasJoined {
			line = slices.Concat(original, []byte("}"))
		}
		return visit(line)
	}})
	return flawsOf(flaws), err
}
