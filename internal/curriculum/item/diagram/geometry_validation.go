package diagram

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// The tolerances allow for rounded coordinates, and for a label that is rounded or uses 3.14 for π.
const geometryAngleTolerance, geometryRelativeTolerance = 0.3, 0.012

// Validate implements Figure. Marks must be true of the drawing. Labels that state angles must equal them, and those that
// state lengths and areas must share one scale, which on a grid is one unit to a square.
func (g *Geometry) Validate() error {
	if err := g.validateReferences(); err != nil {
		return fmt.Errorf("geometry: %w", err)
	}
	if err := errors.Join(g.validateSegments(), g.validateAngles(), g.validateMeasures(), validateEqual(g.Caption)); err != nil {
		return fmt.Errorf("geometry: %w", err)
	}
	return nil
}

// validatePoints returns an error unless names has minCount to maxCount existing points, and no two in a row coincide.
func (g *Geometry) validatePoints(names string, minCount, maxCount int) error {
	if len(names) < minCount || len(names) > maxCount || strings.Trim(names, g.Names) != "" {
		return fmt.Errorf("points %q: expected %d to %d of %q", names, minCount, maxCount, g.Names)
	}
	for index := 1; minCount > 0 && index < len(names); index++ {
		if g.MeasureLength(names[index-1:index+1]) == 0 {
			return fmt.Errorf("points %q: %q coincide", names, names[index-1:index+1])
		}
	}
	return nil
}

func (g *Geometry) validateReferences() error {
	isInvalid := func(point Vector) bool { return !(point.Length() < 1e6) }
	if len(g.Names) != len(g.Points) || len(g.Polygons)+len(g.Arcs)+len(g.Segments) == 0 || slices.ContainsFunc(g.Points, isInvalid) {
		return fmt.Errorf("points %q = %v: expected one finite point for each name, and a polygon, arc or segment", g.Names, g.Points)
	}
	errs := []error{g.validatePoints(g.ShownNames, 0, len(g.Names)), g.validatePoints(g.Dots, 0, len(g.Names))}
	for _, polygon := range g.Polygons {
		errs = append(errs, g.validatePoints(polygon.Vertices, 3, len(g.Names)))
		if g.LocateAll(polygon.Vertices).ComputeArea() == 0 {
			errs = append(errs, fmt.Errorf("polygon %q has no area", polygon.Vertices))
		}
	}
	for _, arc := range g.Arcs {
		errs = append(errs, g.validatePoints(arc.Centre, 1, 1))
		if arc.Radius <= 0 || arc.Sweep < 0 || arc.Sweep >= 360 {
			errs = append(errs, fmt.Errorf("arc %+v: expected Radius > 0 and 0 <= Sweep < 360", arc))
		}
	}
	for _, segment := range g.Segments {
		errs = append(errs, g.validatePoints(segment.Ends, 2, 2))
	}
	for _, angle := range g.Angles {
		errs = append(errs, g.validatePoints(angle.Points, 3, 3))
	}
	return errors.Join(errs...)
}

// isSameVariable reports whether two labels are the same single letter, with or without a degree sign.
func isSameVariable(label, other string) bool {
	letter := strings.TrimSuffix(label, "°")
	return label == other && len(letter) == 1 && letter >= "a" && letter <= "z"
}

func isNearlyEqual(value, other float64) bool {
	return math.Abs(value-other) <= geometryRelativeTolerance*max(value, other)
}

func (g *Geometry) validateSegments() error {
	for index, segment := range g.Segments {
		for _, other := range g.Segments[:index] {
			first, second := g.ComputeDisplacement(segment.Ends), g.ComputeDisplacement(other.Ends)
			isMarkedEqual := segment.TickCount > 0 && segment.TickCount == other.TickCount || isSameVariable(segment.Label, other.Label)
			if isMarkedEqual && !isNearlyEqual(first.Length(), second.Length()) {
				return fmt.Errorf("%w: %s and %s are marked equal, but are %.3f and %.3f", ErrFalseArithmetic, segment.Ends, other.Ends, first.Length(), second.Length())
			}
			if segment.ChevronCount > 0 && segment.ChevronCount == other.ChevronCount && math.Abs(first.Cross(second)) > 0.005*first.Length()*second.Length() {
				return fmt.Errorf("%w: %s and %s are marked parallel, but are not", ErrFalseArithmetic, segment.Ends, other.Ends)
			}
		}
	}
	return nil
}

