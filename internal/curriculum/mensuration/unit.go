// Package mensuration holds what the skills for lengths and areas of plane shapes share: units, the orientation of a
// figure, and problems whose answer is one measure.
package mensuration

import (
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// Unit is the symbol of a metric unit of length.
type Unit string

// The units.
const (
	Millimetres Unit = "mm"
	Centimetres Unit = "cm"
	Metres      Unit = "m"
	Kilometres  Unit = "km"
)

// SampleUnit returns centimetres or metres.
func SampleUnit(g *generator.Sampler) Unit { return g.Pick(Centimetres, Metres) }

// SampleLength returns a whole number from low to high.
func SampleLength(g *generator.Sampler, low, high int) float64 {
	return float64(g.SampleInt(low, high))
}

// FormatNumber formats value to at most four decimal places, without trailing zeros.
func FormatNumber(value float64) string {
	return generator.FormatDecimal(int(math.Round(value*1e4)), 4)
}

// FormatSum returns terms with plus signs between them.
func FormatSum(terms ...float64) string {
	texts := make([]string, len(terms))
	for index, term := range terms {
		texts[index] = FormatNumber(term)
	}
	return strings.Join(texts, " + ")
}

// SumTerms returns the total of terms.
func SumTerms(terms ...float64) (total float64) {
	for _, term := range terms {
		total += term
	}
	return total
}

// Squared returns the unit of area: "cm²".
func (u Unit) Squared() Unit { return u + "²" }

// FormatLength returns value followed by u: "7.5 cm".
func (u Unit) FormatLength(value float64) string { return FormatNumber(value) + " " + string(u) }

// FormatArea returns value followed by the square of u: "12 cm²".
func (u Unit) FormatArea(value float64) string { return u.Squared().FormatLength(value) }

// Orientation is how a figure is mirrored left to right, and then turned.
type Orientation struct {
	IsMirrored bool
	Rotation   int
}

// SampleOrientation returns an orientation that is mirrored half of the time, and turned by one of rotations.
func SampleOrientation(g *generator.Sampler, rotations ...int) Orientation {
	return Orientation{g.SampleOneIn(2), g.Pick(rotations...)}
}

// AddPoints returns a copy of figure, in this orientation, with the points names at positions.
func (o Orientation) AddPoints(figure *diagram.Geometry, names string, positions diagram.Outline) *diagram.Geometry {
	if o.IsMirrored {
		positions = slices.Clone(positions)
		for index := range positions {
			positions[index][0] *= -1
		}
	}
	return figure.AddPoints(names, positions...).WithRotation(o.Rotation)
}

// BuildPolygon returns a Primary polygon, in this orientation, with the vertices names at positions.
func (o Orientation) BuildPolygon(names string, positions diagram.Outline) *diagram.Geometry {
	return o.AddPoints(diagram.NewGeometry(), names, positions).AddPolygon(names, diagram.Primary)
}
