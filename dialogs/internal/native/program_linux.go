package native

import (
	"context"
	"fmt"
	"os/exec"
	"strings"

	"hitoiki/dialogs/words"
)

// program is the one that the library will choose.
func program() (string, error) {
	for _, name := range []string{"qarma", "zenity", "matedialog"} {
		if _, err := exec.LookPath(name); err == nil {
			return name, nil
		}
	}
	return "", words.NoZenity.Err()
}

// CheckProgram reports why dialogs cannot be shown.
func CheckProgram() error {
	_, err := program()
	return err
}

// TryProgram is CheckProgram for doctor, which can afford to run the program.
func TryProgram(ctx context.Context) error {
	name, err := program()
	if err != nil {
		return err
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