func (g *Geometry) validateAngles() error {
	for index, angle := range g.Angles {
		_, degrees := g.MeasureAngle(angle)
		stated, unit, isStated := ParseGeometryLabel(angle.Label)
		isStated = isStated && unit == "°"
		if isStated && math.Abs(stated-degrees) > geometryAngleTolerance || angle.IsRight && math.Abs(90-degrees) > geometryAngleTolerance {
			return fmt.Errorf("%w: angle %+v is drawn as %.1f degrees", ErrFalseArithmetic, angle, degrees)
		}
		for _, other := range g.Angles[:index] {
			isMarkedEqual := angle.ArcCount > 0 && angle.ArcCount == other.ArcCount || isSameVariable(angle.Label, other.Label)
			if _, otherDegrees := g.MeasureAngle(other); isMarkedEqual && math.Abs(degrees-otherDegrees) > geometryAngleTolerance {
				return fmt.Errorf("%w: angles %s and %s are marked equal, but are %.1f and %.1f degrees", ErrFalseArithmetic, angle.Points, other.Points, degrees, otherDegrees)
			}
		}
	}
	return nil
}

// geometryUnits are the units that a label may end with, and their length in millimetres.
var geometryUnits = []struct {
	suffix      string
	millimetres float64
}{{" mm²", 1}, {" cm²", 10}, {" km²", 1e6}, {" m²", 1000}, {" ha", 1e5}, {" mm", 1}, {" cm", 10}, {" km", 1e6}, {" m", 1000}, {"°", 0}}

// ParseGeometryLabel returns the value and unit of a label such as "7.5 cm", "x = 40°" or "3 × 4 = 12 m²", which are those of
// its last side. isQuantity is false for a name, an unknown or algebra.
func ParseGeometryLabel(label string) (value float64, unit string, isQuantity bool) {
	label = strings.ReplaceAll(label, "≈", "=")
	label = strings.TrimSpace(label[strings.LastIndex(label, "=")+1:])
	for _, candidate := range geometryUnits {
		if number, hasUnit := strings.CutSuffix(label, candidate.suffix); hasUnit {
			label, unit = number, strings.TrimSpace(candidate.suffix)
			break
		}
	}
	parsed := parseQuantity(label)
	if parsed.value == nil || strings.ContainsFunc(label, func(r rune) bool { return r >= 'a' && r <= 'z' || r == 'π' }) {
		return 0, "", false
	}
	value, _ = parsed.value.Float64()
	return value, unit, true
}

// geometryMeasure is a label with the drawn length, or the square root of the drawn area, that it refers to.
type geometryMeasure struct {
	label  string
	size   float64
	isArea bool
}

func (g *Geometry) listMeasures() (measures []geometryMeasure) {
	for _, segment := range g.Segments {
		measures = append(measures, geometryMeasure{segment.Label, g.MeasureLength(segment.Ends), false})
	}
	for _, polygon := range g.Polygons {
		measures = append(measures, geometryMeasure{polygon.Label, math.Sqrt(g.LocateAll(polygon.Vertices).ComputeArea()), true})
	}
	for _, arc := range g.Arcs {
		if arc.Label != "" || arc.CurveLabel != "" {
			measures = append(measures, geometryMeasure{arc.Label, math.Sqrt(g.SampleRegion(arc).ComputeArea()), true},
				geometryMeasure{arc.CurveLabel, arc.Radius * arc.SweepDegrees() * math.Pi / 180, false})
		}
	}
	return slices.DeleteFunc(measures, func(measure geometryMeasure) bool { return measure.label == "" })
}

// validateMeasures compares each quantity with the first. A number with no unit is in the unit of the first that has one.
func (g *Geometry) validateMeasures() error {
	var scale, baseMillimetres float64
	if g.Grid != "" {
		scale = 1
	}
	for _, measure := range g.listMeasures() {
		value, unit, isQuantity := ParseGeometryLabel(measure.label)
		if !isQuantity || unit == "°" {
			continue
		}
		if measure.isArea {
			value = math.Sqrt(value)
		}
		for _, candidate := range geometryUnits {
			if candidate.suffix == " "+unit {
				if baseMillimetres == 0 {
					baseMillimetres = candidate.millimetres
				}
				value *= candidate.millimetres / baseMillimetres
			}
		}
		if scale == 0 {
			scale = value / measure.size
		}
		if !isNearlyEqual(value, scale*measure.size) {
			return fmt.Errorf("%w: label %q is not to scale: linear size = %.3f, expected %.3f", ErrFalseArithmetic, measure.label, value, scale*measure.size)
		}
	}
	return nil
}
