package native

import (
	"cmp"
	"context"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/ncruces/zenity"

	"hitoiki/dialogs/words"
	"hitoiki/games/typed"
)

// Nobody reads a dialog and cancels it sooner than this after its program started.
const quickestCancel = 250 * time.Millisecond

type system struct {
	gallery gallery
	version func() version
	placer  *placer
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
	if os.Getenv("WAYLAND_DISPLAY") == "" {
		s.placer = newPlacer()
	}
	go s.version() // it takes as long as a dialog does to appear
	return s
}

func (k *Desktop) show(ctx context.Context, d Dialog) (Answer, error) {
	defer guardAgainstOrphans(ctx)()
	defer k.system.placer.watch()()
	d.Text = wrap(d.Text)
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

	start := time.Now()
	answer, err := open(ctx, d, options...)
	appeared, known := k.keyboard.Appeared()
	// A program that fails with exit 1 looks to the library like Cancel.
	if err == nil && answer.Button == Cancel && !appeared && (known || time.Since(start) < quickestCancel) {
		err = words.NoWindow.Err()
	}
	if err != nil {
		return Answer{}, cmp.Or(CheckProgram(), words.DialogFailed.Err(err))
	}
	return answer, nil
}
