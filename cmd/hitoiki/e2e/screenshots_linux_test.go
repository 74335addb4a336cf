//go:build screenshots

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const panelSettings = `<channel name="xfce4-panel" version="1.0">
<property name="configver" type="int" value="2"/>
<property name="panels" type="array"><value type="int" value="1"/>
  <property name="panel-1" type="empty">
    <property name="size" type="uint" value="26"/><property name="position" type="string" value="p=2;x=1266;y=13"/>
    <property name="position-locked" type="bool" value="true"/><property name="length" type="uint" value="1"/>
    <property name="plugin-ids" type="array"><value type="int" value="1"/></property>
  </property>
</property>
<property name="plugins" type="empty"><property name="plugin-1" type="string" value="systray"/></property>
</channel>`

func panelDesk(t *testing.T) *desk {
	d := trayless(t)
	write(t, d.dir+"/.config/xfce4/xfconf/xfce-perchannel-xml/xfce4-panel.xml", panelSettings)
	d.spawn(must(filepath.Glob("/usr/lib/*/xfce4/xfconf/xfconfd"))(t)[0])
	d.awaitName("org.xfce.Xfconf")
	d.spawn("xfce4-panel", "--sm-client-disable")
	d.awaitName(watcherName)
	return d
}

// TestScreenshots puts all that a player sees in build/screenshots, and the README's pictures in docs.
func TestScreenshots(t *testing.T) {
	top := must(filepath.Abs("../../.."))(t)
	for _, name := range []string{"linux-en", "linux-ja", "wine-en", "wine-ja"} {
		t.Run(name, func(t *testing.T) {
			system, language, _ := strings.Cut(name, "-")
			dir := top + "/build/screenshots/" + name
			check(t, os.RemoveAll(dir))
			check(t, os.MkdirAll(dir, 0o755))
			var d *desk
			rows := map[string][4]int{"en": {12, 170, 220, 245}, "ja": {12, 188, 245, 272}}[language]
			if system == "wine" {
				d, rows = wineDesk(t, 96), [4]int{789, 674, 724, 745}
			} else {
				d = panelDesk(t)
			}
			tour(d, dir, "language = '"+language+"'\n", rows)
			d.tool("montage", dir+"/*.png", "-background", "#8a9ba8", "-tile", "4x", "-geometry", "+6+6", dir+".png")
			if system == "linux" {
				d.tool("montage", dir+"/*-result.png", dir+"/*-guess.png", dir+"/*-menu.png", "-background", "none", "-gravity", "north",
					"-tile", "x1", "-geometry", "+6+0", "-strip", "-depth", "8", top+"/docs/screenshot-"+language+".png")
			}
		})
	}
}

// tour is given the heights on screen of the tray icon, and of Stats, Settings and How to play in its menu.
func tour(d *desk, dir, settings string, rows [4]int) {
	shots := 0
	// shoot keeps what differs from the empty desktop, away from its edges.
	shoot := func(name string) {
		d.keys("400ms") // for the drawing to finish
		shots++
		d.tool("import", "-silent", "-window", "root", "-crop", "975x752+305+27", "+repage", "-trim", "+repage", fmt.Sprintf("%s/%02d-%s.png", dir, shots, name))
	}
	see := func(name, answer string) {
		d.dialog()
		shoot(name)
		d.answer(answer)
	}
	menu := func() {
		d.backAtWork()
		d.clickAt(1268, rows[0])
		d.keys("400ms")
	}
	const question = "+Shift / -Shift Return"

	d.configure(settings)
	d.hitoiki(strings.Repeat("1\n\n\n", 12), "play", "highlow", "--terminal")
	for _, misses := range []int{3, 4, 4, 4, 5, 5, 7} {
		kept := read(d.recordPath())
		d.openRun(append(slices.Repeat([]string{"1234"}, misses), "1357")...)
		write(d.t, d.recordPath(), kept+read(d.recordPath()))
	}
	d.start()
	d.hitoiki("")
	see("keys", "Return")
	d.chord("h")
	see("call", question)
	see("odds", "1 Return")
	see("result", "Return")
	see("again", "Escape")
	see("summary", "Return")

	kept := read(d.recordPath())
	d.openRun("0123", "1456")
	write(d.t, d.recordPath(), kept+read(d.recordPath()))
	d.chord("b")
	d.answer(spell("1578"))
	see("guess", spell("1123"))
	see("refused", spell("1357"))
	see("made-it", "Return")
	d.answer(spell("0123"))
	d.answer(question)
	see("ask-hint", "Tab Return")
	see("hint", "Return")
	d.answer("Escape")
	menu()
	shoot("menu")
	d.clickAt(1100, rows[2])
	shoot("settings")
	for range 3 { // each closes one level, at most
		d.clickUser()
		d.keys("200ms")
	}
	menu()
	d.clickAt(1100, rows[1])
	see("stats", "Return")
	menu()
	d.clickAt(1100, rows[3])
	see("help", "Return")

	d.hitoiki("", "play", "daily")
	d.solve()
	d.answer("Return")
	see("share", "Return")
	d.configure(settings + "quick = true\ncircled_digits = true")
	d.openRun(slices.Repeat([]string{"0123", "4569"}, 7)...)
	d.chord("b")
	see("fourteen", spell("2468"))
	see("game-over", "Return")
	d.chord("h")
	d.answer("1 Return")
	see("quick", "q Return")
	d.answer("Return")
	d.configure("sonud = true")
	d.app.await("sonud")
	d.chord("h")
	see("mistake", "Escape")
}
