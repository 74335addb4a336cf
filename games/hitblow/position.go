package hitblow

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hitoiki/games/typed"
)

// ClueError is the part of a position that could not be read.
type ClueError struct {
	Text    string
	Refusal error // why its guess is not legal, or ErrNotAReply; nil if it is no clue at all
}

func (e ClueError) Error() string { return fmt.Sprintf("%q is not a guess with its reply", e.Text) }

// ErrNotAReply means that a ClueError's text stands where a reply should.
var ErrNotAReply = errors.New("not a reply")

var (
	// A reply's numbers have one digit, so a longer one starts the next clue.
	guessPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d{3,})|(\d+)\s*=`) })
	tokenPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\d+|[a-z]+|[\p{Katakana}\p{Hiragana}][\p{Katakana}\p{Hiragana}ー]*|[^\s\p{Pd}\p{Ps}\p{Pe}ー−,、・/:&]`)
	})
)

// What the game's other names call a hit and a blow: Numer0n, Bulls and Cows, 1A2B, number baseball.
var (
	hitWords  = strings.Fields("h hit hits ヒット ひっと e eat eats イート bull bulls ブル a s strike strikes ストライク")
	blowWords = strings.Fields("b blow blows ブロー ブロウ ぶろー bite bites バイト c cow cows カウ ball balls ボール")
)

// ParseClues reads a position such as "0123=1H1B 4567=0". With an error, it returns the clues before it.
func (r Rules) ParseClues(text string) (clues []Clue, err error) {
	const between = " \t\r\n,;、"
	for text = strings.TrimSpace(typed.Fold(text)); text != ""; {
		at := guessPattern().FindStringSubmatchIndex(text)
		if at == nil || at[0] > 0 {
			return clues, ClueError{Text: strings.Fields(text)[0]}
		}
		digits, replyText := text[:max(at[3], at[5])], text[max(at[3], at[5]):]
		text = ""
		if next := guessPattern().FindStringIndex(replyText); next != nil {
			replyText, text = replyText[:next[0]], replyText[next[0]:]
		}
		guess, err := r.Parse(digits)
		if err != nil {
			return clues, ClueError{digits, err}
		}
		replyText = strings.Trim(replyText, between+"=:→")
		reply, ok := parseReply(replyText)
		if replyText == "" {
			return clues, ClueError{Text: digits}
		} else if !ok {
			return clues, ClueError{replyText, ErrNotAReply}
		}
		clues = append(clues, Clue{guess, reply})
	}
	return clues, nil
}

// parseReply reads 1H2B, 1EAT-2BITE, ヒット1 ブロー2, 1 bull and 2 cows, 1-2, ●○○・ and their kind.
func parseReply(text string) (reply Reply, ok bool) {
	tokens := slices.DeleteFunc(tokenPattern().FindAllString(text, -1), func(t string) bool { return t == "and" })
	var counts []int
	var names []string
	for _, token := range tokens {
		if len(token) == 1 && token[0] >= '0' && token[0] <= '9' {
			counts = append(counts, int(token[0]-'0'))
		} else {
			names = append(names, token)
		}
	}
	switch joined := strings.Join(tokens, ""); {
	case joined == "0" || joined == "none" || joined == "なし":
		return Reply{}, true
	case strings.Trim(joined, "●○") == "": // a lone dash, too
		return Reply{strings.Count(joined, "●"), strings.Count(joined, "○")}, true
	case len(counts) == 2 && len(names) == 0:
		return Reply{counts[0], counts[1]}, true
	case len(counts) != len(names):
		return Reply{}, false
	}
	return namedReply(counts, names)
}

func namedReply(counts []int, names []string) (reply Reply, ok bool) {
	hasCows := slices.ContainsFunc(names, func(name string) bool { return name[0] == 'c' })
	var hasHits, hasBlows bool
	for i, name := range names {
		switch isHit := slices.Contains(hitWords, name) || name == "b" && hasCows; {
		case isHit && !hasHits:
			reply.Hits, hasHits = counts[i], true
		case !isHit && !hasBlows && slices.Contains(blowWords, name):
			reply.Blows, hasBlows = counts[i], true
		default:
			return Reply{}, false
		}
	}
	return reply, true
}
