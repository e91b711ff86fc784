package transformations

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// centredShape is a shape whose bounds are centred on (0, 0), and are at most 6 wide and 4 high.
type centredShape struct{ shape }

// centredShapesByLevel has the shapes of each level. All their lines of symmetry are among centralMirrors.
var centredShapesByLevel = [item.MaxLevel][]shape{
	{
		newShape(-3, -2, 3, -2, 0, 2), newShape(-2, -2, 2, -2, 0, 2), // isosceles triangles
		newShape(-3, -2, 3, -2, 3, 2, -3, 2), newShape(-3, -1, 3, -1, 3, 1, -3, 1), newShape(-2, -1, 2, -1, 2, 1, -2, 1), // rectangles
		newShape(-2, -2, 2, -2, 2, 0, 0, 2, -2, 0),                     // house
		newShape(-3, -1, 1, -1, 1, -2, 3, 0, 1, 2, 1, 1, -3, 1),        // arrow
		newShape(-1, -2, 1, -2, 1, 1, 3, 1, 3, 2, -3, 2, -3, 1, -1, 1), // T
		newShape(-3, -2, 3, -2, 1, 2, -1, 2),                           // isosceles trapezium
		newShape(-2, -2, 2, -2, 2, 2, -2, 2),                           // square
		newShape(-3, 0, -2, -2, 2, -2, 3, 0, 2, 2, -2, 2),              // long hexagon
	},
	{
		newShape(-3, 0, 0, -2, 3, 0, 0, 2), newShape(-3, 0, 0, -1, 3, 0, 0, 1), // rhombuses
		newShape(-3, 0, 1, -2, 3, 0, 1, 2),                                         // kite
		newShape(-2, 0, 0, -2, 2, 0, 0, 2),                                         // square on its corner
		newShape(-3, -2, 1, -2, 3, 2, -1, 2), newShape(-3, -1, 2, -1, 3, 1, -2, 1), // parallelograms
		newShape(-3, -2, 3, -2, 0, 2, -3, 2), // right trapezium
		newShape(-3, -2, 3, -2, 3, 2, -3, 2), // rectangle
		newShape(-1, -2, 1, -2, 1, -1, 2, -1, 2, 1, 1, 1, 1, 2, -1, 2, -1, 1, -2, 1, -2, -1, -1, -1), // cross
	},
	{
		newShape(-2, -2, 2, -2, -2, 2),                                            // right isosceles triangle
		newShape(-2, -2, 2, -2, 2, 0, 0, 0, 0, 2, -2, 2),                          // L with equal arms
		newShape(-2, -2, 0, -2, 2, 0, 2, 2, 0, 2, -2, 0),                          // sloping hexagon
		newShape(-3, -2, 1, -2, 1, 0, 3, 0, 3, 2, -1, 2, -1, 0, -3, 0),            // S
		newShape(-2, -1, -1, -2, 2, 1, 1, 2),                                      // sloping rectangle
		newShape(-3, -2, 2, -2, 3, 2, -2, 2), newShape(-3, -2, 0, -2, 3, 2, 0, 2), // parallelograms
		newShape(-3, -2, 3, -2, 3, 2, -3, 2), // rectangle
	},
}

// centralMirrors are the vertical, the horizontal and the two diagonal lines through (0, 0).
var centralMirrors = []mirror{{step: up}, {step: right}, {step: newPoint(1, 1)}, {step: newPoint(1, -1)}}

// paperCentre is where the centre of a centredShape is drawn.
var paperCentre = newPoint(4, 3)

// sampleCentredShape returns a shape of the sampler's level, in any orientation that fits.
func sampleCentredShape(g *generator.Sampler) centredShape {
	s := g.Pick(centredShapesByLevel[g.Level-1]...).applyTransformation(rotation{quarterCount: g.Pick(0, 2)})
	if _, high := s.computeBounds(); high.X == high.Y || high.X <= 2 {
		s = s.applyTransformation(rotation{quarterCount: g.SampleInt(0, 1)})
	}
	if g.SampleOneIn(2) {
		s = s.applyTransformation(centralMirrors[0])
	}
	return centredShape{s}
}

func (s centredShape) fitsAfter(t transformation) bool {
	return s.applyTransformation(t).hasSameVertices(s.shape)
}

func (s centredShape) listMirrors() []mirror {
	return slices.DeleteFunc(slices.Clone(centralMirrors), func(m mirror) bool { return !s.fitsAfter(m) })
}

// listDiagonals returns the two sloping lines that a pupil would try: those through the corners of a parallelogram or a
// rectangle that stands level, and otherwise those at 45 degrees.
func (s centredShape) listDiagonals() []mirror {
	if _, high := s.computeBounds(); high.X != high.Y && len(s.shape) == 4 && s.fitsAfter(rotation{quarterCount: 2}) && s.shape[0].X*s.shape[0].Y != 0 {
		return []mirror{{step: s.shape[0]}, {step: s.shape[1]}}
	}
	return centralMirrors[2:]
}

// buildPlane returns the shape on squared paper, with lines dashed.
func (s centredShape) buildPlane(lines ...mirror) diagram.Plane {
	paper := diagram.NewSquaredPaper(2*paperCentre.X, 2*paperCentre.Y).AddShape(s.applyTransformation(translation{paperCentre}), diagram.Primary, "")
	for _, line := range lines {
		paper = paper.AddMirror(line.through.Add(paperCentre), line.step, "")
	}
	return paper
}
