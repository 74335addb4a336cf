package record

import (
	"fmt"
	"strconv"
	"time"

	"hitoiki/games/hitblow"
)

// seal keeps a secret from a casual look. It is no encryption: docs/record.md says how to open it.
type seal uint32

const (
	sealFactor  = 0x9e3779b1
	sealInverse = 0x0e8b2f51 // Their product is 1, modulo 2³².
)

func sealOf(secret hitblow.Code, at time.Time) seal {
	salt := 1 + at.Nanosecond()/1000%400_000
	return seal(salt*10000+secret.Number()) * sealFactor
}

func (s seal) secret() hitblow.Code { return hitblow.CodeOf(int(s * sealInverse % 10000)) }

// MarshalText writes letters only, so that no run of digits can be taken for the secret.
func (s seal) MarshalText() ([]byte, error) {
	text := make([]byte, 8)
	for i := range text {
		text[i] = 'a' + byte(s>>(28-4*i)&15)
	}
	return text, nil
}

func (s *seal) UnmarshalText(text []byte) error {
	*s = 0
	for _, letter := range text {
		if len(text) != 8 || letter < 'a' || letter > 'p' {
			return fmt.Errorf("%s is not a seal", strconv.Quote(string(text)))
		}
		*s = *s<<4 | seal(letter-'a')
	}
	return nil
}
