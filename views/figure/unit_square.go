package figure

import "foothold/internal/curriculum/item/diagram"

// unitSquareMargin is reserved for the labels, so that adding one does not move the square.
const unitSquareSide, unitSquareMargin = 180.0, 48.0

func drawUnitSquare(square *diagram.UnitSquare) *drawing {
	d := newDrawing(unitSquareSide + 2*unitSquareMargin)
	frame := rectangle{unitSquareMargin, unitSquareMargin, unitSquareSide, unitSquareSide}
	columnWidth, rowHeight := frame.width/float64(max(square.Columns.PartCount, 1)), frame.height/float64(max(square.Rows.PartCount, 1))
	shaded := rectangle{frame.x, frame.y, columnWidth * float64(square.Columns.ShadedCount), rowHeight * float64(square.Rows.ShadedCount)}
	d.addCell(frame, diagram.Blank, 0)
	if shaded.width > 0 {
		d.addCell(rectangle{frame.x, frame.y, shaded.width, frame.height}, diagram.Primary, 0)
	}
	if shaded.height > 0 {
		d.addCell(rectangle{frame.x, frame.y, frame.width, shaded.height}, diagram.Secondary, 0)
	}
	if shaded.width > 0 && shaded.height > 0 {
		d.addCell(shaded, diagram.Highlighted, 0)
	}
	for column := 1; column < square.Columns.PartCount; column++ {
		d.addPath("stroke-grid", "M# #v#", frame.x+float64(column)*columnWidth, frame.y, frame.height)
	}
	for row := 1; row < square.Rows.PartCount; row++ {
		d.addPath("stroke-grid", "M# #h#", frame.x, frame.y+float64(row)*rowHeight, frame.width)
	}
	if label := square.Columns.Label; label != "" {
		d.addPath("stroke-thin", "M# #v-5h#v5", frame.x, frame.y-4, shaded.width)
		d.addLabel(label, shaded.centreX(), frame.y-11-estimateLabelHeight(label, 16)/2, 16)
	}
	if label := square.Rows.Label; label != "" {
		d.addPath("stroke-thin", "M# #h-5v#h5", frame.x-4, frame.y, shaded.height)
		d.addLabel(label, frame.x-14-estimateLabelWidth(label, 16)/2, shaded.centreY(), 16)
	}
	return d
}
