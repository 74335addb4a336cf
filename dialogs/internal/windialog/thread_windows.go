// Package windialog lays out and places the library's dialogs on Windows.
package windialog

import (
	"context"
	"runtime"
	"sync"
	"unsafe"

	"github.com/ncruces/zenity"
	"golang.org/x/sys/windows"

	"hitoiki/dialogs/internal/popup"
)

// dialogThread is kept, since a thread's first dialog takes half as long again as its later ones.
// It is locked for good: back in Go's pool, it would leave other programs' messages unanswered.
type dialogThread struct {
	tasks chan func()
	wake  windows.Handle
}

var theThread = sync.OnceValue(func() *dialogThread {
	t := &dialogThread{tasks: make(chan func(), 1)}
	t.wake, _ = windows.CreateEvent(nil, 0, 0, nil) // without it, the wait below fails, and run blocks on the channel
	go t.run()
	return t
})

// run answers messages between dialogs.
func (t *dialogThread) run() {
	runtime.LockOSThread()
	// Before each dialog the library activates our topmost window, which is slow if another thread has it.
	const topmostTool = 0x88
	call(createWindowEx, topmostTool, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("STATIC"))), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
	const messageWaits = windows.WAIT_OBJECT_0 + 1
	for message := new([6]uint64); ; {
		for call(peekMessage, uintptr(unsafe.Pointer(message)), 0, 0, 0, pmRemove) != 0 {
			call(dispatchMessage, uintptr(unsafe.Pointer(message)))
		}
		if call(msgWaitForObjects, 1, uintptr(unsafe.Pointer(&t.wake)), 0, windows.INFINITE, qsAllInput) != messageWaits {
			(<-t.tasks)()
		}
	}
}

func onDialogThread(d popup.Dialog, show func()) {
	t, done := theThread(), make(chan struct{})
	t.tasks <- func() {
		defer close(done)
		catchDialog(d, show)
	}
	_ = windows.SetEvent(t.wake)
	<-done
}

// Show opens a dialog, which closes when ctx ends. It asks for no icon, because any icon brings a system sound.
func Show(ctx context.Context, d popup.Dialog) (answer popup.Answer, err error) {
	onDialogThread(d, func() { answer, err = popup.Open(ctx, d, zenity.NoIcon) })
	return answer, err
}
