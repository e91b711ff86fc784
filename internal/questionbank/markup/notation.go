package markup

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The linear form of a fraction or power depends on its neighbours, which may come from another
// markup language. Each converter therefore emits these Unicode noncharacters as markers, and
// resolveMarkers replaces them once the neighbours are known.
const (
	fractionStart    = "\ufdd0"
	fractionEnd      = "\ufdd1"
	superscriptStart = "\ufdd2"
	subscriptStart   = "\ufdd3"
	scriptEnd        = "\ufdd4"
	emphasisBoundary = "\ufdd5"
	markers          = fractionStart + fractionEnd + superscriptStart + subscriptStart + scriptEnd + emphasisBoundary
)

const (
	superscriptDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	subscriptDigits   = "₀₁₂₃₄₅₆₇₈₉"
)

type notationPatterns struct {
	splitNumber, superscriptRun, scriptFraction, unicodeFraction, script, fraction, stackable, operand *regexp.Regexp
}

var getNotationPatterns = sync.OnceValue(func() notationPatterns {
	const content = `([^` + markers + `]*)`
	const superscript, subscript = superscriptStart + content + scriptEnd, subscriptStart + content + scriptEnd
	return notationPatterns{
		splitNumber:    regexp.MustCompile(`\d[.,]?` + emphasisBoundary + `+[.,]?\d`),
		superscriptRun: regexp.MustCompile(`(?:` + superscript + `){2,}`),
		// Two groups per alternative. Without a subscript, 2<sup>3</sup>/4 is a power divided by 4.
		scriptFraction:  regexp.MustCompile(superscript + ` ?[/⁄] ?` + subscript + `|` + superscript + `⁄(\d+)|(?:^| )` + superscript + `/(\d+)|(\d+)[/⁄]` + subscript),
		unicodeFraction: regexp.MustCompile(`[` + superscriptDigits + `]+[/⁄][` + subscriptDigits + `]+`),
		script:          regexp.MustCompile(`[` + superscriptStart + subscriptStart + `]` + content + scriptEnd),
		fraction:        regexp.MustCompile(fractionStart + content + fractionEnd),
		stackable:       regexp.MustCompile(`^(\d+|□)/(\d+|□)$`),
		operand:         regexp.MustCompile(`^(\d+(\.\d+)?|\pL|[□?]|_+|\([^()]*\))$`),
	}
})

// formatOperand returns text as one operand of a fraction, power or root, in brackets if it needs them.
func (c *converter) formatOperand(text string) string {
	if text = strings.TrimSpace(c.resolveMarkers(text)); getNotationPatterns().operand.MatchString(text) {
		return text
	}
	if text == "" {
		return "□"
	}
	return "(" + text + ")"
}

func (c *converter) markFraction(numerator, denominator string) string {
	return fractionStart + c.formatOperand(numerator) + "/" + c.formatOperand(denominator) + fractionEnd
}

// markScript marks text as a superscript or subscript; start is the marker of one or the other.
func (c *converter) markScript(start, text string) string {
	if text = c.resolveMarkers(text); strings.TrimSpace(text) == "" {
		return text
	}
	return start + strings.TrimSpace(text) + scriptEnd
}

// markRoot returns the root of radicand; degree is empty for a square root.
func (c *converter) markRoot(degree, radicand string) string {
	sign, isKnown := map[string]string{"": "√", "2": "√", "3": "∛", "4": "∜"}[strings.TrimSpace(degree)]
	if !isKnown {
		c.recordError(&UnsupportedError{"a root beyond the fourth, which plain text cannot show", "write it in words"})
	}
	return sign + c.formatOperand(radicand) + scriptEnd
}

func (c *converter) markEmphasis(text string) string {
	if strings.TrimSpace(text) == "" {
		return text
	}
	c.hasEmphasis = true
	return emphasisBoundary + text + emphasisBoundary
}

// markUnderline treats underlined spaces as a blank. Underlining without letters is notation, as in
// an underlined "<" for "≤" or a numerator above its denominator, so it is an error.
func (c *converter) markUnderline(text string) string {
	const minBlankWidth = 2
	content := strings.TrimSpace(removeMarkers(text))
	switch {
	case content == "" && utf8.RuneCountInString(text) >= minBlankWidth:
		return " " + Blank + " "
	case strings.Trim(content, "_?") != "" && !strings.ContainsFunc(content, unicode.IsLetter):
		c.recordError(errEmphasis)
	}
	return c.markEmphasis(text)
}

