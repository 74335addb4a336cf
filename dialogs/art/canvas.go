// Package art draws Hitoiki's icon and the playing cards.
package art

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/vector"
)

type point struct{ x, y float64 }

// canvas is a square picture, measured in units from its top left corner.
type canvas struct {
	*image.RGBA
	pixelsPerUnit float64
	shape         vector.Rasterizer
}

func newCanvas(pixels int, units float64) *canvas {
	c := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, pixels, pixels)), pixelsPerUnit: float64(pixels) / units}
	c.shape.Reset(pixels, pixels)
	return c
}

// polygon adds to the shape. Its points must run clockwise, or overlaps cancel out.
func (c *canvas) polygon(points ...point) {
	to := c.shape.MoveTo
	for _, p := range points {
		to(float32(p.x*c.pixelsPerUnit), float32(p.y*c.pixelsPerUnit))
		to = c.shape.LineTo
	}
	c.shape.ClosePath()
}

// arc runs between two angles, in degrees clockwise from the right.
func arc(centre point, radiusX, radiusY, from, to float64) (points []point) {
	const steps = 24
	for i := range steps + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/steps) * math.Pi / 180)
		points = append(points, point{centre.x + radiusX*cos, centre.y + radiusY*sin})
	}
	return points
}

func (c *canvas) disc(centre point, radius float64) {
	c.polygon(arc(centre, radius, radius, 0, 360)...)
}

// box is a rectangle with round corners.
func (c *canvas) box(left, top, right, bottom, radius float64) {
	var points []point
	left, top, right, bottom = left+radius, top+radius, right-radius, bottom-radius
	for i, corner := range []point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		points = append(points, arc(corner, radius, radius, float64(90*i), float64(90*i+90))...)
	}
	c.polygon(points...)
}

// stroke follows the points with a round pen.
func (c *canvas) stroke(width float64, points ...point) {
	for i, to := range points[1:] {
		from := points[i]
		angle := math.Atan2(to.y-from.y, to.x-from.x) * 180 / math.Pi
		c.polygon(append(arc(to, width/2, width/2, angle-90, angle+90), arc(from, width/2, width/2, angle+90, angle+270)...)...)
	}
}

// fill paints the shape, and starts the next.
func (c *canvas) fill(paint color.Color) {
	c.shape.Draw(c.RGBA, c.Bounds(), image.NewUniform(paint), image.Point{})
	c.shape.Reset(c.Bounds().Dx(), c.Bounds().Dy())
}

func (c *canvas) png() []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&file, c.RGBA) // Writing to a buffer cannot fail.
	return file.Bytes()
}
