package native

import (
	"image"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The hook's callback carries no context, and there is one dialog at a time.
var (
	lastSpot spot
	placedAt image.Point
)

// moveToSpot is for a dialog that is not visible yet.
func moveToSpot(dialog uintptr) {
	frame := frameOf(dialog)
	placedAt = frame.Min
	if lastSpot.isSet() {
		near := windows.Rect{Left: int32(lastSpot.Min.X), Top: int32(lastSpot.Min.Y), Right: int32(lastSpot.Max.X), Bottom: int32(lastSpot.Max.Y)}
		area := rectangle(workArea(call(monitorFromRect, uintptr(unsafe.Pointer(&near)), monitorDefaultToNearest)))
		for range 2 { // on a monitor of another DPI, the first move changes its size
			size := frameOf(dialog).Size()
			placedAt = lastSpot.place(size, area)
			call(setWindowPos, dialog, 0, uintptr(placedAt.X), uintptr(placedAt.Y), 0, 0, swpOnlyMove)
		}
	}
}

// noteSpot is for a dialog that is closing.
func noteSpot(dialog uintptr) {
	if frame := frameOf(dialog); wasDragged(placedAt, frame.Min) && call(isIconic, dialog) == 0 {
		lastSpot = spot(frame)
	}
}

func frameOf(window uintptr) image.Rectangle {
	var r windows.Rect
	call(getWindowRect, window, uintptr(unsafe.Pointer(&r)))
	return rectangle(r)
}

func rectangle(r windows.Rect) image.Rectangle {
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}

func workArea(monitor uintptr) windows.Rect {
	info := monitorInfo{size: uint32(unsafe.Sizeof(monitorInfo{}))}
	call(getMonitorInfo, monitor, uintptr(unsafe.Pointer(&info)))
	return info.work
}
