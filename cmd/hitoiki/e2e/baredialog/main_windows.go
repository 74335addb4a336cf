// Baredialog is the dialog library alone, on a thread that it keeps, as the benchmarks' baseline.
// H opens an input dialog, and a question follows it, with the texts of High & Low.
package main

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/ncruces/zenity"
	"golang.org/x/sys/windows"

	"hitoiki/cmd/hitoiki/e2e/winscreen"
	"hitoiki/dialogs/words"
)

func main() {
	const whKeyboardLL, wmKeyDown = 13, 0x100
	runtime.LockOSThread()
	pressed := make(chan struct{}, 1)
	go func() {
		runtime.LockOSThread()
		const table = "Table card: ♦ 2 of Diamonds"
		title, stop := zenity.Title("High & Low"), zenity.CancelLabel("Stop")
		for range pressed {
			_, _ = zenity.Entry(table+"\n\n"+words.English.Say(words.AskCall), title, stop)
			_ = zenity.Question(table+"\nDrawn card: ♠ K of Spades\n\nWin!", title, stop, zenity.OKLabel("Next"), zenity.NoIcon)
		}
	}()
	winscreen.User("SetWindowsHookExW", whKeyboardLL, windows.NewCallback(func(_, message uintptr, vk *uint32) uintptr {
		if *vk != 'H' {
			return 0
		}
		if message == wmKeyDown {
			pressed <- struct{}{}
		}
		return 1
	}), 0, 0)
	fmt.Println("ready")
	for message := new([6]uint64); ; {
		winscreen.User("GetMessageW", uintptr(unsafe.Pointer(message)), 0, 0, 0)
	}
}
