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

// placeDialog is for one that is not visible yet. Until one has been dragged, it goes in the centre.
func placeDialog(dialog uintptr, size image.Point) {
	if !lastSpot.isSet() {
		area := rectangle(workArea(call(monitorFromWindow, dialog, monitorDefaultToNearest)))
		placedAt = area.Min.Add(image.Pt(area.Dx()-size.X, max(0, area.Dy()-size.Y)).Div(2))
		placeAt(dialog, image.Rectangle{Max: size}.Add(placedAt))
		return
	}
	near := windows.Rect{Left: int32(lastSpot.Min.X), Top: int32(lastSpot.Min.Y), Right: int32(lastSpot.Max.X), Bottom: int32(lastSpot.Max.Y)}
	area := rectangle(workArea(call(monitorFromRect, uintptr(unsafe.Pointer(&near)), monitorDefaultToNearest)))
	placeAt(dialog, image.Rectangle{Max: size}.Add(lastSpot.place(size, area)))
	size = frameOf(dialog).Size() // a monitor of another DPI has changed it
	placedAt = lastSpot.place(size, area)
	placeAt(dialog, image.Rectangle{Max: size}.Add(placedAt))
}

// noteSpot is for a dialog that is closing.
func noteSpot(dialog uintptr) {
	if frame := frameOf(dialog); wasDragged(placedAt, frame.Min) && call(isIconic, dialog) == 0 {
		lastSpot = spot(frame)
	}
}

func placeAt(window uintptr, r image.Rectangle) {
	place(window, int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy()))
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
