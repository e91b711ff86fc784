package transformations

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/position"
)

type point = diagram.GridPoint

var (
	newPoint       = diagram.NewGridPoint
	formatBlank    = position.FormatBlank
	formatOffset   = position.FormatOffset
	listDirections = position.ListPageDirections
	formatNumber   = generator.FormatWholeNumber
	up, right      = newPoint(0, 1), newPoint(1, 0)
)

// shape is the vertices of a polygon, in order.
type shape []point

// newShape takes the x and y of each vertex in turn.
func newShape(coordinates ...int) (s shape) {
	for pair := range slices.Chunk(coordinates, 2) {
		s = append(s, newPoint(pair[0], pair[1]))
	}
	return s
}

// These shapes have no symmetry, so each transformation gives a different image.
var (
	scaleneTriangles     = []shape{newShape(0, 0, 3, 0, 0, 2), newShape(0, 0, 2, 0, 0, 3), newShape(0, 0, 2, 0, 3, 2)}
	unevenQuadrilaterals = []shape{newShape(0, 0, 3, 0, 1, 2, 0, 2), newShape(0, 0, 3, 0, 2, 2, 0, 2), newShape(0, 0, 2, 0, 2, 1, 0, 3), newShape(0, 0, 3, 0, 2, 2, 0, 1)}
)

// sampleShape returns a convex shape in any orientation, with its bounds starting at (0, 0): a triangle at level 1, and a
// quadrilateral at the highest level.
func sampleShape(g *generator.Sampler) shape {
	s, quarterCount := g.Pick(g.SelectByLevel(scaleneTriangles, g.Pick(scaleneTriangles, unevenQuadrilaterals), unevenQuadrilaterals)...), g.SampleInt(0, 3)
	if g.SampleOneIn(2) {
		s = s.applyTransformation(mirror{step: up})
	}
	first := g.SampleInt(0, len(s)-1)
	return slices.Concat(s[first:], s[:first]).applyTransformation(rotation{quarterCount: quarterCount}).moveTo(point{})
}

// sampleShapeOn returns a shape of sampleShape at a random place on plane.
func sampleShapeOn(g *generator.Sampler, plane diagram.Plane) shape {
	s := sampleShape(g)
	low, high := plane.ComputeCorners()
	_, size := s.computeBounds()
	return s.moveTo(newPoint(g.SampleInt(low.X, high.X-size.X), g.SampleInt(low.Y, high.Y-size.Y)))
}

func (s shape) applyTransformation(t transformation) shape { return position.MapPoints(s, t.apply) }

func (s shape) computeBounds() (low, high point) {
	low, high = s[0], s[0]
	for _, vertex := range s {
		low, high = newPoint(min(low.X, vertex.X), min(low.Y, vertex.Y)), newPoint(max(high.X, vertex.X), max(high.Y, vertex.Y))
	}
	return low, high
}

// moveTo translates s so that its bounds start at corner.
func (s shape) moveTo(corner point) shape {
	low, _ := s.computeBounds()
	return diagram.TranslateGridPoints(s, corner.SubtractPoint(low))
}

// moveOnto translates s so that its bounds start where those of other do.
func (s shape) moveOnto(other shape) shape {
	low, _ := other.computeBounds()
	return s.moveTo(low)
}

// isApartFrom reports whether the bounds of s and other are at least gap apart.
func (s shape) isApartFrom(other shape, gap int) bool {
	low, high := s.computeBounds()
	otherLow, otherHigh := other.computeBounds()
	return max(otherLow.X-high.X, low.X-otherHigh.X, otherLow.Y-high.Y, low.Y-otherHigh.Y) >= gap
}

func (s shape) hasSameVertices(other shape) bool {
	return !slices.ContainsFunc(s, func(vertex point) bool { return !slices.Contains(other, vertex) })
}

var vertexNames = []string{"A", "B", "C", "D"}

// drawOriginal adds s with its vertices named.
func drawOriginal(plane diagram.Plane, s shape) diagram.Plane {
	return plane.AddShape(s, diagram.Primary, "", vertexNames[:len(s)]...)
}

// drawPair adds s as P, and image as Q.
func drawPair(plane diagram.Plane, s, image shape) diagram.Plane {
	return plane.AddShape(s, diagram.Primary, "P").AddShape(image, diagram.Secondary, "Q")
}

// listFromKey returns options, starting from the one at index and wrapping round.
func listFromKey(options []string, index int) []string {
	return slices.Concat(options[index:], options[:index])
}
