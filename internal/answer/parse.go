package answer

import (
	"math/big"
	"strings"
)

// MaxLength is the maximum length in bytes of an answer or an expression.
const MaxLength = 200

// validationError is an error whose text is written for a pupil to read.
type validationError string

func (e validationError) Error() string { return string(e) }

// No message contains an example number, which could equal the key.
const (
	errEmpty           validationError = "Type your answer first."
	errTooLong         validationError = "That is too long for me to read. Type just your answer."
	errNotNumber       validationError = "I can't read that. Type your answer as a number, using digits."
	errAmbiguousComma  validationError = "I can't tell what that comma means. For a decimal, use a point."
	errMultiplePoints  validationError = "A number can have only one decimal point."
	errMultipleSlashes validationError = "A fraction has one slash, with a number on each side. Put a space after a whole number."
	errUnevaluated     validationError = "That is still a sum. Work it out, then type just the answer."
	errMultipleNumbers validationError = "Type just one number."
)

// Parse reads one answer: a whole number, decimal, fraction, mixed number, percentage, amount of money, ratio or
// quotient with a remainder, with an optional unit after it. The error's text is a validation message for the pupil.
func Parse(text string) (Value, error) { return parseValue(text, isUnit) }

// parseValue implements Parse. acceptsUnit decides which text may follow the number.
func parseValue(text string, acceptsUnit func(string) bool) (Value, error) {
	if len(text) > MaxLength {
		return Value{}, errTooLong
	}
	text = strings.ReplaceAll(Normalize(text), "·", ".")
	text = trimBrackets(strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(text, "="), ".")))
	if text == "" {
		return Value{}, errEmpty
	}
	s := scanner{text}
	v, ok := s.scanSigned()
	if !ok {
		return Value{}, errNotNumber
	}
	if s.rest == "" {
		return v, nil
	}
	v = s.scanSuffix(v)
	if v.unit = strings.TrimSpace(s.rest); !acceptsUnit(v.unit) {
		return Value{}, classifyParseError(text, v.unit)
	}
	return v, nil
}

func (s *scanner) scanSigned() (Value, bool) {
	hasDollarSign := s.accept("$")
	isNegative := !s.accept("+") && s.accept("-", "minus", "negative")
	hasDollarSign = hasDollarSign || s.accept("$")
	v, ok := s.scanUnsigned()
	if !ok {
		return v, false
	}
	if lookahead := *s; v.notation <= DecimalNotation && lookahead.accept("/") {
		isDenominatorNegative := lookahead.accept("-")
		if denominator, ok := lookahead.scanDecimal(); ok {
			if isDenominatorNegative {
				denominator = denominator.negate()
			}
			v, *s = newQuotient(v, denominator), lookahead
		}
	}
	if hasDollarSign || s.accept("$") {
		v.currency = "$"
	}
	if isNegative {
		v = v.negate()
	}
	return v, true
}

// scanSuffix reads the text that makes first a percentage, a ratio or a quotient with a remainder.
func (s *scanner) scanSuffix(first Value) Value {
	if s.accept("%", "percent", "per cent") {
		return first.toPercent()
	}
	if first.rat == nil || first.isNegative {
		return first
	}
	if lookahead := *s; first.notation == WholeNotation && lookahead.accept("remainder", "rem.", "rem", "r.", "r") {
		if remainder, ok := lookahead.scanDecimal(); ok && remainder.notation == WholeNotation {
			*s = lookahead
			return newRemainderValue(first, remainder)
		}
	}
	return s.scanRatio(first)
}

func newRemainderValue(whole, remainder Value) Value {
	if remainder.rat.Sign() == 0 {
		return whole
	}
	return Value{notation: RemainderNotation, text: whole.text + " r " + remainder.text, whole: whole.whole, terms: []*big.Rat{whole.rat, remainder.rat}}
}

func (s *scanner) scanRatio(first Value) Value {
	ratio := Value{notation: RatioNotation, text: first.text, terms: []*big.Rat{first.rat}}
	for lookahead := *s; lookahead.accept(":", "to"); *s = lookahead {
		term, ok := lookahead.scanUnsigned()
		if !ok || term.rat == nil {
			break
		}
		ratio.text += ":" + term.text
		ratio.terms = append(ratio.terms, term.rat)
	}
	if len(ratio.terms) == 1 {
		return first
	}
	return ratio
}

// classifyParseError returns the most likely reason why the suffix unread of text was not parsed.
func classifyParseError(text, unread string) validationError {
	switch {
	case unread[0] == ',':
		return errAmbiguousComma
	case unread[0] == '.' && strings.Count(text, ".") > 1:
		return errMultiplePoints
	case unread[0] == '/':
		return errMultipleSlashes
	case strings.ContainsAny(unread, "+-*×÷^=") || strings.HasPrefix(unread, "x "):
		return errUnevaluated
	case getLeadingDigits(unread) != "":
		return errMultipleNumbers
	}
	return errNotNumber
}
