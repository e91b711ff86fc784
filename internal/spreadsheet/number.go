package spreadsheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

var (
	// getDisplayedNumberPattern captures the prefix, digits and suffix of a formatted number such as "($1,250.50)".
	getDisplayedNumberPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([^\d.]*)([\d,]*\.?\d+)\.?(.*)$`) })
	// getDisplayedFractionPattern captures the whole part, numerator and denominator.
	getDisplayedFractionPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?(?:(\d*) +)?(\d+) */ *(\d+)$`) })
)

// resolveCell returns the text of an xlsx cell from its stored and displayed forms. A number has its
// stored value and sign, with the format's currency, unit or percent sign. isRounded reports that the
// displayed magnitude differs from the stored one.
func resolveCell(stored, displayed string) (text string, isRounded bool) {
	displayed = strings.TrimSpace(displayed)
	if displayed == strings.TrimSpace(stored) {
		return stored, false
	}
	if _, isDate := parseDateTime(displayed); isDate || displayed == "TRUE" || displayed == "FALSE" {
		return displayed, false
	}
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored, false
	}
	text, isRounded = formatMagnitude(math.Abs(value), displayed)
	if value < 0 {
		text = "-" + text
	}
	return text, isRounded
}

func formatMagnitude(value float64, displayed string) (text string, isRounded bool) {
	if parts := getDisplayedFractionPattern().FindStringSubmatch(displayed); parts != nil {
		if !isClose(parseDigits(parts[1])+parseDigits(parts[2])/parseDigits(parts[3]), value) {
			return formatStored(value), true
		}
		return strings.TrimPrefix(strings.TrimLeft(parts[1], "0")+" "+parts[2]+"/"+parts[3], " "), false
	}
	parts := getDisplayedNumberPattern().FindStringSubmatch(displayed)
	if parts == nil {
		return formatStored(value), false
	}
	const signMarks = "()-−+ "
	prefix, digits, suffix := strings.Trim(parts[1], signMarks), strings.ReplaceAll(parts[2], ",", ""), strings.TrimRight(parts[3], signMarks)
	displayedValue := parseDigits(digits)
	const maxRoundingError = 0.5 + 1e-9
	if strings.Contains(suffix, "%") && math.Abs(displayedValue-100*value) <= maxRoundingError {
		value *= 100
	}
	isZeroPadded := digits[0] == '0' && !strings.Contains(digits, ".")
	switch {
	case math.Abs(displayedValue-value) > maxRoundingError, strings.HasPrefix(suffix, "E+"), strings.HasPrefix(suffix, "E-"):
		return formatStored(value), false // a scaled or scientific format
	case !isClose(displayedValue, value):
		return prefix + formatStored(value) + suffix, true
	case prefix != "" || isZeroPadded:
		return prefix + digits + suffix, false // "$0.50", or the id "00123"
	}
	return formatStored(value) + suffix, false
}

// formatStored writes value to Excel's 15 significant digits, without an exponent.
func formatStored(value float64) string {
	return strconv.FormatFloat(parseDigits(strconv.FormatFloat(value, 'g', 15, 64)), 'f', -1, 64)
}

// parseDigits parses text that is known to be a number; empty text is 0.
func parseDigits(text string) float64 {
	value, _ := strconv.ParseFloat(text, 64)
	return value
}

func isClose(a, b float64) bool { return math.Abs(a-b) <= 1e-14*math.Abs(b) }
