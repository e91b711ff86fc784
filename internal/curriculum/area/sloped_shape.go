package area

import (
	"math"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// slopedShape is a shape between two parallel lines: a triangle if top is 0, a parallelogram if top equals base, and
// otherwise a trapezium. Its base is AB. D is the left end of its top, offset to the right of A, and C is the right end.
type slopedShape struct {
	base, top, height, offset float64
	// slant is the length of the sloping side that is labelled, or 0 if the shape is on a grid and has no labels.
	slant       float64
	unit        mensuration.Unit
	orientation mensuration.Orientation
}

// shapeSampler returns a slopedShape in unit, for the level of g.
type shapeSampler func(g *generator.Sampler, unit mensuration.Unit) slopedShape

// sampleSlope returns a shape with a whole height and slant, which exceeds it by minExcess or a little more, and their run.
func sampleSlope(g *generator.Sampler, unit mensuration.Unit, minExcess int) (s slopedShape, run float64) {
	height := g.SampleInt(g.SelectByLevel(3, 6, 7), g.SelectByLevel(6, 10, 12))
	s = slopedShape{height: float64(height), slant: float64(height + minExcess + g.SampleInt(0, height/5)), unit: unit}
	s.orientation = mensuration.SampleOrientation(g, g.SelectByLevel([]int{0}, []int{0, 0, 180}, []int{0, 90, 180, 270})...)
	return s, math.Sqrt(s.slant*s.slant - s.height*s.height)
}

func sampleParallelogram(g *generator.Sampler, unit mensuration.Unit) slopedShape {
	s, run := sampleSlope(g, unit, 1)
	s.offset, s.base = run, math.Ceil(run)+mensuration.SampleLength(g, 2, g.SelectByLevel(5, 7, 8))+g.SelectByLevel(0, 0, g.Pick(0, 0.5))
	if s.top = s.base; s.base == s.height || s.base == s.slant {
		return sampleParallelogram(g, unit)
	}
	return s
}

// sampleTriangle returns a right-angled or an acute triangle or, at the highest level, one whose height is outside it.
func sampleTriangle(g *generator.Sampler, unit mensuration.Unit) slopedShape {
	isObtuse := g.Level == item.MaxLevel && g.SampleOneIn(2)
	s, run := sampleSlope(g, unit, g.SelectByLevel(1, 2, 2))
	switch {
	case isObtuse:
		s, run = sampleSlope(g, unit, 4)
		s.base = math.Floor(run) - mensuration.SampleLength(g, 3, 4)
	case g.Level < item.MaxLevel && g.SampleOneIn(4):
		sides := g.Pick(g.SelectByLevel([][3]float64{{4, 3, 5}, {3, 4, 5}, {8, 6, 10}, {6, 8, 10}}, [][3]float64{{12, 5, 13}, {12, 9, 15}, {9, 12, 15}, {15, 8, 17}}, nil)...)
		s.base, s.height, s.slant, run = sides[0], sides[1], sides[2], sides[0]
	default:
		s.base = math.Ceil(run) + mensuration.SampleLength(g, 2, 5)
	}
	s.offset = s.base - run
	if s.base == s.height || s.base == s.slant || g.Level < item.MaxLevel && s.area() != math.Trunc(s.area()) {
		return sampleTriangle(g, unit)
	}
	return s
}

func sampleTrapezium(g *generator.Sampler, unit mensuration.Unit) slopedShape {
	s, run := sampleSlope(g, unit, 1)
	s.offset, s.top = run, mensuration.SampleLength(g, g.SelectByLevel(3, 5, 6), g.SelectByLevel(6, 9, 12))
	s.base = math.Ceil(run) + s.top + mensuration.SampleLength(g, 0, 3)
	if s.top == s.height || s.top == s.slant || s.base == s.height || g.Level < item.MaxLevel && s.area() != math.Trunc(s.area()) {
		return sampleTrapezium(g, unit)
	}
	return s
}

// sampleOnGrid returns a triangle, or else a parallelogram, whose vertices are grid points.
func sampleOnGrid(g *generator.Sampler, isTriangle bool) slopedShape {
	s := slopedShape{unit: mensuration.Centimetres, orientation: mensuration.SampleOrientation(g, 0)}
	s.base, s.height = mensuration.SampleLength(g, g.SelectByLevel(3, 7, 7), g.SelectByLevel(6, 9, 9)), mensuration.SampleLength(g, 3, g.SelectByLevel(4, 5, 5))
	s.offset = mensuration.SampleLength(g, 1, min(3, int(s.base)-1))
	if !isTriangle {
		s.top = s.base
	}
	if s.base == s.height || s.area() != math.Trunc(s.area()) {
		return sampleOnGrid(g, isTriangle)
	}
	return s
}

func (s slopedShape) isTriangle() bool      { return s.top == 0 }
func (s slopedShape) isParallelogram() bool { return s.top == s.base }
func (s slopedShape) isTrapezium() bool     { return !s.isTriangle() && !s.isParallelogram() }
func (s slopedShape) area() float64         { return (s.base + s.top) * s.height / 2 }

func (s slopedShape) name() string {
	switch {
	case s.isTriangle():
		return "triangle"
	case s.isParallelogram():
		return "parallelogram"
	}
	return "trapezium"
}

func (s slopedShape) vertices() string {
	if s.isTriangle() {
		return "ABD"
	}
	return "ABCD"
}

func (s slopedShape) outline() diagram.Outline {
	return slices.Compact(diagram.Outline{{0, 0}, {s.base, 0}, {s.offset + s.top, s.height}, {s.offset, s.height}})
}

func (s slopedShape) heightEnds() string {
	if s.offset == 0 {
		return "DA"
	}
	return "DH"
}

func (s slopedShape) slantEnds() string {
	if s.isTriangle() {
		return "BD"
	}
	return "AD"
}

// buildBareFigure returns s with no labels or marks.
func (s slopedShape) buildBareFigure() *diagram.Geometry {
	figure := s.orientation.BuildPolygon(s.vertices(), s.outline())
	if s.slant == 0 {
		return figure.WithGrid(diagram.GridPaper)
	}
	return figure
}

// labelBase labels ends, which lies along the base. If the height divides the base, a measuring line shows what the label covers.
func (s slopedShape) labelBase(figure *diagram.Geometry, ends string) *diagram.Geometry {
	if s.offset != 0 && s.slant > 0 {
		figure = figure.AddDimension(ends, "")
	}
	return labelSides(figure, s.unit, ends)
}

// buildHeightFigure returns s with its base and its height labelled, and the top of a trapezium.
func (s slopedShape) buildHeightFigure() *diagram.Geometry {
	figure := s.labelBase(s.buildBareFigure(), "AB")
	if s.isTrapezium() {
		figure = labelSides(figure, s.unit, "DC")
	}
	if s.offset == 0 {
		return labelSides(figure, s.unit, "DA").MarkRightAngles("BAD")
	}
	return figure.AddHeight("D", "AB", "H", s.unit.FormatLength(s.height))
}

// buildFigure returns s as a question shows it.
func (s slopedShape) buildFigure() *diagram.Geometry {
	if s.slant == 0 {
		return s.buildBareFigure()
	}
	return labelSides(s.buildHeightFigure(), s.unit, s.slantEnds())
}

// slideEnd returns a parallelogram whose end triangle has moved across, to make a rectangle.
func (s slopedShape) slideEnd() *diagram.Geometry {
	figure := s.orientation.AddPoints(s.buildHeightFigure(), "K", diagram.Outline{{s.base + s.offset, 0}})
	return labelSides(figure.AddPolygon("ABCD", diagram.Removed).AddPolygon("HBCD", diagram.Primary).AddPolygon("AHD", diagram.Removed).AddPolygon("BKC", diagram.Secondary), s.unit, "DC")
}

// addCopy returns a triangle or a trapezium beside a copy of it that is turned through a half turn. They make a parallelogram.
func (s slopedShape) addCopy(figure *diagram.Geometry) *diagram.Geometry {
	figure = s.orientation.AddPoints(figure, "F", diagram.Outline{{s.offset + s.top + s.base, s.height}})
	if s.isTriangle() {
		return figure.AddPolygon("BFD", diagram.Secondary)
	}
	return s.labelBase(s.orientation.AddPoints(figure, "E", diagram.Outline{{s.base + s.top, 0}}).AddPolygon("BEFC", diagram.Secondary), "BE")
}
