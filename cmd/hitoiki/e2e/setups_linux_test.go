package e2e

import (
	"testing"

	"github.com/jezek/xgb/xproto"
)

// xmodmap changes the master, which takes its map from whichever keyboard was used last.
func (d *desk) xmodmap(expression string) {
	d.received()
	d.tool("xmodmap", "-e", expression)
	d.tool(d.argv("resume")...) // By then it has heard.
}

func TestALatinGroupAnywhere(t *testing.T) {
	d := linuxDesk(t)
	d.layout("ru,us")
	d.start()
	d.opens(chordH, highLow, "")
	d.opens("+Ctrl +Alt b -Alt -Ctrl", hitBlow, "Ctrl Alt")
}

func TestALockOnAnyModifier(t *testing.T) {
	d := linuxDesk(t)
	d.start()
	d.xmodmap("add mod3 = Scroll_Lock")
	d.types("ScrollLock", "ScrollLock")
	equal(t, "mod3 is on", must(xproto.QueryPointer(d.x, d.root).Reply())(t).Mask, xproto.ModMask3)
	d.opens(chordH, highLow, "")
}

func TestStickyKeys(t *testing.T) {
	d := linuxDesk(t)
	d.layout("us")
	d.openRun("0456")
	d.start()
	d.received()
	d.tool("xkbset", "sticky", "-twokey", "latchlock")
	d.keys("Ctrl 30ms Alt 30ms b")
	d.answer(spell("1234"), hitBlow)
	d.dialog("1234   1H1B")
}

func TestAPrefixThatIsAModifier(t *testing.T) {
	d := linuxDesk(t)
	d.start()
	check(t, xproto.GrabKeyChecked(d.x, false, d.root, xproto.ModMask3, xproto.Keycode(keycodes["b"]), xproto.GrabModeAsync, xproto.GrabModeAsync).Check())
	d.xmodmap("add mod3 = Muhenkan")
	d.hasLost("Muhenkan+B")
	d.keys("+Muhenkan")
	equal(t, "what a click would have", must(xproto.QueryPointer(d.x, d.root).Reply())(t).Mask, xproto.ModMask3)
	d.types("b -Muhenkan", "Muhenkan b") // The grab above is the user's program's.
	equal(t, "dialogs", len(d.look().Dialogs), 0)
	d.opens(chordH, highLow, "Muhenkan")
}

func TestBesideXcape(t *testing.T) {
	d := linuxDesk(t)
	d.start()
	d.spawn("xcape", "-d", "-e", "Muhenkan=a") // A tap of Muhenkan types a.
	until(t, "xcape", func() bool { d.keys("Muhenkan 100ms"); return d.received() == "Muhenkan a" })
	d.types("+Muhenkan 700ms -Muhenkan", "Muhenkan")
	for _, leaked := range []string{"", "Muhenkan"} {
		d.keys("+Muhenkan 220ms +h 30ms -h 30ms -Muhenkan")
		d.answer("1 Return", "Table card") // Refused, if an a got into the field.
		d.opens("", "Drawn card", leaked)
		d.xmodmap("add mod3 = Muhenkan")
	}
}

func TestCtrlAltWhereMuhenkanIsRemappedAway(t *testing.T) {
	d := linuxDesk(t)
	d.start()
	d.xmodmap("keycode 102 = Escape")
	d.awaitMenu("High & Low    Ctrl+Alt+H") // The menu no longer names a key that the keyboard lacks.
	d.opens("+Ctrl +Alt h -Alt -Ctrl", highLow, "Ctrl Alt")
}

func TestKeysAsPeopleWriteThem(t *testing.T) {
	eachSystem(t, func(t *testing.T, d *desk) {
		d.configure("language = 'en'\n[keys]\nhighlow = ['vk1D & ;', 'Ctrl-Alt-Return']\nhitblow = ['Pause', 'F13']\nstats = 'sc07B & s'")
		d.start()
		d.awaitMenu("Stats…    Muhenkan+S")
		d.opens("+Muhenkan 220ms ; -Muhenkan", highLow, "")
		d.opens("+Muhenkan 220ms s -Muhenkan", "No stats", "")
		d.opens("+Pause 30ms -Pause", hitBlow, "")
		if _, isWine := d.system.(*wine); !isWine { // Wine has no virtual key for its symbol
			d.opens("F13", hitBlow, "")
		}
		d.keys("+Ctrl +Alt +Return 30ms -Return -Alt -Ctrl")
		d.answer("Escape", highLow)
	})
}
