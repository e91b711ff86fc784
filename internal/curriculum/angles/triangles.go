package angles

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineAnglesInTriangles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "angles-in-triangles", Name: "Angles in a triangle", Topic: item.Angles, Year: 7,
		Description:    "Uses a triangle's 180° to find missing angles, including those of isosceles triangles and exterior angles.",
		Prerequisites:  []item.SkillID{"angles-on-a-line"},
		Codes:          generator.ParseCodes("AC9M7M05", "8.G.A.5"),
		Misconceptions: []item.MisconceptionID{UsesOtherTotal, SkipsRightAngle, equatesWrongPair},
		HomeActivity: "Each cut out any triangle, colour its three corners and tear them off. Fit the corners together along the edge of the table. " +
			"Ask why both sets make a straight line. Then name two angles of a triangle, and have your child find the third.",
		GenerateLesson: generator.NewLesson(declareAnglesInTrianglesLesson),
	},
		generator.NewTemplate("third", "finding the third angle of a triangle", generateThirdAngle).WithWeight(2),
		generator.NewTemplate("possible", "deciding whether angles make a triangle", generatePossibleTriangle),
		generator.NewTemplate("isosceles", "finding angles in isosceles triangles", generateIsoscelesAngle).AtLevels(2, 3),
		generator.NewTemplate("exterior", "finding an exterior angle", generateExteriorAngle).AtLevels(2, 3),
	)
}

// minCornerSize is the smallest angle of a triangle that has room for its label.
const minCornerSize = 30

// MarkCorners returns polygon, unshaded, with marks on its vertices from A.
func MarkCorners(polygon *diagram.Geometry, sizes []int, marks []Mark) *diagram.Geometry {
	vertices := diagram.GeometryNames[:len(sizes)]
	polygon = polygon.AddPolygon(vertices, diagram.Blank)
	for index, mark := range marks {
		corner := diagram.FormatCornerName(vertices, index)
		if mark != (Mark{}) {
			polygon = polygon.LabelAngle(corner, mark.Label).ShadeAngles(mark.Tone, corner)
		}
		if mark != (Mark{}) && sizes[index] == rightAngle {
			polygon = polygon.MarkRightAngles(corner)
		}
	}
	return polygon
}

func buildTriangle(sizes []int, marks ...Mark) *diagram.Geometry {
	return MarkCorners(diagram.NewTriangleFromAngles(float64(sizes[0]), float64(sizes[1])), sizes, marks)
}

// sampleRotation returns no rotation at level 1, and then more.
func sampleRotation(g *generator.Sampler) int {
	return g.SelectByLevel(0, g.Pick(0, 0, 15, 180), g.Pick(-25, 20, 160, 200))
}

func generateThirdAngle(g *generator.Sampler) *generator.Draft {
	sizes, rotation := SampleSizes(g, straightAngle, 3, minCornerSize, g.SampleOneIn(3)), sampleRotation(g)
	draw := func(marks []Mark) diagram.Source { return buildTriangle(sizes, marks...).WithRotation(rotation) }
	return Sum{Subject: "Angles in a triangle", Sizes: sizes, UnknownIndexes: []int{g.SampleInt(0, 2)}, Draw: draw}.Generate(g, "Find angle y in this triangle.")
}

func generatePossibleTriangle(g *generator.Sampler) *generator.Draft {
	sets, options := sampleAngleSets(g, 3, minCornerSize)
	return g.NewChoice(options, "Which of these could be the three angles of a triangle?").
		AddBuggyAnswer(UsesOtherTotal, options[1]).
		SetFeedback(UsesOtherTotal, "%s = 360°, a full turn. The corners of a triangle fit along a straight line.", formatAddition(sets[1])).
		SetHint("Every triangle's angles have the same total. Add each set, starting with %s.", formatAddition(sets[g.SampleInt(2, 3)])).
		SetAngleScaffold(straightAngle, "What do the angles in a triangle add to?").
		AddSolutionLine("Angles in a triangle add to 180°. Add each set to check.").
		AddSolutionLine("%s = %d°, so those cannot make a triangle.", formatAddition(sets[2]), addSizes(sets[2])).
		AddSolutionLine("%s = 180°, so %s can.", formatAddition(sets[0]), options[0]).IllustrateLine(buildTriangle(sets[0], labelSizes(sets[0]...)...))
}

func generateIsoscelesAngle(g *generator.Sampler) *generator.Draft {
	base := sampleMultiple(g, 32, 74, g.SelectByLevel(5, 5, 1))
	apex, isApexGiven, rotation := straightAngle-2*base, g.SampleOneIn(2), sampleRotation(g)
	if apex == rightAngle || max(apex-base, base-apex) < 12 {
		return nil
	}
	draw := func(marks ...Mark) *diagram.Geometry {
		return buildTriangle([]int{base, base, apex}, marks...).MarkEqualSides(1, "AC", "BC").WithRotation(rotation)
	}
	unknown, apexMark, baseMark := Mark{UnknownLabel, diagram.Secondary}, Mark{generator.FormatDegrees(apex), diagram.Primary}, Mark{generator.FormatDegrees(base), diagram.Primary}
	degrees, given, asked := apex, base, draw(baseMark, Mark{}, unknown)
	if isApexGiven {
		degrees, given, asked = base, apex, draw(unknown, Mark{}, apexMark)
	}
	d := g.NewAngle(degrees, "The marked sides are equal. Find angle y.").SetDiagram(asked).
		SetFeedback(equatesWrongPair, "The angle between the two marked sides is the odd one out. The other two are the equal pair.").
		SetHint("The angles opposite the marked sides are equal. Decide whether %d° is one of that pair.", given)
	if isApexGiven || given%2 == 0 {
		d.AddBuggyAnswer(equatesWrongPair, generator.FormatDegrees(solveWithWrongPair(given, isApexGiven)))
	}
	solvedBase := Mark{baseMark.Label, diagram.Highlighted}
	if isApexGiven {
		equal := Mark{UnknownLabel, diagram.Highlighted}
		return d.SetAngleScaffold(2*base, "What do the other two angles add to, once you take away %d°?", apex).
			AddSolutionLine("The angles opposite the equal sides are both y. Together they make 180° − %d° = {%d}°.", apex, 2*base).IllustrateLine(draw(equal, equal, apexMark)).
			AddSolutionLine("So y = %d° ÷ 2 = {%d}°.", 2*base, base).IllustrateLine(draw(solvedBase, solvedBase, apexMark))
	}
	return d.SetAngleScaffold(base, "How big is the angle that has no mark?").
		AddSolutionLine("The angles opposite the equal sides are equal. Together they make %d° + %[1]d° = {%d}°.", base, 2*base).IllustrateLine(draw(solvedBase, solvedBase, unknown)).
		AddSolutionLine("So y = 180° − %d° = {%d}°.", 2*base, apex).IllustrateLine(draw(baseMark, baseMark, Mark{apexMark.Label, diagram.Highlighted}))
}

