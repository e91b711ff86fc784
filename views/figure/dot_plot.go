package figure

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

func drawDotPlot(plot *diagram.DotPlot) *drawing {
	maxWidth, rowHeight, fontSize := 330.0, 18.0, 16.0
	if plot.IsCompact {
		// A plot of many values keeps enough width for its labels.
		maxWidth, rowHeight, fontSize = min(maxWidth, max(226, 28*float64(len(plot.Counts)))), 13, nameFontSize
	}
	labels := plot.ListLabels()
	pitch := min(44, maxWidth/float64(len(labels)))
	rowHeight, fontSize = min(rowHeight, pitch-1), math.Floor(min(fontSize, (pitch-3)/estimateMaxWidth(1, labels...)))
	width, height := pitch*float64(len(labels)), rowHeight*float64(plot.CountRows())+4
	if !plot.IsCompact {
		height += 18
	}
	d, dots := &drawing{bounds: rectangle{0, -height, width, height}}, pathBatch{}
	d.addPath("stroke-tick", "M0 0H#", width)
	for index, count := range plot.Counts {
		x, tone := pitch*(float64(index)+0.5), diagram.Primary
		if slices.Contains(plot.Marked, index) {
			tone = diagram.Highlighted
		}
		d.addPath("stroke-tick", "M# 0v5", x)
		d.addLabel(labels[index], x, 7+0.55*fontSize, fontSize)
		for row := range count {
			dots.addDisc(x, -3-rowHeight*(float64(row)+0.5), rowHeight/2-1.5, tone)
		}
		if slices.Contains(plot.Labelled, index) {
			d.addLabel(diagram.FormatNumberLabel(count), x, -13-rowHeight*float64(count), nameFontSize)
		}
	}
	d.addBatch(dots)
	d.addGraphCaption(plot.Title, width/2, math.Floor(min(nameFontSize, maxWidth/max(estimateLabelWidth(plot.Title, 1), 1))))
	return d
}
