package sound

import (
	"context"
	"errors"
	"os"
	"os/exec"

	"hitoiki/dialogs/words"
)

// play goes through a file, as afplay reads no pipe.
func play(ctx context.Context, wav []byte) error {
	file, err := os.CreateTemp("", "hitoiki-*.wav")
	if err != nil {
		return words.PlayerFailed.Err(err)
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.Write(wav)
	err = errors.Join(err, file.Close())
	if err == nil {
		err = exec.CommandContext(ctx, "afplay", file.Name()).Run()
	}
	if err != nil {
		return words.PlayerFailed.Err(err)
	}
	return nil
}