func generateExteriorAngle(g *generator.Sampler) *generator.Draft {
	sizes := SampleSizes(g, straightAngle, 3, 35, false)
	if slices.Contains(sizes, rightAngle) {
		return nil
	}
	inner, degrees, marks := sizes[1], straightAngle-sizes[1], labelSizes(sizes...)
	marks[1], marks[2].Tone = Mark{}, diagram.Primary
	figure := buildTriangle(sizes, marks...).AddPointAlong("D", "AB", 1.45).AddSegments("BD").
		LabelAngle("CBD", UnknownLabel).ShadeAngles(diagram.Secondary, "CBD").WithRotation(g.SelectByLevel(0, 0, g.Pick(0, 15, 180)))
	withInner := figure.LabelAngle("ABC", generator.FormatDegrees(inner)).ShadeAngles(diagram.Highlighted, "ABC")
	return g.NewAngle(degrees, "One side of the triangle is extended in a straight line. Find angle y.").SetDiagram(figure).
		SetHint("Use %d° and %d° to find the third angle inside the triangle. It is on a straight line with y.", sizes[0], sizes[2]).
		SetAngleScaffold(inner, "How big is the third angle inside the triangle?").IllustrateScaffold(figure.LabelAngle("ABC", diagram.Unknown).ShadeAngles(diagram.Highlighted, "ABC")).
		AddSolutionLine("Angles in a triangle add to 180°, so the third is 180° − %d° − %d° = {%d}°.", sizes[0], sizes[2], inner).IllustrateLine(withInner).
		AddSolutionLine("It is on a straight line with y, so y = 180° − %d° = {%d}°.", inner, degrees).
		IllustrateLine(withInner.LabelAngle("CBD", generator.FormatDegrees(degrees)).ShadeAngles(diagram.Highlighted, "CBD")).
		AddSolutionLine("That is the sum of the two far angles: %d° + %d° = %d°.", sizes[0], sizes[2], degrees)
}

func declareAnglesInTrianglesLesson(l *generator.LessonDraft) {
	sizes := []int{l.Pick(40, 45, 50), l.Pick(60, 70, 75), 0}
	sizes[2] = straightAngle - addSizes(sizes)
	marks := labelSizes(sizes...)
	triangle := buildTriangle(sizes, marks...)
	ruled := triangle.AddPolarPoint("D", "C", 6, 180).AddPolarPoint("E", "C", 6, 0).AddSegments("DE").MarkParallel(1, "DE", "AB")
	first := ruled.LabelAngle("DCA", marks[0].Label).ShadeAngles(marks[0].Tone, "DCA")
	l.AddMeaning("The three angles of any triangle fit along a straight line.").
		Explore("Move the corners together, one at a time.",
			generator.NewView("Triangle", triangle, "The angles are %s.", english.FormatList(formatSizes(sizes)...)),
			generator.NewView("Add a line", ruled, "Draw a line through one corner, parallel to the opposite side."),
			generator.NewView("Move one", first, "The %d° corner fits here exactly. These are alternate angles.", sizes[0]),
			generator.NewView("Move both", first.LabelAngle("BCE", marks[1].Label).ShadeAngles(marks[1].Tone, "BCE"),
				"All three lie on the straight line: %d° + %d° + %d° = 180°.", sizes[0], sizes[2], sizes[1])).
		AddLine("You can do this with any triangle, so the angles in a triangle always add to 180°.")
	l.AddWorkedExample(generateThirdAngle)

	apex := l.Pick(30, 40, 50)
	base := (straightAngle - apex) / 2
	drawClaim := func(labels ...int) *diagram.Geometry {
		return buildTriangle([]int{base, base, apex}, labelSizes(labels...)...).MarkEqualSides(1, "AC", "BC")
	}
	l.AddMisconception(equatesWrongPair, "Two equal sides of a triangle meet at %d°. Find the other two angles.", apex).
		Contrast(
			generator.NewClaim(drawClaim(base, base, apex), "They are the equal pair: %d° and %[1]d°.", base),
			generator.NewClaim(diagram.AsMistake(drawClaim(apex, straightAngle-2*apex, apex)), "One matches it: %d° and %d°.", apex, straightAngle-2*apex)).
		AddLine("Fold the triangle so that its equal sides meet. The two angles opposite those sides match.").
		AddLine("They share 180° − %d° = %d°, so each is %d°.", apex, 2*base, base)
	l.AddFadedExamples(generateThirdAngle)
}
