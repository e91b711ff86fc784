package figure

import (
	"math"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// Sizes of expression steps. boxPadding is the space on each side of the text in a box.
const maxExpressionFontSize, signWidth, boxPadding, expressionLineGap = 24.0, 26.0, 4.0, 18.0

// drawExpressionSteps centres each line on x = 0, with its sign to the left.
func drawExpressionSteps(steps *diagram.ExpressionSteps) *drawing {
	lines := (&diagram.ExpressionSteps{Lines: steps.Lines}).ListLines()
	texts := make([]string, len(lines))
	for index, line := range lines {
		texts[index] = line.String()
	}
	fontSize := max(nameFontSize, min(maxExpressionFontSize, math.Floor((drawingWidth-signWidth-4*boxPadding)/estimateMaxWidth(1, texts...))))
	halfWidth := estimateMaxWidth(fontSize, texts...)/2 + 2*boxPadding
	d := &drawing{bounds: newCentredRectangle(-signWidth/2, 0, max(220, 2*halfWidth+signWidth), 0)}
	visibleLines := steps.ListLines()[:steps.CountVisibleLines()]
	var previousBox rectangle
	y := 0.0
	for index, line := range lines {
		height := estimateLabelHeight(texts[index], fontSize) + 6
		d.reserve(rectangle{y: y, height: height})
		if index < len(visibleLines) {
			d.addLabel(line.Sign, -estimateLabelWidth(texts[index], fontSize)/2-2*boxPadding-signWidth/2, y+height/2, fontSize)
			locateOffset := d.addExpression(visibleLines[index], y+height/2, fontSize)
			if start, end, found := findResult(lines, index); found {
				resultX := (locateOffset(start) + locateOffset(end)) / 2
				startX := max(previousBox.x+6, min(previousBox.right()-6, resultX))
				dx, dy := resultX-startX, expressionLineGap-1.0
				fraction := 1 - 6/math.Hypot(dx, dy)
				d.addPath("stroke-arrow", "M# #l# #", startX, previousBox.bottom()+1, dx*fraction, dy*fraction)
				d.addArrowhead(resultX, y, dx, dy)
			}
			if visibleLines[index].Boxed != "" {
				left, right := locateOffset(len(line.Before)), locateOffset(len(line.Before+line.Boxed))
				previousBox = rectangle{left - 1, y, right - left + 2, height}
				d.addRectangle("piece fine tone-mark", previousBox, 6)
			}
		}
		y += height + expressionLineGap
	}
	return d
}

// addExpression writes line centred on (0, y). It returns a function from a byte offset in the line to its x.
func (d *drawing) addExpression(line diagram.ExpressionLine, y, fontSize float64) (locateOffset func(int) float64) {
	text, padding := line.String(), 0.0
	if line.Boxed != "" {
		padding = boxPadding
	}
	left := -estimateLabelWidth(text, fontSize)/2 - padding
	locateOffset = func(offset int) float64 {
		x := left + estimateLabelWidth(text[:offset], fontSize)
		if offset > len(line.Before) {
			x += padding
		}
		if offset >= len(line.Before+line.Boxed) {
			x += padding
		}
		return x
	}
	x := left
	for _, part := range []string{line.Before, line.Boxed, line.After} {
		trimmed := strings.TrimSpace(part)
		indent := estimateLabelWidth(strings.TrimSuffix(part, strings.TrimLeft(part, " ")), fontSize)
		d.addLabel(trimmed, x+indent+estimateLabelWidth(trimmed, fontSize)/2, y, fontSize)
		x += estimateLabelWidth(part, fontSize) + padding
	}
	return locateOffset
}

// findResult returns the byte offsets of the text in the line at index that replaces the box of the previous line.
func findResult(lines []diagram.ExpressionLine, index int) (start, end int, found bool) {
	if index == 0 || lines[index-1].Boxed == "" {
		return 0, 0, false
	}
	previous, text := lines[index-1], lines[index].String()
	start, end = len(previous.Before), len(text)-len(previous.After)
	return start, end, start < end && strings.HasPrefix(text, previous.Before) && strings.HasSuffix(text, previous.After)
}
