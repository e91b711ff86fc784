package figure

import (
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

const chartRowHeight, chartArrowHeight, methodPitch, methodHeadingHeight = 46, 40, 34, 18

// addPlaceHeadings adds a row of place names at the origin, in columns of widths from maxExponent down, and returns
// its height. If a name does not fit its column at a legible size, all are broken into syllables.
func (d *drawing) addPlaceHeadings(maxExponent int, widths []float64) float64 {
	names := make([][]string, len(widths))
	fontSize, lineCount := 0.0, 0
	for _, splitter := range []*strings.Replacer{strings.NewReplacer(), strings.NewReplacer("thousand", "thou- sand", "hundred", "hun- dred", "million", "mil- lion")} {
		fontSize, lineCount = nameFontSize, 1
		for index, width := range widths {
			names[index] = strings.Fields(splitter.Replace(english.FormatPlaceName(maxExponent-index) + "s"))
			fontSize, lineCount = min(fontSize, math.Floor((width-1)/estimateMaxWidth(1, names[index]...))), max(lineCount, len(names[index]))
		}
		if fontSize >= 10 {
			break
		}
	}
	cell := rectangle{height: float64(lineCount)*(fontSize*1.1+0.5) + 12}
	for index, width := range widths {
		cell.x, cell.width = cell.right(), width
		d.addRectangle("mat heading", cell, 0)
		for line, word := range names[index] {
			d.addLabel(word, cell.centreX(), cell.centreY()+(float64(line)-float64(len(names[index])-1)/2)*(fontSize*1.1+0.5), fontSize)
		}
	}
	return cell.height
}

func countChartColumns(chart *diagram.PlaceValueChart) int {
	return chart.MaxExponent - chart.MinExponent() + 1
}

func drawPlaceValueChart(chart *diagram.PlaceValueChart) *drawing {
	d, columnCount, labelWidth := newDrawing(0), countChartColumns(chart), 0.0
	if len(chart.RowLabels) > 0 {
		labelWidth = max(60, estimateMaxWidth(baseFontSize, chart.RowLabels...)+12)
	}
	width := max(38, min(88, math.Floor((378-labelWidth)/float64(max(columnCount, 1)))))
	cell := rectangle{y: d.addPlaceHeadings(chart.MaxExponent, slices.Repeat([]float64{width}, columnCount)), width: width, height: chartRowHeight}
	d.reserve(rectangle{x: -labelWidth})
	var batch pathBatch
	for row := range chart.Rows {
		if row < len(chart.RowLabels) {
			d.addLabel(chart.RowLabels[row], -labelWidth/2-2, cell.centreY(), baseFontSize)
		}
		for column := range columnCount {
			cell.x = float64(column) * width
			d.addChartCell(&batch, chart, row, chart.MaxExponent-column, cell)
		}
		cell.y += chartRowHeight
		if row == 0 && chart.Shift != 0 {
			d.addShiftArrows(chart, width, cell.y)
			cell.y += chartArrowHeight
		}
	}
	d.addBatch(batch)
	for _, y := range listDecimalPointYs(chart, d.bounds.bottom()) {
		d.addPath("point", formatCirclePath(float64(chart.MaxExponent+1)*width, y, 5))
	}
	return d
}

// listDecimalPointYs returns the y of each row's decimal point, in a chart that ends at bottom.
func listDecimalPointYs(chart *diagram.PlaceValueChart, bottom float64) (ys []float64) {
	if chart.MinExponent() >= 0 {
		return nil
	}
	for row := range chart.Rows {
		y := bottom - float64(len(chart.Rows)-1-row)*chartRowHeight - 12
		if row == 0 && chart.Shift != 0 {
			y -= chartArrowHeight
		}
		ys = append(ys, y)
	}
	return ys
}

func (d *drawing) addChartCell(batch *pathBatch, chart *diagram.PlaceValueChart, row, exponent int, cell rectangle) {
	tone := diagram.Blank
	for _, mark := range chart.Marks {
		switch {
		case mark.Row != row || mark.Exponent != exponent:
		case mark.IsPlaceholder:
			batch.add("stroke-placeholder", formatCirclePath(cell.centreX(), cell.centreY(), 16))
		default:
			tone = mark.Tone
		}
	}
	d.addRectangle("mat", cell, 0)
	if tone == diagram.Removed {
		batch.add("stroke-cross", formatStrikePath(newCentredRectangle(cell.centreX(), cell.centreY(), 26, 30)))
	} else if tone != diagram.Blank {
		batch.add(FormatToneClass(tone), formatRectanglePath(cell))
	}
	d.addLabel(chart.GetDigit(row, exponent), cell.centreX(), cell.centreY(), 26)
}

func (d *drawing) addShiftArrows(chart *diagram.PlaceValueChart, columnWidth, top float64) {
	const rise = chartArrowHeight - 13
	for _, exponent := range chart.ListMovedExponents() {
		x, dx := (float64(chart.MaxExponent-exponent)+0.5)*columnWidth, -float64(chart.Shift)*columnWidth
		d.addPath("stroke-arrow", "M# #v2L# #v2", x, top+2, x+dx, top+rise+2)
		d.addArrowhead(x+dx, top+chartArrowHeight-1, 0, 1)
	}
}

func computeMethodWidth(chart *diagram.PlaceValueChart) int {
	return (countChartColumns(chart) + 1) * methodPitch
}

func computeMethodColumnCentre(column int) int { return (column+1)*methodPitch + methodPitch/2 }
func computeMethodRowY(row int) int            { return methodHeadingHeight + row*methodPitch }
