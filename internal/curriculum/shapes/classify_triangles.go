package shapes

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/angles"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineClassifyTriangles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "classify-triangles", Name: "Classifying triangles", Topic: item.Shapes, Year: 7,
		Description:    "Classifies triangles by their sides and angles, and decides whether three lengths can make one.",
		Prerequisites:  []item.SkillID{"name-shapes", "angles-in-triangles"},
		Codes:          generator.ParseCodes("AC9M7SP02", "4.G.A.2", "7.G.A.2"),
		Misconceptions: []item.MisconceptionID{renamesTiltedShape, namesByAcuteAngle, acceptsFlatTriangle},
		HomeActivity: "Snap dry spaghetti into pieces of 4, 5, 5, 5, 8 and 12 cm. Your child picks three, predicts whether they will make a triangle, " +
			"then tries it. Name each triangle twice: once by its sides, and once by its largest angle.",
		GenerateLesson: generator.NewLesson(declareClassifyTrianglesLesson),
	},
		generator.NewTemplate("sides", "naming a triangle by its sides", generateNameBySides),
		generator.NewTemplate("angles", "naming a triangle by its angles", generateNameByAngles),
		generator.NewTemplate("both", "naming a triangle in both ways", generateFullTriangleName).WithWeight(2),
		generator.NewTemplate("lengths", "deciding whether lengths make a triangle", generatePossibleLengths),
	)
}

// The names of triangles.
const (
	equilateral, isosceles, scalene        = "equilateral", "isosceles", "scalene"
	acuteAngled, rightAngled, obtuseAngled = "acute-angled", "right-angled", "obtuse-angled"
)

func formatLength(centimetres int) string { return fmt.Sprintf("%d cm", centimetres) }

// drawWithLengths returns the triangle ABC with the lengths of AB, BC and CA.
func drawWithLengths(sides []int) *diagram.Geometry {
	return diagram.NewTriangleFromSides(float64(sides[0]), float64(sides[1]), float64(sides[2])).
		LabelSide("AB", formatLength(sides[0])).LabelSide("BC", formatLength(sides[1])).LabelSide("CA", formatLength(sides[2]))
}

// drawWithAngles returns the triangle ABC with angles of sizes, of which the first labelCount are labelled.
func drawWithAngles(sizes []int, labelCount int) *diagram.Geometry {
	var marks []angles.Mark
	for _, size := range sizes[:labelCount] {
		marks = append(marks, angles.Mark{Label: generator.FormatDegrees(size), Tone: diagram.Primary})
	}
	return angles.MarkCorners(diagram.NewTriangleFromAngles(float64(sizes[0]), float64(sizes[1])), sizes, marks)
}

// nameByEqualCount returns the name of a triangle whose sides, or angles, are measures, and how many of them are equal.
func nameByEqualCount(measures []int) (name, equalCount string) {
	distinctCount := len(slices.Compact(slices.Sorted(slices.Values(measures))))
	return []string{equilateral, isosceles, scalene}[distinctCount-1], []string{"all three", "two", "none"}[distinctCount-1]
}

func nameByLargestAngle(sizes []int) string {
	switch largest := slices.Max(sizes); {
	case largest < 90:
		return acuteAngled
	case largest == 90:
		return rightAngled
	}
	return obtuseAngled
}

func generateNameBySides(g *generator.Sampler) *generator.Draft {
	side := g.SampleInt(g.SelectByLevel(5, 6, 13), g.SelectByLevel(12, 15, 30))
	other := side + g.Pick(-1, 1)*g.SampleInt(2, side*2/5)
	sides := g.Pick([]int{side, side, side}, []int{other, side, side}, []int{other, side, side}, []int{other, side, (side + other) / 2})
	name, equalCount := nameByEqualCount(sides)
	figure, options := drawWithLengths(sides).WithRotation(sampleTilt(g)), generator.ListKeyFirst(name, equilateral, isosceles, scalene)
	counts := generator.ListKeyFirst(equalCount, "all three", "two", "none")
	d := g.NewChoice(options, "What is the best name for this triangle?").SetDiagram(figure)
	if buggyName := renameOnCorner(name); buggyName != name && figure.Rotation != 0 {
		d.AddBuggyAnswer(renamesTiltedShape, buggyName).SetFeedback(renamesTiltedShape, "It looks lopsided because it is turned. Go by the lengths: look for %d cm.", side)
	}
	return d.SetHint("Compare %d cm, %d cm and %d cm. The name depends on how many are equal.", sides[0], sides[1], sides[2]).
		SetChoiceScaffold(counts, "How many of the sides are equal?").
		AddSolutionLine("Compare the sides: %s of them are equal.", generator.FormatChoiceBlank(counts...)).IllustrateLine(polygon(figure.Points).markEqualSides(figure).AddPolygon("ABC", diagram.Highlighted)).
		AddSolutionLine("So the triangle is %s.", generator.FormatChoiceBlank(options...))
}

