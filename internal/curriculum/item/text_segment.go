package item

import (
	"regexp"
	"strings"
	"sync"
)

// TextSegment is a run of plain text, or a fraction to be stacked.
type TextSegment struct {
	Text string
	// WholePart is set for a mixed number; Numerator and Denominator for any fraction.
	WholePart, Numerator, Denominator string
}

var getFractionPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:(\d+) )?(\d+|□)/(\d+|□)`)
})

// SplitFractions splits text at its fractions. Dates such as 3/4/2025 and quotients such as 1.5/2 stay text.
func SplitFractions(text string) []TextSegment {
	if !strings.Contains(text, "/") {
		return []TextSegment{{Text: text}}
	}
	var segments []TextSegment
	offset := 0
	for _, match := range getFractionPattern().FindAllStringSubmatchIndex(text, -1) {
		start, end := match[0], match[1]
		fraction := TextSegment{Numerator: text[match[4]:match[5]], Denominator: text[match[6]:match[7]]}
		if match[2] >= 0 && !endsInsideNumber(text[:start]) {
			fraction.WholePart = text[match[2]:match[3]]
		} else {
			start = match[4]
		}
		if endsInsideNumber(text[:start]) || continuesNumber(text[end:]) {
			continue
		}
		if start > offset {
			segments = append(segments, TextSegment{Text: text[offset:start]})
		}
		fraction.Text = text[start:end]
		segments, offset = append(segments, fraction), end
	}
	if offset < len(text) {
		segments = append(segments, TextSegment{Text: text[offset:]})
	}
	return segments
}

func endsInsideNumber(before string) bool {
	return strings.HasSuffix(before, "/") || strings.HasSuffix(before, ".")
}

func continuesNumber(after string) bool {
	return len(after) > 1 && strings.ContainsRune("/.,", rune(after[0])) && isDigit(after[1])
}
