// Baredialog is the dialog library alone, on a thread that it keeps, as the benchmarks' baseline.
// H opens an input dialog, and a question follows it, with the texts of High & Low. Each line of input puts its
// keyboard hook in or takes it out, and is answered by a line.
package main

import (
	"bufio"
	"fmt"
	"os"
	"runtime"
	"unsafe"

	"github.com/ncruces/zenity"
	"golang.org/x/sys/windows"

	"hitoiki/cmd/hitoiki/e2e/winscreen"
	"hitoiki/dialogs/words"
)

func main() {
	const whKeyboardLL, wmKeyDown, wmApp = 13, 0x100, 0x8000
	runtime.LockOSThread()
	pressed := make(chan struct{}, 1)
	go func() {
		runtime.LockOSThread()
		const table = "Table card: ♦ 2 of Diamonds"
		title, stop := zenity.Title("High & Low"), zenity.CancelLabel("Stop")
		for range pressed {
			_, _ = zenity.Entry(words.English.Say(words.StreakNow, 0, 0)+"\n\n"+table+"\n\n"+words.English.Say(words.AskCall), title, stop)
			_ = zenity.Question(table+"\nDrawn card: ♠ K of Spades\n\nWin!", title, stop, zenity.OKLabel("Next"), zenity.NoIcon)
		}
	}()
	onKey := windows.NewCallback(func(_, message uintptr, vk *uint32) uintptr {
		if *vk != 'H' {
			return 0
		}
		if message == wmKeyDown {
			pressed <- struct{}{}
		}
		return 1
	})
	message, thread := new([6]uint64), uintptr(windows.GetCurrentThreadId())
	winscreen.User("PeekMessageW", uintptr(unsafe.Pointer(message)), 0, 0, 0, 0) // So that the thread has a queue.
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			winscreen.User("PostThreadMessageW", thread, wmApp, 0, 0)
		}
	}()
	for hook := uintptr(0); winscreen.User("GetMessageW", uintptr(unsafe.Pointer(message)), 0, wmApp, wmApp) == 1; fmt.Println() {
		if hook == 0 {
			hook = winscreen.User("SetWindowsHookExW", whKeyboardLL, onKey, 0, 0)
		} else {
			winscreen.User("UnhookWindowsHookEx", hook)
			hook = 0
		}
	}
}
