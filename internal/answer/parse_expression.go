package answer

import (
	"errors"
	"fmt"
	"strings"
)

// maxNesting is the maximum depth of an expression's brackets, signs and powers.
const maxNesting = 20

// ParseExpression reads arithmetic as people type it: + - * x × / ÷, "of", brackets, powers and square roots, on whole
// numbers, decimals, fractions, mixed numbers and percentages. A closing "=" or "= ?" is ignored.
// A colon makes a ratio, which can only stand alone.
func ParseExpression(text string) (Expression, error) {
	if !strings.ContainsAny(text, ":∶") {
		return parseFileExpression(text)
	}
	ratio, err := Parse(text)
	if err != nil {
		return Expression{}, errors.New("a colon makes a ratio: to divide, use ÷ or /")
	}
	return Expression{Number: ratio}, nil
}

// parseFileExpression is ParseExpression for files of written answers, where a colon means division.
func parseFileExpression(text string) (Expression, error) {
	if len(text) > MaxLength {
		return Expression{}, fmt.Errorf("it is longer than %d characters", MaxLength)
	}
	p := expressionParser{scanner: scanner{strings.TrimRight(Normalize(text), " =?□_")}}
	expression := p.parseTerms()
	if p.rest != "" {
		p.failAtRest()
	}
	if p.err != nil {
		return Expression{}, p.err
	}
	return *expression, nil
}

// expressionParser is a recursive descent parser. A failure empties rest, so every level returns.
type expressionParser struct {
	scanner
	depth int
	err   error
}

func (p *expressionParser) failWith(err error) *Expression {
	if p.err == nil {
		p.err = err
	}
	p.rest = ""
	return &Expression{}
}

func (p *expressionParser) failAtRest() *Expression {
	if p.rest == "" {
		return p.failWith(errors.New("a number or a closing bracket is missing at the end"))
	}
	return p.failWith(fmt.Errorf("%q is not arithmetic", strings.TrimSpace(p.rest)))
}

func (p *expressionParser) parseTerms() *Expression {
	expression := p.parseFactors()
	for {
		switch {
		case p.accept("+"):
			expression = &Expression{Op: Add, Left: expression, Right: p.parseFactors()}
		case p.accept("-"):
			expression = &Expression{Op: Subtract, Left: expression, Right: p.parseFactors()}
		default:
			return expression
		}
	}
}

func (p *expressionParser) parseFactors() *Expression {
	expression := p.parseUnary(true)
	for {
		switch {
		case p.accept("*", "x", "×", "·", "⋅", "∗", "of") || p.peek("(", "["):
			expression = &Expression{Op: Multiply, Left: expression, Right: p.parseUnary(true)}
		case p.accept("÷", ":"):
			expression = &Expression{Op: Divide, Left: expression, Right: p.parseUnary(true)}
		case p.accept("/"):
			// "3/5 / 1/4" divides two fractions, but "1.2/3/4" divides twice.
			isSpaced := strings.HasPrefix(p.rest, " ") && !strings.Contains(p.rest, " /")
			expression = &Expression{Op: Divide, Left: expression, Right: p.parseUnary(isSpaced || expression.Number.denominator != nil)}
		default:
			return expression
		}
	}
}

func (p *expressionParser) parseUnary(allowsFraction bool) *Expression {
	p.depth++
	defer func() { p.depth-- }()
	switch {
	case p.depth > maxNesting:
		return p.failWith(fmt.Errorf("it is nested more than %d deep", maxNesting))
	case p.accept("+"):
		return p.parseUnary(allowsFraction)
	case p.accept("√", "sqrt"):
		return &Expression{Op: Root, Left: p.parseUnary(false)}
	case p.accept("-"):
		operand := p.parseUnary(allowsFraction)
		if operand.Op == Leaf && !operand.IsBracketed && !operand.Number.isNegative {
			return &Expression{Number: operand.Number.negate()}
		}
		return &Expression{Op: Negate, Left: operand}
	}
	base := p.parseOperand(allowsFraction)
	if p.accept("^", "**") {
		return &Expression{Op: Power, Left: base, Right: p.parseUnary(false)}
	}
	return base
}

func (p *expressionParser) parseOperand(allowsFraction bool) *Expression {
	if p.accept("(", "[") {
		inner := p.parseTerms()
		if !p.accept(")", "]") {
			return p.failAtRest()
		}
		inner.IsBracketed = true
		return inner
	}
	currency := p.acceptCurrency()
	scan := p.scanDecimal
	if allowsFraction {
		scan = p.scanUnsigned
	}
	number, ok := scan()
	if !ok {
		return p.failAtRest()
	}
	number.currency = currency
	if p.accept("%") {
		number = number.toPercent()
	}
	return &Expression{Number: number}
}
