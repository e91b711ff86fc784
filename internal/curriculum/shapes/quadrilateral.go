package shapes

import (
	"math"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// The special quadrilaterals.
const square, rectangle, rhombus, parallelogram, trapezium, kite = "square", "rectangle", "rhombus", "parallelogram", "trapezium", "kite"

var quadrilateralNames = []string{square, rectangle, rhombus, parallelogram, trapezium, kite}

// newParallelogram returns a parallelogram on a level base, with degrees at its first vertex.
func newParallelogram(base, side, degrees float64) polygon {
	slant := diagram.NewPolarVector(side, degrees)
	return polygon{{}, {base, 0}, slant.Add(diagram.Vector{base, 0}), slant}
}

// newTrapezium returns a trapezium of height on a level base, with those degrees at the ends of the base.
func newTrapezium(base, height, leftDegrees, rightDegrees float64) polygon {
	computeRun := func(degrees float64) float64 { return height / math.Tan(degrees*math.Pi/180) }
	return polygon{{}, {base, 0}, {base - computeRun(rightDegrees), height}, {computeRun(leftDegrees), height}}
}

// newKite returns an upright kite. Its first and third vertices are on its axis, and have those degrees.
func newKite(bottomDegrees, topDegrees float64) polygon {
	const halfWidth = 7
	computeRise := func(degrees float64) float64 { return halfWidth / math.Tan(degrees*math.Pi/360) }
	return polygon{{0, -computeRise(bottomDegrees)}, {halfWidth, 0}, {0, computeRise(topDegrees)}, {-halfWidth, 0}}
}

// sampleQuadrilateral returns a quadrilateral whose most exact name is name.
func sampleQuadrilateral(g *generator.Sampler, name string) polygon {
	long, short, degrees := float64(g.SampleInt(17, 22)), float64(g.SampleInt(8, 12)), float64(g.Pick(55, 60, 65, 115, 120))
	switch name {
	case square:
		return newParallelogram(long-3, long-3, 90)
	case rectangle:
		return newParallelogram(long, short, 90)
	case rhombus:
		return newParallelogram(long-5, long-5, degrees)
	case parallelogram:
		return newParallelogram(long, short, degrees)
	case trapezium:
		return newTrapezium(long+3, float64(g.SampleInt(8, 10)), float64(g.Pick(60, 75, 90)), float64(g.Pick(50, 55)))
	}
	return newKite(float64(g.Pick(50, 55, 60)), float64(g.Pick(100, 105, 115)))
}
