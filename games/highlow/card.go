package highlow

import (
	"fmt"
	"strconv"
)

// Suit does not rank.
type Suit uint8

// The four suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Rank runs from 2 to 14, the ace.
type Rank uint8

const (
	two  Rank = 2
	jack Rank = 11
	ace  Rank = 14
)

func (r Rank) String() string {
	if r >= jack {
		return string("JQKA"[r-jack])
	}
	return strconv.Itoa(int(r))
}

// Card is one of the 52. The zero Card is no card.
type Card struct {
	Suit Suit
	Rank Rank
}

var fullDeck = func() (deck []Card) {
	for suit := Clubs; suit <= Spades; suit++ {
		for rank := two; rank <= ace; rank++ {
			deck = append(deck, Card{suit, rank})
		}
	}
	return deck
}()

// String is the suit's initial and the rank, as in D2 or SK.
func (c Card) String() string { return "CDHS"[c.Suit:c.Suit+1] + c.Rank.String() }

// MarshalText writes the form of String.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

var cardsByName = func() map[string]Card {
	cards := map[string]Card{}
	for _, card := range fullDeck {
		cards[card.String()] = card
	}
	return cards
}()

// UnmarshalText reads the form of String.
func (c *Card) UnmarshalText(text []byte) error {
	card, ok := cardsByName[string(text)]
	if !ok {
		return fmt.Errorf("%q is not a card", text)
	}
	*c = card
	return nil
}
