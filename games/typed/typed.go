// Package typed reads text the way people at Japanese desktops type and save it.
package typed

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// Fold removes what makes no difference to an answer: width, circles, case and the spaces around it.
func Fold(text string) string {
	return strings.ToLower(strings.Trim(norm.NFKC.String(text), " \t\r\n\ufeff"))
}

// Decode turns UTF-8, UTF-16 or Shift_JIS into a string, and names the encoding that turns it back.
func Decode(data []byte) (string, encoding.Encoding) {
	enc := detect(data)
	text, err := enc.NewDecoder().Bytes(data)
	if err != nil {
		return strings.ToValidUTF8(string(data), "\ufffd"), unicode.UTF8
	}
	return string(text), enc
}

func detect(data []byte) encoding.Encoding {
	// Without a BOM, UTF-16 shows in the zero byte that each ASCII character has on one side.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case zeros[1]-zeros[0] > len(data)/8:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case zeros[0]-zeros[1] > len(data)/8:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return japanese.ShiftJIS
}
