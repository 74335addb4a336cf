package native

import (
	"context"
	"os"
	"strings"
	"time"

	"github.com/ncruces/zenity"

	"hitoiki/dialogs/internal/dialog"
	"hitoiki/dialogs/words"
)

// Nobody reads a dialog and cancels it sooner than this after its program started.
const quickestCancel = 250 * time.Millisecond

type system struct {
	gallery     gallery
	rejectsIcon bool // zenity 3.90 to 3.92 know no --icon-name
}

// The library gives its child our environment, so that is where the child's settings go.
var dialogEnvironment = map[string]string{
	// Under C, or a locale that is not generated, zenity exits on Japanese text.
	"LC_ALL":         "C.UTF-8",
	"PANGO_LANGUAGE": "ja", // or kanji take their Chinese shapes

	// The field takes direct input, and the input method never hears of it.
	"GTK_IM_MODULE": "gtk-im-context-simple",
	"QT_IM_MODULE":  "compose",

	"CANBERRA_DRIVER": "null", // no system sound

	// Where no program has done so before, GTK loads an OpenGL driver just to pick a visual: 50 MB in the tray.
	"GDK_GL": "disable",
}

func newSystem(cacheDir string) system {
	for name, value := range dialogEnvironment {
		_ = os.Setenv(name, value) // fails only on a malformed name
	}
	name, _ := program()
	markDialogs()
	return system{gallery: openGallery(name, cacheDir)}
}

// wrap breaks the long lines of an error after a clause. Left to itself, zenity breaks short lines or none.
func wrap(text string) string {
	const longLine, enough = 100, 50 // bytes
	var out strings.Builder
	for line := range strings.Lines(text) {
		for isLong := len(line) > longLine; isLong && len(line) > enough+enough/2; {
			cut := len(line)
			for _, end := range []string{": ", ". ", ", ", "。", "、"} {
				if i := strings.Index(line[enough:], end); i >= 0 {
					cut = min(cut, enough+i+len(end))
				}
			}
			if strings.TrimSpace(line[cut:]) == "" {
				break
			}
			out.WriteString(line[:cut] + "\n")
			line = line[cut:]
		}
		out.WriteString(line)
	}
	return out.String()
}

func (k *Desktop) show(ctx context.Context, d dialog.Dialog) (dialog.Answer, error) {
	defer guardAgainstOrphans(ctx)()
	d.Text = wrap(d.Text)
	var icon []zenity.Option
	switch {
	case d.Kind == dialog.Entry:
		d.Text = strings.ReplaceAll(d.Text, `\`, `\\`)
		// GTK takes its own flags from anywhere on the command line, even from another flag's value.
		if strings.HasPrefix(d.Field, "-") {
			d.Field = " " + d.Field
		}
	case !k.system.rejectsIcon:
		icon = append(icon, k.system.gallery.icon(d.Picture))
	}

	start := time.Now()
	answer, err := open(ctx, d, append(icon, zenity.NoWrap())...)
	appeared, known := k.keyboard.Appeared()
	if err != nil && ctx.Err() == nil && len(icon) > 0 && !appeared {
		start = time.Now()
		answer, err = open(ctx, d, zenity.NoWrap())
		k.system.rejectsIcon = err == nil
		appeared, known = k.keyboard.Appeared()
	}
	// A program that fails with exit 1 looks to the library like Cancel.
	if err == nil && answer.Button == dialog.Cancel && !appeared && (known || time.Since(start) < quickestCancel) {
		err = words.NoWindow.Err()
	}
	if err != nil {
		if missing := CheckProgram(); missing != nil {
			return dialog.Answer{}, missing
		}
		return dialog.Answer{}, words.DialogFailed.Err(err)
	}
	return answer, nil
}
