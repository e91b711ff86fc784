package answer

import (
	"regexp"
	"strings"
	"sync"
)

// Keypad is the on-screen keys for typing an answer, in display order.
type Keypad []KeypadKey

// KeypadKey is one key of a Keypad.
type KeypadKey struct {
	// Text is what the key types. A key without any deletes.
	Text string
	// Label is printed on the key. AccessibleName replaces it for screen readers, and is "" for a digit.
	Label, AccessibleName string
}

// Symbols is a set of the symbols that an answer may have besides its digits.
type Symbols uint8

// The symbols. FractionSymbols are the fraction line, and the space of a mixed number.
const (
	PointSymbol Symbols = 1 << iota
	FractionSymbols
	MinusSymbol
	ColonSymbol
	RemainderSymbol

	NoSymbols  Symbols = 0
	AllSymbols         = PointSymbol | FractionSymbols | MinusSymbol | ColonSymbol | RemainderSymbol
)

// symbolSpec is the declaration of one member of Symbols.
type symbolSpec struct {
	symbol Symbols
	// pattern matches the symbol in a number, and not the same character in a sentence.
	pattern *regexp.Regexp
	// keys[0].Label is the symbol's name in FormatLabels.
	keys []KeypadKey
}

// getSymbolSpecs declares every member of Symbols, in display order.
var getSymbolSpecs = sync.OnceValue(func() []symbolSpec {
	return []symbolSpec{
		{PointSymbol, regexp.MustCompile(`\.\d`), []KeypadKey{{".", ".", "point"}}},
		{FractionSymbols, regexp.MustCompile(`/`), []KeypadKey{{"/", "/", "fraction line"}, {" ", "space", "space"}}},
		{MinusSymbol, regexp.MustCompile(`[-−]\$?[\d.]`), []KeypadKey{{"-", "−", "minus"}}},
		{ColonSymbol, regexp.MustCompile(`\d ?: ?\d`), []KeypadKey{{":", ":", "colon"}}},
		{RemainderSymbol, regexp.MustCompile(`\d ?r ?\d`), []KeypadKey{{" r ", "r", "r, remainder"}}},
	}
})

// FindSymbols returns the symbols of the numbers in texts.
func FindSymbols(texts ...string) (found Symbols) {
	for _, text := range texts {
		for _, spec := range getSymbolSpecs() {
			if spec.pattern.MatchString(text) {
				found |= spec.symbol
			}
		}
	}
	return found
}

// BuildKeypad returns the digits, then the keys of s, then the delete key.
func (s Symbols) BuildKeypad() (keypad Keypad) {
	for _, digit := range "1234567890" {
		keypad = append(keypad, KeypadKey{Text: string(digit), Label: string(digit)})
	}
	for _, spec := range getSymbolSpecs() {
		if s&spec.symbol != 0 {
			keypad = append(keypad, spec.keys...)
		}
	}
	return append(keypad, KeypadKey{Label: "⌫", AccessibleName: "delete"})
}

// FormatLabels returns a character for each member of s, as in "./".
func (s Symbols) FormatLabels() (labels string) {
	for _, spec := range getSymbolSpecs() {
		if s&spec.symbol != 0 {
			labels += spec.keys[0].Label
		}
	}
	return labels
}

// ParseSymbolLabels is the inverse of FormatLabels.
func ParseSymbolLabels(labels string) (s Symbols) {
	for _, spec := range getSymbolSpecs() {
		if strings.Contains(labels, spec.keys[0].Label) {
			s |= spec.symbol
		}
	}
	return s
}
