package windialog

import (
	"image"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The library's own measures, at 96 DPI.
const (
	margin      = 12
	gap         = 8
	rowHeight   = 24
	buttonWidth = 75
	leastWidth  = 280
)

// fit lays out the library's input dialog, whose label is fixed at one short line. It returns the size that it needs.
func fit(dialog uintptr) image.Point {
	label, field := childOfClass(dialog, "STATIC"), childOfClass(dialog, "EDIT")
	call(immAssociateContext, field, 0)                              // direct input here, with the user's input mode left alone
	call(setClassLongPtr, dialog, gclpBackground, colorButtonFace+1) // as the label has, in any theme
	call(setWindowLong, label, gwlStyle, call(getWindowLong, label, gwlStyle)&^ssEllipsisMask)

	// The library has just laid the dialog out for this DPI, so the field's height tells the scale.
	_, row := sizeOf(getWindowRect, field)
	scale := func(length int32) int32 { return length * row / rowHeight }
	work := workArea(call(monitorFromWindow, dialog, monitorDefaultToNearest))

	width, height := measure(label, (work.Right-work.Left)*9/10)
	width = max(width+scale(gap), scale(leastWidth))
	x, y := scale(margin), scale(margin)
	place(label, x, y, width, height)
	y += height + scale(gap)
	place(field, x, y, width, row)
	y += row + scale(margin)
	right := x + width
	for _, id := range []uintptr{idCancel, idNo, idOK} {
		if button := call(getDlgItem, dialog, id); button != 0 {
			place(button, right-scale(buttonWidth), y, scale(buttonWidth), row)
			right -= scale(buttonWidth + gap)
		}
	}

	innerWidth, innerHeight := sizeOf(getClientRect, dialog)
	return frameOf(dialog).Size().Add(image.Pt(int(width+2*x-innerWidth), int(y+row+scale(margin)-innerHeight)))
}

// measure is the room that a label's text needs.
func measure(label uintptr, widest int32) (width, height int32) {
	text := make([]uint16, 4096)
	length := call(getWindowText, label, uintptr(unsafe.Pointer(&text[0])), uintptr(len(text)))
	dc := call(getDC, label)
	defer call(releaseDC, label, dc)
	defer call(selectObject, dc, call(selectObject, dc, call(sendMessage, label, wmGetFont, 0, 0)))
	box := windows.Rect{Right: widest}
	call(drawText, dc, uintptr(unsafe.Pointer(&text[0])), length, uintptr(unsafe.Pointer(&box)),
		dtCalcRect|dtWordBreak|dtNoPrefix|dtEditControl)
	return box.Right, box.Bottom
}
