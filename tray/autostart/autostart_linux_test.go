package autostart

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// account gives the test a user's folders, and returns the home and the path of the login entry.
func account(t *testing.T) (home, entryPath string) {
	home = t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", home+"/.config")
	t.Setenv("XDG_CACHE_HOME", home+"/.cache")
	t.Setenv("TMPDIR", home+"/tmp")
	return home, home + "/.config/autostart/hitoiki.desktop"
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(text), 0o700))
	return path
}

func read(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func TestTheTickFollowsTheDesktopsEdits(t *testing.T) {
	home, path := account(t)
	entry := Entry{write(t, home+"/bin/hitoiki", "")}
	check(t, os.Symlink(entry[0], home+"/link"))
	exec := "[Desktop Entry]\nExec=" + entry[0] + "\n"
	for text, want := range map[string]bool{
		exec + "X-GNOME-Autostart-Delay=10\n":                   true,
		exec + "Hidden=false\nX-GNOME-Autostart-enabled=true\n": true,
		exec + "[Desktop Action x]\nExec=other\nHidden=true\n":  true,
		"# mine\n[Desktop Entry]\nExec = " + home + "/link":     true,
		exec + "Hidden=true\n":                                  false,
		exec + "X-GNOME-Autostart-enabled=false\n":              false,
		"[Desktop Entry]\nExec=" + entry[0] + " --home /x\n":    false,
		"[Desktop Entry]\nExec=/bin/sh\n":                       false,
		"[Desktop Entry]\nExec=\"\n":                            false,
		"":                                                      false,
	} {
		write(t, path, text)
		if entry.Enabled() != want {
			t.Errorf("%q: ticked is %v", text, !want)
		}
		check(t, entry.Set(true))
		if !entry.Enabled() || strings.Contains(text, "Delay") != strings.Contains(read(path), "Delay=10") {
			t.Errorf("%q was turned on as %q", text, read(path))
		}
	}
	check(t, entry.Set(false))
	if entry.Enabled() {
		t.Error("it is still on")
	}
}

func TestAPathThatWillNotLastIsRefused(t *testing.T) {
	home, path := account(t)
	for program, advice := range map[string]string{
		"/tmp/Temp1_hitoiki.zip/hitoiki":      "folder",
		"/tmp/7zO8A/hitoiki":                  "folder",
		"/.cache/.fr-a1B2c3/hitoiki":          "folder",
		"/gvfs/archive:host=x.zip/hitoiki":    "folder",
		"/work/go-build123/b001/exe/hitoiki":  "folder",
		"/AppTranslocation/0A/d/Hitoiki.app/": "Applications",
	} {
		err := Entry{write(t, filepath.Clean(home+program), "")}.Set(true)
		if err == nil || !strings.Contains(err.Error(), advice) || read(path) != "" {
			t.Errorf("%s: %v", program, err)
		}
	}
}

func TestTheEntryLaunches(t *testing.T) {
	home, path := account(t)
	t.Setenv("STARTED", home+"/started")
	for _, folder := range []string{"plain", "100%", "a=%u", `私の "アプリ" $1 'x' \ ` + "`y`"} {
		entry := Entry{write(t, home+"/"+folder+"/hitoiki", "#!/bin/sh\nprintf %s \"$2\" >\"$STARTED\""), "--home", "/" + folder}
		check(t, entry.Set(true))
		if output, err := exec.Command("gio", "launch", path).CombinedOutput(); err != nil || !entry.Enabled() {
			t.Fatalf("%s: %v, %s", read(path), err, output)
		}
		for deadline := time.Now().Add(30 * time.Second); read(home+"/started") != entry[2]; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%s started it with %q", read(path), read(home+"/started"))
			}
		}
	}
}

func TestRepair(t *testing.T) {
	home, path := account(t)
	moved, kept := write(t, home+"/new/hitoiki", ""), write(t, home+"/kept/hitoiki", "")
	const start = "[Desktop Entry]\nHidden=true\nExec="
	for before, after := range map[string]string{
		"/gone/hitoiki":                   `"` + moved + `"`,
		"/gone/hitoiki --home /gone/data": `"` + moved + `"`,
		"/gone/hitoiki --home " + home:    `"` + moved + `" "--home" "` + home + `"`,
		kept:                              kept,
		"sh -c 'sleep 9; hitoiki'":        "sh -c 'sleep 9; hitoiki'",
	} {
		write(t, path, start+before+"\n")
		check(t, Entry{moved}.Repair())
		if read(path) != start+after+"\n" {
			t.Errorf("%s became %s", before, read(path))
		}
	}
	write(t, path, start+"/gone/hitoiki")
	check(t, Entry{write(t, home+"/tmp/hitoiki", "")}.Repair())
	if read(path) != start+"/gone/hitoiki" {
		t.Error("it was pointed at a temporary program")
	}
	check(t, os.Remove(path))
	check(t, Entry{moved}.Repair())
	if read(path) != "" {
		t.Error("an entry was made")
	}
}

func TestAnotherCopyAtLogin(t *testing.T) {
	home, path := account(t)
	old, entry := write(t, home+"/old/hitoiki", ""), Entry{write(t, home+"/new/hitoiki", "")}
	for exec, want := range map[string]string{
		old: old, old + " --home /x": old, old + "\nHidden=true": "", entry[0]: "", entry[0] + " --home /x": "", home + "/gone": "", "": "",
	} {
		write(t, path, "[Desktop Entry]\nExec="+exec+"\n")
		if got := entry.OtherProgram(); got != want {
			t.Errorf("%q: %q", exec, got)
		}
	}
}
