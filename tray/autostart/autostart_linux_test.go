package autostart

import (
	"strings"
	"testing"
)

func TestATranslocatedAppIsAskedToMove(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	entry := Entry{"/private/var/folders/xy/T/AppTranslocation/0A1B/d/Hitoiki.app/Contents/MacOS/hitoiki"}
	if err := entry.Set(true); err == nil || !strings.Contains(err.Error(), "Applications") || entry.Enabled() {
		t.Error(err)
	}
}
