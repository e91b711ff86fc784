package shapes

import (
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// curvedShape is a polygon in which the sides at curvedIndexes bulge outwards.
type curvedShape struct {
	polygon
	curvedIndexes []int
}

// bulgeSweep is the degrees through which a curved side turns.
const bulgeSweep = 110

func (c curvedShape) isCurved(index int) bool { return slices.Contains(c.curvedIndexes, index) }

func (c curvedShape) buildGeometry() *diagram.Geometry {
	// The region includes a point near the middle of each curve, so that it overlaps the curve's own fill and leaves no seam.
	figure, region := diagram.NewGeometry().AddPoints(c.names(), c.polygon...), ""
	for index := range c.polygon {
		region += c.names()[index : index+1]
		if !c.isCurved(index) {
			figure = figure.AddSegments(c.formatSide(index))
			continue
		}
		side, centre, middle := c.computeSide(index), string(rune('a'+index)), string(rune('m'+index))
		region += middle
		radius, start := side.Length()/2/math.Sin(bulgeSweep*math.Pi/360), side.Direction()-90-bulgeSweep/2
		figure = figure.AddPolarPoint(centre, c.names()[index:index+1], -radius, start).AddPolarPoint(middle, centre, 0.9*radius, start+bulgeSweep/2).
			AddArc(diagram.GeometryArc{Centre: centre, Radius: math.Round(100*radius) / 100, Start: roundTenth(start), Sweep: bulgeSweep, IsOpen: true, Tone: diagram.Primary})
	}
	return figure.ShadeRegion(region, diagram.Primary)
}

// addDescription returns figure, a drawing of c, with a text alternative that lists its sides.
func (c curvedShape) addDescription(figure *diagram.Geometry) diagram.Diagram {
	kinds := slices.Repeat([]string{"straight"}, len(c.polygon))
	for _, index := range c.curvedIndexes {
		kinds[index] = "curved"
	}
	return figure.ToDiagram().WithAltText("Going round the shape, its sides are: " + strings.Join(kinds, ", ") + ".")
}
