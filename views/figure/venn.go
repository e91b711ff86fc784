package figure

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// The rings are rounded rectangles, which leave more room for numbers than circles do. vennOffset is the width of the
// part of a ring that is outside the other.
const vennHeight, vennOffset = 168.0, 110.0

func drawVenn(venn *diagram.Venn) *drawing {
	d := newDrawing(drawingWidth)
	left := rectangle{0, 0, drawingWidth - vennOffset, vennHeight}
	right := rectangle{vennOffset, 0, left.width, vennHeight}
	d.addRectangle("piece overlay tone-a", left, vennHeight/2)
	d.addRectangle("piece overlay tone-b", right, vennHeight/2)
	if venn.IsCommonHighlighted {
		const radius = vennHeight / 2
		halfDistance := (right.x + radius - (left.right() - radius)) / 2
		halfChord := math.Sqrt(radius*radius - halfDistance*halfDistance)
		d.addPath("piece tone-mark", "M# #a# # 0 0 1 0 #a# # 0 0 1 0 #z", drawingWidth/2, radius-halfChord, radius, radius, 2*halfChord, radius, radius, -2*halfChord)
	}
	for index, name := range []string{venn.LeftName, venn.RightName} {
		d.addLabelInside(name, rectangle{float64(index) * drawingWidth / 2, -26, drawingWidth / 2, 24}, 16)
	}
	for index, numbers := range [][]int{venn.LeftOnly, venn.Common, venn.RightOnly} {
		d.addVennNumbers(numbers, venn.HighlightedNumbers, drawingWidth/2+float64(index-1)*(vennOffset-3))
	}
	return d
}

// addVennNumbers centres numbers on centreX, in two columns if there are more than three.
func (d *drawing) addVennNumbers(numbers, highlightedNumbers []int, centreX float64) {
	columnCount := 1
	if len(numbers) > 3 {
		columnCount = 2
	}
	rows := slices.Collect(slices.Chunk(numbers, columnCount))
	rowPitch := min(34, 115/float64(len(rows)))
	for rowIndex, row := range rows {
		for column, number := range row {
			area := newCentredRectangle(centreX+(float64(column)-float64(len(row)-1)/2)*38, vennHeight/2+(float64(rowIndex)-float64(len(rows)-1)/2)*rowPitch, 32, rowPitch-2)
			if slices.Contains(highlightedNumbers, number) {
				d.addCell(area, diagram.Highlighted, 8)
			}
			d.addLabelInside(diagram.FormatNumberLabel(number), area, largeFontSize)
		}
	}
}
