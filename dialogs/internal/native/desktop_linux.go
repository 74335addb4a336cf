package native

import (
	"cmp"
	"context"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/ncruces/zenity"

	"hitoiki/dialogs/words"
	"hitoiki/games/typed"
)

type system struct {
	gallery   gallery
	version   func() version
	placer    *placer
	isWayland bool
}

func newSystem(cacheDir string) system {
	name, _ := program() // with none, the first dialog says so
	s := system{version: func() version { return version{} }}
	more := map[string]string{markName: strconv.Itoa(os.Getpid())}
	if name == "zenity" {
		preferZenity()
		s.gallery, more["XDG_DATA_DIRS"] = openGallery(cacheDir)
		s.version = sync.OnceValue(askVersion)
	}
	changeEnvironment(more)
	s.isWayland = os.Getenv("WAYLAND_DISPLAY") != ""
	if !s.isWayland {
		s.placer = newPlacer()
	}
	go s.version() // it takes as long as a dialog does to appear
	return s
}

func (k *Desktop) show(ctx context.Context, d Dialog) (Answer, error) {
	defer guardAgainstOrphans(ctx)()
	defer k.system.placer.watch()()
	if d.Cautious {
		return k.askCautiously(ctx, d)
	}
	return k.run(ctx, d)
}

// askCautiously trusts no program with the flag that makes Enter mean No. No is the OK button here, and
// Yes is a word that the program has to print.
func (k *Desktop) askCautiously(ctx context.Context, d Dialog) (Answer, error) {
	asked := Dialog{Kind: Message, Title: d.Title, Text: d.Text, OK: d.Cancel + " (Enter)", Extra: d.OK}
	if !k.system.version().hasExtraButton() {
		asked = Dialog{Kind: Entry, Title: d.Title, Text: d.Text + "\n\ny: " + d.OK, OK: "OK", Cancel: d.Cancel}
		k.keyboard.Expect(true)
	}
	answer, err := k.run(ctx, asked)
	if answer.Button == Extra || answer.Button == OK && typed.Fold(answer.Text) == "y" {
		return Answer{Button: OK}, err
	}
	return Answer{Button: Cancel}, err
}

func (k *Desktop) run(ctx context.Context, d Dialog) (Answer, error) {
	options := []zenity.Option{zenity.NoWrap()}
	if d.Kind == Entry {
		d.Text = strings.ReplaceAll(d.Text, `\`, `\\`)
		// GTK takes its own flags from anywhere on the command line, even from another flag's value.
		if strings.HasPrefix(d.Field, "-") {
			d.Field = " " + d.Field
		}
	} else if k.system.version().hasIconName() {
		options = append(options, k.system.gallery.icon(d.Picture))
	}

	if k.system.isWayland {
		options = append(options, zenity.Modal()) // GNOME centres only such a window
	}

	answer, err := open(ctx, d, options...)
	// A program that fails with exit 1 looks to the library like Cancel.
	if appeared, known := k.keyboard.Appeared(); err == nil && answer.Button == Cancel && !appeared {
		if !known {
			return answer, TryProgram(ctx)
		}
		err = words.NoWindow.Err()
	}
	if err != nil {
		return Answer{}, cmp.Or(CheckProgram(), words.DialogFailed.Err(err))
	}
	return answer, nil
}
