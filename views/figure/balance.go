package figure

import "foothold/internal/curriculum/item/diagram"

// Sizes of a balance. The pans are at y = 0 when it is level, and move by panDrop when it tilts.
const (
	panWidth, panDrop, beamY, groundY = 156.0, 14.0, 26.0, 84.0
	weightHeight, weightGap           = 42.0, 3.0
)

func drawBalance(balance *diagram.Balance) *drawing {
	const centreX, armLength = drawingWidth / 2, (drawingWidth - panWidth) / 2
	d := newDrawing(drawingWidth)
	drop := map[diagram.Tilt]float64{diagram.TiltLeft: -panDrop, diagram.TiltRight: panDrop}[balance.Tilt]
	d.addPath("piece backdrop", "M# #L# #h-76z", centreX, beamY, centreX+38, groundY)
	d.addLabel(string(balance.Tilt), centreX, groundY-18, 26)
	d.addPath("stroke-heavy", "M# #L# #", centreX-armLength, beamY-drop, centreX+armLength, beamY+drop)
	d.addCircle("piece", centreX, beamY, 5)
	for index, pan := range []diagram.Pan{balance.Left, balance.Right} {
		direction := float64(2*index - 1)
		x, y := centreX+direction*armLength, direction*drop
		rows := wrapWeights(pan.Weights)
		d.reserve(rectangle{y: -panDrop - 2 - float64(max(len(rows), 1))*(weightHeight+weightGap)})
		for rowIndex, row := range rows {
			d.addWeights(row, x, y-2-float64(rowIndex)*(weightHeight+weightGap)-weightHeight)
		}
		d.addPath("stroke-heavy", "M# #l4 8h#l4-8M# #v#", x-panWidth/2, y-8, panWidth-8, x, y, beamY)
		if balance.Tilt == diagram.TiltHeld {
			d.addRectangle("piece backdrop", rectangle{x - 9, beamY + 2, 18, groundY - beamY - 2}, 0)
		}
		d.addLineBeneath(pan.Total, x, groundY-4, panWidth)
	}
	d.addPath("stroke-faint", "M20 #H#", groundY, drawingWidth-20)
	return d
}

func computeWeightWidth(weight diagram.Weight) float64 {
	return min(panWidth-12, max(weightHeight, estimateLabelWidth(weight.Label, largeFontSize)+14))
}

func sumWeightWidths(weights []diagram.Weight) float64 {
	sum := -weightGap
	for _, weight := range weights {
		sum += computeWeightWidth(weight) + weightGap
	}
	return sum
}

// wrapWeights returns the rows of weights that fit on a pan, lowest first.
func wrapWeights(weights []diagram.Weight) (rows [][]diagram.Weight) {
	for len(weights) > 0 {
		count := 1
		for count < len(weights) && sumWeightWidths(weights[:count+1]) <= panWidth-8 {
			count++
		}
		rows, weights = append(rows, weights[:count]), weights[count:]
	}
	return rows
}

func (d *drawing) addWeights(weights []diagram.Weight, centreX, top float64) {
	x := centreX - sumWeightWidths(weights)/2
	for _, weight := range weights {
		area := rectangle{x, top, computeWeightWidth(weight), weightHeight}
		d.addCell(area, weight.Tone, 6)
		d.addLabelInside(weight.Label, area, largeFontSize)
		x += area.width + weightGap
	}
}
