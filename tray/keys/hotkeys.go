//go:build !linux

package keys

import (
	"log"
	"slices"

	"golang.design/x/hotkey"
)

// hotkeys is the modifier shortcuts that the system has granted.
type hotkeys map[Binding]*hotkey.Hotkey

// bind registers the bindings that have no prefix, and drops all others. On Windows each one polls,
// so none is kept that is not in use.
func (h hotkeys) bind(bindings []Binding, pressed func(Binding)) {
	for b, registered := range h {
		if !slices.ContainsFunc(bindings, func(other Binding) bool { return other.Game == b.Game && other.Key == b.Key }) {
			if err := registered.Unregister(); err != nil {
				log.Printf("releasing %v: %v", b.Key, err)
			}
			delete(h, b)
		}
	}
	for i, b := range bindings {
		if b.Problem = nil; b.Key.prefix != "" || h[b] != nil {
			continue
		}
		var mods []hotkey.Modifier
		for bit, mod := range hotkeyModifiers {
			if b.Key.mods&(1<<bit) != 0 {
				mods = append(mods, mod)
			}
		}
		// Always a new one: the library's cannot be registered twice.
		fresh := hotkey.New(mods, hotkeyCodes[slices.Index(bindable, b.Key.last)])
		if err := fresh.Register(); err != nil {
			bindings[i].Problem = refusal(err)
			continue
		}
		h[b] = fresh
		go listen(fresh.Keydown(), fresh.Keyup(), func() { pressed(b) })
	}
}

// listen ends when the hotkey is unregistered.
func listen(down, up <-chan hotkey.Event, pressed func()) {
	for {
		select {
		case _, ok := <-down:
			if !ok {
				return
			}
			pressed()
		case <-up: // unread, these would pile up
		}
	}
}
