package figure

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// estimateTextWidth returns the width of plain text, in em.
func estimateTextWidth(text string) (width float64) {
	for _, character := range text {
		switch {
		case strings.ContainsRune(" \u00a0.,:;'ijlI", character):
			width += 0.3
		case strings.ContainsRune("()frt⁰¹²³⁴⁵⁶⁷⁸⁹", character):
			width += 0.4
		case strings.ContainsRune("mwMW%□", character):
			width += 0.88
		case unicode.IsUpper(character):
			width += 0.68
		default:
			width += 0.6
		}
	}
	return width
}

// labelRun is plain text or one stacked fraction, with its centre relative to the label's centre and its width, in em.
type labelRun struct {
	text, numerator, denominator string
	centre, width                float64
}

// layOutLabel splits text at its fractions, and returns the runs and their total width in em.
func layOutLabel(text string) (runs []labelRun, width float64) {
	addRun := func(run labelRun) {
		run.width = max(estimateTextWidth(run.text), estimateTextWidth(run.numerator), estimateTextWidth(run.denominator))
		if run.denominator != "" {
			run.width += 0.2
		}
		// SVG drops the spaces at each end of a text element, so the rest is centred between them.
		leadingCount, trailingCount := len(run.text)-len(strings.TrimLeft(run.text, " ")), len(run.text)-len(strings.TrimRight(run.text, " "))
		run.centre = width + (run.width+float64(leadingCount-trailingCount)*estimateTextWidth(" "))/2
		runs, width = append(runs, run), width+run.width
	}
	for _, segment := range splitLabelFractions(text) {
		if segment.Denominator == "" {
			addRun(labelRun{text: segment.Text})
			continue
		}
		if segment.WholePart != "" {
			addRun(labelRun{text: segment.WholePart})
		}
		addRun(labelRun{numerator: segment.Numerator, denominator: segment.Denominator})
	}
	for index := range runs {
		runs[index].centre -= width / 2
	}
	return runs, width
}

// estimateLabelWidth returns the width of Label(text) at fontSize, in viewBox units.
func estimateLabelWidth(text string, fontSize float64) float64 {
	_, width := layOutLabel(text)
	return width * fontSize
}

// estimateLabelHeight returns the height of Label(text) at fontSize, in viewBox units.
func estimateLabelHeight(text string, fontSize float64) float64 {
	if slices.ContainsFunc(splitLabelFractions(text), func(segment item.TextSegment) bool { return segment.Denominator != "" }) {
		return 2.2 * fontSize
	}
	return 1.1 * fontSize
}

// FormatLength formats a coordinate or length in viewBox units.
func FormatLength(length float64) string { return string(appendLength(make([]byte, 0, 16), length)) }

// appendLength appends length with up to five significant digits. Most lengths are integers, which format much faster.
func appendLength(text []byte, length float64) []byte {
	if whole := int16(length); float64(whole) == length {
		return strconv.AppendInt(text, int64(whole), 10)
	}
	return strconv.AppendFloat(text, length, 'g', 5, 64)
}

func formatEm(length float64) string { return fmt.Sprintf("%.3gem", length) }

// FormatToneClass returns the classes of an SVG element that is filled with tone.
func FormatToneClass(tone diagram.Tone) string {
	if tone == diagram.Blank {
		return "piece"
	}
	return "piece tone-" + string(tone)
}

// splitAtPronumerals splits text into runs, of which those at odd indexes are each one pronumeral.
func splitAtPronumerals(text string) (runs []string) {
	offset := 0
	for _, span := range symbolic.FindSpans(text) {
		for index := span.Start; index < span.End; index++ {
			if character := text[index]; character < unicode.MaxASCII && unicode.IsLetter(rune(character)) {
				runs, offset = append(runs, text[offset:index], text[index:index+1]), index+1
			}
		}
	}
	return append(runs, text[offset:])
}

// algebraicFractionPattern matches a term or a bracketed sum over a whole number or a letter.
var algebraicFractionPattern = regexp.MustCompile(`(?:\(([^()]+)\)|\b(\d*[a-z]+|\d+))/(\d+|[a-z])\b`)

// splitLabelFractions is item.SplitFractions, and also splits a label that is algebra at fractions such as "x/3".
func splitLabelFractions(text string) (segments []item.TextSegment) {
	if !strings.Contains(text, "/") || !symbolic.IsAlgebra(text) {
		return item.SplitFractions(text)
	}
	offset := 0
	for _, match := range algebraicFractionPattern.FindAllStringSubmatchIndex(text, -1) {
		numerator := text[max(match[2], match[4]):max(match[3], match[5])]
		segments = append(segments, item.TextSegment{Text: text[offset:match[0]]}, item.TextSegment{Numerator: numerator, Denominator: text[match[6]:match[7]]})
		offset = match[1]
	}
	return slices.DeleteFunc(append(segments, item.TextSegment{Text: text[offset:]}), func(segment item.TextSegment) bool { return segment == item.TextSegment{} })
}
