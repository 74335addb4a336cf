package wayland

import (
	"os"
	"path/filepath"
	"testing"

	"hitoiki/tray/keys/internal/input"
)

func TestSwayConfig(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"config": "set $mod Mod1\nset $mod2 Ctrl\ninclude *.conf\n# bindsym a b\nmode resize {\n bindsym Muhenkan+r nop\n}\nbindcode 102+56 kill",
		"a.conf": "include config\nbindsym --release {\n $mod2+$mod+H exec \\\n hitoiki play highlow\n}",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := readSwayConfig(filepath.Join(dir, "config"))
	if len(got) != 2 || !isSame(got[0].parts, swayParts(input.Key{Mods: input.Ctrl | input.Alt, Last: "H"})) ||
		!startsGame(got[0].command, "highlow") || startsGame(got[0].command, "hitblow") ||
		!isSame(got[1].parts, swayParts(input.Key{Prefix: input.Muhenkan, Last: "B"})) {
		t.Errorf("%q", got)
	}
}
