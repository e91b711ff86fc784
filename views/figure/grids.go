package figure

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

func drawHundredGrid(grid *diagram.HundredGrid) *drawing {
	const gap = 12.0
	d, wholeCount := newDrawing(0), grid.CountWholes()
	gridsPerRow := min(wholeCount, 3)
	side := [...]float64{220, 160, 110}[gridsPerRow-1]
	tones, partCount := grid.ListRuns().ListTones(), grid.CountParts()
	tones = append(tones, make([]diagram.Tone, wholeCount*partCount-len(tones))...)
	for index := range wholeCount {
		column, row := getGridOffset(index, gridsPerRow)
		area, parts := rectangle{column * (side + gap), row * (side + gap), side, side}, tones[index*partCount:][:partCount]
		if grid.CrossRowCount > 0 {
			parts = crossRows(parts, grid.CrossRowCount)
		}
		d.addWhole(area, parts)
		if partCount == 1000 {
			d.addEnlargedSquare(area, parts)
		}
	}
	return d
}

// crossRows returns the hundredths of squares with the first rowCount rows shaded too, and the overlap highlighted.
func crossRows(squares []diagram.Tone, rowCount int) []diagram.Tone {
	squares = slices.Clone(squares)
	for index, tone := range squares {
		switch {
		case index%10 >= rowCount:
		case tone == diagram.Blank:
			squares[index] = diagram.Secondary
		default:
			squares[index] = diagram.Highlighted
		}
	}
	return squares
}

// addWhole adds a square of 10, 100 or 1000 parts, column by column. Only a square of mixed tones is cut into thousandths.
func (d *drawing) addWhole(area rectangle, parts []diagram.Tone) {
	rowCount := min(len(parts)/10, 10)
	partsPerCell := len(parts) / 10 / rowCount
	cell := rectangle{width: area.width / 10, height: area.height / float64(rowCount)}
	var batch pathBatch
	for index := range 10 * rowCount {
		row, column := getGridOffset(index, rowCount)
		cell.x, cell.y = area.x+column*cell.width, area.y+row*cell.height
		batch.addStrips(cell, parts[index*partsPerCell:][:partsPerCell])
	}
	d.addRectangle("mat", area, 0)
	d.addBatch(batch)
	d.addPath("stroke-fine", formatGridPath(area, 10, rowCount))
	d.addPath("stroke-thin", formatRectanglePath(area))
}

func hasMixedTones(tones []diagram.Tone) bool {
	return slices.ContainsFunc(tones, func(tone diagram.Tone) bool { return tone != tones[0] })
}

// addStrips fills cell with a horizontal strip for each of tones, or with one if they are all the same.
func (b *pathBatch) addStrips(cell rectangle, tones []diagram.Tone) {
	if !hasMixedTones(tones) {
		tones = tones[:1]
	}
	for index, tone := range tones {
		height := cell.height / float64(len(tones))
		strip := rectangle{cell.x, cell.y + float64(index)*height, cell.width, height}
		if tone == diagram.Blank {
			continue
		}
		b.add("area tone-"+string(tone), formatRectanglePath(strip))
		if size := min(strip.width, strip.height); size > 5 {
			b.addToneSymbol(strip.centreX(), strip.centreY(), 0.18*size, tone)
			if tone == diagram.Highlighted {
				b.add("stroke-dot", formatPath("M# #h0", strip.centreX(), strip.centreY()))
			}
		}
		if tone == diagram.Removed {
			b.add("stroke-strike", formatStrikePath(strip))
		}
	}
}

// addEnlargedSquare repeats the last hundredth of mixed tones beside the whole. It reserves the space even if there is none.
func (d *drawing) addEnlargedSquare(whole rectangle, thousandths []diagram.Tone) {
	enlarged := rectangle{whole.right() + 30, whole.centreY() - 45, 90, 90}
	d.reserve(enlarged)
	for index := 99; index >= 0; index-- {
		strips := thousandths[10*index:][:10]
		if !hasMixedTones(strips) {
			continue
		}
		row, column := getGridOffset(index, 10)
		square := rectangle{whole.x + column*whole.width/10, whole.y + row*whole.height/10, whole.width / 10, whole.height / 10}
		var batch pathBatch
		batch.addStrips(enlarged, strips)
		d.addRectangle("mat", enlarged, 0)
		d.addBatch(batch)
		d.addPath("stroke-fine", formatGridPath(enlarged, 1, 10))
		d.addPath("stroke-arrow", formatRectanglePath(square)+formatRectanglePath(enlarged)+"M# #L# #", square.right(), square.centreY(), enlarged.x, enlarged.centreY())
		return
	}
}

func drawNumberChart(chart *diagram.NumberChart) *drawing {
	d, batch := newDrawing(0), pathBatch{}
	columnCount, characterCount := max(chart.ColumnCount, 1), float64(chart.CountMaxCharacters())
	cell := rectangle{width: min(max(44, 12*characterCount), 350/float64(columnCount))}
	cell.height = min(cell.width, 44)
	fontSize := float64(int(min(largeFontSize-2, (cell.width-6)/(0.6*characterCount))))
	var highlighted []rectangle
	for number := chart.First; number <= chart.Last; number++ {
		column, row := getGridOffset(number-chart.First, columnCount)
		cell.x, cell.y = column*cell.width, row*cell.height
		d.reserve(cell)
		tone, class := chart.GetTone(number), ""
		switch tone {
		case diagram.Removed:
			batch.add("stroke-strike", formatStrikePath(newCentredRectangle(cell.centreX(), cell.centreY(), cell.width-8, cell.height-8)))
			tone, class = diagram.Blank, "quiet"
		case diagram.Highlighted:
			highlighted = append(highlighted, cell)
		case diagram.Secondary, diagram.Tertiary:
			batch.addToneSymbol(cell.x+5, cell.y+5, 2.5, tone)
		}
		batch.add(FormatToneClass(tone)+" fine", formatRectanglePath(cell))
		if slices.Contains(chart.Circled, number) {
			batch.add("stroke-placeholder", formatPath("M# #a# # 0 1 0 .01 0z", cell.centreX(), cell.y+2, cell.width/2-2, cell.height/2-2))
		}
		d.addStyledLabel(class, chart.FormatCell(number), cell.centreX(), cell.centreY(), fontSize)
	}
	d.addBatch(batch)
	for _, area := range highlighted {
		d.addPath("stroke-heavy", formatRectanglePath(area))
	}
	return d
}
