package figure

import (
	"math"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"foothold/internal/curriculum/item/diagram"
)

// pathBatch merges the paths of pieces that do not overlap into one element per class.
type pathBatch struct{ fills, strokes []shape }

func (b *pathBatch) add(class, pathData string) {
	shapes := &b.fills
	if strings.HasPrefix(class, "stroke") {
		shapes = &b.strokes
	}
	if index := slices.IndexFunc(*shapes, func(s shape) bool { return s.class == class }); index >= 0 {
		(*shapes)[index].pathData += pathData
	} else {
		*shapes = append(*shapes, shape{class: class, pathData: pathData})
	}
}

// addBatch adds the fills of batch, and then its strokes. It does not extend the bounds.
func (d *drawing) addBatch(batch pathBatch) {
	d.shapes = slices.Concat(d.shapes, batch.fills, batch.strokes)
}

func formatCirclePath(x, y, radius float64) string {
	return formatPath("M# #a# # 0 1 0 .01 0z", x, y-radius, radius, radius)
}

func formatRectanglePath(area rectangle) string {
	return formatPath("M# #h#v#h#z", area.x, area.y, area.width, area.height, -area.width)
}

func formatStrikePath(area rectangle) string {
	return formatPath("M# #l# #", area.x, area.bottom(), area.width, -area.height)
}

// formatGridPath returns the inner lines that divide area into columnCount by rowCount cells.
func formatGridPath(area rectangle, columnCount, rowCount int) string {
	var path strings.Builder
	for column := 1; column < columnCount; column++ {
		path.WriteString(formatPath("M# #v#", area.x+area.width*float64(column)/float64(columnCount), area.y, area.height))
	}
	for row := 1; row < rowCount; row++ {
		path.WriteString(formatPath("M# #h#", area.x, area.y+area.height*float64(row)/float64(rowCount), area.width))
	}
	return path.String()
}

// addDisc adds a circle in tone, which is struck through if tone is Removed.
func (b *pathBatch) addDisc(x, y, radius float64, tone diagram.Tone) {
	b.add(FormatToneClass(tone)+" disc", formatCirclePath(x, y, radius))
	if tone == diagram.Removed {
		b.add("stroke-strike", formatStrikePath(newCentredRectangle(x, y, 1.7*radius, 1.7*radius)))
	}
}

// addCounter is addDisc with the tone's symbol.
func (b *pathBatch) addCounter(x, y, radius float64, tone diagram.Tone) {
	b.addDisc(x, y, radius, tone)
	b.addToneSymbol(x, y, 0.4*radius, tone)
}

// addToneSymbol adds a ring for Secondary and a diamond for Tertiary, so that the tones differ without colour.
func (b *pathBatch) addToneSymbol(x, y, radius float64, tone diagram.Tone) {
	switch tone {
	case diagram.Secondary:
		b.add("stroke-fine", formatCirclePath(x, y, radius))
	case diagram.Tertiary:
		b.add("stroke-fine", formatPath("M# #l# # # # # #z", x, y-radius, radius, radius, -radius, radius, -radius, -radius))
	}
}

// getGridOffset returns the column and row of index in rows of columnCount.
func getGridOffset(index, columnCount int) (column, row float64) {
	return float64(index % columnCount), float64(index / columnCount)
}

func countRows(count, columnCount int) float64 {
	return math.Ceil(float64(count) / float64(columnCount))
}

// spreadWithin is spreadCentres, with the labels then moved to lie between start and end if they fit.
func spreadWithin(centres, widths []float64, start, end float64) []float64 {
	spread := spreadCentres(centres, widths)
	for index := range spread {
		spread[index] = max(spread[index], start+widths[index]/2)
		start = spread[index] + widths[index]/2 + 3
	}
	for index := range slices.Backward(spread) {
		spread[index] = min(spread[index], end-widths[index]/2)
		end = spread[index] - widths[index]/2 - 3
	}
	return spread
}

// Block renders one base-ten block, for use inside an element of class picture. Blocks have the same scale.
func Block(shape diagram.BlockShape) templ.Component {
	const unitLength = 6
	d, batch := newDrawing(0), pathBatch{}
	area := measureBlock(shape, unitLength)
	batch.addBlock(shape, area, diagram.Primary)
	d.reserve(area)
	d.addBatch(batch)
	return drawingSVG(d)
}

// MoneyPiece renders one coin or note, for use inside an element of class picture. Coins have their relative sizes.
func MoneyPiece(cents int) templ.Component {
	d := newDrawing(0)
	d.addMoneyPiece(diagram.MoneyPiece{Cents: cents}, measureMoney(cents))
	return drawingSVG(d)
}
