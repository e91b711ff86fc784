package symbolic

import "slices"

// NormalForm is the value of an expression: a quotient of polynomials with exact coefficients. Its denominator is 1
// unless the expression divides by a sum that has a letter.
type NormalForm struct{ numerator, denominator polynomial }

// Normalize returns the normal form of n. Its error is an Error.
func (n *Node) Normalize() (NormalForm, error) {
	var c calculator
	form := c.normalize(n)
	return form, c.err
}

// IsEqual reports whether f and other have the same value wherever both are defined.
func (f NormalForm) IsEqual(other NormalForm) bool {
	var c calculator
	return slices.Equal(c.multiplyPolynomials(f.numerator, other.denominator), c.multiplyPolynomials(other.numerator, f.denominator)) && c.err == nil
}

func (c *calculator) normalize(n *Node) NormalForm {
	switch n.Kind {
	case Number:
		return NormalForm{c.addTerm(nil, term{coefficient: parseRational(n.Text)}), unitPolynomial}
	case Letter:
		letter := term{coefficient: one}
		letter.exponents[getLetterIndex(n.Text[0])] = 1
		return NormalForm{polynomial{letter}, unitPolynomial}
	case Bracket:
		return c.normalize(n.Left)
	case Negation:
		return c.addForms(NormalForm{nil, unitPolynomial}, c.normalize(n.Left), minusOne)
	case Addition, MixedNumber:
		return c.addForms(c.normalize(n.Left), c.normalize(n.Right), one)
	case Subtraction:
		return c.addForms(c.normalize(n.Left), c.normalize(n.Right), minusOne)
	case Multiplication, Juxtaposition:
		return c.multiplyForms(c.normalize(n.Left), c.normalize(n.Right))
	case Division, Fraction:
		return c.multiplyForms(c.normalize(n.Left), c.invertForm(c.normalize(n.Right)))
	case Power:
		return c.raiseForm(c.normalize(n.Left), n.Right)
	default:
		return NormalForm{c.recordError(ErrSyntax), unitPolynomial}
	}
}

// addForms returns a + factor × b.
func (c *calculator) addForms(a, b NormalForm, factor rational) NormalForm {
	if slices.Equal(a.denominator, b.denominator) {
		return NormalForm{c.addMultiple(a.numerator, b.numerator, factor), a.denominator}
	}
	return NormalForm{c.addMultiple(c.multiplyPolynomials(a.numerator, b.denominator), c.multiplyPolynomials(b.numerator, a.denominator), factor), c.multiplyPolynomials(a.denominator, b.denominator)}
}

func (c *calculator) multiplyForms(a, b NormalForm) NormalForm {
	return NormalForm{c.multiplyPolynomials(a.numerator, b.numerator), c.multiplyPolynomials(a.denominator, b.denominator)}
}

func (c *calculator) invertForm(f NormalForm) NormalForm {
	switch len(f.numerator) {
	case 0:
		return NormalForm{c.recordError(ErrDivisionByZero), unitPolynomial}
	case 1:
		return NormalForm{c.multiplyPolynomials(f.denominator, f.numerator[0].invert()), unitPolynomial}
	}
	return NormalForm{f.denominator, f.numerator}
}

func (c *calculator) raiseForm(base NormalForm, exponent *Node) NormalForm {
	if exponent.Kind == Negation {
		base, exponent = c.invertForm(base), exponent.Left
	}
	count, power := parseRational(exponent.Text), NormalForm{unitPolynomial, unitPolynomial}
	if count.isOverflow() || count.numerator > MaxDegree {
		return NormalForm{c.recordError(ErrTooComplex), unitPolynomial}
	}
	for range count.numerator {
		power = c.multiplyForms(power, base)
	}
	return power
}

// Relation is the normal form of an equation or an inequality: a polynomial with a leading coefficient of 1, compared
// with zero.
type Relation struct {
	polynomial polynomial
	sign       Sign
	// divisor is what an inequality's polynomial is divided by. Its sign is unknown, so it cannot be cleared.
	divisor polynomial
}

// NormalizeRelation returns the normal form of the relation of s that has Signs[index]. Its error is an Error.
func (s Statement) NormalizeRelation(index int) (Relation, error) {
	var c calculator
	difference := c.addForms(c.normalize(s.Sides[index]), c.normalize(s.Sides[index+1]), minusOne)
	r := Relation{polynomial: difference.numerator, sign: s.Signs[index]}
	if len(r.polynomial) == 0 {
		return r, c.err
	}
	scale := term{coefficient: r.polynomial[0].coefficient}
	if r.sign == Equal {
		// Clearing the negative exponents makes 12/n = 3 the same equation as 3n = 12.
		for letterIndex, exponent := range r.polynomial.findMinExponents() {
			scale.exponents[letterIndex] = min(exponent, 0)
		}
	} else {
		r.divisor = difference.denominator
	}
	if scale.coefficient.numerator < 0 {
		r.sign = r.sign.Reverse()
	}
	r.polynomial = c.multiplyPolynomials(r.polynomial, scale.invert())
	return r, c.err
}

// IsEqual reports whether r can be rearranged into other. Linear relations are equal exactly if they have the same
// solutions.
func (r Relation) IsEqual(other Relation) bool {
	return r.sign == other.sign && slices.Equal(r.polynomial, other.polynomial) && slices.Equal(r.divisor, other.divisor)
}

// IsAlwaysTrue reports whether r is an identity, or a true comparison of sides that differ by a constant.
func (r Relation) IsAlwaysTrue() bool {
	if len(r.polynomial) == 0 {
		return r.sign.IsInclusive()
	}
	return slices.Equal(r.polynomial, unitPolynomial) && slices.Equal(r.divisor, unitPolynomial) && r.sign.IsSatisfiedBy(1)
}

// IsEquivalent reports whether s and other are equal expressions, or are each one relation and those are equal.
func (s Statement) IsEquivalent(other Statement) (bool, error) {
	switch {
	case len(s.Sides) != len(other.Sides) || len(s.Signs) > 1 || len(s.Sides) == 0:
		return false, nil
	case len(s.Signs) == 0:
		var c calculator
		return c.normalize(s.Sides[0]).IsEqual(c.normalize(other.Sides[0])) && c.err == nil, c.err
	}
	first, err := s.NormalizeRelation(0)
	if err != nil {
		return false, err
	}
	second, err := other.NormalizeRelation(0)
	return err == nil && first.IsEqual(second), err
}

// AreEquivalent is Statement.IsEquivalent for texts. It is false if either has no normal form.
func AreEquivalent(a, b string) bool {
	first, errFirst := Parse(a)
	second, errSecond := Parse(b)
	isEquivalent, _ := first.IsEquivalent(second)
	return errFirst == nil && errSecond == nil && isEquivalent
}

// IsBoundaryOf reports whether r is the equation that has the two sides of inequality.
func (r Relation) IsBoundaryOf(inequality Relation) bool {
	return r.sign == Equal && inequality.sign != Equal && slices.Equal(r.polynomial, inequality.polynomial)
}
