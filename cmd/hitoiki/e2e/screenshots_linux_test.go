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

func panelDesk(t *testing.T, scale int) *desk {
	d := trayless(t, scale)
	if scale > 1 { // a panel of the tests' own, whose menu they can click
		d.system.(*linux).hostTray()
		d.setenv(fmt.Sprint("GDK_SCALE=", scale))
		return d
	}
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
	for _, name := range []string{"linux-en", "linux-ja", "wine-en", "wine-ja", "linux-en-200", "linux-ja-200", "wine-en-200", "wine-ja-200"} {
		t.Run(name, func(t *testing.T) {
			system, language, scale := strings.Split(name, "-")[0], strings.Split(name, "-")[1], 1+strings.Count(name, "200")
			dir := top + "/build/screenshots/" + name
			check(t, os.RemoveAll(dir))
			check(t, os.MkdirAll(dir, 0o755))
			var d *desk
			if system == "wine" {
				d = wineDesk(t, 96*scale)
			} else {
				d = panelDesk(t, scale)
			}
			tour(d, dir, "language = '"+language+"'\n")
			d.tool("montage", dir+"/*.png", "-background", "#8a9ba8", "-tile", "4x", "-geometry", "+6+6", dir+".png")
			if system == "linux" && scale == 1 {
				d.tool("montage", dir+"/*-result.png", dir+"/*-made-it.png", dir+"/*-menu.png", "-background", "none", "-gravity", "north",
					"-tile", "x1", "-geometry", "+6+0", "-strip", "-depth", "8", top+"/docs/screenshot-"+language+".png")
			}
		})
	}
}

func tour(d *desk, dir, settings string) {
	shots := 0
	// shoot keeps what differs from the empty desktop, away from its edges.
	shoot := func(name string) {
		d.keys("400ms") // for the drawing to finish
		shots++
		d.tool("import", "-silent", "-window", "root", "-crop", fmt.Sprintf("%dx%d+305+27", d.size.X-305, d.size.Y-48*d.size.Y/800), "+repage", "-trim", "+repage", fmt.Sprintf("%s/%02d-%s.png", dir, shots, name))
	}
	see := func(name, answer string) {
		d.dialog()
		shoot(name)
		d.answer(answer)
	}
	const question = "+Shift / -Shift Return"

	settings += "keys.stats = 'Muhenkan+S'\n"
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
	d.keys("2s") // for the coach
	see("guess", spell("1123"))
	see("refused", spell("1357"))
	see("made-it", "Return")
	see("first", spell("0123"))
	d.answer(question)
	see("ask-hint", "Tab Return")
	see("hint", "Escape")
	d.backAtWork()
	d.received() // by then the game has let go of the keyboard, which a menu needs
	_, isWine := d.system.(*wine)
	if d.size.Y == 800 {
		d.clickAt(1268, map[bool]int{false: 12, true: 789}[isWine])
		d.keys("600ms")
		shoot("menu")
		d.clickUser()
		d.keys("200ms")
		d.clickUser()
	}
	d.chord("s")
	see("stats", "Return")
	if isWine || d.size.Y > 800 {
		d.click(map[bool]string{true: "遊び方", false: "How to play"}[strings.Contains(settings, "ja")])
		see("help", "Return")
	}

	d.hitoiki("", "play", "daily")
	d.solve()
	see("daily", "Return")
	see("share", "Return")
	d.configure(settings + "quick = true\ncircled_digits = true")
	d.openRun(slices.Repeat([]string{"0123", "4569"}, 7)...)
	d.chord("b")
	d.keys("4s")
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