// sampleTriangleAngles returns the angles of a triangle of a random kind, with the largest last.
func sampleTriangleAngles(g *generator.Sampler, isIsosceles bool) []int {
	for {
		largest := g.Pick(g.SampleInt(66, 84), 90, g.SampleInt(96, 118))
		largest -= largest % g.SelectByLevel(5, 2, 2)
		first := g.SampleInt(30, 150-largest)
		first -= first % g.SelectByLevel(5, 1, 1)
		if isIsosceles {
			first = (180 - largest) / 2
		}
		sizes := []int{first, 180 - largest - first, largest}
		if name, _ := nameByEqualCount(sizes); (name == isosceles) == isIsosceles && slices.Max(sizes) == largest {
			return sizes
		}
	}
}

// startAngleNaming returns a triangle of sizes, with its largest angle unlabelled after level 1, and then with it highlighted.
func startAngleNaming(g *generator.Sampler, sizes []int) (asked, solved *diagram.Geometry) {
	// An upright obtuse triangle would be too narrow for its labels.
	rotation := g.SelectByLevel(0, g.Pick(0, 15, 180), g.Pick(-20, 25, 160, 200))
	return drawWithAngles(sizes, g.SelectByLevel(3, 2, 2)).WithRotation(rotation), drawWithAngles(sizes, 3).ShadeAngles(diagram.Highlighted, "BCA").WithRotation(rotation)
}

// explainLargestAngle adds the help that finds the largest of sizes, which is the last.
func explainLargestAngle(g *generator.Sampler, d *generator.Draft, sizes []int, solved *diagram.Geometry) *generator.Draft {
	d.SetFeedback(namesByAcuteAngle, "Every triangle has at least two acute angles. It is named after its largest angle.").
		SetAngleScaffold(sizes[2], "How big is the largest angle?")
	if g.Level == 1 {
		return d.SetHint("Find the largest of %d°, %d° and %d°, and compare it with 90°.", sizes[0], sizes[2], sizes[1]).
			AddSolutionLine("The largest angle is {%d}°.", sizes[2]).IllustrateLine(solved)
	}
	return d.SetHint("Use %d° and %d° to find the third angle. Compare the largest angle with 90°.", sizes[0], sizes[1]).
		AddSolutionLine("The third angle is 180° − %d° − %d° = {%d}°. It is the largest.", sizes[0], sizes[1], sizes[2]).IllustrateLine(solved)
}

func generateNameByAngles(g *generator.Sampler) *generator.Draft {
	sizes := sampleTriangleAngles(g, false)
	asked, solved := startAngleNaming(g, sizes)
	options := generator.ListKeyFirst(nameByLargestAngle(sizes), acuteAngled, rightAngled, obtuseAngled)
	d := g.NewChoice(options, "Name this triangle by its angles.").SetDiagram(asked).AddBuggyAnswer(namesByAcuteAngle, nameByAnyAcuteAngle())
	return explainLargestAngle(g, d, sizes, solved).AddSolutionLine("Compare that with 90°. The triangle is %s.", generator.FormatChoiceBlank(options...))
}

func generateFullTriangleName(g *generator.Sampler) *generator.Draft {
	sizes := sampleTriangleAngles(g, g.SampleOneIn(2))
	asked, solved := startAngleNaming(g, sizes)
	sideName, equalCount := nameByEqualCount(sizes)
	angleName := nameByLargestAngle(sizes)
	otherSideName, otherAngleName := generator.ListKeyFirst(sideName, isosceles, scalene)[1], generator.ListKeyFirst(angleName, acuteAngled, g.Pick(rightAngled, obtuseAngled))[1]
	options := []string{angleName + " " + sideName, angleName + " " + otherSideName, otherAngleName + " " + sideName, otherAngleName + " " + otherSideName}
	d := g.NewChoice(options, "Name this triangle by its angles and its sides.").SetDiagram(asked).AddBuggyAnswer(namesByAcuteAngle, nameByAnyAcuteAngle()+" "+sideName)
	return explainLargestAngle(g, d, sizes, solved).
		AddSolutionLine("Equal angles go with equal sides. Here %s are equal, so it is {%s|%s}.", equalCount, sideName, otherSideName).
		IllustrateLine(polygon(solved.Points).markEqualSides(solved).ShadeAngles(diagram.Secondary, "CAB", "ABC")).
		AddSolutionLine("With its largest angle, that makes it %s.", generator.FormatChoiceBlank(options...))
}

