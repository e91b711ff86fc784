package figure

import "foothold/internal/curriculum/item/diagram"

// modelBarHeight fits a stacked fraction. grandTotalWidth is the least space for the brace beside the rows and its label.
const modelBarHeight, grandTotalWidth = 42.0, 62.0

func drawBarModel(model *diagram.BarModel) *drawing {
	d := newDrawing(drawingWidth)
	left, right, maxSize := 0.0, drawingWidth, 1
	for _, row := range model.Rows {
		maxSize = max(maxSize, row.SumSizes(len(row.Segments)))
		if row.Name != "" {
			left = max(left, estimateLabelWidth(row.Name, nameFontSize)+8)
		}
	}
	if model.HasGrandTotal {
		right -= grandTotalWidth
	}
	scale := (right - left) / float64(maxSize)
	var y, firstTop, lastBottom float64
	for index, row := range model.Rows {
		var upperBraces, lowerBraces []labelledSpan
		for _, brace := range row.Braces {
			span := labelledSpan{left + scale*float64(row.SumSizes(brace.Start)), left + scale*float64(row.SumSizes(brace.Start+brace.Count)), brace.Label}
			if brace.IsAbove {
				upperBraces = append(upperBraces, span)
			} else {
				lowerBraces = append(lowerBraces, span)
			}
		}
		_, _, upperHeight := listBraceTiers(upperBraces)
		y += upperHeight
		d.addBraces(upperBraces, y, -1)
		if lastBottom = y + modelBarHeight; index == 0 {
			firstTop = y
		}
		d.addLabel(row.Name, left-8-estimateLabelWidth(row.Name, nameFontSize)/2, y+modelBarHeight/2, nameFontSize)
		callouts := d.addSegments(row.Segments, rectangle{left, y, scale, modelBarHeight})
		y = lastBottom + d.addCallouts(callouts, lastBottom)
		y += d.addBraces(lowerBraces, y, 1) + barRowGap
	}
	if model.GrandTotal != "" {
		d.addGrandTotal(model.GrandTotal, right, firstTop, lastBottom)
	}
	return d
}

// addSegments adds segments from the left of unit, which is the area of a part of size 1. It returns the labels that do not fit.
func (d *drawing) addSegments(segments []diagram.BarSegment, unit rectangle) (callouts []placedLabel) {
	var parts []rectangle
	var partSegments []diagram.BarSegment
	var tones []diagram.Tone
	area := unit
	for _, segment := range segments {
		area.width = unit.width * float64(segment.Size)
		fits := fitFontSize(segment.Label, area, baseFontSize) >= tinyFontSize
		for range segment.Count {
			if segment.Label != "" && !fits {
				callouts = append(callouts, placedLabel{text: segment.Label, x: area.centreX()})
				segment.Label = ""
			}
			parts, partSegments, tones = append(parts, area), append(partSegments, segment), append(tones, segment.Tone)
			area.x += area.width
		}
	}
	for _, index := range listInPaintOrder(tones) {
		if segment := partSegments[index]; segment.IsDifference {
			d.addRectangle(FormatToneClass(segment.Tone)+" dashed", parts[index], 0)
		} else {
			d.addCell(parts[index], segment.Tone, 0)
		}
	}
	for index, segment := range partSegments {
		if segment.Label != "" {
			d.addLabelInside(segment.Label, parts[index], baseFontSize)
		} else if segment.Tone != diagram.Removed && parts[index].width > 8 {
			d.addPartContent("", segment.Tone, parts[index])
		}
	}
	return callouts
}

// addCallouts writes callouts in a row beneath barBottom, each with a line to its part. It returns their height.
func (d *drawing) addCallouts(callouts []placedLabel, barBottom float64) float64 {
	if len(callouts) == 0 {
		return 0
	}
	var texts []string
	var centres, widths []float64
	for _, callout := range callouts {
		texts, centres, widths = append(texts, callout.text), append(centres, callout.x), append(widths, estimateLabelWidth(callout.text, nameFontSize))
	}
	height := estimateMaxHeight(nameFontSize, texts...)
	for index, x := range spreadCentres(centres, widths) {
		d.addPath("stroke-faint", "M# #V#L# #", centres[index], barBottom-8, barBottom+2, x, barBottom+10)
		d.addLabel(texts[index], x, barBottom+12+height/2, nameFontSize)
	}
	return 12 + height
}

// addGrandTotal adds a vertical brace from top to bottom, at x or beyond any label that is further right.
func (d *drawing) addGrandTotal(label string, x, top, bottom float64) {
	const radius, rise = 6, (braceDepth - 2) / 2
	for _, other := range d.labels {
		x = max(x, other.computeBounds().right())
	}
	arm := (bottom-top)/2 - 2*radius
	d.addPath("stroke-thin", "M# #q# 0 # #v#q0 # # #q# 0 # #v#q0 # # #", x+4, top,
		rise, rise, radius, arm, radius, rise, radius, -rise, -rise, radius, arm, radius, -rise, radius)
	fontSize := max(nameFontSize, fitFontSize(label, rectangle{width: grandTotalWidth - braceDepth - 2, height: modelBarHeight}, baseFontSize))
	d.addLabel(label, x+braceDepth+6+estimateLabelWidth(label, fontSize)/2, (top+bottom)/2, fontSize)
}
