package windialog

import (
	"image"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/dialogs/internal/placement"
)

// The hook's callback carries no context, and there is one dialog at a time.
var (
	savedPosition placement.Position
	placedAt      image.Point
)

// placeDialog is for one that is not visible yet. Until one has been dragged, it goes in the centre.
func placeDialog(dialog uintptr, size image.Point) {
	if !savedPosition.IsSet() {
		area := rectangle(workArea(call(monitorFromWindow, dialog, monitorDefaultToNearest)))
		placedAt = area.Min.Add(image.Pt(area.Dx()-size.X, max(0, area.Dy()-size.Y)).Div(2))
		placeAt(dialog, image.Rectangle{Max: size}.Add(placedAt))
		return
	}
	near := windows.Rect{Left: int32(savedPosition.Min.X), Top: int32(savedPosition.Min.Y), Right: int32(savedPosition.Max.X), Bottom: int32(savedPosition.Max.Y)}
	area := rectangle(workArea(call(monitorFromRect, uintptr(unsafe.Pointer(&near)), monitorDefaultToNearest)))
	placeAt(dialog, image.Rectangle{Max: size}.Add(savedPosition.Place(size, area)))
	size = frameOf(dialog).Size() // a monitor of another DPI has changed it
	placedAt = savedPosition.Place(size, area)
	placeAt(dialog, image.Rectangle{Max: size}.Add(placedAt))
}

// savePosition is for a dialog that is closing.
func savePosition(dialog uintptr) {
	if frame := frameOf(dialog); placement.WasDragged(placedAt, frame.Min) && call(isIconic, dialog) == 0 {
		savedPosition = placement.Position(frame)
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
