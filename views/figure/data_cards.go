package figure

import (
	"math"

	"foothold/internal/curriculum/item/diagram"
)

func drawDataCards(cards *diagram.DataCards) *drawing {
	const gap, height, maxRowWidth = 4.0, 38.0, 370.0
	width := max(31, estimateMaxWidth(baseFontSize, cards.Items...)+10)
	if cards.IsPictorial {
		width = 42
	}
	// A short list stays in one row, so that its middle can be seen. A longer one has rows of equal length.
	columnCount := len(cards.Items)
	if float64(columnCount)*(width+gap) > maxRowWidth {
		rowCount := countRows(len(cards.Items), int(drawingWidth/(width+gap)))
		columnCount = int(math.Ceil(float64(len(cards.Items)) / rowCount))
	}
	rowWidth := float64(columnCount)*(width+gap) - gap
	d, icons := &drawing{bounds: newCentredRectangle(rowWidth/2, 0, max(rowWidth, 280), 0)}, pathBatch{}
	for index, label := range cards.Items {
		column, row := getGridOffset(index, columnCount)
		area := rectangle{column * (width + gap), row * (height + gap), width, height}
		d.addCell(area, cards.FindTone(index), 6)
		if cards.IsPictorial {
			icons.addIcon(diagram.FindIcon(label), area.centreX(), area.centreY(), 29)
		} else {
			d.addLabel(label, area.centreX(), area.centreY(), baseFontSize)
		}
	}
	d.addBatch(icons)
	d.addLabelInside(cards.Note, newCentredRectangle(rowWidth/2, d.bounds.bottom()+20, max(rowWidth, drawingWidth), 30), baseFontSize)
	return d
}
