package figure

import (
	"foothold/internal/curriculum/item/diagram"
)

// The margins hold the side labels, and the labels of bands on the right or below.
const arrayLeftMargin, arrayRightMargin, arrayLabelHeight = 48.0, 112.0, 34.0

// arrayValuePitch leaves room for a value of four digits on each piece.
const arrayValuePitch = 32.0

func drawArray(array *diagram.Array) *drawing {
	d, batch := newDrawing(0), pathBatch{}
	pitch := min(28, drawingWidth/float64(max(array.RowCount, array.ColumnCount, 1)))
	hasLabels := len(array.ListLabels()) > 0
	if hasLabels {
		pitch = max(15, min(pitch, 220/float64(array.ColumnCount)))
	}
	if array.PieceValue != 0 {
		pitch = arrayValuePitch
	}
	valueLabel := diagram.FormatNumberLabel(array.PieceValue)
	area := rectangle{width: pitch * float64(array.ColumnCount), height: pitch * float64(array.RowCount)}
	d.reserve(area)
	addPiece := func(row, column int, tone diagram.Tone) {
		cell := rectangle{float64(column) * pitch, float64(row) * pitch, pitch, pitch}
		switch d.reserve(cell); {
		case array.IsSquares:
			batch.addSquare(FormatToneClass(tone)+" fine", cell, tone)
		case array.PieceValue != 0:
			batch.addDisc(cell.centreX(), cell.centreY(), pitch/2-1.5, tone)
		default:
			batch.addCounter(cell.centreX(), cell.centreY(), 0.38*pitch, tone)
		}
		if array.PieceValue != 0 {
			d.addLabel(valueLabel, cell.centreX(), cell.centreY(), fitFontSize(valueLabel, rectangle{width: pitch - 1, height: pitch}, nameFontSize))
		}
	}
	tones := array.ListLineTones()
	for row := range array.RowCount {
		for column := range array.ColumnCount {
			if array.IsSplitByColumns {
				addPiece(row, column, tones[column])
			} else {
				addPiece(row, column, tones[row])
			}
		}
	}
	for column := range array.LeftoverCount {
		addPiece(array.RowCount, column, diagram.Highlighted)
	}
	d.addBatch(batch)
	if hasLabels {
		d.addArrayLabels(array, area, pitch)
	}
	return d
}

// addSquare adds cell with the symbol or strike of tone.
func (b *pathBatch) addSquare(class string, cell rectangle, tone diagram.Tone) {
	b.add(class, formatRectanglePath(cell))
	b.addToneSymbol(cell.centreX(), cell.centreY(), 0.16*cell.height, tone)
	if tone == diagram.Removed {
		b.add("stroke-strike", formatStrikePath(cell))
	}
}

func (d *drawing) addArrayLabels(array *diagram.Array, area rectangle, pitch float64) {
	bottom := d.bounds.bottom()
	d.reserve(rectangle{-arrayLeftMargin, -arrayLabelHeight, arrayLeftMargin + area.width + arrayRightMargin, bottom + 2*arrayLabelHeight})
	if array.LeftLabel != "" {
		d.addPath("stroke-thin", "M-4 2h-5V#h5", area.height-2)
		d.addLabelInside(array.LeftLabel, newCentredRectangle(-29, area.centreY(), 38, arrayLabelHeight), largeFontSize)
	}
	if array.TopLabel != "" {
		d.addPath("stroke-thin", "M2-4v-5H#v5", area.width-2)
		d.addLabel(array.TopLabel, area.centreX(), -22, largeFontSize)
	}
	var labels []string
	var centres, extents []float64
	offset := 0.0
	for _, band := range array.Bands {
		start, length := offset, float64(band.Count)*pitch
		if offset += length; band.Label == "" || band.Count == 0 {
			continue
		}
		labels, centres = append(labels, band.Label), append(centres, start+length/2)
		if array.IsSplitByColumns {
			d.addPath("stroke-thin", "M# #v5h#v-5", start+2, bottom+4, length-4)
			extents = append(extents, estimateLabelWidth(band.Label, baseFontSize)+6)
		} else {
			d.addPath("stroke-thin", "M# #h5v#h-5", area.width+4, start+2, length-4)
			extents = append(extents, estimateLabelHeight(band.Label, baseFontSize)-4)
		}
	}
	if array.IsSplitByColumns {
		for index, x := range spreadWithin(centres, extents, d.bounds.x, d.bounds.right()) {
			d.addLabel(labels[index], x, bottom+13+estimateMaxHeight(baseFontSize, labels...)/2, baseFontSize)
		}
		return
	}
	for index, y := range spreadCentres(centres, extents) {
		fontSize := fitFontSize(labels[index], rectangle{width: arrayRightMargin - 12, height: 40}, baseFontSize)
		d.addLabel(labels[index], area.width+15+estimateLabelWidth(labels[index], fontSize)/2, y, fontSize)
	}
}