// resolveMarkers returns text with every marker replaced by plain notation.
func (c *converter) resolveMarkers(text string) string {
	if !strings.ContainsAny(text, markers+subscriptDigits) {
		return text
	}
	patterns := getNotationPatterns()
	if strings.Contains(text, emphasisBoundary) && patterns.splitNumber.MatchString(text) {
		c.recordError(errEmphasis)
	}
	if text = strings.ReplaceAll(text, emphasisBoundary, ""); strings.ContainsAny(text, superscriptStart+subscriptStart+subscriptDigits) {
		text = c.resolveScripts(text)
	}
	return removeMarkers(separateScripts(resolveFractions(text)))
}

// resolveScripts replaces the marked superscripts and subscripts of text, and marks those that form a fraction as one.
func (c *converter) resolveScripts(text string) string {
	patterns := getNotationPatterns()
	// Editors split one exponent over several elements.
	text = patterns.superscriptRun.ReplaceAllStringFunc(text, func(run string) string { return superscriptStart + removeMarkers(run) + scriptEnd })
	text = patterns.scriptFraction.ReplaceAllStringFunc(text, func(match string) string {
		numerator, denominator, _ := strings.Cut(patterns.scriptFraction.ReplaceAllString(match, "$1$3$5$7\x00$2$4$6$8"), "\x00")
		return match[:len(match)-len(strings.TrimPrefix(match, " "))] + c.markFraction(numerator, denominator)
	})
	text = patterns.unicodeFraction.ReplaceAllStringFunc(text, func(match string) string {
		return fractionStart + translateRunes(match, superscriptDigits+subscriptDigits+"⁄", "01234567890123456789/") + fractionEnd
	})
	return patterns.script.ReplaceAllStringFunc(text, c.formatScript)
}

// formatScript converts one marked superscript or subscript. A power keeps its end marker.
func (c *converter) formatScript(marked string) string {
	text := removeMarkers(marked)
	isDigits := strings.Trim(text, "0123456789") == ""
	switch isSubscript := strings.HasPrefix(marked, subscriptStart); {
	case isSubscript && isDigits:
		return translateRunes(text, "0123456789", subscriptDigits)
	case isSubscript:
		return "_" + c.formatOperand(text) + scriptEnd
	}
	switch strings.ToLower(text) {
	case "st", "nd", "rd", "th", "ths", "′", "″":
		return text
	case "o", "°", "º", "∘":
		return "°"
	case ".", "·", "•":
		c.recordError(errOverline)
	}
	return "^" + c.formatOperand(text) + scriptEnd
}

// resolveFractions replaces each marked fraction, adding the spaces or brackets that keep it one value.
func resolveFractions(text string) string {
	var resolved strings.Builder
	offset := 0
	for _, match := range getNotationPatterns().fraction.FindAllStringSubmatchIndex(text, -1) {
		resolved.WriteString(text[offset:match[0]])
		resolved.WriteString(delimitFraction(text[:match[0]], text[match[2]:match[3]], text[match[1]:]))
		offset = match[1]
	}
	return resolved.String() + text[offset:]
}

func delimitFraction(before, fraction, after string) string {
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	previousVisible, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " "))
	nextVisible, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, " "))
	// A fraction of whole numbers is displayed stacked, and after a whole number it makes a mixed number.
	isStacked := getNotationPatterns().stackable.MatchString(fraction)
	switch {
	case strings.ContainsRune("/^√"+scriptEnd, previousVisible), strings.ContainsRune("/^", nextVisible), unicode.IsDigit(next),
		!isStacked && (isAlphanumeric(previous) || isAlphanumeric(next) || next == '(' || unicode.IsDigit(previousVisible) || previousVisible == '÷'):
		return "(" + fraction + ")"
	case isAlphanumeric(previous) || strings.ContainsRune(".,□"+fractionEnd, previous):
		fraction = " " + fraction
	}
	if unicode.IsLetter(next) {
		fraction += " "
	}
	return fraction
}

// separateScripts adds a space where the text after a power or root would read as part of it.
func separateScripts(text string) string {
	parts := strings.Split(text, scriptEnd)
	for index := 1; index < len(parts); index++ {
		if next, _ := utf8.DecodeRuneInString(parts[index]); isAlphanumeric(next) || next == '/' {
			parts[index] = " " + parts[index]
		}
	}
	return strings.Join(parts, "")
}

func isAlphanumeric(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }

func removeMarkers(text string) string {
	return strings.Map(func(char rune) rune {
		if strings.ContainsRune(markers, char) {
			return -1
		}
		return char
	}, text)
}

// translateRunes replaces each rune of text that is in from with the rune at the same index of to.
func translateRunes(text, from, to string) string {
	replacements := []rune(to)
	return strings.Map(func(char rune) rune {
		if offset := strings.IndexRune(from, char); offset >= 0 {
			return replacements[utf8.RuneCountInString(from[:offset])]
		}
		return char
	}, text)
}
