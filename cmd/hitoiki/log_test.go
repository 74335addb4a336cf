package main

import (
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLogIsBounded(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "hitoiki.log")
	logger := log.New(logFile(path), "", 0)
	for range 1000 {
		logger.Print(strings.Repeat("x", 1000))
	}
	logger.Print("the latest")
	files, _ := os.ReadDir(dir)
	current, _ := os.ReadFile(path)
	older, _ := os.ReadFile(path + ".1")
	if len(files) != 2 || max(len(current), len(older)) > maxLog || !strings.HasSuffix(string(current), "the latest\n") {
		t.Errorf("%d files, of %d and %d bytes", len(files), len(current), len(older))
	}
}
