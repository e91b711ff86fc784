package area

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func declareCompositeShapesLesson(l *generator.LessonDraft) {
	s := sampleGable(l.Sampler, mensuration.Metres)
	parts := s.split().ShadeRegion("CED", diagram.Secondary)
	cut := sampleLShape(l.Sampler, mensuration.Metres)
	whole, corner := cut.width*cut.height, cut.cornerWidth()*cut.cornerHeight()/2
	cutFigure := cut.orientation.AddPoints(cut.orientation.BuildPolygon("ABCEF", slices.Delete(cut.outline(), 3, 4)), "K", diagram.Outline{{cut.width, cut.height}}).AddPolygon("CKE", diagram.Removed)
	l.AddMeaning("A composite shape is made from simpler ones.").
		Explore("There is no formula for this wall. Look for shapes that have one.",
			generator.NewView("The wall", s.buildBareFigure(), "It has five sides, so it is not a rectangle or a triangle."),
			generator.NewView("Split it", parts, "One cut makes a rectangle and a triangle."),
			generator.NewView("Area", parts.ShadeRegion("ABCD", diagram.Primary).LabelPolygon("ABCD", s.unit.FormatArea(s.wallArea())),
				"Add the rectangle and the triangle: %v + %v = %v m².", s.wallArea(), s.roofArea(), s.wallArea()+s.roofArea()),
			generator.NewView("Perimeter", s.buildBareFigure().HighlightSides(listSideNames("ABCED")...), "The perimeter is the outside edge only. The cut is not part of it.")).
		AddLine("Add the areas of parts that are joined. Subtract the area of a part that is cut away.").
		Ask(mensuration.BuildLessonQuestion(labelSides(cutFigure, cut.unit, "AB", "FA"), whole-corner, cut.unit.Squared(),
			fmt.Sprintf("A triangle of %v m² is cut from this rectangle. What is the area that is left?", corner), "Find the area of the whole rectangle, then subtract.")).
		AddLine("Subtract the triangle: %v × %v − %v = %v m².", cut.width, cut.height, corner, whole-corner)
	l.AddWorkedExample(generateJoinedArea)

	t := sampleGable(l.Sampler, mensuration.Metres)
	height := t.wallHeight + t.rise
	l.AddMisconception(UsesSurroundingRectangle, "This wall is %v m wide and %v m high at its peak. What is its area?", t.width(), height).
		Contrast(
			generator.NewClaim(t.split().ShadeRegion("CED", diagram.Secondary), "I added two parts: %v + %v = %v m².", t.wallArea(), t.roofArea(), t.wallArea()+t.roofArea()),
			generator.NewClaim(t.buildMeasuredFigure().AddPoint("U", 0, height).AddPolygon("ABTU", diagram.Removed), "I multiplied: %v × %v = %v m².", t.width(), height, t.width()*height)).
		AddLine("Width times height includes two triangles of sky.").
		AddLine("That formula is only for rectangles. Split any other shape first.")
	l.AddFadedExample(generateGablePerimeter, 1)
	l.AddFadedExample(generateCutCornerArea, 2)
}
