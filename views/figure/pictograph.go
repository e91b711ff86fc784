package figure

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

func drawPictograph(graph *diagram.Pictograph) *drawing {
	const rowHeight, minSlotCount = 42.0, 5
	totalWidth := max(40, estimateMaxWidth(baseFontSize, graph.Totals...)+10)
	nameWidth, slotCount := estimateMaxWidth(15, graph.Names...)+14, minSlotCount
	for _, count := range graph.Counts {
		slotCount = max(slotCount, (count+graph.Scale-1)/graph.Scale)
	}
	pitch := min(32, 250/float64(slotCount))
	d, iconsWidth := newDrawing(0), pitch*float64(slotCount)+8
	for row, name := range graph.Names {
		class, top := formatDataRowClass(slices.Contains(graph.Marked, row)), rowHeight*float64(row)
		d.addRectangle(class, rectangle{0, top, nameWidth, rowHeight}, 0)
		d.addRectangle(class, rectangle{nameWidth, top, iconsWidth, rowHeight}, 0)
		d.addLabel(name, nameWidth/2, top+rowHeight/2, 15)
		d.addPictographRow(graph, row, nameWidth+4+pitch/2, top+rowHeight/2, pitch)
		if row < len(graph.Totals) {
			d.addRectangle(class, rectangle{nameWidth + iconsWidth, top, totalWidth, rowHeight}, 0)
			d.addLabel(graph.Totals[row], nameWidth+iconsWidth+totalWidth/2, top+rowHeight/2, baseFontSize)
		}
	}
	if graph.Icon != "" {
		meaning := fmt.Sprintf("= %s %s", graph.FormatScale(), graph.Unit)
		width, y := estimateLabelWidth(meaning, 15), d.bounds.bottom()+20
		left := d.bounds.centreX() - (width+72)/2
		var batch pathBatch
		batch.addIcon(graph.Icon, left+53, y, 25)
		d.addBatch(batch)
		d.reserve(newCentredRectangle(left+53, y, 26, 26))
		d.addLabel("Key:", left+18, y, 15)
		d.addLabel(meaning, left+72+width/2, y, 15)
	}
	d.addDataTitle(graph.Title, drawingWidth)
	return d
}

// addPictographRow adds the icons of row, with the first centred on (x, y).
func (d *drawing) addPictographRow(graph *diagram.Pictograph, row int, x, y, pitch float64) {
	wholeCount, quarterCount := graph.CountIcons(row)
	icon, size, isCounted := graph.GetRowIcon(row), pitch-4, slices.Contains(graph.Counted, row)
	if isCounted {
		y, size = y-6.5, min(size, 24)
	}
	var batch pathBatch
	for index := range wholeCount + min(quarterCount, 1) {
		centreX := x + pitch*float64(index)
		if index < wholeCount || icon != diagram.CircleIcon && icon != diagram.SquareIcon {
			batch.addIcon(icon, centreX, y, size)
		} else {
			batch.add(FormatToneClass(iconOutlines[icon].tone)+" data-icon", formatPartIconPath(icon, quarterCount, centreX, y, size))
		}
		if isCounted {
			d.addLabel(diagram.FormatNumberLabel(min((index+1)*graph.Scale, graph.Counts[row])), centreX, y+20, tinyFontSize)
		}
	}
	d.addBatch(batch)
	if quarterCount > 0 && icon != diagram.CircleIcon && icon != diagram.SquareIcon {
		// The right half of the last icon is covered in the row's own fill.
		d.addRectangle(formatDataRowClass(slices.Contains(graph.Marked, row))+" data-cover", rectangle{x + pitch*float64(wholeCount), y - size/2 - 1, size/2 + 1.5, size + 2}, 0)
	}
}

// formatPartIconPath returns quarterCount quarters of a circle or a square, anticlockwise from the top.
func formatPartIconPath(icon diagram.Icon, quarterCount int, x, y, size float64) string {
	if icon == diagram.CircleIcon {
		return FormatSectorPath(x, y, 0.45*size, 1-float64(quarterCount)/4, 1)
	}
	corners := [...]string{"-8 0", "-8 8 0 8", "-8 8 8 8 8 0"}[quarterCount-1]
	return transformIconPath("M 0 0 L 0 -8 -8 -8 "+corners+" Z", x, y, size/20)
}
