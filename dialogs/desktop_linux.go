package dialogs

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/ncruces/zenity"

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
	markDialogs()
	return system{gallery: openGallery(cacheDir)}
}

// program is the one that the library will choose.
func program() (name string, found bool) {
	for _, name := range []string{"qarma", "zenity", "matedialog"} {
		if _, err := exec.LookPath(name); err == nil {
			return name, true
		}
	}
	return "", false
}

// CheckProgram reports why dialogs cannot be shown.
func CheckProgram() error {
	if _, found := program(); !found {
		return words.NoZenity.Err()
	}
	return nil
}

// TryProgram is CheckProgram for doctor, which can afford to run the program.
func TryProgram(ctx context.Context) error {
	name, found := program()
	if !found {
		return words.NoZenity.Err()
	}
	if output, err := exec.CommandContext(ctx, name, "--version").CombinedOutput(); err != nil {
		return words.DialogFailed.Err(strings.TrimSpace(fmt.Sprintf("%v %s", err, output)))
	}
	return nil
}

// CheckLocale reports why dialogs cannot show Japanese.
func CheckLocale() error {
	charmap := exec.Command("locale", "charmap")
	charmap.Env = []string{"LC_ALL=" + dialogEnvironment["LC_ALL"]}
	if output, err := charmap.Output(); err == nil && !strings.HasPrefix(string(output), "UTF-8") {
		return words.NoLocale.Err()
	}
	return nil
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

func (k *Desktop) show(ctx context.Context, d Dialog) (Answer, error) {
	defer guardAgainstOrphans(ctx)()
	d.Text = wrap(d.Text)
	var icon []zenity.Option
	switch {
	case d.Kind == Entry:
		d.Text = strings.ReplaceAll(d.Text, `\`, `\\`)
		// GTK takes its own flags from anywhere on the command line, even from another flag's value.
		if strings.HasPrefix(d.Field, "-") {
			d.Field = " " + d.Field
		}
	case !k.system.rejectsIcon:
		icon = append(icon, k.system.gallery.icon(d.Picture))
	}

	answer, lasted, err := open(ctx, d, append(icon, zenity.NoWrap())...)
	appeared, known := k.keyboard.Appeared()
	if err != nil && ctx.Err() == nil && len(icon) > 0 && !appeared {
		answer, lasted, err = open(ctx, d, zenity.NoWrap())
		k.system.rejectsIcon = err == nil
		appeared, known = k.keyboard.Appeared()
	}
	// A program that fails with exit 1 looks to the library like Cancel.
	if err == nil && answer.Button == Cancel && !appeared && (known || lasted < quickestCancel) {
		err = words.NoWindow.Err()
	}
	if err != nil {
		if missing := CheckProgram(); missing != nil {
			return Answer{}, missing
		}
		return Answer{}, words.DialogFailed.Err(err)
	}
	return answer, nil
}
