package transformations

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listSymmetrySolvers(), listImageSolvers())}.Run(t)
}

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

// outline holds positions as complex numbers, so that a rotation is a product and a reflection a conjugate.
type outline []complex128

type isometry func(complex128) complex128

func toComplex(p diagram.GridPoint) complex128 { return complex(float64(p.X), float64(p.Y)) }

func toOutline(vertices []diagram.GridPoint) (o outline) {
	for _, vertex := range vertices {
		o = append(o, toComplex(vertex))
	}
	return o
}

func parseReal(text string) complex128 {
	value, _ := contenttest.MustEvaluate(text).Float64()
	return complex(value, 0)
}

func (o outline) computeCentroid() (centroid complex128) {
	for _, z := range o {
		centroid += z / complex(float64(len(o)), 0)
	}
	return centroid
}

func (o outline) has(z complex128) bool {
	return slices.ContainsFunc(o, func(other complex128) bool { return cmplx.Abs(z-other) < 1e-6 })
}

// mapsOnto reports whether f takes every position of o to one of other.
func (o outline) mapsOnto(other outline, f isometry) bool {
	return !slices.ContainsFunc(o, func(z complex128) bool { return !other.has(f(z)) })
}

func newReflection(through, direction complex128) isometry {
	return func(z complex128) complex128 { return through + direction*cmplx.Conj((z-through)/direction) }
}

func newLineReflection(line diagram.PlaneLine) isometry {
	return newReflection(toComplex(line.Through), toComplex(line.Step))
}

func newRotation(centre complex128, clockwiseDegrees float64) isometry {
	return func(z complex128) complex128 { return centre + (z-centre)*cmplx.Rect(1, -clockwiseDegrees*math.Pi/180) }
}

// isTranslationOf reports whether o is other, slid.
func (o outline) isTranslationOf(other outline) bool {
	offset := o.computeCentroid() - other.computeCentroid()
	return other.mapsOnto(o, func(z complex128) complex128 { return z + offset })
}

func (o outline) applyIsometry(f isometry) (image outline) {
	for _, z := range o {
		image = append(image, f(z))
	}
	return image
}
