package shapes

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/angles"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineQuadrilateralProperties() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "quadrilateral-properties", Name: "Properties of quadrilaterals", Topic: item.Shapes, Year: 8,
		Description:    "Uses the angles and diagonals of special quadrilaterals, and proves their properties with congruent triangles.",
		Prerequisites:  []item.SkillID{"classify-quadrilaterals", "congruent-triangles", "angles-in-parallel-lines"},
		Codes:          generator.ParseCodes("AC9M8SP02", "8.G.A.5"),
		Misconceptions: []item.MisconceptionID{angles.EquatesSupplements, angles.SubtractsEqualAngle, assumesEqualDiagonals},
		HomeActivity: "Cross two straws at their middles, dot their four ends on paper and join the dots. Try equal straws, unequal straws, and crossing at " +
			"a right angle. Your child predicts each shape first. Then use string to check that a door's two diagonals are equal.",
		GenerateLesson: generator.NewLesson(declareQuadrilateralPropertiesLesson),
	},
		generator.NewTemplate("angle", "finding an angle of a special quadrilateral", generateQuadrilateralAngle).WithWeight(2),
		generator.NewTemplate("diagonal", "finding the length of a diagonal", generateDiagonalLength),
		generator.NewTemplate("select", "saying what is always true of a shape", generatePropertySelection).AtLevels(2, 3),
		generator.NewTemplate("proof", "proving a property with congruent triangles", generateProof).AtLevels(2, 3),
	)
}

// drawWithDiagonals returns p, unshaded, with its vertices named and its diagonals crossing at X.
func drawWithDiagonals(p polygon) *diagram.Geometry {
	return p.buildGeometry().AddPolygon("ABCD", diagram.Blank).AddIntersection("X", "AC", "BD").AddSegments("AC", "BD").ShowNames("ABCDX")
}

func generateQuadrilateralAngle(g *generator.Sampler) *generator.Draft {
	name := g.Pick(g.SelectByLevel([]string{parallelogram}, []string{parallelogram, rhombus, trapezium}, []string{parallelogram, rhombus, trapezium, kite})...)
	if name == kite {
		return generateKiteAngle(g)
	}
	base := 5*g.SampleInt(10, 14) + g.SelectByLevel(0, g.SampleInt(0, 4), g.SampleInt(1, 4))
	p, givenIndex := newParallelogram(18, 11, float64(base)), g.SampleInt(0, 3)
	unknownIndex := (givenIndex + g.Pick(1, 2, 2, 3)) % 4
	switch name {
	case rhombus:
		p = newParallelogram(14, 14, float64(base))
	case trapezium:
		p, givenIndex = newTrapezium(24, 10, float64(base), 80), g.Pick(0, 3)
		unknownIndex = 3 - givenIndex
	}
	sizes, corner := []int{base, 180 - base, base, 180 - base}, p.formatCorner(unknownIndex)
	given, degrees := sizes[givenIndex], sizes[unknownIndex]
	figure := p.markParallelSides(p.buildGeometry().AddPolygon("ABCD", diagram.Blank)).WithRotation(sampleTilt(g)).
		LabelAngle(p.formatCorner(givenIndex), generator.FormatDegrees(given)).ShadeAngles(diagram.Primary, p.formatCorner(givenIndex)).
		LabelAngle(corner, angles.UnknownLabel).ShadeAngles(diagram.Secondary, corner)
	highlighted, positions := figure.ShadeAngles(diagram.Highlighted, p.formatCorner(givenIndex), corner), []string{"co-interior", "opposite"}
	id, buggyDegrees := angles.ApplyOtherRelation(given, degrees == given)
	d := g.NewAngle(degrees, "This is a %s. Find angle y.", name).SetDiagram(figure).AddBuggyAnswer(id, generator.FormatDegrees(buggyDegrees)).
		SetFeedback(angles.EquatesSupplements, "These angles are at the two ends of one side, between parallel lines. One is acute and one is obtuse.").
		SetFeedback(angles.SubtractsEqualAngle, "That is the angle next to %d°. Angle y is in the opposite corner.", given).
		SetHint("See whether y is opposite the %d° angle, or next to it between two parallel sides.", given)
	if degrees == given {
		slices.Reverse(positions)
	}
	d.SetChoiceScaffold(positions, "What kind of pair are y and the %d° angle?", given).
		AddSolutionLine("The two angles are %s.", generator.FormatChoiceBlank(positions...)).IllustrateLine(highlighted)
	if degrees == given {
		d.AddSolutionLine("Opposite angles of a %s are equal, so y = {%d}°.", name, degrees)
	} else {
		d.AddSolutionLine("Between parallel sides, these add to 180°. So y = 180° − %d° = {%d}°.", given, degrees)
	}
	return d.IllustrateLine(highlighted.LabelAngle(corner, generator.FormatDegrees(degrees)))
}

