// Package secret generates and verifies tokens, typed codes, pupils' secrets and adults' passwords.
package secret

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"math/big"
	"strings"
	"unicode"
)

// codeAlphabet has no vowels, so that a code spells no word, and no confusable characters such as 0 and O or 5 and S.
const codeAlphabet = "BCDFGHJKMNPQRTVWXY346789"

// GenerateToken returns 128 random bits, for a link or a cookie.
func GenerateToken() string { return rand.Text() }

// GenerateKey returns a random 256-bit key.
func GenerateKey() []byte {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // documented never to fail
	return key
}

// ComputeDigest returns the SHA-256 digest that is stored instead of a token or code.
func ComputeDigest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// GenerateCode returns a random code of length characters, to be typed from paper. Each has 4.6 bits of entropy.
func GenerateCode(length int) string {
	code := make([]byte, length)
	for i := range code {
		code[i] = codeAlphabet[sampleIntN(len(codeAlphabet))]
	}
	return string(code)
}

// Normalize converts a typed code or secret to upper case, and removes all but letters and digits.
func Normalize(input string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, input)
}

// Equal reports, in constant time, whether input equals expected after Normalize.
func Equal(expected, input string) bool {
	return subtle.ConstantTimeCompare([]byte(Normalize(expected)), []byte(Normalize(input))) == 1
}

func sampleIntN(limit int) int {
	n, _ := rand.Int(rand.Reader, big.NewInt(int64(limit))) // rand.Reader never fails
	return int(n.Int64())
}
