package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience only bounds a failure: nothing waits for it to pass.
const patience = 30 * time.Second

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func contains(t testing.TB, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Fatalf("no %q in:\n%s", want, text)
		}
	}
}

func until(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(4 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting for %s", what)
		}
	}
}

func write(t testing.TB, path, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, []byte(text), 0o755))
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func spell(text string) string { return strings.Join(strings.Split(text, ""), " ") + " Return" }

const (
	highLow = "High & Low"
	hitBlow = "Hit & Blow"
	hello   = "h 60ms e 60ms l 60ms l 60ms o"
	chordH  = "+Muhenkan 220ms h -Muhenkan"
)

// runLine is a run whose secret is 1357, with these guesses made.
func runLine(guesses ...string) string {
	return `{"v":1,"at":"2026-01-01T12:00:00+09:00","game":"hitblow","move":"guess","stage":2,"banked":30,"seal":"anblankn",` +
		`"guesses":["` + strings.Join(guesses, `","`) + "\"]}\n"
}
