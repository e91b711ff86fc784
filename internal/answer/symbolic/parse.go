package symbolic

import (
	"strings"
)

// Parse reads an expression, an equation, an inequality or a chain of them. Its error is an Error.
//
// Juxtaposition binds more tightly than division, so "6xy ÷ 2x" is 3y. A fraction of two whole numbers is one
// coefficient, so "1/2x" is half of x.
func Parse(text string) (Statement, error) {
	if len(text) > MaxLength {
		return Statement{}, ErrTooLong
	}
	p := parser{rest: text}
	statement := Statement{Sides: []*Node{p.parseSum()}}
	for sign := p.acceptSign(); sign != ""; sign = p.acceptSign() {
		statement.Signs, statement.Sides = append(statement.Signs, sign), append(statement.Sides, p.parseSum())
	}
	if p.acceptToken(")", "]") {
		p.recordError(ErrUnmatchedBracket)
	} else if p.rest != "" {
		p.recordError(ErrSyntax)
	}
	if p.err != nil {
		return Statement{}, p.err
	}
	return statement, nil
}

// parser is a recursive descent parser. A failure empties rest, so that every level returns.
type parser struct {
	rest  string
	depth int
	err   error
}

func (p *parser) recordError(err Error) *Node {
	if p.err == nil {
		p.err = err
	}
	p.rest = ""
	return &Node{Kind: Blank}
}

func (p *parser) skipSpaces() {
	for p.rest != "" && p.rest[0] == ' ' {
		p.rest = p.rest[1:]
	}
}

// acceptToken consumes any spaces, and then the first of tokens that rest starts with.
func (p *parser) acceptToken(tokens ...string) bool {
	p.skipSpaces()
	for _, token := range tokens {
		if rest, found := strings.CutPrefix(p.rest, token); found {
			p.rest = rest
			return true
		}
	}
	return false
}

func (p *parser) acceptSign() Sign {
	switch {
	case p.acceptToken("≤", "<=", "=<", "⩽"):
		return AtMost
	case p.acceptToken("≥", ">=", "=>", "⩾"):
		return AtLeast
	case p.acceptToken("<"):
		return Less
	case p.acceptToken(">"):
		return Greater
	case p.acceptToken("="):
		return Equal
	}
	return ""
}

func (p *parser) acceptMinus() bool { return p.acceptToken("−", "-") }

func (p *parser) parseSum() *Node {
	var sum *Node
	if p.acceptMinus() {
		sum = &Node{Kind: Negation, Text: "−", Left: p.parseProduct()}
	} else {
		p.acceptToken("+")
		sum = p.parseProduct()
	}
	for {
		switch {
		case p.acceptToken("+"):
			sum = &Node{Addition, "+", sum, p.parseProduct()}
		case p.acceptMinus():
			sum = &Node{Subtraction, "−", sum, p.parseProduct()}
		default:
			return sum
		}
	}
}

func (p *parser) parseProduct() *Node {
	product := p.parseSigned(true)
	for {
		switch {
		case p.acceptToken("×", "*", "·", "⋅"):
			product = &Node{Multiplication, "×", product, p.parseSigned(true)}
		case p.acceptToken("÷"):
			product = &Node{Division, "÷", product, p.parseSigned(true)}
		case p.acceptToken("/"):
			product = &Node{Fraction, "/", product, p.parseSigned(false)}
		default:
			return product
		}
	}
}

// parseSigned reads juxtaposed factors after any minus signs. allowsFraction is false after a slash, so that "x/2/3"
// divides twice.
func (p *parser) parseSigned(allowsFraction bool) *Node {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > MaxNesting {
		return p.recordError(ErrTooComplex)
	}
	if p.acceptMinus() {
		return &Node{Kind: Negation, Text: "−", Left: p.parseSigned(allowsFraction)}
	}
	last := p.parsePower(allowsFraction)
	product := last
	for p.skipSpaces(); p.rest != ""; p.skipSpaces() {
		switch next := p.rest[0]; {
		case isDigit(next) && last.Kind == Letter:
			return p.recordError(ErrNumberAfterLetter)
		case isLetter(next) || next == '(' || next == '[' || strings.HasPrefix(p.rest, "□") || isDigit(next) && last.Kind == Bracket:
			last = p.parsePower(false)
			product = &Node{Kind: Juxtaposition, Left: product, Right: last}
		default:
			return product
		}
	}
	return product
}

func (p *parser) parsePower(allowsFraction bool) *Node {
	base := p.parseOperand(allowsFraction)
	if digits := p.scanSuperscripts(); digits != "" {
		return &Node{Kind: Power, Left: base, Right: &Node{Kind: Number, Text: digits}}
	}
	if !p.acceptToken("^", "**") {
		return base
	}
	isBracketed, isNegative := p.acceptToken("("), p.acceptMinus()
	exponent := &Node{Kind: Number, Text: p.scanDigits()}
	if exponent.Text == "" || isBracketed && !p.acceptToken(")") {
		return p.recordError(ErrSyntax)
	}
	if isNegative {
		exponent = &Node{Kind: Negation, Text: "−", Left: exponent}
	}
	return &Node{Kind: Power, Left: base, Right: exponent}
}

func (p *parser) parseOperand(allowsFraction bool) *Node {
	switch {
	case p.acceptToken("(", "["):
		inner := p.parseSum()
		if !p.acceptToken(")", "]") {
			return p.recordError(ErrUnmatchedBracket)
		}
		return &Node{Kind: Bracket, Left: inner}
	case p.acceptToken("□"):
		return &Node{Kind: Blank, Text: "□"}
	case p.rest != "" && isLetter(p.rest[0]):
		letter := &Node{Kind: Letter, Text: p.rest[:1]}
		p.rest = p.rest[1:]
		return letter
	}
	return p.parseNumber(allowsFraction)
}
