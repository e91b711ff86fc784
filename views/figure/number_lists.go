package figure

import "foothold/internal/curriculum/item/diagram"

const listColumnCount, listRowPitch, listNameHeight = 8, 38.0, 22.0

func drawNumberLists(lists *diagram.NumberLists) *drawing {
	const columnPitch = drawingWidth / listColumnCount
	d, y := newDrawing(drawingWidth), 0.0
	for _, list := range lists.Lists {
		if list.Name != "" {
			d.addLabel(list.Name, 2+estimateLabelWidth(list.Name, 15)/2, y+listNameHeight/2-2, 15)
			y += listNameHeight
		}
		for index, number := range list.Numbers {
			area := rectangle{float64(index%listColumnCount)*columnPitch + 2, y + float64(index/listColumnCount)*listRowPitch, columnPitch - 4, listRowPitch - 4}
			d.reserve(area)
			if index >= len(list.ListVisible()) {
				continue
			}
			// A toned number is also rounder, so that colour is not the only signal.
			tone, cornerRadius := lists.FindTone(number), area.height/2
			if tone == diagram.Blank || tone == diagram.Removed {
				cornerRadius = 3
			}
			d.addCell(area, tone, cornerRadius)
			d.addLabelInside(diagram.FormatNumberLabel(number), area, baseFontSize)
		}
		y = d.bounds.bottom() + 14
	}
	return d
}
