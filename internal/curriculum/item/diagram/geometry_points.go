package diagram

import (
	"math"
	"strings"
)

// GeometryNames are the names that constructors give to vertices, in order.
const GeometryNames = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// NewGeometry returns an empty figure.
func NewGeometry() *Geometry { return &Geometry{} }

// NewPolygon returns a Primary polygon whose vertices are named from A.
func NewPolygon(vertices ...Vector) *Geometry {
	names := GeometryNames[:len(vertices)]
	return NewGeometry().AddPoints(names, vertices...).AddPolygon(names, Primary)
}

// NewRectangle returns the rectangle ABCD, anticlockwise from the bottom left. It has no marks.
func NewRectangle(width, height float64) *Geometry {
	return NewPolygon(Vector{}, Vector{width, 0}, Vector{width, height}, Vector{0, height})
}

// NewTriangleFromAngles returns the triangle ABC with the horizontal base AB, 10 units long, and those degrees at A and B.
func NewTriangleFromAngles(angleA, angleB float64) *Geometry {
	sideAC := 10 * NewPolarVector(1, angleB)[1] / NewPolarVector(1, angleA+angleB)[1]
	return NewPolygon(Vector{}, Vector{10, 0}, NewPolarVector(sideAC, angleA))
}

// NewTriangleFromSides returns the triangle ABC with the horizontal base AB. The sides must satisfy the triangle inequality.
func NewTriangleFromSides(sideAB, sideBC, sideCA float64) *Geometry {
	x := (sideAB*sideAB + sideCA*sideCA - sideBC*sideBC) / (2 * sideAB)
	return NewPolygon(Vector{}, Vector{sideAB, 0}, Vector{x, math.Sqrt(sideCA*sideCA - x*x)})
}

// NewRegularPolygon returns a regular polygon, anticlockwise from the horizontal base AB.
func NewRegularPolygon(sideCount int, sideLength float64) *Geometry {
	vertices := make([]Vector, sideCount)
	for index := 1; index < sideCount; index++ {
		vertices[index] = vertices[index-1].Add(NewPolarVector(sideLength, 360*float64(index-1)/float64(sideCount)))
	}
	return NewPolygon(vertices...)
}

// NewPolygonFromAngles returns a convex polygon with the interior angles degrees, anticlockwise from the horizontal base AB.
// The angles must each be under 180 and have the correct sum. Every side touches one circle, so four right angles make a square.
func NewPolygonFromAngles(degrees ...float64) *Geometry {
	computeTangentLength := func(index int) float64 { return 5 / math.Tan(degrees[index]*math.Pi/360) }
	vertices, direction := make([]Vector, len(degrees)), 0.0
	for index := 1; index < len(degrees); index++ {
		vertices[index] = vertices[index-1].Add(NewPolarVector(computeTangentLength(index-1)+computeTangentLength(index), direction))
		direction += 180 - degrees[index]
	}
	return NewPolygon(vertices...)
}

// NewRays returns segments 10 units long from O to points named from A, in directions anticlockwise from the right.
func NewRays(directions ...float64) *Geometry {
	g := NewGeometry().AddPoint("O", 0, 0)
	for index, direction := range directions {
		name := GeometryNames[index : index+1]
		g = g.AddPolarPoint(name, "O", 10, direction).AddSegments("O" + name)
	}
	return g
}

// NewTransversal returns the parallel lines AB, above, and CD, both from left to right. The line EF runs down through them
// at P and Q. Angle BPE is degrees, which should be from 30 to 150.
func NewTransversal(degrees float64) *Geometry {
	x := 2.5 / math.Tan(degrees*math.Pi/180)
	reach := math.Abs(x) + 6.5
	return NewGeometry().AddPoints("ABCDPQ", Vector{-reach, 5}, Vector{reach, 5}, Vector{-reach, 0}, Vector{reach, 0}, Vector{x, 5}, Vector{-x, 0}).
		AddPolarPoint("E", "P", 3.5, degrees).AddPolarPoint("F", "Q", -3.5, degrees).AddSegments("AB", "CD", "EF").MarkParallel(1, "AB", "CD")
}