func generatePossibleLengths(g *generator.Sampler) *generator.Draft {
	var sets [][]int
	var options []string
	// Each set's longest side is its other two less a surplus, which is positive only in the first.
	for _, surplus := range []int{g.SampleInt(1, 3), 0, -1, -g.SampleInt(2, 4)} {
		short := g.SampleInt(g.SelectByLevel(4, 4, 9), g.SelectByLevel(6, 9, 18))
		middle := short + g.SampleInt(0, g.SelectByLevel(3, 5, 9))
		sides := []int{short, middle, short + middle - surplus}
		shown := g.SelectByLevel(sides, g.Shuffle(sides...), g.Shuffle(sides...))
		sets, options = append(sets, sides), append(options, fmt.Sprintf("%d cm, %d cm and %d cm", shown[0], shown[1], shown[2]))
	}
	key, flat := sets[0], sets[1]
	d := g.NewChoice(options, "Which three sticks can be joined at their ends to make a triangle?")
	for index, sides := range sets[1:] {
		if canReach(sides) {
			d.AddBuggyAnswer(acceptsFlatTriangle, options[index+1])
		}
	}
	return d.SetFeedback(acceptsFlatTriangle, "%d + %d = %d, so the two short sticks lie flat along the long one. They must add to more.", flat[0], flat[1], flat[2]).
		SetHint("In each set, add the two shorter sticks and compare with the longest. Try %d + %d first.", sets[2][0], sets[2][1]).
		SetChoiceScaffold([]string{"more than the longest", "the same as the longest", "less than the longest"}, "To make a triangle, what must the two shorter sticks add to?").
		AddSolutionLine("The two shorter sides must add to more than the longest side.").
		AddSolutionLine("%d + %d = %d, which is more than %d. No other set passes.", key[0], key[1], key[0]+key[1], key[2]).IllustrateLine(drawWithLengths([]int{key[2], key[1], key[0]})).
		AddSolutionLine("So %s make a triangle.", options[0])
}

func declareClassifyTrianglesLesson(l *generator.LessonDraft) {
	side := l.SampleInt(6, 9)
	bySides := func(label, caption string, sides ...int) item.ModelView {
		figure := drawWithLengths(sides)
		return generator.NewView(label, polygon(figure.Points).markEqualSides(figure), "%s", caption)
	}
	byAngles := func(label, caption string, sizes ...int) item.ModelView {
		return generator.NewView(label, drawWithAngles(sizes, 3).ShadeAngles(diagram.Highlighted, "BCA"), "%s", caption)
	}
	l.AddMeaning("Every triangle has two names: one for its sides, and one for its angles.").
		Explore("First count the equal sides. Matching ticks mark them.",
			bySides("Equilateral", "Three equal sides. Its three angles are equal too.", side, side, side),
			bySides("Isosceles", "Two equal sides. The two angles opposite them are equal too.", side-3, side, side),
			bySides("Scalene", "No equal sides, and no equal angles.", side+3, side, side-1)).
		AddLine("In every triangle, the two shorter sides add to more than the longest.").
		Explore("Now look at the largest angle.",
			byAngles("Acute-angled", "The largest angle is less than 90°.", 45, 60, 75),
			byAngles("Right-angled", "The largest angle is exactly 90°.", 35, 55, 90),
			byAngles("Obtuse-angled", "The largest angle is more than 90°.", 30, 40, 110)).
		AddLine("The largest angle gives the triangle its second name.")
	l.AddWorkedExample(generateFullTriangleName)

	largest := 5 * l.SampleInt(20, 23)
	figure := drawWithAngles([]int{35, 145 - largest, largest}, 3)
	l.AddMisconception(namesByAcuteAngle, "Is this triangle acute-angled or obtuse-angled?").
		Contrast(
			generator.NewClaim(figure.ShadeAngles(diagram.Highlighted, "BCA"), "Its largest angle is %d°, so it is obtuse-angled.", largest),
			generator.NewClaim(figure.ShadeAngles(diagram.Highlighted, "CAB", "ABC"), "Two of its angles are acute, so it is acute-angled.")).
		AddLine("Every triangle has at least two acute angles, so only the largest one can tell triangles apart.")
	l.AddFadedExample(generateNameBySides, 1)
	l.Level = 2
	l.AddFadedExample(generateNameByAngles, 2)
}
