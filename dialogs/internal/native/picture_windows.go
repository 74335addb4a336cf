package native

import (
	"image"
	"slices"
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/dialogs/art"
	"hitoiki/games/highlow"
)

const (
	pictureID   = 0x5049
	pictureSize = 64 // at 96 DPI
)

// addPicture puts a card in a message box, and returns the room that it takes. As the box's own icon, it
// would bring a system sound.
func addPicture(box uintptr, card highlow.Card) (room image.Point) {
	label := call(getDlgItem, box, idMessageText)
	if card == (highlow.Card{}) || label == 0 {
		return room
	}
	text := childFrame(box, label)
	size := min(text.Dy(), pictureSize*int(call(getDpiForWindow, box))/96)
	icon := iconOf(art.CardImage(card, size))
	if icon == 0 {
		return room
	}
	room = image.Pt(size+size/8, 0)
	for child := call(findWindowEx, box, 0, 0, 0); child != 0; child = call(findWindowEx, box, child, 0, 0) {
		if call(getWindowLong, child, gwlStyle)&wsVisible != 0 { // a box may keep every kind of button, hidden
			placeAt(child, childFrame(box, child).Add(room))
		}
	}
	holder := call(createWindowEx, 0, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("STATIC"))), 0, wsVisible|wsChild|ssIconAsItIs,
		uintptr(text.Min.X), uintptr(text.Min.Y), uintptr(size), uintptr(size), box, pictureID, 0, 0)
	call(sendMessage, holder, stmSetIcon, icon, 0)
	return room
}

func iconOf(picture *image.RGBA) uintptr {
	for pixel := range slices.Chunk(picture.Pix, 4) { // Windows has blue first
		pixel[0], pixel[2] = pixel[2], pixel[0]
	}
	mask, size := make([]byte, len(picture.Pix)), uintptr(picture.Rect.Dx()) // the alpha makes it needless
	return call(createIcon, 0, size, size, 1, 32, uintptr(unsafe.Pointer(&mask[0])), uintptr(unsafe.Pointer(&picture.Pix[0])))
}

func freePicture(box uintptr) {
	if holder := call(getDlgItem, box, pictureID); holder != 0 {
		call(destroyIcon, call(sendMessage, holder, stmSetIcon, 0, 0))
	}
}

func childFrame(parent, child uintptr) image.Rectangle {
	var origin struct{ x, y int32 }
	call(clientToScreen, parent, uintptr(unsafe.Pointer(&origin)))
	return frameOf(child).Sub(image.Pt(int(origin.x), int(origin.y)))
}

func placeAt(window uintptr, r image.Rectangle) {
	place(window, int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy()))
}
