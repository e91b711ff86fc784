package figure

import "math"

const operationFontSize, arrowClearance = 15.0, 14.0

// measureOperation returns the size of the rounded box around an arrow's label.
func measureOperation(labels ...string) (width, height float64) {
	return estimateMaxWidth(operationFontSize, labels...) + 10, estimateMaxHeight(operationFontSize, labels...) + 4
}

// addOperationArrows adds arrows that leave an edge, run along it and return, with a label on each. The edge is the
// line x = edge if isVertical, and otherwise y = edge. direction is 1 if the arrows are to its right or below it, and otherwise −1.
func (d *drawing) addOperationArrows(arrows []labelledSpan, edge, direction float64, isVertical bool) {
	// orient converts between (along the edge, across it) and (x, y).
	orient := func(along, across float64) (float64, float64) {
		if isVertical {
			return across, along
		}
		return along, across
	}
	tiers := groupIntoTiers(arrows, func(arrow labelledSpan) float64 {
		along, _ := orient(measureOperation(arrow.label))
		return along + 2
	})
	var labels []placedLabel
	outerEdge := edge + direction*arrowClearance
	for index, tier := range tiers {
		_, thickness := orient(measureOperation(listSpanLabels(tier)...))
		across := outerEdge
		outerEdge += direction * (thickness + 7)
		for _, arrow := range tier {
			x, y := orient(arrow.centre(), across+direction*(thickness/2+2))
			width, height := measureOperation(arrow.label)
			d.reserve(newCentredRectangle(x, y, width, height))
			if arrow.label == "" {
				continue
			}
			// Arrows that share an end are offset, so that their legs do not coincide.
			sign := math.Copysign(1, arrow.to-arrow.from)
			inset := sign * min(5-10*float64(index), arrow.length()/4)
			from, to, radius := arrow.from+inset, arrow.to-inset, min(7, arrow.length()/4)
			var coordinates []float64
			for _, point := range [][2]float64{
				{from, edge + 2*direction}, {from, across - direction*radius}, {from, across}, {from + sign*radius, across},
				{to - sign*radius, across}, {to, across}, {to, across - direction*radius}, {to, edge + 6*direction},
			} {
				pointX, pointY := orient(point[0], point[1])
				coordinates = append(coordinates, pointX, pointY)
			}
			d.addPath("stroke-arrow", "M# #L# #Q# # # #L# #Q# # # #L# #", coordinates...)
			tipX, tipY := orient(to, edge+direction)
			dx, dy := orient(0, -direction)
			d.addArrowhead(tipX, tipY, dx, dy)
			labels = append(labels, placedLabel{text: arrow.label, x: x, y: y})
		}
	}
	for _, label := range labels {
		d.addOperation(label.text, label.x, label.y)
	}
}

func (d *drawing) addOperation(label string, x, y float64) {
	width, height := measureOperation(label)
	d.addRectangle("operation", newCentredRectangle(x, y, width, height), 9)
	d.addLabel(label, x, y, operationFontSize)
}
