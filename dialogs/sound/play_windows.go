package sound

import (
	"context"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/dialogs/words"
)

var (
	winmm        = windows.NewLazySystemDLL("winmm.dll")
	playSound    = winmm.NewProc("PlaySoundW")
	countDevices = winmm.NewProc("waveOutGetNumDevs")
)

const (
	sndAsync     = 0x1
	sndNoDefault = 0x2
	sndMemory    = 0x4

	deviceLatency = 300 * time.Millisecond
)

// play starts the sound asynchronously, because only such a sound can be cut short.
func play(ctx context.Context, wav []byte) error {
	if devices, _, _ := countDevices.Call(); devices == 0 {
		return words.PlayerFailed.Err("waveOutGetNumDevs = 0")
	}
	if ok, _, err := playSound.Call(uintptr(unsafe.Pointer(&wav[0])), 0, sndMemory|sndAsync|sndNoDefault); ok == 0 {
		return words.PlayerFailed.Err(err)
	}
	select {
	case <-ctx.Done():
	case <-time.After(time.Duration(len(wav)/2)*time.Second/sampleRate + deviceLatency):
	}
	_, _, _ = playSound.Call(0, 0, 0) // stops it, and closes the device
	runtime.KeepAlive(wav)
	return nil
}
