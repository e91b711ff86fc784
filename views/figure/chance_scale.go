package figure

import "foothold/internal/curriculum/item/diagram"

func drawChanceScale(scale *diagram.ChanceScale) *drawing {
	const left, length, maxTickCount = 34.0, drawingWidth - 60, 20
	d := newDrawing(drawingWidth)
	d.reserve(rectangle{y: -66})
	locate := func(position, stepCount int) float64 { return left + length*float64(position)/float64(stepCount) }
	d.addRectangle("piece tone-b", rectangle{left, -5, length / 2, 10}, 0)
	d.addRectangle("piece tone-a", rectangle{left + length/2, -5, length / 2, 10}, 0)
	wordY, tickCount := 26.0, scale.StepCount
	if tickCount > maxTickCount {
		tickCount = 10
	}
	if scale.HasNumbers {
		wordY = 60
		for tick := range tickCount {
			d.addPath("stroke-fine", "M#-9v18", locate(tick, tickCount))
		}
		for index, number := range []string{"0", "1/2", "1"} {
			d.addLabel(number, locate(index, 2), 32, 15)
		}
	}
	for index, word := range []string{"impossible", "unlikely", "even", "likely", "certain"} {
		d.addLabel(word, locate(index, 4), wordY, 13)
		if index%2 == 0 {
			d.addPath("stroke-tick", "M#-12v24", locate(index, 4))
		}
	}
	d.addLabel("chance", locate(1, 2), wordY+15, 13)
	var centres, widths []float64
	for _, mark := range scale.Marks {
		centres, widths = append(centres, locate(mark.Position, scale.StepCount)), append(widths, estimateLabelWidth(mark.Label, 15))
	}
	for index, labelX := range spreadWithin(centres, widths, 0, drawingWidth) {
		label := scale.Marks[index].Label
		d.addPath("stroke-arrow", "M#-32L#-17", labelX, centres[index])
		d.addArrowhead(centres[index], -8, 0, 1)
		d.addLabel(label, labelX, -34-estimateLabelHeight(label, 15)/2, 15)
	}
	return d
}
