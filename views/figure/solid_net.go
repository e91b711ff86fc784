package figure

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// addSolidNet adds the net of solid, to scale within frame.
func (d *drawing) addSolidNet(solid *diagram.Solid, frame rectangle) {
	base := solidPolygon(solid.ListBaseVertices())
	var ends, sides []solidPolygon
	switch solid.Kind {
	case diagram.PyramidSolid:
		ends, sides = []solidPolygon{base}, unfoldPyramidSides(base, float64(solid.Length))
	case diagram.ConeSolid:
		radius := float64(solid.Width) / 2
		slantHeight := math.Hypot(radius, float64(solid.Length))
		ends, sides = []solidPolygon{base.scaleAndShift(1, 0, slantHeight+radius)}, []solidPolygon{unfoldConeSurface(radius, slantHeight)}
	default:
		ends, sides = unfoldPrism(solid, base)
	}
	d.fitSolidPolygons(frame, slices.Concat(ends, sides)...)
	addFace := func(face solidPolygon, endIndex int) {
		class := "piece solid-front"
		if isSolidMarked(solid, diagram.SolidFaces, endIndex) {
			class = "piece tone-mark"
		}
		d.addPath(class, face.formatOutline())
	}
	for _, side := range sides {
		addFace(side, -1)
	}
	for endIndex, end := range ends {
		addFace(end, endIndex)
	}
}

func unfoldPyramidSides(base solidPolygon, height float64) (sides []solidPolygon) {
	for index, vertex := range base {
		next := base[(index+1)%len(base)]
		middle := vertex.Interpolate(next, 0.5)
		apothem := math.Hypot(middle.X, middle.Y)
		sides = append(sides, solidPolygon{vertex, next, diagram.SolidPoint{}.Interpolate(middle, 1+math.Hypot(apothem, height)/apothem)})
	}
	return sides
}

// unfoldConeSurface returns a sector whose apex is the origin, and whose arc is below it.
func unfoldConeSurface(radius, slantHeight float64) solidPolygon {
	const stepCount = 32
	sector := solidPolygon{{}}
	for step := range stepCount + 1 {
		sine, cosine := math.Sincos(2 * math.Pi * radius / slantHeight * (float64(step)/stepCount - 0.5))
		sector = append(sector, diagram.SolidPoint{X: slantHeight * sine, Y: slantHeight * cosine})
	}
	return sector
}

// unfoldPrism lays the side faces of a prism or a cylinder in a strip, with one end above it and the other below.
func unfoldPrism(solid *diagram.Solid, base solidPolygon) (ends, sides []solidPolygon) {
	length, left := float64(solid.Length), 0.0
	for index := range max(solid.SideCount, 1) {
		width, end := math.Pi*float64(solid.Width), base
		if solid.SideCount == 4 && index%2 == 1 {
			end = diagram.Solid{SideCount: 4, Width: solid.Depth, Depth: solid.Width}.ListBaseVertices()
		}
		if solid.SideCount > 0 {
			width = end[1].X - end[0].X
		}
		sides = append(sides, solidPolygon{{X: left}, {X: left + width}, {X: left + width, Y: length}, {X: left, Y: length}})
		if index == solid.EndIndexes[0] {
			ends = append(ends, end.scaleAndShift(1, left+width/2, -end[0].Y))
		}
		if index == solid.EndIndexes[1] {
			ends = append(ends, end.scaleAndShift(-1, left+width/2, length+end[0].Y))
		}
		left += width
	}
	return ends, sides
}

// drawSquarePattern centres the pattern on x = 0.
func drawSquarePattern(pattern *diagram.SquarePattern) *drawing {
	d := newDrawing(0)
	if len(pattern.Rows) == 0 {
		return d
	}
	columnCount, side := float64(len(pattern.Rows[0])), 46.0
	if pattern.IsPanel {
		side = min(26, 104/columnCount)
	}
	cells := pattern.ListCells()
	tones := make([]diagram.Tone, len(cells))
	for _, index := range pattern.Marked {
		tones[index] = diagram.Highlighted
	}
	for _, index := range listInPaintOrder(tones) {
		area, class := rectangle{side * (float64(cells[index].Column) - columnCount/2), side * float64(cells[index].Row), side, side}, "piece solid-front"
		if tones[index] == diagram.Highlighted {
			class = FormatToneClass(diagram.Highlighted)
		}
		d.addRectangle(class, area, 0)
		if pattern.Labels != nil && pattern.Labels[index] != "" {
			d.addLabelInside(pattern.Labels[index], area, largeFontSize)
		}
	}
	d.addFigureNote(pattern.Note, pattern.IsPanel || pattern.IsTrimmed)
	return d
}
