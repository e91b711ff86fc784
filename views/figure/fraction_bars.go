package figure

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// BarWidth and BarHeight are the size of a row of fraction bars, in viewBox units.
const BarWidth, BarHeight = 280.0, 44.0

// barLabelWidth is reserved on both sides of every bar, so that adding a short label does not move it.
const barLabelWidth = 40.0

const wholeGap, barRowGap = 8.0, 10.0

func drawFractionBars(bars diagram.FractionBars) *drawing {
	d := newDrawing(BarWidth + 2*barLabelWidth)
	wholePitch := (BarWidth + wholeGap) / float64(bars.CountWholesAcross())
	row := rectangle{x: barLabelWidth, width: wholePitch - wholeGap, height: BarHeight}
	if len(bars) > 5 {
		row.height = 30
	}
	for _, bar := range bars {
		locatePart := func(index int) rectangle {
			start, end := bar.ComputePartBounds(index)
			return rectangle{row.x + float64(index/bar.PartCount)*wholePitch + start*row.width, row.y, (end - start) * row.width, row.height}
		}
		d.addBarParts(bar, locatePart)
		fontSize := max(tinyFontSize, fitFontSize(bar.Label, rectangle{width: barLabelWidth - 2, height: row.height}, baseFontSize))
		d.addLabel(bar.Label, row.x-7-estimateLabelWidth(bar.Label, fontSize)/2, row.centreY(), fontSize)
		var braces []labelledSpan
		for _, brace := range bar.Braces {
			braces = append(braces, labelledSpan{locatePart(brace.Start).x, locatePart(brace.Start + brace.Count - 1).right(), brace.Label})
		}
		row.y += row.height + d.addBraces(braces, row.bottom(), 1) + barRowGap
	}
	return d
}

func (d *drawing) addBarParts(bar diagram.Bar, locatePart func(index int) rectangle) {
	tones := bar.ListTones()
	for _, index := range listInPaintOrder(tones) {
		d.addRectangle(formatPartClass(bar, tones[index]), locatePart(index), 0)
	}
	for index, tone := range tones {
		d.addPartContent(bar.PartLabel, tone, locatePart(index))
	}
	for index := 0; bar.GroupSize > 1 && index < len(tones); index += bar.GroupSize {
		first := locatePart(index)
		d.addPath("stroke-heavy", "M# #H#v#H#z", first.x, first.y, locatePart(index+bar.GroupSize-1).right(), first.height, first.x)
	}
}

func formatPartClass(bar diagram.Bar, tone diagram.Tone) string {
	if bar.GroupSize > 1 || bar.PartCount*bar.CountWholes() > 24 {
		return FormatToneClass(tone) + " fine"
	}
	return FormatToneClass(tone)
}

// listInPaintOrder returns the indexes of tones with Removed first and Highlighted last, so that a shared edge has the stronger outline.
func listInPaintOrder(tones []diagram.Tone) []int {
	var removed, others, highlighted []int
	for index, tone := range tones {
		switch tone {
		case diagram.Removed:
			removed = append(removed, index)
		case diagram.Highlighted:
			highlighted = append(highlighted, index)
		default:
			others = append(others, index)
		}
	}
	return slices.Concat(removed, others, highlighted)
}

// addPartContent adds label to area if it fits, and otherwise a mark that identifies tone without colour. A Removed part always has its cross.
func (d *drawing) addPartContent(label string, tone diagram.Tone, area rectangle) {
	x, y, radius := area.centreX(), area.centreY(), min(area.width*0.3, 9)
	switch {
	case tone == diagram.Removed:
		d.addPath("stroke-cross", "M# #l# #m0 #l# #", x-radius, y-radius, 2*radius, 2*radius, -2*radius, -2*radius, 2*radius)
	case label != "" && fitFontSize(label, area, baseFontSize) >= tinyFontSize:
		d.addLabelInside(label, area, baseFontSize)
	case tone == diagram.Secondary:
		d.addPath("stroke-dot", "M# #h0", x, y)
	case tone == diagram.Tertiary:
		d.addPath("stroke-thin", "M# #h#", x-radius/2, y, radius)
	}
}
