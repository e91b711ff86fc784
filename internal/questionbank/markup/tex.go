package markup

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

var errUnbalancedTeX = &UnsupportedError{"TeX with a brace or delimiter that is not paired", `check each { } and \( \)`}

// texMode is how a texParser treats characters outside commands.
type texMode int

const (
	// proseMode is for text outside any delimiters, where only commands, "^{" and "{,}" are TeX.
	proseMode texMode = iota
	// textMode is for the argument of a command such as \text.
	textMode
	mathMode
)

type texParser struct {
	*converter
	rest string
}

// convertTeX returns text with its TeX, delimited or not, converted and marked.
func (c *converter) convertTeX(text string) string {
	if !strings.ContainsAny(text, `\${[`) {
		return text
	}
	var converted strings.Builder
	offset := 0
	for _, span := range FindMath(text) {
		converted.WriteString(c.parseTeX(text[offset:span.Start], proseMode))
		converted.WriteString(strings.TrimSpace(c.parseTeX(strings.ReplaceAll(span.content, "\n", " "), mathMode)))
		offset = span.End
	}
	return converted.String() + c.parseTeX(text[offset:], proseMode)
}

func (c *converter) parseTeX(source string, mode texMode) string {
	parser := texParser{c, source}
	text := parser.parseSequence(mode)
	if parser.rest != "" {
		c.recordError(errUnbalancedTeX)
	}
	return text + parser.rest
}

func (p *texParser) consumePrefix(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

// consumeRun consumes and returns the longest prefix that consists of the characters in set.
func (p *texParser) consumeRun(set string) string {
	run := p.rest[:len(p.rest)-len(strings.TrimLeft(p.rest, set))]
	p.rest = p.rest[len(run):]
	return run
}

func (p *texParser) consumeRune() string {
	_, size := utf8.DecodeRuneInString(p.rest)
	char := p.rest[:size]
	p.rest = p.rest[size:]
	return char
}

// parseSequence parses up to the end of the input or, except in proseMode, to a closing brace.
func (p *texParser) parseSequence(mode texMode) string {
	var text strings.Builder
	for p.rest != "" && (mode == proseMode || p.rest[0] != '}') {
		text.WriteString(p.parseToken(mode))
	}
	return text.String()
}

func (p *texParser) parseToken(mode texMode) string {
	switch {
	case p.consumePrefix("{,}"):
		return ","
	case p.consumePrefix(`\`):
		return p.parseCommand(mode)
	case mode == mathMode && strings.HasPrefix(p.rest, "__"):
		return p.consumeRun("_")
	case (mode == mathMode || strings.HasPrefix(p.rest, "^{") || strings.HasPrefix(p.rest, `^\`)) && p.consumePrefix("^"):
		return p.markScript(superscriptStart, p.parseOperand())
	case mode == proseMode:
	case p.rest[0] == '{':
		// GIFT's escapes turn the \{ \} of a set into bare braces, and a group has no other use for a list.
		group := p.parseArgument(mode)
		if strings.Contains(group, ",") {
			return "{" + group + "}"
		}
		return group
	case p.consumePrefix("~"):
		return " "
	case mode == mathMode && p.consumePrefix("_"):
		return p.markScript(subscriptStart, p.parseOperand())
	}
	return p.consumeRune()
}

// parseArgument parses a group in braces, or else one token.
func (p *texParser) parseArgument(mode texMode) string {
	if p.depth == maxDepth {
		p.recordError(errTooDeep)
		p.rest = ""
		return ""
	}
	p.depth++
	defer func() { p.depth-- }()
	p.consumeRun(" ")
	switch {
	case p.consumePrefix("{"):
		text := p.parseSequence(mode)
		if !p.consumePrefix("}") {
			p.recordError(errUnbalancedTeX)
		}
		return text
	case p.rest == "" || p.rest[0] == '}':
		p.recordError(errUnbalancedTeX)
		return ""
	}
	return p.parseToken(mode)
}

// parseOperand is parseArgument, except that it takes all the digits of 2^10, as its author meant.
func (p *texParser) parseOperand() string {
	p.consumeRun(" ")
	if digits := p.consumeRun("0123456789"); digits != "" {
		return digits
	}
	return p.parseArgument(mathMode)
}

// parseCommand parses what follows a backslash.
func (p *texParser) parseCommand(mode texMode) string {
	name := p.consumeRun("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if name == "" {
		name = p.consumeRune()
	}
	switch symbol, isSymbol := getTeXSymbols()[name]; {
	case name == "(" || name == ")" || name == "[" || name == "]":
		p.recordError(errUnbalancedTeX)
	case mode == proseMode && utf8.RuneCountInString(name) <= 1 && !strings.ContainsAny(name, "$%"):
	case isSymbol:
		return symbol
	default:
		return p.parseMacro(name, mode)
	}
	return `\` + name
}

// parseMacro parses the arguments of the command called name.
func (p *texParser) parseMacro(name string, mode texMode) string {
	switch name {
	case "frac", "dfrac", "tfrac", "cfrac", "sfrac", "nicefrac":
		return p.markFraction(p.parseArgument(mathMode), p.parseArgument(mathMode))
	case "sqrt":
		degree := ""
		if p.consumePrefix("[") {
			degree, p.rest, _ = strings.Cut(p.rest, "]")
		}
		return p.markRoot(degree, p.parseOperand())
	case "text", "textrm", "textnormal", "textsf", "mbox":
		return p.parseArgument(textMode)
	case "mathrm", "mathsf", "mathit", "operatorname":
		return p.parseArgument(mathMode)
	case "textbf", "textit", "emph":
		return p.markEmphasis(p.parseArgument(textMode))
	case "mathbf", "boldsymbol", "bm":
		return p.markEmphasis(p.parseArgument(mathMode))
	case "color", "textcolor", "colorbox":
		p.parseArgument(textMode)
		return p.markEmphasis(p.parseArgument(mathMode))
	case "boxed", "fbox":
		return p.markEmphasis(cmp.Or(strings.TrimSpace(p.parseArgument(mathMode)), "□"))
	case "underline":
		return p.markUnderline(cmp.Or(p.parseArgument(max(mode, textMode)), "  "))
	case "hspace", "phantom":
		p.parseArgument(textMode)
		return "  "
	case "left", "right":
		p.consumePrefix(".")
		return ""
	case "overline", "bar", "dot":
		p.recordError(errOverline)
	case "cancel", "bcancel", "xcancel":
		p.recordError(errStrike)
	case "begin", `\`:
		p.recordError(&UnsupportedError{"TeX set out in rows or columns, which plain text cannot show", "write it on one line"})
	}
	p.recordError(&UnsupportedError{`the TeX command \` + name + ", which plain text cannot show", "type that part as plain text"})
	return `\` + name
}
