package e2e

import (
	"fmt"
	"testing"
)

func TestARequestToCloseEndsItUnderWine(t *testing.T) {
	const wmClose = 0x10
	d := wineDesk(t, 96)
	for name, ask := range map[string]func(){
		"taskkill":          func() { d.tool(d.program[0], "taskkill", "/IM", "hitoiki.exe") },
		"the hook's window": func() { d.system.(*wine).order(fmt.Sprint("post HitoikiKeys ", wmClose, " 0")) },
		"the tray's window": func() { d.system.(*wine).order(fmt.Sprint("post SystrayClass ", wmClose, " 0")) },
	} {
		d.start()
		ask()
		equal(t, "exit code after "+name, d.app.exitCode(), 0)
		d.keys("Muhenkan o k")
		d.got("Muhenkan o k")
	}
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
