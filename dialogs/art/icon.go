package art

import (
	"encoding/binary"
	"image/color"
)

var (
	tea   = color.RGBA{0x1f, 0x8a, 0x55, 0xff}
	amber = color.RGBA{0xd9, 0x73, 0x0d, 0xff}
	grey  = color.RGBA{0x77, 0x77, 0x77, 0xff}
)

// Look is one of the tray's pictures.
type Look uint8

// The looks.
const (
	Ready    Look = iota // A steaming cup.
	Paused               // A pause sign.
	Troubled             // An exclamation mark.
)

// PNG is drawn on a grid of 16 and has its own background, so that it reads at 16 pixels on any panel.
func (l Look) PNG(pixels int) []byte {
	c := newCanvas(pixels, 16)
	c.box(0, 0, 16, 16, 3)
	switch l {
	case Troubled:
		c.fill(amber)
		c.box(6.75, 2.5, 9.25, 10, 1)
		c.disc(point{8, 12.5}, 1.4)
	case Paused:
		c.fill(grey)
		c.box(4, 4, 7, 12, 0.5)
		c.box(9, 4, 12, 12, 0.5)
	case Ready:
		c.fill(tea)
		c.box(2, 7, 11, 11, 0)
		c.box(2, 7, 11, 14, 3)
		c.stroke(1.3, arc(point{11.3, 9.8}, 2.1, 1.8, -100, 100)...)
		for _, x := range []float64{4.5, 8.5} {
			c.stroke(1.2, append(arc(point{x, 2.8}, 0.5, 0.8, 270, 90), arc(point{x, 4.4}, 0.5, 0.8, -90, 90)...)...)
		}
	}
	c.fill(color.White)
	return c.png()
}

// ICO is a Windows file that holds the icon in each of the sizes.
func (l Look) ICO(sizes ...int) []byte {
	le := binary.LittleEndian
	directory := le.AppendUint16([]byte{0, 0, 1, 0}, uint16(len(sizes)))
	var images []byte
	for _, size := range sizes {
		image := l.PNG(size)
		directory = append(directory, byte(size), byte(size), 0, 0, 1, 0, 32, 0) // 256 is written as 0
		directory = le.AppendUint32(directory, uint32(len(image)))
		directory = le.AppendUint32(directory, uint32(6+16*len(sizes)+len(images)))
		images = append(images, image...)
	}
	return append(directory, images...)
}
