package settings

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestALinkStaysALink(t *testing.T) {
	target, link := saved(t, clean), filepath.Join(t.TempDir(), "config.toml")
	if err := errors.Join(os.Symlink(string(target), link), File(link).Set(Sound, false)); err != nil {
		t.Fatal(err)
	}
	if to, _ := os.Readlink(link); to != string(target) || !strings.Contains(target.text(), "sound = false") {
		t.Errorf("the link leads to %q, and its target holds %q", to, target.text())
	}
}
