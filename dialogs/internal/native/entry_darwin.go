package native

import (
	"context"
	"os"
	"path/filepath"

	"github.com/ncruces/zenity"

	"hitoiki/dialogs/art"
)

type system struct{ options []zenity.Option }

func newSystem(cacheDir string) system {
	// An app that is started at login has no locale, and pbcopy then garbles all but ASCII.
	_ = os.Setenv("LC_CTYPE", "UTF-8")

	// A dialog is an osascript process, which may open without the focus. With an icon, the library makes
	// it a regular app, which can be activated.
	s, icon := system{[]zenity.Option{zenity.NoIcon}}, filepath.Join(cacheDir, "hitoiki.png")
	if os.MkdirAll(cacheDir, 0o700) == nil && os.WriteFile(icon, art.Ready.PNG(256), 0o600) == nil {
		s.options = append(s.options, zenity.WindowIcon(icon))
	}
	return s
}

func (s system) open(ctx context.Context, d Dialog) (Answer, error) {
	return open(ctx, d, s.options...)
}

// IsDialog is never asked here.
func IsDialog(uintptr) bool { return false }
