package watch

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

func TestSavesAreSeenInABusyFolder(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir()) // On macOS a link on the way would have the root folder watched.
	if err != nil {
		t.Fatal(err)
	}
	path, noise := filepath.Join(dir, "file"), filepath.Join(dir, "noise")
	var writers sync.WaitGroup
	t.Cleanup(writers.Wait)
	seen := make(chan struct{}, 100)
	if err := File(t.Context(), path, func() { seen <- struct{}{} }); err != nil {
		t.Fatal(err)
	}
	for range 4 {
		writers.Go(func() {
			for t.Context().Err() == nil {
				_, _ = os.WriteFile(noise, []byte("x"), 0o600), os.Remove(noise)
			}
		})
	}
	saves := 30
	if testing.Short() {
		saves = 3
	}
	for save := range saves {
		if err := os.WriteFile(path, []byte{byte(save)}, 0o600); err != nil {
			t.Fatal(err)
		}
		select {
		case <-seen:
		case <-time.After(10 * time.Second):
			t.Fatal("nothing was seen of save ", save)
		}
	}
}
