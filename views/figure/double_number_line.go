package figure

import (
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// Sizes of a double number line. arrowSpace is reserved on each side, so that adding an arrow does not move the lines.
const lineSeparation, arrowSpace, lineEndMargin = 30.0, 37.0, 28.0

func drawDoubleNumberLine(line *diagram.DoubleNumberLine) *drawing {
	d := newDrawing(drawingWidth)
	nameWidth := estimateMaxWidth(nameFontSize, line.UpperName, line.LowerName)
	left, right := nameWidth+14, drawingWidth-lineEndMargin
	d.addLabel(line.UpperName, nameWidth/2, -lineSeparation/2+2, nameFontSize)
	d.addLabel(line.LowerName, nameWidth/2, lineSeparation/2-2, nameFontSize)
	var positions []float64
	for _, pair := range line.Pairs {
		positions = append(positions, left+(right-left)*float64(pair.Position)/float64(line.EndPosition))
		d.addPath("stroke-faint", "M# #v#", positions[len(positions)-1], -lineSeparation/2, lineSeparation)
	}
	upper, lower := line.ListLabels()
	for index, labels := range [][]string{upper, lower} {
		direction := float64(2*index - 1)
		y := direction * lineSeparation / 2
		d.addPath("stroke-thin", "M# #H#", left, y, right+8)
		for step := 1; step <= line.StepCount; step++ {
			d.addPath("stroke-thin", "M# #v8", left+(right-left)*float64(step)/float64(line.StepCount), y-4)
		}
		centres, outerY := d.addPairLabels(line.Pairs, labels, positions, y, direction)
		d.reserve(rectangle{y: outerY + direction*arrowSpace})
		locatePair := func(position int) float64 {
			return centres[slices.IndexFunc(line.Pairs, func(pair diagram.LinePair) bool { return pair.Position == position })]
		}
		var arrows []labelledSpan
		for _, arrow := range line.Arrows {
			arrows = append(arrows, labelledSpan{locatePair(arrow.From), locatePair(arrow.To), arrow.Label})
		}
		d.addOperationArrows(arrows, outerY, direction, false)
	}
	return d
}

// addPairLabels adds a tick at each of positions on the line at y, and its label in direction. It returns the labels'
// centres, which are moved apart if they would overlap, and the y of their outer edge.
func (d *drawing) addPairLabels(pairs []diagram.LinePair, labels []string, positions []float64, y, direction float64) (centres []float64, outerY float64) {
	fontSize := max(tinyFontSize, min(baseFontSize, math.Floor((250-6*float64(len(labels)))/estimateLabelWidth(strings.Join(labels, ""), 1))))
	widths := make([]float64, len(labels))
	for index, label := range labels {
		widths[index] = estimateLabelWidth(label, fontSize) + 4
	}
	centres = spreadCentres(positions, widths)
	height := estimateMaxHeight(baseFontSize, labels...) + 4
	labelY := y + direction*(12+height/2)
	for index, label := range labels {
		d.addPath("stroke-tick", "M# #v#L# #", positions[index], y-direction*6, direction*10, centres[index], y+direction*11)
		if pairs[index].IsHighlighted && label != "" {
			d.addRectangle("piece fine tone-mark", newCentredRectangle(centres[index], labelY, widths[index]+4, height), 5)
		}
		d.addLabel(label, centres[index], labelY, fontSize)
	}
	return centres, y + direction*(12+height)
}
