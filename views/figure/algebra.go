package figure

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// Sizes of algebra tiles. No letter's length is a multiple of tileWidth, so that a tile suggests no value.
const tileWidth, tileGap, tileGroupGap, firstTileLength, secondTileLength = 25.0, 2.0, 10.0, 62.0, 43.0

// drawAlgebraTiles stands the tiles of a single row upright, and lays those of several rows flat, as a rectangle.
func drawAlgebraTiles(tiles *diagram.AlgebraTiles) *drawing {
	const minWidth = 260
	d, letters, rowCount := newDrawing(0), tiles.ListLetters(), max(tiles.RowCount, 1)
	bottom, x := firstTileLength, 0.0
	if rowCount > 1 {
		bottom = float64(rowCount)*(tileWidth+2*tileGap) - 2*tileGap
	}
	for _, group := range tiles.Groups {
		letterIndex := min(slices.Index(letters, group.Letter), 1)
		tile := rectangle{width: tileWidth, height: []float64{tileWidth, firstTileLength, secondTileLength}[letterIndex+1]}
		if rowCount > 1 {
			tile.width, tile.height = tile.height, tile.width
		}
		tone := []diagram.Tone{diagram.Secondary, diagram.Primary, diagram.Tertiary}[letterIndex+1]
		tilesWidth := float64(group.CountTiles())*(tile.width+tileGap) - tileGap
		width := max(tilesWidth, estimateLabelWidth(group.Label, largeFontSize))
		for row := range rowCount {
			tile.x, tile.y = x+(width-tilesWidth)/2, bottom-tile.height-float64(row)*(tileWidth+2*tileGap)
			d.addTileGroup(group, tile, tone)
		}
		d.addLabel(group.Label, x+width/2, bottom+20, largeFontSize)
		x += width + tileGroupGap
	}
	d.reserve(rectangle{x: (x - tileGroupGap - minWidth) / 2, width: minWidth, height: bottom + 32})
	return d
}

// addTileGroup adds one row of group, whose first tile is at tile. Negative tiles are not shaded.
func (d *drawing) addTileGroup(group diagram.TileGroup, tile rectangle, positiveTone diagram.Tone) {
	for index := range group.CountTiles() {
		tone := positiveTone
		switch {
		case index >= group.CountTiles()-group.RemovedCount:
			tone = diagram.Removed
		case group.IsHighlighted:
			tone = diagram.Highlighted
		case group.Count < 0:
			tone = diagram.Blank
		}
		d.addCell(tile, tone, 3)
		d.addLabelInside(group.FormatTile(), tile, baseFontSize)
		tile.x += tile.width + tileGap
	}
}

func drawInequalityLine(line *diagram.InequalityLine) *drawing {
	const pitch, rayY, radius = drawingWidth / diagram.InequalityTickCount, -24.0, 8.0
	d := &drawing{bounds: rectangle{0, rayY - radius - 2, drawingWidth, 0}}
	locateNumber := func(number int) float64 { return (float64(number-line.Min) + 0.5) * pitch }
	d.addPath("stroke-tick", "M0 0H#", drawingWidth)
	for number := line.Min; number < line.Min+diagram.InequalityTickCount; number++ {
		d.addPath("stroke-tick", "M# -6v12", locateNumber(number))
		d.addLabel(diagram.FormatNumberLabel(number), locateNumber(number), 22, baseFontSize)
	}
	start, end, direction, circleClass := locateNumber(line.Boundary), 0.0, -1.0, "piece endpoint"
	if line.PointsRight() {
		end, direction = drawingWidth, 1
	}
	if line.Sign.IsInclusive() {
		circleClass += " included"
	}
	d.addPath("stroke-latest", "M# #H#", start, rayY, end-8*direction)
	d.addArrowhead(end, rayY, direction, 0)
	d.addCircle(circleClass, start, rayY, radius)
	return d
}
