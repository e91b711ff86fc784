package symbolic

import (
	"slices"
	"strings"
	"unicode/utf8"
)

var superscriptDigits = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")

func isDigit(character byte) bool { return '0' <= character && character <= '9' }

func isLetter(character byte) bool { return 'a' <= character|0x20 && character|0x20 <= 'z' }

func (p *parser) scanDigits() string {
	end := 0
	for end < len(p.rest) && isDigit(p.rest[end]) {
		end++
	}
	digits := p.rest[:end]
	p.rest = p.rest[end:]
	return digits
}

// scanSuperscripts consumes superscript digits, and returns them in ASCII.
func (p *parser) scanSuperscripts() (digits string) {
	for p.rest != "" && p.rest[0] >= utf8.RuneSelf {
		character, size := utf8.DecodeRuneInString(p.rest)
		digit := slices.Index(superscriptDigits, character)
		if digit < 0 {
			break
		}
		digits, p.rest = digits+string(rune('0'+digit)), p.rest[size:]
	}
	return digits
}

// scanDecimal consumes a whole number or a decimal, whose thousands may be separated, and returns it as written.
func (p *parser) scanDecimal() string {
	const groupLength = 3
	start := p.rest
	for isGrouped := p.scanDigits() != "" && start[0] != '0'; isGrouped; {
		lookahead := *p
		isGrouped = lookahead.acceptToken(",", "\u00a0", "") && len(lookahead.scanDigits()) == groupLength && !strings.HasPrefix(lookahead.rest, "/")
		if isGrouped {
			*p = lookahead
		}
	}
	if len(p.rest) > 1 && p.rest[0] == '.' && isDigit(p.rest[1]) {
		p.rest = p.rest[1:]
		p.scanDigits()
	}
	return start[:len(start)-len(p.rest)]
}

// parseNumber reads a decimal or, if allowsFraction, a fraction of whole numbers or a mixed number.
func (p *parser) parseNumber(allowsFraction bool) *Node {
	number := &Node{Kind: Number, Text: p.scanDecimal()}
	if number.Text == "" {
		return p.recordError(ErrSyntax)
	}
	if !allowsFraction || strings.Contains(number.Text, ".") {
		return number
	}
	if fraction := p.scanDenominator(number.Text); fraction != nil {
		return fraction
	}
	lookahead := *p
	lookahead.skipSpaces()
	if fraction := lookahead.scanDenominator(lookahead.scanDigits()); fraction != nil {
		*p = lookahead
		return &Node{Kind: MixedNumber, Left: number, Right: fraction}
	}
	return number
}

// scanDenominator consumes the slash and the whole number that follow numerator, and returns their Fraction. It returns
// nil and consumes nothing if they are absent, or if the denominator has a power.
func (p *parser) scanDenominator(numerator string) *Node {
	lookahead := *p
	if numerator == "" || !lookahead.acceptToken("/") {
		return nil
	}
	lookahead.skipSpaces()
	denominator := lookahead.scanDecimal()
	if after := lookahead; denominator == "" || strings.Contains(denominator, ".") || after.scanSuperscripts() != "" || after.acceptToken("^", "**") {
		return nil
	}
	*p = lookahead
	return &Node{Fraction, "/", &Node{Kind: Number, Text: numerator}, &Node{Kind: Number, Text: denominator}}
}