func generateKiteAngle(g *generator.Sampler) *generator.Draft {
	bottom, top := 2*g.SampleInt(25, 33), 2*g.SampleInt(48, 58)
	p, rest, rotation := newKite(float64(bottom), float64(top)), 360-bottom-top, g.Pick(70, 90, 270)
	sizes := []int{bottom, rest / 2, top, rest / 2}
	if rest == 180 {
		return nil
	}
	draw := func(first, second angles.Mark) *diagram.Geometry {
		marks := []angles.Mark{{Label: generator.FormatDegrees(bottom), Tone: diagram.Primary}, first, {Label: generator.FormatDegrees(top), Tone: diagram.Primary}, second}
		return p.markEqualSides(angles.MarkCorners(p.buildGeometry(), sizes, marks)).WithRotation(rotation)
	}
	equal, solved := angles.Mark{Label: angles.UnknownLabel, Tone: diagram.Highlighted}, angles.Mark{Label: generator.FormatDegrees(rest / 2), Tone: diagram.Highlighted}
	return g.NewAngle(rest/2, "This is a kite. Find angle y.").SetDiagram(draw(angles.Mark{Label: angles.UnknownLabel, Tone: diagram.Secondary}, angles.Mark{})).
		SetHint("A kite is symmetrical, so the unmarked angle equals y. Take %d° and %d° from the angle sum first.", bottom, top).
		SetAngleScaffold(rest, "What do y and the unmarked angle add to?").
		AddSolutionLine("The kite's halves are congruent, so both unknown angles are y.").IllustrateLine(draw(equal, equal).AddDashedSegments("AC")).
		AddSolutionLine("Together they make 360° − %d° − %d° = {%d}°.", bottom, top, rest).IllustrateLine(draw(equal, equal)).
		AddSolutionLine("So y = %d° ÷ 2 = {%d}°.", rest, rest/2).IllustrateLine(draw(solved, solved))
}

func generateDiagonalLength(g *generator.Sampler) *generator.Draft {
	name, half := g.Pick(parallelogram, parallelogram, rhombus, rectangle), g.SampleInt(g.SelectByLevel(5, 6, 11), g.SelectByLevel(9, 12, 19))
	otherHalf, crossing := half+g.SampleInt(half/4+1, half/2+1), 120.0
	switch name {
	case rhombus:
		crossing = 90
	case rectangle:
		otherHalf = half
	}
	toA, toB := diagram.NewPolarVector(float64(otherHalf), 0), diagram.NewPolarVector(float64(half), crossing)
	rotation, p := toB.SubtractVector(toA).Direction(), polygon{toA, toB, toA.ScaleBy(-1), toB.ScaleBy(-1)}
	for index := range p {
		p[index] = p[index].RotateBy(-rotation)
	}
	figure := drawWithDiagonals(p).LabelSide("AX", formatLength(otherHalf))
	d := g.NewTyped(fmt.Sprint(2*half), "ABCD is a %s. How long is the diagonal BD?", name).SetUnit("cm")
	if name == rectangle {
		return d.SetDiagram(figure).SetHint("The diagonals cut each other in half, so use %d cm to find AC. Then compare a rectangle's two diagonals.", half).
			SetScaffold(fmt.Sprint(half), "How many centimetres long is XC?").
			AddSolutionLine("The diagonals cut each other in half, so AC is 2 × %d = {%d} cm.", half, 2*half).IllustrateLine(figure.LabelSide("XC", formatLength(half)).HighlightSides("AC")).
			AddSolutionLine("A rectangle's diagonals are equal, so BD is {%d} cm too.", 2*half).IllustrateLine(figure.HighlightSides("AC", "BD"))
	}
	figure = figure.LabelSide("BX", formatLength(half))
	halved := figure.LabelSide("XD", formatLength(half))
	return d.SetDiagram(figure).AddBuggyAnswer(assumesEqualDiagonals, fmt.Sprint(copyOtherDiagonal(otherHalf))).
		SetFeedback(assumesEqualDiagonals, "That is the length of AC. A %s that leans has one long diagonal and one short one.", name).
		SetHint("The diagonals of a %s cut each other in half. Decide whether %d cm or %d cm is part of BD.", name, otherHalf, half).
		SetScaffold(fmt.Sprint(half), "How many centimetres long is XD?").
		AddSolutionLine("The diagonals cut each other in half, so XD is {%d} cm, like BX.", half).IllustrateLine(halved.HighlightSides("XD")).
		AddSolutionLine("So BD is %d + %[1]d = {%d} cm.", half, 2*half).IllustrateLine(halved.HighlightSides("BD"))
}

const equalDiagonals = "equal diagonals"

