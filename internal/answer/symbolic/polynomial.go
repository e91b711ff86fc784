package symbolic

import (
	"slices"

	"foothold/internal/intmath"
)

// exponents has the exponent of each letter. One may be negative.
type exponents [letterCount]int8

type term struct {
	coefficient rational
	exponents   exponents
}

// polynomial has its terms in descending order of exponents, with no like terms and no zero coefficient, so equal
// polynomials are equal slices. It is immutable.
type polynomial []term

var unitPolynomial = polynomial{{coefficient: one}}

// calculator does polynomial arithmetic, and records the first limit that is exceeded. After that every result is zero.
type calculator struct{ err error }

func (c *calculator) recordError(err Error) polynomial {
	if c.err == nil {
		c.err = err
	}
	return nil
}

// addTerm adds added to sum, which it modifies.
func (c *calculator) addTerm(sum polynomial, added term) polynomial {
	index, isLike := slices.BinarySearchFunc(sum, added, func(a, b term) int { return slices.Compare(b.exponents[:], a.exponents[:]) })
	if isLike {
		added.coefficient, sum = added.coefficient.add(sum[index].coefficient), slices.Delete(sum, index, index+1)
	}
	switch {
	case c.err != nil || added.coefficient.isOverflow() || len(sum) >= MaxTermCount:
		return c.recordError(ErrTooComplex)
	case added.coefficient.numerator == 0:
		return sum
	}
	return slices.Insert(sum, index, added)
}

// addMultiple returns a + factor × b.
func (c *calculator) addMultiple(a, b polynomial, factor rational) polynomial {
	sum := append(make(polynomial, 0, len(a)+len(b)), a...)
	for _, t := range b {
		sum = c.addTerm(sum, term{t.coefficient.multiplyBy(factor), t.exponents})
	}
	return sum
}

func (c *calculator) multiplyPolynomials(a, b polynomial) (product polynomial) {
	switch {
	case slices.Equal(a, unitPolynomial):
		return b
	case slices.Equal(b, unitPolynomial):
		return a
	}
	for _, first := range a {
		for _, second := range b {
			next, degree := term{coefficient: first.coefficient.multiplyBy(second.coefficient)}, 0
			for index := range next.exponents {
				exponent := first.exponents[index] + second.exponents[index]
				next.exponents[index], degree = exponent, degree+int(intmath.Abs(exponent))
			}
			if degree > MaxDegree {
				return c.recordError(ErrTooComplex)
			}
			product = c.addTerm(product, next)
		}
	}
	return product
}

// invert returns the reciprocal of t.
func (t term) invert() polynomial {
	for index := range t.exponents {
		t.exponents[index] *= -1
	}
	return polynomial{{t.coefficient.invert(), t.exponents}}
}

// findMinExponents returns the lowest exponent of each letter in p, which must not be zero.
func (p polynomial) findMinExponents() exponents {
	lowest := p[0].exponents
	for _, t := range p[1:] {
		for index, exponent := range t.exponents {
			lowest[index] = min(lowest[index], exponent)
		}
	}
	return lowest
}

// isPrimitive reports whether p has whole coefficients, and no number or letter is a factor of all its terms.
func (p polynomial) isPrimitive() bool {
	commonFactor := int64(0)
	for _, t := range p {
		if t.coefficient.denominator != 1 {
			return false
		}
		commonFactor = intmath.GCD(commonFactor, t.coefficient.numerator)
	}
	return commonFactor == 1 && p.findMinExponents() == exponents{}
}
