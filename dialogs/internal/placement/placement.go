// Package placement opens each dialog where the player last dragged one.
package placement

import "image"

// Position is where the player last dragged a dialog: its frame. It is empty until they do.
type Position image.Rectangle

// IsSet reports whether any dialog has been dragged.
func (s Position) IsSet() bool { return !image.Rectangle(s).Empty() }

// Place gives a frame the position's corner that is nearest to a corner of the area, and keeps it inside.
func (s Position) Place(size image.Point, area image.Rectangle) image.Point {
	along := func(from, to, length, least, most int) int {
		if from+to > least+most {
			from = to - length
		}
		return max(least, min(from, most-length))
	}
	return image.Pt(along(s.Min.X, s.Max.X, size.X, area.Min.X, area.Max.X), along(s.Min.Y, s.Max.Y, size.Y, area.Min.Y, area.Max.Y))
}

// WasDragged allows for a window manager's own small corrections.
func WasDragged(from, to image.Point) bool {
	const slack = 8 // Pixels.
	return !to.Sub(from).In(image.Rect(-slack, -slack, slack, slack))
}