// quadrilateralProperties has the shapes that always have each property.
var quadrilateralProperties = []struct {
	text  string
	names []string
}{
	{equalDiagonals, []string{rectangle}},
	{"perpendicular diagonals", []string{rhombus, kite}},
	{"diagonals that bisect each other", []string{parallelogram, rectangle, rhombus}},
	{"four equal sides", []string{rhombus}},
	{"four right angles", []string{rectangle}},
	{"a pair of equal opposite angles", []string{parallelogram, rectangle, rhombus, kite}},
}

func generatePropertySelection(g *generator.Sampler) *generator.Draft {
	name := g.Pick(parallelogram, rectangle, rhombus, kite)
	var correct, incorrect []string
	for _, property := range quadrilateralProperties {
		if slices.Contains(property.names, name) {
			correct = append(correct, property.text)
		} else {
			incorrect = append(incorrect, property.text)
		}
	}
	p := sampleQuadrilateral(g, name)
	figure := drawWithDiagonals(p).WithSummary("A typical " + name + ", with its diagonals.")
	d := g.NewSelectAll(correct, incorrect, "Tick everything that every %s has. To bisect is to cut in half.", name).SetModel(figure)
	if name != rectangle {
		d.AddBuggySelection(assumesEqualDiagonals, append(slices.Clone(correct), equalDiagonals)...).
			SetFeedback(assumesEqualDiagonals, "Picture a long, thin %s. Compare the lengths of its two diagonals.", name)
	}
	return d.SetHint("Sketch a long, thin %s, and draw both diagonals. Test each property on it.", name).
		SetChoiceScaffold(generator.ListYesNo(name == rectangle), "In a long, thin %s, are the two diagonals the same length?", name).
		AddSolutionLine("Test a %s that is not a special one. It does not have %s.", name, incorrect[0]).IllustrateLine(figure.HighlightSides("AC", "BD")).
		AddSolutionLine("Every %s has %s.", name, english.FormatList(correct...)).IllustrateLine(p.markRightAngles(p.markEqualSides(figure)))
}

func declareQuadrilateralPropertiesLesson(l *generator.LessonDraft) {
	p := newParallelogram(19, 11, float64(l.Pick(55, 60, 65)))
	plain := p.markParallelSides(p.buildGeometry().AddPolygon("ABCD", diagram.Blank)).ShowNames("ABCD")
	cut := plain.AddSegments("AC").MarkEqualAngles(1, "BAC", "DCA").MarkEqualAngles(2, "BCA", "DAC")
	withDiagonals := func(name string) *diagram.Geometry {
		return drawWithDiagonals(sampleQuadrilateral(l.Sampler, name)).MarkEqualSides(1, "AX", "XC")
	}
	l.AddMeaning("A diagonal cuts a quadrilateral into triangles, and they explain its properties.").
		Explore("Follow the reasoning, one step at a time.",
			generator.NewView("Cut it", cut, "The sides are parallel, so these alternate angles are equal."),
			generator.NewView("Compare", cut.AddPolygon("ABC", diagram.Primary).AddPolygon("CDA", diagram.Secondary), "With AC shared, the triangles are congruent by AAS."),
			generator.NewView("Conclude", p.markEqualSides(plain).MarkEqualAngles(1, "ABC", "CDA"), "So a parallelogram's opposite sides and opposite angles are equal."),
			generator.NewView("Diagonals", withDiagonals(parallelogram).MarkEqualSides(2, "BX", "XD"), "Congruent triangles also show that its diagonals cut each other in half."),
			generator.NewView("Rectangle", withDiagonals(rectangle).MarkEqualSides(1, "BX", "XD"), "In a rectangle, the diagonals are equal as well."),
			generator.NewView("Rhombus", withDiagonals(rhombus).MarkEqualSides(2, "BX", "XD").MarkRightAngles("AXB"), "In a rhombus, they cross at right angles. So do a kite's.")).
		AddLine("To prove a property, find two congruent triangles. Their matching parts must be equal.")
	l.AddWorkedExample(generateQuadrilateralAngle)

	leaning := drawWithDiagonals(newParallelogram(19, 11, 45))
	l.AddMisconception(assumesEqualDiagonals, "Must the diagonals of a parallelogram be equal?").
		Contrast(
			generator.NewClaim(leaning.HighlightSides("AC", "BD"), "No. In this one, AC is longer than BD."),
			generator.NewClaim(drawWithDiagonals(newParallelogram(19, 11, 90)).HighlightSides("AC", "BD"), "Yes. They are equal in this one, so they always are.")).
		AddLine("A rectangle is a special case. One example that fails shows that a property is not always true.")
	l.AddFadedExample(generateDiagonalLength, 1)
	l.AddFadedExample(generateQuadrilateralAngle, 2)
}
