package windialog

import (
	"image"
	"slices"
	"unsafe"

	"hitoiki/dialogs/art"
	"hitoiki/games/highlow"
)

const pictureSize = 64 // at 96 DPI

// picture is a card that is painted on a message box. As the box's own icon, it would bring a system sound.
type picture struct {
	card highlow.Card
	size int // zero until it has room
}

// makeRoom moves the box's contents aside, and returns how much larger the box has to be.
func (p *picture) makeRoom(box uintptr) image.Point {
	label := call(getDlgItem, box, idMessageText)
	if p.card == (highlow.Card{}) || label == 0 {
		return image.Point{}
	}
	p.size = min(frameOf(label).Dy(), pictureSize*int(call(getDpiForWindow, box))/96)
	for child := call(getWindow, box, gwChild); child != 0; child = call(getWindow, child, gwNext) {
		if call(getWindowLong, child, gwlStyle)&wsVisible != 0 { // a box may keep every kind of button, hidden
			to := cornerIn(box, child).Add(p.room())
			call(setWindowPos, child, 0, uintptr(to.X), uintptr(to.Y), 0, 0, swpOnlyMove)
		}
	}
	return p.room()
}

func (p *picture) room() image.Point { return image.Pt(p.size+p.size/8, 0) }

// paint follows the box's own painting.
func (p *picture) paint(box uintptr) {
	if p.size == 0 {
		return
	}
	at := cornerIn(box, call(getDlgItem, box, idMessageText)).Sub(p.room())
	icon, dc := iconOf(art.CardImage(p.card, p.size)), call(getDC, box)
	call(drawIconEx, dc, uintptr(at.X), uintptr(at.Y), icon, 0, 0, 0, 0, diNormal)
	call(releaseDC, box, dc)
	call(destroyIcon, icon)
}

func iconOf(drawn *image.RGBA) uintptr {
	for pixel := range slices.Chunk(drawn.Pix, 4) { // Windows has blue first
		pixel[0], pixel[2] = pixel[2], pixel[0]
	}
	mask, size := make([]byte, len(drawn.Pix)), uintptr(drawn.Rect.Dx()) // the alpha makes it needless
	return call(createIcon, 0, size, size, 1, 32, uintptr(unsafe.Pointer(&mask[0])), uintptr(unsafe.Pointer(&drawn.Pix[0])))
}

func cornerIn(parent, child uintptr) image.Point {
	var origin struct{ x, y int32 }
	call(clientToScreen, parent, uintptr(unsafe.Pointer(&origin)))
	return frameOf(child).Min.Sub(image.Pt(int(origin.x), int(origin.y)))
}
