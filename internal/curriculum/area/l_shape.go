package area

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// lShape is the polygon ABCDEF: a rectangle with one corner removed. AB is its width and FA its height. EF is the width of
// its upright arm, and BC the height of its level arm. CD and DE are the sides of the missing corner.
type lShape struct {
	width, height, armWidth, armHeight float64
	unit                               mensuration.Unit
	orientation                        mensuration.Orientation
}

const lShapeVertices = "ABCDEF"

func sampleLShape(g *generator.Sampler, unit mensuration.Unit) lShape {
	width := g.SampleInt(g.SelectByLevel(7, 10, 14), g.SelectByLevel(9, 13, 20))
	height := g.SampleInt((3*width+4)/5, width-1)
	sampleArm := func(length int) float64 {
		return float64(g.SampleMatching(max(2, (length+3)/4), max(3, 2*length/3), func(arm int) bool { return 2*arm != length }))
	}
	shape := lShape{float64(width), float64(height), sampleArm(width), sampleArm(height), unit, mensuration.SampleOrientation(g, 0, g.SelectByLevel(0, 180, 180))}
	if shape.cornerHeight() < 2 {
		return sampleLShape(g, unit)
	}
	return shape
}

func (s lShape) cornerWidth() float64  { return s.width - s.armWidth }
func (s lShape) cornerHeight() float64 { return s.height - s.armHeight }

func (s lShape) outline() diagram.Outline {
	return diagram.Outline{{0, 0}, {s.width, 0}, {s.width, s.armHeight}, {s.armWidth, s.armHeight}, {s.armWidth, s.height}, {0, s.height}}
}

// buildFigure returns s with the lengths of labelledSides.
func (s lShape) buildFigure(labelledSides ...string) *diagram.Geometry {
	return labelSides(s.orientation.BuildPolygon(lShapeVertices, s.outline()), s.unit, labelledSides...)
}

// listLabelledSides returns the sides that a question at the level of g labels, and those that it leaves to be found.
func listLabelledSides(g *generator.Sampler) (labelled, missing []string) {
	sides := g.SelectByLevel([]string{"AB", "FA", "BC", "EF", "CD", "DE"}, []string{"AB", "FA", "BC", "EF", "CD", "DE"}, []string{"AB", "FA", "CD", "DE", "EF", "BC"})
	labelledCount := g.SelectByLevel(5, 4, 4)
	return sides[:labelledCount], sides[labelledCount:]
}

// sideDifference is how a short side of an lShape is found: it is longSide minus otherSide, both of which are parallel to it.
type sideDifference struct {
	side, longSide, otherSide       string
	length, longLength, otherLength float64
	// direction is "horizontal" or "vertical".
	direction string
}

// findDifference returns how side, which is one of the four short sides, is found.
func (s lShape) findDifference(side string) sideDifference {
	difference := sideDifference{side, "FA", "BC", s.cornerHeight(), s.height, s.armHeight, "vertical"}
	if side == "CD" || side == "EF" {
		difference = sideDifference{side, "AB", "EF", s.cornerWidth(), s.width, s.armWidth, "horizontal"}
	}
	if side == difference.otherSide {
		difference.otherSide = map[string]string{"BC": "DE", "EF": "CD"}[side]
		difference.length, difference.otherLength = difference.otherLength, difference.length
	}
	return difference
}

func (f sideDifference) highlightSides(figure *diagram.Geometry) *diagram.Geometry {
	return figure.HighlightSides(f.side, f.longSide, f.otherSide)
}

// explainMissingSides adds help and a solution line for each of missing, and returns figure with those sides labelled.
func (s lShape) explainMissingSides(d *generator.Draft, figure *diagram.Geometry, missing []string) *diagram.Geometry {
	first := s.findDifference(missing[0])
	asked := first.highlightSides(figure).LabelSide(first.side, diagram.Unknown)
	d.SetHint("Find the missing lengths first. The two short %s sides add up to %s.", first.direction, s.unit.FormatLength(first.longLength)).IllustrateHint(asked).
		SetScaffold(mensuration.FormatNumber(first.length), "How long is the side with the question mark, in %s?", s.unit).IllustrateScaffold(asked)
	for _, side := range missing {
		difference := s.findDifference(side)
		figure = labelSides(figure, s.unit, side)
		d.AddSolutionLine("The missing %s side is %v − %v = {%v} %s.", difference.direction, difference.longLength, difference.otherLength, difference.length, s.unit).
			IllustrateLine(difference.highlightSides(figure))
	}
	return figure
}

// cutDown returns a copy of figure, which shows s, cut into the upright arm AGEF and the rest, GBCD.
func (s lShape) cutDown(figure *diagram.Geometry) *diagram.Geometry {
	return s.orientation.AddPoints(figure, "G", diagram.Outline{{s.armWidth, 0}}).AddDashedSegments("DG").ShadeRegion("GBCD", diagram.Secondary)
}

// listPartAreas returns the areas of the two rectangles of cutDown.
func (s lShape) listPartAreas() (upright, rest float64) {
	return s.armWidth * s.height, s.cornerWidth() * s.armHeight
}

// labelParts returns cutDown of figure, with the area of each rectangle.
func (s lShape) labelParts(figure *diagram.Geometry) *diagram.Geometry {
	upright, rest := s.listPartAreas()
	return s.cutDown(figure).ShadeRegion("AGEF", diagram.Primary).LabelPolygon("AGEF", mensuration.FormatNumber(upright)).LabelPolygon("GBCD", mensuration.FormatNumber(rest))
}
