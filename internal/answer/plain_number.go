package answer

import "strings"

// maxPlainLength keeps the parts of a plainNumber below 10^9, so that their products fit in an int64.
const maxPlainLength = 9

// plainNumber is a short number with no unit but a dollar sign, as a fraction that need not be in lowest terms.
// Generating one question compares dozens of them, and this form needs no allocation.
type plainNumber struct{ numerator, denominator int64 }

// AreUnequalPlainNumbers reports whether a and b are short numbers without units that differ in value.
// It does not allocate, so it can rule out most answers before they are marked.
func AreUnequalPlainNumbers(a, b string) bool {
	areEqual, arePlain := comparePlainNumbers(a, b)
	return arePlain && !areEqual
}

// comparePlainNumbers reports whether a and b have the same value. That result is valid only if arePlain is true.
func comparePlainNumbers(a, b string) (areEqual, arePlain bool) {
	first, isFirstPlain := parsePlainNumber(a)
	second, isSecondPlain := parsePlainNumber(b)
	return first.numerator*second.denominator == second.numerator*first.denominator, isFirstPlain && isSecondPlain
}

// parsePlainNumber reads text such as "12", "−0.50", "$4.50", "3/4" or "1 3/4" to the same value as Parse.
// For any other text, isPlain is false.
func parsePlainNumber(text string) (n plainNumber, isPlain bool) {
	text, isNegative := strings.CutPrefix(text, "−")
	if !isNegative {
		text, isNegative = strings.CutPrefix(text, "-")
	}
	text = strings.TrimPrefix(text, "$")
	if len(text) > maxPlainLength {
		return n, false
	}
	whole, rest, isPlain := cutInteger(text, "")
	if !isPlain {
		return n, false
	}
	n = plainNumber{whole, 1}
	if decimals, afterDecimals, found := cutInteger(rest, "."); found {
		for range len(rest) - len(afterDecimals) - len(".") {
			n.denominator *= 10
		}
		n.numerator, rest = whole*n.denominator+decimals, afterDecimals
	} else if denominator, afterFraction, found := cutInteger(rest, "/"); found {
		n.denominator, rest = denominator, afterFraction
	} else if numerator, afterNumerator, found := cutInteger(rest, " "); found {
		n.denominator, rest, _ = cutInteger(afterNumerator, "/")
		n.numerator = whole*n.denominator + numerator
	}
	if isNegative {
		n.numerator = -n.numerator
	}
	return n, rest == "" && n.denominator != 0
}

// cutInteger reads prefix and then one or more digits from the start of text. The value is 0 if they are not found.
func cutInteger(text, prefix string) (value int64, rest string, found bool) {
	rest, found = strings.CutPrefix(text, prefix)
	digits := getLeadingDigits(rest)
	for _, digit := range []byte(digits) {
		value = 10*value + int64(digit-'0')
	}
	if !found || digits == "" {
		return 0, text, false
	}
	return value, rest[len(digits):], true
}
