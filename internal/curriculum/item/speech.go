package item

import (
	"regexp"
	"strings"
	"sync"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
)

var getSymbolReplacer = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		" − ", " minus ", " - ", " minus ", "−", " negative ", " -", " negative ", "(-", " open bracket negative ",
		"+", " plus ", "×", " times ", "÷", " divided by ", "=", " equals ", "≈", " is about ",
		"<", " is less than ", ">", " is greater than ", "≤", " is less than or equal to ", "≥", " is greater than or equal to ",
		"□", " blank ", "%", " per cent ", "√", " the square root of ",
		"(", " open bracket ", ")", " close bracket ", "°C", " degrees", "°", " degrees", "∠", " angle ", PairSeparator, " with ", " r ", " remainder ", "\u00a0", "", "\u202f", "",
	)
})

var getSpeechPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$?\d+\.\d+|\d+(?: ?: ?[\d□]+)+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+|\(−[\d.]+\)|\(−?\d+(?:, −?\d+){1,2}\)`)
})

// FormatSpeech rewrites text for a speech synthesiser: "3/4" is "3 quarters" and "0.25" is "0 point 2 5".
func FormatSpeech(text string) string { return formatSpeechInContext(text, isAboutTime(text)) }

func formatSpeechInContext(text string, isTimeContext bool) string {
	text = formatTimesForSpeech(symbolic.ReplaceSpans(text, formatAlgebraForSpeech), isTimeContext)
	var speech strings.Builder
	for _, segment := range SplitFractions(text) {
		if segment.Denominator == "" {
			speech.WriteString(formatNumbersForSpeech(segment.Text))
			continue
		}
		if segment.WholePart != "" {
			speech.WriteString(segment.WholePart + " and ")
		}
		speech.WriteString(formatFractionForSpeech(segment.Numerator, segment.Denominator))
	}
	return strings.Join(formatUnitsForSpeech(strings.Fields(getSymbolReplacer().Replace(" "+speech.String()))), " ")
}

// FormatSentences applies FormatSpeech to each non-empty line, and ends it with punctuation.
func FormatSentences(lines []string) string {
	var speech strings.Builder
	isTimeContext := isAboutTime(strings.Join(lines, " "))
	for _, line := range lines {
		if line != "" {
			speech.WriteString(formatSpeechInContext(line, isTimeContext))
			if !strings.ContainsAny(line[len(line)-1:], ".?!") {
				speech.WriteByte('.')
			}
			speech.WriteByte(' ')
		}
	}
	return speech.String()
}

func formatNumbersForSpeech(text string) string {
	// Most lines cannot match, and the pattern would cost more than the rest of rendering the page.
	if !hasSeparatedDigits(text, ".") && !hasSeparatedDigits(text, ":") && !strings.ContainsAny(text, "(⁰¹²³⁴⁵⁶⁷⁸⁹") {
		return text
	}
	return getSpeechPattern().ReplaceAllStringFunc(text, formatNumberForSpeech)
}

// hasSeparatedDigits reports whether text has separator, with or without spaces, after a digit and before a digit or a blank.
func hasSeparatedDigits(text, separator string) bool {
	for before, after, found := strings.Cut(text, separator); found; before, after, found = strings.Cut(after, separator) {
		left, right := strings.TrimRight(before, " "), strings.TrimLeft(after, " ")
		if left != "" && right != "" && isDigit(left[len(left)-1]) && (isDigit(right[0]) || strings.HasPrefix(right, "□")) {
			return true
		}
	}
	return false
}

func formatNumberForSpeech(text string) string {
	whole, decimals, isDecimal := strings.Cut(text, ".")
	switch {
	case text[0] == '$':
		return text
	case text[0] == '(' && strings.Contains(text, ","):
		return strings.ReplaceAll(strings.Trim(text, "()"), ",", " comma")
	case text[0] == '(':
		return getSpeechPattern().ReplaceAllStringFunc(strings.Trim(text, "()"), formatNumberForSpeech)
	case isDecimal:
		// "Point twenty-five" reinforces the misconception that 0.25 is more than 0.3.
		return whole + " point " + strings.Join(strings.Split(decimals, ""), " ")
	case strings.Contains(text, ":"):
		return strings.ReplaceAll(text, ":", " to ")
	case text == "²":
		return " squared"
	case text == "³":
		return " cubed"
	}
	return " to the power of " + strings.TrimPrefix(answer.Normalize(text), "^")
}

func formatFractionForSpeech(numerator, denominator string) string {
	name, hasName := denominatorNames[denominator]
	switch {
	case !hasName || numerator == "□":
		return numerator + " over " + denominator
	case numerator == "1":
		return "1 " + name
	case denominator == "2":
		return numerator + " halves"
	}
	return numerator + " " + name + "s"
}

var denominatorNames = map[string]string{
	"2": "half", "3": "third", "4": "quarter", "5": "fifth", "6": "sixth", "7": "seventh", "8": "eighth",
	"9": "ninth", "10": "tenth", "11": "eleventh", "12": "twelfth", "100": "hundredth", "1000": "thousandth",
}
