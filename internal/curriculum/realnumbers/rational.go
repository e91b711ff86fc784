package realnumbers

import (
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/intmath"
)

// rational is numerator ÷ denominator. denominator is positive, and is a power of ten unless isFraction.
type rational struct {
	numerator, denominator int
	isFraction             bool
}

func newInteger(value int) rational { return rational{value, 1, false} }

func (r rational) isNegative() bool { return r.numerator < 0 }

func (r rational) computeMagnitude() rational { return r.withSign(false) }

func (r rational) withSign(isNegative bool) rational {
	if r.isNegative() != isNegative {
		r.numerator = -r.numerator
	}
	return r
}

// String returns a fraction in lowest terms, or a decimal.
func (r rational) String() string {
	if r.isFraction {
		return generator.FormatSimplestFraction(r.numerator, r.denominator)
	}
	return generator.FormatDecimal(r.numerator, digits.Count(r.denominator)-1)
}

// formatOperand returns text in brackets if it is negative, as it is written after an operator.
func formatOperand(text string) string {
	if strings.HasPrefix(text, "−") {
		return "(" + text + ")"
	}
	return text
}

func formatSignName(isNegative bool) string {
	if isNegative {
		return "negative"
	}
	return "positive"
}

// formatChoiceBlank returns the blank of a solution line that offers options, the correct one first.
func formatChoiceBlank(options ...string) string { return "{" + strings.Join(options, "|") + "}" }

// sampleSign returns size or -size.
func sampleSign(g *generator.Sampler, size int) int { return g.Pick(size, -size) }

// sampleProperFraction returns a positive fraction in lowest terms.
func sampleProperFraction(g *generator.Sampler, denominator int) rational {
	return rational{g.SampleMatching(1, denominator-1, func(n int) bool { return intmath.GCD(n, denominator) == 1 }), denominator, true}
}
