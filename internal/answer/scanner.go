package answer

import (
	"math/big"
	"strconv"
	"strings"
)

// scanner reads numbers from the start of normalised text. A copy serves as a lookahead.
type scanner struct{ rest string }

func (s *scanner) skipSpace() { s.rest = strings.TrimPrefix(s.rest, " ") }

// accept consumes the first of tokens that rest starts with, after an optional space.
func (s *scanner) accept(tokens ...string) bool {
	text := strings.TrimPrefix(s.rest, " ")
	for _, token := range tokens {
		if rest, found := strings.CutPrefix(text, token); found {
			s.rest = rest
			return true
		}
	}
	return false
}

// peek reports whether accept would succeed, and consumes nothing.
func (s *scanner) peek(tokens ...string) bool {
	lookahead := *s
	return lookahead.accept(tokens...)
}

func getLeadingDigits(text string) string {
	end := 0
	for end < len(text) && text[end] >= '0' && text[end] <= '9' {
		end++
	}
	return text[:end]
}

func (s *scanner) scanDigits() string {
	digits := getLeadingDigits(s.rest)
	s.rest = s.rest[len(digits):]
	return digits
}

// scanGroupedDigits reads digits whose thousands are separated by commas or spaces. It stops at the comma of "0,342"
// and "1,5".
func (s *scanner) scanGroupedDigits() string {
	digits := s.scanDigits()
	if digits == "" || len(digits) > 3 || digits[0] == '0' {
		return digits
	}
	for s.rest != "" && (s.rest[0] == ',' || s.rest[0] == ' ') {
		lookahead := scanner{s.rest[1:]}
		lookahead.skipSpace()
		group := lookahead.scanDigits()
		startsFraction := s.rest[0] == ' ' && lookahead.peek("/")
		if len(group) != 3 || startsFraction {
			break
		}
		digits += group
		*s = lookahead
	}
	return digits
}

// scanDecimal reads a whole number or a decimal.
func (s *scanner) scanDecimal() (Value, bool) {
	s.skipSpace()
	whole, decimals := s.scanGroupedDigits(), ""
	if lookahead := *s; lookahead.accept(".") {
		lookahead.skipSpace()
		if decimals = lookahead.scanDigits(); decimals != "" {
			*s = lookahead
		}
	}
	if whole == "" && decimals == "" {
		return Value{}, false
	}
	if whole == "" {
		whole = "0"
	}
	v := Value{text: whole, whole: parseInteger(whole), decimals: decimals}
	if decimals == "" {
		v.rat = new(big.Rat).SetInt(v.whole)
		return v, true
	}
	v.notation, v.text = DecimalNotation, whole+"."+decimals
	v.rat = new(big.Rat).SetFrac(parseInteger(whole+decimals), computePowerOfTen(len(decimals)))
	return v, true
}

// scanUnsigned reads a whole number, decimal, fraction or mixed number, without a sign.
func (s *scanner) scanUnsigned() (Value, bool) {
	first, ok := s.scanDecimal()
	if !ok || first.notation != WholeNotation {
		return first, ok
	}
	if fraction, ok := s.scanDenominator(first); ok {
		return fraction, true
	}
	lookahead := *s
	lookahead.accept("and", "&", "_")
	if numerator, ok := lookahead.scanDecimal(); ok && numerator.notation == WholeNotation {
		if part, ok := lookahead.scanDenominator(numerator); ok {
			*s = lookahead
			return newMixedNumber(first, part), true
		}
	}
	return first, true
}

// scanDenominator reads the fraction bar and denominator that follow numerator. It fails for "2/3^2", where the power
// has precedence.
func (s *scanner) scanDenominator(numerator Value) (Value, bool) {
	lookahead := *s
	if !lookahead.accept("/", "over", "out of") {
		return Value{}, false
	}
	denominator, ok := lookahead.scanDecimal()
	if !ok || denominator.notation != WholeNotation || lookahead.peek("^", "**") {
		return Value{}, false
	}
	*s = lookahead
	v := newQuotient(numerator, denominator)
	v.notation, v.numerator, v.denominator = FractionNotation, numerator.whole, denominator.whole
	return v, true
}

func newQuotient(numerator, denominator Value) Value {
	v := Value{notation: QuotientNotation, text: numerator.String() + "/" + denominator.String()}
	if denominator.rat.Sign() != 0 {
		v.rat = new(big.Rat).Quo(numerator.rat, denominator.rat)
	}
	return v
}

func newMixedNumber(whole, part Value) Value {
	part.notation, part.text, part.whole = MixedNotation, whole.text+" "+part.text, whole.whole
	if part.rat != nil {
		part.rat.Add(part.rat, whole.rat)
	}
	return part
}

func parseInteger(digits string) *big.Int {
	if small, err := strconv.ParseInt(digits, 10, 64); err == nil {
		return big.NewInt(small)
	}
	n, _ := new(big.Int).SetString(digits, 10)
	return n
}

func computePowerOfTen(power int) *big.Int {
	return parseInteger("1" + strings.Repeat("0", power))
}