// NewCircle returns a Primary circle around the point O, which has a dot.
func NewCircle(radius float64) *Geometry {
	return NewGeometry().AddPoint("O", 0, 0).AddCircle("O", radius, Primary).ShowDots("O")
}

// AddPoints returns a copy of g with a point for each letter of names. An existing point is moved.
// Coordinates are rounded to three decimal places, which keeps the stored form short.
func (g Geometry) AddPoints(names string, positions ...Vector) *Geometry {
	g.Points = append(make([]Vector, 0, len(g.Points)+len(positions)), g.Points...)
	for index, position := range positions {
		// Adding 0 turns a negative zero into zero.
		position = Vector{math.Round(position[0]*1000)/1000 + 0, math.Round(position[1]*1000)/1000 + 0}
		if existing := strings.IndexByte(g.Names, names[index]); existing >= 0 {
			g.Points[existing] = position
		} else {
			g.Names, g.Points = g.Names+names[index:index+1], append(g.Points, position)
		}
	}
	return &g
}

// AddPoint returns a copy of g with the point name at (x, y).
func (g *Geometry) AddPoint(name string, x, y float64) *Geometry {
	return g.AddPoints(name, Vector{x, y})
}

// AddPolarPoint returns a copy of g with the point name at distance from origin, degrees anticlockwise from the right.
func (g *Geometry) AddPolarPoint(name, origin string, distance, degrees float64) *Geometry {
	return g.AddPoints(name, g.LocatePoint(origin).Add(NewPolarVector(distance, degrees)))
}

// AddPointAlong returns a copy of g with the point name at fraction of the way along ends. A fraction over 1 extends the line.
func (g *Geometry) AddPointAlong(name, ends string, fraction float64) *Geometry {
	return g.AddPoints(name, g.LocatePoint(ends[:1]).Interpolate(g.LocatePoint(ends[1:]), fraction))
}

// AddIntersection returns a copy of g with the point name where the lines first and second cross. They must not be parallel.
func (g *Geometry) AddIntersection(name, first, second string) *Geometry {
	direction := g.ComputeDisplacement(second)
	return g.AddPointAlong(name, first, g.ComputeDisplacement(first[:1]+second[:1]).Cross(direction)/g.ComputeDisplacement(first).Cross(direction))
}

// AddHeight returns a copy of g with a dashed perpendicular from apex to the line base, which it meets at the new point foot.
// It has label and a right-angle mark. If foot is beyond base, a dashed line extends base to it.
func (g *Geometry) AddHeight(apex, base, foot, label string) *Geometry {
	direction := g.ComputeDisplacement(base)
	fraction := g.ComputeDisplacement(base[:1]+apex).Dot(direction) / direction.Dot(direction)
	g = g.AddPointAlong(foot, base, fraction).AddDashedSegments(apex+foot).LabelSide(apex+foot, label)
	nearEnd, farEnd := base[:1], base[1:]
	if fraction > 0.5 {
		nearEnd, farEnd = farEnd, nearEnd
	}
	if fraction < 0 || fraction > 1 {
		g = g.AddDashedSegments(nearEnd + foot)
	}
	return g.MarkRightAngles(apex + foot + farEnd)
}

// AddImage returns a copy of g with a Secondary polygon, imageNames, to the right of all its points. That is the polygon
// vertices, reflected left to right if isReflected, enlarged by factor and turned anticlockwise by degrees.
func (g *Geometry) AddImage(vertices, imageNames string, factor, degrees float64, isReflected bool) *Geometry {
	image := g.LocateAll(vertices)
	for index, vertex := range image {
		if isReflected {
			vertex[0] = -vertex[0]
		}
		image[index] = vertex.ScaleBy(factor).RotateBy(degrees)
	}
	low, high := Outline(g.Points).ComputeBounds()
	imageLow, imageHigh := image.ComputeBounds()
	gap := 0.3 * max(high[0]-low[0]+imageHigh[0]-imageLow[0], high[1]-low[1], imageHigh[1]-imageLow[1])
	shift := Vector{high[0] + gap - imageLow[0], (low[1] + high[1] - imageLow[1] - imageHigh[1]) / 2}
	for index := range image {
		image[index] = image[index].Add(shift)
	}
	return g.AddPoints(imageNames, image...).AddPolygon(imageNames, Secondary).WithSize(290, 160)
}
