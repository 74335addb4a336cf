package e2e

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"
)

func TestARequestToCloseEndsItUnderWine(t *testing.T) {
	const wmClose = 0x10
	d := wineDesk(t, 96)
	for name, ask := range map[string]func(){
		"the hook's window": func() { d.system.(*wine).order(fmt.Sprint("post HitoikiKeys ", wmClose, " 0")) },
		"the tray's window": func() { d.system.(*wine).order(fmt.Sprint("post SystrayClass ", wmClose, " 0")) },
	} {
		d.start()
		d.awaitMenu("Quit")
		ask()
		equal(t, "exit code after "+name, d.app.exitCode(), 0)
		d.keys("Muhenkan o k")
		d.got("Muhenkan o k")
	}
}

// Wine serves other threads' messages while it asks a hook about a key, so a dialog can be closed twice over.
func TestQuitWhileEnterIsClosingADialogUnderWine(t *testing.T) {
	const wmClose = 0x10
	d := wineDesk(t, 96)
	d.spawn(d.program[0], standinBuild(t), "swap").await("ready")
	d.start()
	d.tool(d.argv("pause")...) // So that Enter stays down.
	d.tool(d.argv("play", "highlow")...)
	d.dialog("Table card")
	d.keys("+Return 50ms")
	must(fmt.Fprintln(d.system.(*wine).orders, "post HitoikiKeys", wmClose, 0))(t) // Its answer would wait for the dialog.
	d.keys(strings.Repeat("Shift 2ms ", 50) + "-Return")
	equal(t, "exit code", d.app.exitCode(), 0)
}

func TestKeysPassWhenTheHooksLoopEndsUnderWine(t *testing.T) {
	const wmQuit = 0x12
	d := wineDesk(t, 96)
	d.start()
	d.system.(*wine).order(fmt.Sprint("post HitoikiKeys ", wmQuit, " 0"))
	d.awaitMenu("Muhenkan+H unavailable")
	d.keys("Muhenkan o k")
	d.got("Muhenkan o k")
	d.quit()
}

func TestACancelledShutdownAndTheBatteryUnderWine(t *testing.T) {
	const wmEndSession, wmPowerBroadcast, battery = 0x16, 0x218, 0xa
	d := wineDesk(t, 96)
	w := d.system.(*wine)
	d.start()
	d.awaitMenu("Quit")
	w.order(fmt.Sprint("post SystrayClass ", wmEndSession, " 0"))
	d.keys("+Muhenkan 50ms")
	w.order(fmt.Sprint("post HitoikiKeys ", wmPowerBroadcast, " ", battery))
	d.opens("200ms h -Muhenkan", highLow, "")
	w.order(fmt.Sprint("post SystrayClass ", wmEndSession, " 1"))
	equal(t, "exit code after a real shutdown", d.app.exitCode(), 0)
}

func TestTheKeysDoNotWaitForTheTaskbarUnderWine(t *testing.T) {
	d := wineDesk(t, 96)
	d.system.(*wine).order("busy")
	d.start()
	until(t, "a refusal", func() bool { return strings.Contains(read(d.home+"/hitoiki.log"), "refused the icon") })
	d.opens(chordH, highLow, "")
	d.quit()
	d.start()
	until(t, "another", func() bool { return strings.Count(read(d.home+"/hitoiki.log"), "refused the icon") > 1 })
	d.system.(*wine).order("ready")
	d.click("Quit")
	equal(t, "exit code", d.app.exitCode(), 0)
}

func TestTaskManagersSwitchUnderWine(t *testing.T) {
	const approved, iconMessage = `HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run`, 0x401
	d := wineDesk(t, 96)
	has := func(key string) bool {
		return strings.Contains(d.exec("", d.program[0], "reg", "query", key).out, "Hitoiki")
	}
	d.removeLoginEntry()
	d.start()
	d.click("Start at login")
	until(t, "the entry", func() bool { return has(runKey) })
	d.tool(d.program[0], "reg", "add", approved, "/f", "/v", "Hitoiki", "/t", "REG_BINARY", "/d", "030000000000000000000000")
	d.system.(*wine).order(fmt.Sprint("post SystrayClass ", iconMessage, " 0"))
	d.awaitMenu("\nStart at login")
	d.click("Start at login")
	until(t, "the switch to be on", func() bool { return !has(approved) })
	equal(t, "the entry", has(runKey), true)
	d.click("Start at login")
	until(t, "the entry to go", func() bool { return !has(runKey) })
}

// TestWindowsUnderWine runs the tests that a real Windows machine runs with go test.
// HITOIKI_E2E_RUN narrows them down, as -run does.
func TestWindowsUnderWine(t *testing.T) {
	for _, c := range []struct {
		pkg, tests string
		dpi        int
	}{
		{"cmd/hitoiki/e2e", "Fits", 144}, {"cmd/hitoiki/e2e", cmp.Or(os.Getenv("HITOIKI_E2E_RUN"), "."), 96}, {"cmd/hitoiki", "Crash", 96}, {"tray/internal/watch", ".", 96},
	} {
		t.Run(fmt.Sprint(path.Base(c.pkg), " ", c.dpi), func(t *testing.T) {
			d := wineDesk(t, c.dpi)
			compile := exec.Command("go", "test", "-c", "-o", d.dir+"/test.exe", "hitoiki/"+c.pkg)
			compile.Env = append(os.Environ(), "GOOS=windows", "CGO_ENABLED=0")
			if output, err := compile.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			standinBuild(t)
			d.setenv("WINEDEBUG=-all", "HITOIKI_HOME=", "HITOIKI_E2E_PROGRAMS=Z:"+scratch)
			run := d.command(t.Context(), d.program[0], d.dir+"/test.exe", "-test.v", "-test.timeout", "10m", "-test.run", c.tests)
			run.Dir = "../../../" + c.pkg
			tests := d.launch(run)
			<-tests.ended
			if output := tests.output(); tests.exitCode() != 0 || !strings.Contains(output, "--- PASS") {
				t.Error(output)
			} else {
				t.Log(output)
			}
		})
	}
}

var standinBuild = built("standin.exe", "hitoiki/cmd/hitoiki/e2e/standin", "GOOS=windows", "CGO_ENABLED=0")

func TestTheMenuTellsOfALostChordUnderWine(t *testing.T) {
	d := wineDesk(t, 96)
	d.spawn(d.program[0], standinBuild(t), "layer-h").await("ready")
	d.start()
	d.types("+Muhenkan 220ms h -Muhenkan", "Backspace")
	d.hasLost("Muhenkan+H")
}
