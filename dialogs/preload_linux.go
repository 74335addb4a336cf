package dialogs

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Debian's zenity 3 loads this speech library by way of WebKit. The loader looks up each of its 31,000
// symbols in every library before it. No other library has those names, so it can safely come first.
const voiceLibrary = "libflite_cmu_time_awb.so.1"

const tracePatience = 500 * time.Millisecond

// preloadFor is the LD_PRELOAD that starts a program soonest. It adds nothing that the program would not load.
func preloadFor(program string) string {
	ctx, cancel := context.WithTimeout(context.Background(), tracePatience)
	defer cancel()
	trace := exec.CommandContext(ctx, program, "--version")
	trace.Env, trace.WaitDelay = append(os.Environ(), "LD_TRACE_LOADED_OBJECTS=1"), tracePatience
	libraries, _ := trace.Output() // if it fails, the dialogs are just no faster
	if !bytes.Contains(libraries, []byte(voiceLibrary+" => /")) {
		return os.Getenv("LD_PRELOAD")
	}
	return strings.TrimSpace(os.Getenv("LD_PRELOAD") + " " + voiceLibrary)
}
