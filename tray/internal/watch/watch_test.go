package watch

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

func TestSavesAreSeenInABusyFolder(t *testing.T) {
	dir, err := os.MkdirTemp("", "watch") // Wine 8 cannot clear a t.TempDir.
	if err != nil {
		t.Fatal(err)
	}
	path, noise := filepath.Join(dir, "file"), filepath.Join(dir, "noise")
	var writers sync.WaitGroup
	t.Cleanup(func() {
		writers.Wait()
		_, _, _ = os.Remove(path), os.Remove(noise), os.Remove(dir)
	})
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
