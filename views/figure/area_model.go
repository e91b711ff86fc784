package figure

import "foothold/internal/curriculum/item/diagram"

// areaSideWidth is the space for the labels of the rows.
const areaSideWidth = 46.0

func drawAreaModel(model *diagram.AreaModel) *drawing {
	frame := rectangle{areaSideWidth, 0, drawingWidth - areaSideWidth, 40 + 50*float64(len(model.Rows))}
	if model.IsSquare {
		frame.width, frame.height = 130, 130
	}
	d := newDrawing(frame.right())
	if model.IsSquare {
		d.reserve(rectangle{x: frame.right(), width: areaSideWidth})
	}
	xs, ys := splitLength(model.Columns, frame.x, frame.width), splitLength(model.Rows, frame.y, frame.height)
	headingHeight := estimateMaxHeight(largeFontSize, diagram.ListSideLabels(model.Columns)...) + 6
	for column, side := range model.Columns {
		d.addLabelInside(side.Label, rectangle{xs[column], -headingHeight - 2, xs[column+1] - xs[column], headingHeight}, largeFontSize)
	}
	for row, side := range model.Rows {
		fontSize := max(nameFontSize, fitFontSize(side.Label, rectangle{width: areaSideWidth - 4, height: ys[row+1] - ys[row]}, largeFontSize))
		d.addLabel(side.Label, frame.x-8-estimateLabelWidth(side.Label, fontSize)/2, (ys[row]+ys[row+1])/2, fontSize)
	}
	tones := make([]diagram.Tone, len(model.Cells))
	for index, cell := range model.Cells {
		if index+1 == model.HighlightedCell {
			tones[index] = diagram.Highlighted
		} else if cell != "" {
			tones[index] = []diagram.Tone{diagram.Primary, diagram.Secondary, diagram.Tertiary}[index/len(model.Columns)%3]
		}
	}
	for _, index := range listInPaintOrder(tones) {
		row, column := index/len(model.Columns), index%len(model.Columns)
		area := rectangle{xs[column], ys[row], xs[column+1] - xs[column], ys[row+1] - ys[row]}
		d.addCell(area, tones[index], 0)
		d.addAreaCellLabel(model.Cells[index], area)
	}
	d.addLineBeneath(model.Total, frame.centreX(), frame.bottom(), frame.width)
	return d
}

// splitLength returns the coordinates of the boundaries of sides, which fill length from start.
func splitLength(sides []diagram.AreaSide, start, length float64) []float64 {
	totalSize := 0
	for _, side := range sides {
		totalSize += side.Size
	}
	boundaries := []float64{start}
	for index, side := range sides {
		boundaries = append(boundaries, boundaries[index]+length*float64(side.Size)/float64(totalSize))
	}
	return boundaries
}

// addAreaCellLabel writes a calculation above its result, or only the result if both do not fit.
func (d *drawing) addAreaCellLabel(label string, area rectangle) {
	calculation, result := diagram.SplitCalculation(label)
	upper := rectangle{area.x, area.y + 3, area.width, area.height/2 - 3}
	fontSize := fitFontSize(calculation, upper, nameFontSize)
	if calculation == "" || fontSize < tinyFontSize-1 {
		d.addLabelInside(result, area, largeFontSize)
		return
	}
	resultFontSize := fitFontSize(result, upper, largeFontSize)
	upperHeight, lowerHeight := estimateLabelHeight(calculation, fontSize), estimateLabelHeight(result, resultFontSize)
	d.addLabel(calculation, area.centreX(), area.centreY()-lowerHeight/2-1, fontSize)
	d.addLabel(result, area.centreX(), area.centreY()+upperHeight/2+1, resultFontSize)
}

// addLineBeneath writes text centred on x below top, in a smaller font if it is wider than width. It reserves one line if text is empty.
func (d *drawing) addLineBeneath(text string, x, top, width float64) {
	height := estimateLabelHeight(text, baseFontSize) + 3
	d.reserve(rectangle{x: x, y: top + 8, height: height})
	d.addLabel(text, x, top+8+height/2, max(tinyFontSize, fitFontSize(text, rectangle{width: width, height: height}, baseFontSize)))
}
