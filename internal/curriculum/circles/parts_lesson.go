package circles

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func declarePartsOfACircleLesson(l *generator.LessonDraft) {
	direction := mensuration.SampleLength(l.Sampler, 0, 3) * 15
	radii := circleParts[0].highlightPart(direction, 0).AddPolarPoint("C", "O", 5, direction+110).AddPolarPoint("D", "O", 5, direction+230).AddSegments("OC", "OD").MarkEqualSides(1, "OA", "OC", "OD")
	c := newCircle(l.Sampler, mensuration.SampleLength(l.Sampler, 3, 9), mensuration.Centimetres, false)
	l.AddMeaning("Every point on a circle is the same distance from its centre.").
		Explore("Tap each name to see that part.",
			generator.NewView("Radius", radii, "A radius goes from the centre to the edge. All the radii of a circle are equal."),
			generator.NewView("Diameter", circleParts[1].highlightPart(direction, 0).MarkEqualSides(1, "OA", "OB"), "A diameter goes right across, through the centre. It is two radii long."),
			generator.NewView("Chord", circleParts[3].highlightPart(direction, 120), "A chord joins two points on the edge. This one misses the centre."),
			generator.NewView("Circumference", circleParts[2].highlightPart(direction, 0), "The circumference is the whole way around: the circle's perimeter."),
			generator.NewView("Arc and sector", circleParts[5].highlightPart(direction, 105).HighlightCurve(1, "arc").ShadeArc(1, diagram.Primary, "sector"), "An arc is part of the edge. A sector is a slice between two radii.")).
		AddLine("The radius sets the size of a circle. The diameter is always twice as long.").
		Ask(mensuration.BuildLessonQuestion(c.showRadius().AddDashedSegments("OB"), c.diameter(), c.unit, fmt.Sprintf("A circle has %s. What is its diameter?", c.describeGiven()), "The dashed line is another radius.")).
		AddLine("Two radii make a diameter: 2 × %v = %v cm.", c.radius, c.diameter()).Illustrate(c.showDiameter())
	l.Level = 2
	l.AddWorkedExample(generateCircleRow)

	plate := circle{radius: mensuration.SampleLength(l.Sampler, 11, 14), unit: mensuration.Centimetres}
	l.AddMisconception(SwapsRadiusAndDiameter, "A plate is %v cm across. What is its radius?", plate.diameter()).
		Contrast(
			generator.NewClaim(plate.showRadius().HighlightSides("OA"), "I went from the centre to the edge. It is %v cm.", plate.radius),
			generator.NewClaim(plate.showDiameter().HighlightSides("AB"), "I went from edge to edge. It is %v cm.", plate.diameter())).
		AddLine("Edge to edge through the centre is the diameter.").
		AddLine("A radius is like one spoke of a wheel: %v ÷ 2 = %v cm.", plate.diameter(), plate.radius)
	l.AddFadedExample(generateRadiusOrDiameter, 1)
	l.Level = item.MaxLevel
	l.AddFadedExample(generateCircleRow, 2)
}
