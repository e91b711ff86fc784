package figure

import (
	"fmt"
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// drawCountVenn centres the overlap on the origin. A marked region's count is also ringed, so that it shows in print.
func drawCountVenn(venn *diagram.CountVenn) *drawing {
	const radius, offset = 66.0, 40.0
	d := newDrawing(0)
	selectClass := func(region diagram.VennRegion) string {
		if slices.Contains(venn.Marked, region) {
			return "piece venn-marked"
		}
		return "piece"
	}
	frame := rectangle{-150, -radius - 28, 300, 2*radius + 38}
	d.addRectangle(selectClass(diagram.NeitherRegion), frame, 6)
	d.addCircle(selectClass(diagram.LeftOnlyRegion), -offset, 0, radius)
	d.addCircle(selectClass(diagram.RightOnlyRegion), offset, 0, radius)
	halfChord := math.Sqrt(radius*radius - offset*offset)
	d.addPath(selectClass(diagram.BothRegion), "M0 #a# # 0 0 1 0 #a# # 0 0 1 0 #z", -halfChord, radius, radius, 2*halfChord, radius, radius, -2*halfChord)
	for index, name := range venn.Names {
		d.addLabelInside(name, newCentredRectangle(float64(2*index-1)*radius, -radius-13, 2*radius-6, 22), 16)
	}
	for region, centre := range [][2]float64{{-radius, 0}, {0, 0}, {radius, 0}, {124, radius - 14}} {
		if slices.Contains(venn.Marked, diagram.VennRegion(region)) {
			d.addPath("stroke-fine", formatCirclePath(centre[0], centre[1], 18))
		}
		d.addLabel(venn.Counts[region], centre[0], centre[1], largeFontSize)
	}
	note := ""
	if venn.Total > 0 {
		note = fmt.Sprintf("%d in all", venn.Total)
	}
	d.addFigureNote(note, false)
	return d
}
