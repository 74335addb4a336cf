package main

import (
	"log"
	"os"
	"os/exec"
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

func TestACrashLeavesItsTrace(t *testing.T) {
	if path := os.Getenv("CRASH_INTO"); path != "" {
		logFile(path).catchCrashes()
		for range 300 { // Past two turns of the log.
			log.New(logFile(path), "", 0).Print(strings.Repeat("x", 1000))
		}
		panic("on purpose")
	}
	path := filepath.Join(t.TempDir(), "hitoiki.log")
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), "CRASH_INTO="+path)
	err := child.Run()
	if text, _ := os.ReadFile(path); err == nil || !strings.Contains(string(text), "panic: on purpose") || len(text) > maxLog {
		t.Errorf("%v, and the log has %d bytes", err, len(text))
	}
}
