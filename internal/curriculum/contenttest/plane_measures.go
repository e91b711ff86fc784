package contenttest

import (
	"math"
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

// ParseFloat returns Captures[part] as a number.
func (s SolverInput) ParseFloat(part int) float64 {
	value, _ := MustEvaluate(s.Captures[part]).Float64()
	return value
}

// FormatMeasure formats a value that was measured on a drawing, to placeCount decimal places.
func FormatMeasure(value float64, placeCount int) string {
	scale := math.Pow10(placeCount)
	return strconv.FormatFloat(math.Round(value*scale)/scale, 'f', -1, 64)
}

// MeasureScale returns the labelled length of one drawn unit of figure, to two decimal places, from its first labelled
// length. It is 1 if there is none.
func MeasureScale(figure *diagram.Geometry) float64 {
	for _, segment := range figure.Segments {
		if length, _, isQuantity := diagram.ParseGeometryLabel(segment.Label); isQuantity {
			return math.Round(100*length/figure.MeasureLength(segment.Ends)) / 100
		}
	}
	return 1
}

// MeasureLabelledLength returns the drawn length, at the scale of figure, of the segment that has label, or NaN.
func MeasureLabelledLength(figure *diagram.Geometry, label string) float64 {
	for _, segment := range figure.Segments {
		if segment.Label == label {
			return figure.MeasureLength(segment.Ends) * MeasureScale(figure)
		}
	}
	return math.NaN()
}
