package tray

import (
	"github.com/getlantern/systray"

	"hitoiki/dialogs/art"
)

// entry says how to draw one item from the state. An empty label hides it.
type entry struct {
	label    func() string
	checked  func() bool // nil unless it is a checkbox
	click    func()
	children []entry
}

var separator entry

// item is an entry on screen, with what was last drawn.
type item struct {
	entry
	*systray.MenuItem
	shown string
	stale bool // GTK flips a checkbox on a click, whatever comes of it
}

type menu struct {
	items   []*item
	tooltip string
	icons   map[art.Look][]byte // kept, as the library may read one later, on its own thread
}

func newMenu(entries []entry, post func(func())) *menu {
	m := &menu{icons: map[art.Look][]byte{}}
	m.add(entries, systray.AddMenuItem, systray.AddMenuItemCheckbox, post)
	return m
}

func (m *menu) add(entries []entry, plain func(string, string) *systray.MenuItem,
	checkbox func(string, string, bool) *systray.MenuItem, post func(func()),
) {
	for _, e := range entries {
		if e.label == nil {
			systray.AddSeparator()
			continue
		}
		i := &item{entry: e, shown: e.label(), stale: e.label() == ""}
		if e.checked == nil {
			i.MenuItem = plain(menuText(i.shown), "")
		} else {
			i.MenuItem = checkbox(menuText(i.shown), "", e.checked())
		}
		m.items = append(m.items, i)
		m.add(e.children, i.AddSubMenuItem, i.AddSubMenuItemCheckbox, post)
		if e.click != nil {
			go i.listen(post)
		}
	}
}

// listen is always receiving, because the library drops a click that nobody is waiting for.
func (i *item) listen(post func(func())) {
	for range i.ClickedCh {
		post(func() {
			i.stale = true
			i.click()
		})
	}
}

// draw changes only what differs: each change wakes the panel.
func (m *menu) draw(look art.Look, tooltip string) {
	if tooltip != m.tooltip {
		m.tooltip = tooltip
		if m.icons[look] == nil {
			m.icons[look] = drawIcon(look)
		}
		setIcon(m.icons[look])
		systray.SetTooltip(tooltip)
	}
	for _, i := range m.items {
		if label := i.label(); label != i.shown || i.stale {
			i.shown = label
			if label == "" {
				i.Hide()
			} else {
				i.SetTitle(menuText(label))
				i.Show()
			}
		}
		switch {
		case i.checked == nil || i.checked() == i.Checked() && !i.stale:
		case i.checked():
			i.Check()
		default:
			i.Uncheck()
		}
		i.stale = false
	}
}
