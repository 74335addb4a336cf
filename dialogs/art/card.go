package art

import (
	"image"
	"image/color"
	"slices"

	"hitoiki/games/highlow"
)

var (
	black = color.RGBA{0x22, 0x22, 0x22, 0xff}
	red   = color.RGBA{0xd0, 0x20, 0x28, 0xff}
)

// glyphs are pen strokes in a box 20 wide and 30 high.
var glyphs = map[rune][][]point{
	'0': {arc(point{10, 15}, 9, 15, 0, 360)},
	'1': {{{5, 5}, {12, 0}, {12, 30}}},
	'2': {append(arc(point{10, 8.5}, 9, 8.5, 190, 395), point{1, 30}, point{19, 30})},
	'3': {slices.Concat(arc(point{9.5, 7}, 8.5, 7, 205, 450), arc(point{9.5, 22}, 9.5, 8, -90, 155))},
	'4': {{{15, 30}, {15, 0}, {0, 22}, {20, 22}}},
	'5': {append([]point{{18, 0}, {4, 0}}, arc(point{9.5, 20.5}, 9.5, 9.5, 225, 510)...)},
	'6': {arc(point{10, 21}, 9, 9, 0, 360), arc(point{15, 21}, 14, 21, 180, 275)},
	'7': {{{1, 0}, {19, 0}, {7, 30}}},
	'8': {arc(point{10, 7}, 7.5, 7, 0, 360), arc(point{10, 22}, 9, 8, 0, 360)},
	'9': {arc(point{10, 9}, 9, 9, 0, 360), arc(point{5, 9}, 14, 21, 0, 95)},
	'J': {append([]point{{17, 0}}, arc(point{9.5, 22}, 7.5, 8, 0, 170)...)},
	'Q': {arc(point{10, 15}, 12, 15, 0, 360), {{13, 21}, {22, 32}}},
	'K': {{{1, 0}, {1, 30}}, {{18, 0}, {1, 19}}, {{8, 12}, {20, 30}}},
	'A': {{{-1, 30}, {10, 0}, {21, 30}}, {{3, 21}, {17, 21}}},
}

// Card is a PNG of 256 pixels.
func Card(card highlow.Card) []byte { return drawCard(card, 256).png() }

// CardImage is a square picture.
func CardImage(card highlow.Card, pixels int) *image.RGBA { return drawCard(card, pixels).RGBA }

// drawCard is for a dialog, which shows it small: one large rank over one large suit.
func drawCard(card highlow.Card, pixels int) *canvas {
	c := newCanvas(pixels, 100)
	c.box(14, 0, 86, 100, 8)
	c.fill(grey)
	c.box(16, 2, 84, 98, 6)
	c.fill(color.White)

	rank := card.Rank.String()
	left := 52.5 - 12.5*float64(len(rank))
	for i, char := range rank {
		for _, stroke := range glyphs[char] {
			moved := make([]point, len(stroke))
			for j, p := range stroke {
				moved[j] = point{p.x + left + 23*float64(i), p.y + 12}
			}
			c.stroke(5.5, moved...)
		}
	}
	c.fill(c.suit(card.Suit))
	return c
}

func (c *canvas) suit(suit highlow.Suit) (ink color.Color) {
	switch suit {
	case highlow.Diamonds:
		c.polygon(point{50, 52}, point{66, 72}, point{50, 92}, point{34, 72})
		return red
	case highlow.Hearts:
		c.disc(point{41, 64}, 10)
		c.disc(point{59, 64}, 10)
		c.polygon(point{50, 64}, point{66.8, 70.3}, point{50, 91}, point{33.2, 70.3})
		return red
	case highlow.Spades:
		c.disc(point{41, 75}, 9)
		c.disc(point{59, 75}, 9)
		c.polygon(point{50, 52}, point{65.5, 68.8}, point{50, 78}, point{34.5, 68.8})
	case highlow.Clubs:
		c.disc(point{50, 61}, 9)
		c.disc(point{40, 75}, 9)
		c.disc(point{60, 75}, 9)
		c.disc(point{50, 72}, 5)
	}
	c.polygon(point{50, 72}, point{56, 92}, point{44, 92})
	return black
}
