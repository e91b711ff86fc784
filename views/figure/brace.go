package figure

import (
	"cmp"
	"math"
	"slices"
)

// labelledSpan is a brace or an arrow between two coordinates on one axis.
type labelledSpan struct {
	from, to float64
	label    string
}

func (s labelledSpan) length() float64 { return math.Abs(s.to - s.from) }
func (s labelledSpan) centre() float64 { return (s.from + s.to) / 2 }

// groupIntoTiers puts each of spans, shortest first, in the first tier in which neither it nor its label overlaps another.
func groupIntoTiers(spans []labelledSpan, measureLabel func(labelledSpan) float64) (tiers [][]labelledSpan) {
	byLength := func(a, b labelledSpan) int { return cmp.Compare(math.Round(a.length()), math.Round(b.length())) }
	for _, span := range slices.SortedStableFunc(slices.Values(spans), byLength) {
		overlaps := func(other labelledSpan) bool {
			return 2*math.Abs(span.centre()-other.centre())+0.1 < max(span.length(), measureLabel(span))+max(other.length(), measureLabel(other))
		}
		index := slices.IndexFunc(tiers, func(tier []labelledSpan) bool { return !slices.ContainsFunc(tier, overlaps) })
		if index < 0 {
			index, tiers = len(tiers), append(tiers, nil)
		}
		tiers[index] = append(tiers[index], span)
	}
	return tiers
}

func listSpanLabels(spans []labelledSpan) (labels []string) {
	for _, span := range spans {
		labels = append(labels, span.label)
	}
	return labels
}

const braceDepth = 12.0

func computeBraceFontSize(span labelledSpan) float64 {
	return max(nameFontSize, fitFontSize(span.label, rectangle{width: span.length(), height: math.Inf(1)}, baseFontSize))
}

// listBraceTiers returns the tiers of braces, nearest the bar first, with the height of each and their sum.
func listBraceTiers(braces []labelledSpan) (tiers [][]labelledSpan, heights []float64, totalHeight float64) {
	tiers = groupIntoTiers(braces, func(span labelledSpan) float64 { return estimateLabelWidth(span.label, computeBraceFontSize(span)) + 3 })
	for _, tier := range tiers {
		height := braceDepth + 5 + estimateMaxHeight(baseFontSize, listSpanLabels(tier)...)
		heights, totalHeight = append(heights, height), totalHeight+height
	}
	return tiers, heights, totalHeight
}

// addBraces adds horizontal braces from y: downwards if direction is 1, and upwards if it is −1. It returns their height.
func (d *drawing) addBraces(braces []labelledSpan, y, direction float64) float64 {
	tiers, heights, totalHeight := listBraceTiers(braces)
	d.reserve(rectangle{y: y + direction*totalHeight})
	for index, tier := range tiers {
		for _, brace := range tier {
			if brace.label == "" {
				continue
			}
			width := max(brace.length()-2, 2)
			radius, rise := min(6, width/4), direction*(braceDepth-2)/2
			arm := width/2 - 2*radius
			d.addPath("stroke-thin", "M# #q0 # # #h#q# 0 # #q0 # # #h#q# 0 # #", brace.centre()-width/2, y+4*direction,
				rise, radius, rise, arm, radius, radius, rise, -rise, radius, -rise, arm, radius, radius, -rise)
			d.addLabel(brace.label, brace.centre(), y+direction*(braceDepth+3+heights[index])/2, computeBraceFontSize(brace))
		}
		y += direction * heights[index]
	}
	return totalHeight
}
