package figure

import "foothold/internal/curriculum/item/diagram"

const minColumnWidth, cellPadding = 62.0, 14.0

// drawTable centres the table on x = 0, so that arrows beside it do not move it.
func drawTable(table *diagram.Table) *drawing {
	columns := table.ListColumns()
	widths, totalWidth := make([]float64, len(columns)), 0.0
	measureFontSize := func(row, column int) float64 {
		if table.IsHeading(row, column) {
			return nameFontSize
		}
		return baseFontSize
	}
	for column, cells := range columns {
		widths[column] = min(minColumnWidth, 0.8*drawingWidth/float64(len(columns)))
		for row, cell := range cells {
			widths[column] = max(widths[column], estimateLabelWidth(cell, measureFontSize(row, column))+cellPadding)
		}
		totalWidth += widths[column]
	}
	xs, ys := []float64{-totalWidth / 2}, []float64{0}
	for column, width := range widths {
		xs = append(xs, xs[column]+width)
	}
	var tones []diagram.Tone
	for row, cells := range table.Rows {
		ys = append(ys, ys[row]+estimateMaxHeight(baseFontSize, cells...)+max(8, 22-2*float64(len(table.Rows))))
		for column := range cells {
			tones = append(tones, table.FindTone(row, column))
		}
	}
	d := &drawing{bounds: newCentredRectangle(0, 0, min(drawingWidth, totalWidth+140), 0)}
	for _, index := range listInPaintOrder(tones) {
		row, column := index/len(columns), index%len(columns)
		area := rectangle{xs[column], ys[row], widths[column], ys[row+1] - ys[row]}
		if tones[index] == diagram.Blank && table.IsHeading(row, column) {
			d.addRectangle("piece backdrop", area, 0)
		} else {
			d.addCell(area, tones[index], 0)
		}
		d.addLabel(table.Rows[row][column], area.centreX(), area.centreY(), measureFontSize(row, column))
	}
	d.addOperationArrows(listTableArrows(table, diagram.EdgeTop, xs), 0, -1, false)
	d.addOperationArrows(listTableArrows(table, diagram.EdgeBottom, xs), ys[len(ys)-1], 1, false)
	d.addOperationArrows(listTableArrows(table, diagram.EdgeLeft, ys), xs[0], -1, true)
	d.addOperationArrows(listTableArrows(table, diagram.EdgeRight, ys), xs[len(xs)-1], 1, true)
	return d
}

// listTableArrows returns the arrows on edge, between the centres of the rows or columns that have boundaries.
func listTableArrows(table *diagram.Table, edge diagram.Edge, boundaries []float64) (arrows []labelledSpan) {
	locateCentre := func(index int) float64 { return (boundaries[index] + boundaries[index+1]) / 2 }
	for _, arrow := range table.Arrows {
		if arrow.Edge == edge {
			arrows = append(arrows, labelledSpan{locateCentre(arrow.From), locateCentre(arrow.To), arrow.Label})
		}
	}
	return arrows
}
