package figure

import "foothold/internal/curriculum/item/diagram"

func drawStemPlot(plot *diagram.StemPlot) *drawing {
	const stemWidth, leafPitch, rowHeight = 46.0, 23.0, 26.0
	rows, maxLeafCount := plot.ListRows(), 4
	for _, row := range rows {
		maxLeafCount = max(maxLeafCount, len(row.Left), len(row.Right))
	}
	sideWidth, height := leafPitch*float64(maxLeafCount)+8, rowHeight*float64(len(rows)+1)
	frame, rightName := rectangle{-stemWidth / 2, 0, stemWidth + sideWidth, height}, "Leaf"
	d := newDrawing(0)
	if len(plot.Names) == 2 {
		frame, rightName = newCentredRectangle(0, height/2, stemWidth+2*sideWidth, height), plot.Names[1]
		d.addLabel(plot.Names[0], -(stemWidth+sideWidth)/2, rowHeight/2, nameFontSize)
	}
	d.addRectangle("mat", frame, 0)
	d.addRectangle("piece backdrop", rectangle{-stemWidth / 2, 0, stemWidth, height}, 0)
	d.addPath("stroke-thin", "M# #h#", frame.x, rowHeight, frame.width)
	d.addLabel("Stem", 0, rowHeight/2, nameFontSize)
	d.addLabel(rightName, (stemWidth+sideWidth)/2, rowHeight/2, nameFontSize)
	addLeaves := func(leaves []diagram.StemLeaf, direction, y float64) {
		for index, leaf := range leaves {
			x := direction * (stemWidth/2 + 4 + leafPitch*(float64(index)+0.5))
			if leaf.Tone != diagram.Blank {
				d.addCell(newCentredRectangle(x, y, leafPitch-3, rowHeight-4), leaf.Tone, 5)
			}
			d.addLabel(diagram.FormatNumberLabel(leaf.Digit), x, y, baseFontSize)
		}
	}
	for index, row := range rows {
		y := rowHeight * (float64(index) + 1.5)
		d.addLabel(diagram.FormatNumberLabel(row.Stem), 0, y, baseFontSize)
		addLeaves(row.Left, -1, y)
		addLeaves(row.Right, 1, y)
	}
	d.addLabel(plot.FormatKey(), frame.centreX(), height+14, nameFontSize)
	d.reserve(newCentredRectangle(frame.centreX(), 0, 230, 0))
	d.addDataTitle(plot.Title, d.bounds.width)
	return d
}
