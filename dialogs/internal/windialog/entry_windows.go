package windialog

import (
	"image"

	"hitoiki/dialogs/internal/win32"
)

// The library's own measures, at 96 DPI.
const (
	margin      = 12
	gap         = 8
	rowHeight   = 24
	buttonWidth = 75
	leastWidth  = 280
)

// layOutEntry makes room for the whole text of the library's input dialog, whose label is fixed at one
// short line. It returns the size that the dialog needs.
func layOutEntry(dialog win32.HWND, prompt string) image.Point {
	label, field := win32.FindChild(dialog, "STATIC"), win32.FindChild(dialog, "EDIT")
	win32.ImmAssociateContext(field, 0) // The field takes direct input, and the user's input mode is left alone.
	win32.UseButtonFace(dialog)
	win32.SetWindowLong(label, win32.GWL_STYLE, win32.GetWindowLong(label, win32.GWL_STYLE)&^win32.SS_ELLIPSISMASK)

	// The library has just laid the dialog out for this DPI, so the field's height tells the scale.
	row := win32.Frame(field).Dy()
	scale := func(length int) int { return length * row / rowHeight }

	text := win32.TextSize(label, prompt, win32.WorkArea(win32.Frame(dialog)).Dx()*9/10)
	width := max(text.X+scale(gap), scale(leastWidth))
	x, y := scale(margin), scale(margin)
	win32.Move(label, image.Pt(x, y), image.Pt(width, text.Y))
	y += text.Y + scale(gap)
	win32.Move(field, image.Pt(x, y), image.Pt(width, row))
	y += row + scale(margin)
	right := x + width
	for _, id := range []int32{win32.IDCANCEL, win32.IDNO, win32.IDOK} {
		if button := win32.GetDlgItem(dialog, id); button != 0 {
			win32.Move(button, image.Pt(right-scale(buttonWidth), y), image.Pt(scale(buttonWidth), row))
			right -= scale(buttonWidth + gap)
		}
	}
	border := win32.Frame(dialog).Size().Sub(win32.Client(dialog).Size())
	return image.Pt(width+2*x, y+row+scale(margin)).Add(border)
}
