package angles

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

func declareParallelLinesLesson(l *generator.LessonDraft) {
	plain := sampleTransversal(l.Sampler, coInterior)
	trace := func(first, second int) *diagram.Geometry {
		t := plain
		t.first, t.second = first, second
		return t.showSize(first, diagram.Primary).showSize(second, diagram.Secondary).traceArms()
	}
	oneCrossing := plain
	for index := range 4 {
		oneCrossing = oneCrossing.showSize(index, []diagram.Tone{diagram.Primary, diagram.Secondary}[index%2])
	}
	l.AddMeaning("Parallel lines point the same way, so a line crosses both at the same angle.").
		Explore("The crossing line is called a transversal. Compare the angles at its two crossings.",
			generator.NewView("One crossing", oneCrossing.figure, "Slide this crossing down the transversal, and it fits the other one exactly."),
			generator.NewView("Corresponding", trace(3, 7), "Angles in matching corners are equal. Their arms make an F."),
			generator.NewView("Alternate", trace(2, 4), "Between the lines, on opposite sides, the angles are equal. Their arms make a Z."),
			generator.NewView("Co-interior", trace(3, 4), "Between the lines, on the same side, they make a C. %d° + %d° = 180°", plain.computeSize(3), plain.computeSize(4))).
		AddLine("Corresponding angles are equal, and so are alternate angles. Co-interior angles add to 180°.").
		Ask(generatePairName).AddLine("Name the pair first. Its name tells you which rule to use.")
	l.AddWorkedExample(generatePairedAngle)

	t := sampleTransversal(l.Sampler, coInterior)
	given := t.computeSize(t.first)
	t = t.showSize(t.first, diagram.Primary)
	l.AddMisconception(EquatesSupplements, "The lines are parallel. Find the angle that is co-interior with %d°.", given).
		Contrast(
			generator.NewClaim(t.showSize(t.second, diagram.Secondary).figure, "The two add to 180°, so it is %d°.", t.computeSize(t.second)),
			generator.NewClaim(diagram.AsMistake(t.markAngle(t.second, generator.FormatDegrees(given), diagram.Secondary).figure), "Pairs in parallel lines are equal, so it is %d°.", given)).
		AddLine("One angle is acute and the other is obtuse, so they cannot be equal. They add to 180°.")
	l.AddFadedExamples(generatePairedAngle)
}
