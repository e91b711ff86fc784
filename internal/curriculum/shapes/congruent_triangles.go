package shapes

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineCongruentTriangles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "congruent-triangles", Name: "Congruent triangles", Topic: item.Shapes, Year: 8,
		Description:    "Matches the parts of congruent triangles, and uses the tests SSS, SAS, AAS and RHS.",
		Prerequisites:  []item.SkillID{"classify-triangles", "reflect-shapes", "rotate-shapes"},
		Codes:          generator.ParseCodes("AC9M8SP01", "8.G.A.2"),
		Misconceptions: []item.MisconceptionID{acceptsEqualAngles, acceptsAnyAngle, matchesAlphabetically},
		HomeActivity: "Sit back to back. Each draw a triangle with sides of 6 cm and 8 cm and a right angle between them, then cut them out and stack them. " +
			"Now each draw one with angles of 90°, 45° and 45°. Ask why the first pair had to match and the second did not.",
		GenerateLesson: generator.NewLesson(declareCongruentTrianglesLesson),
	},
		generator.NewTemplate("test", "choosing a congruence test", generateCongruenceTest).WithWeight(2),
		generator.NewTemplate("parts", "finding a matching side or angle", generateMatchingPart),
		generator.NewTemplate("missing", "finding the fact that a test needs", generateMissingFact).AtLevels(2, 3),
	)
}

// noTest is the key if the facts do not prove congruence.
const noTest = "Not enough to prove it"

// congruenceFacts are the parts of two triangles that are known to match. Side i runs from vertex i to the next.
// Side 0 is the longest, and side 1 the shortest.
type congruenceFacts struct {
	sideIndexes, angleIndexes []int
	test, description         string
}

var (
	sssFacts = congruenceFacts{[]int{0, 1, 2}, nil, "SSS", "three sides"}
	sasFacts = congruenceFacts{[]int{0, 2}, []int{0}, "SAS", "two sides and the angle between them"}
	aasFacts = congruenceFacts{[]int{0}, []int{0, 1}, "AAS", "two angles and a matching side"}
	rhsFacts = congruenceFacts{[]int{0, 1}, []int{2}, "RHS", "a right angle, the hypotenuse and a side"}
	aaaFacts = congruenceFacts{nil, []int{0, 1, 2}, noTest, "three angles but no sides"}
	ssaFacts = congruenceFacts{[]int{0, 1}, []int{0}, noTest, "two sides and an angle not between them"}
)

// trianglePair is the triangle ABC and its image, whose vertices in matching order are imageNames.
type trianglePair struct {
	figure     *diagram.Geometry
	imageNames string
}

// newTrianglePair returns triangle and its image under factor. The image is only moved at level 1, and may then be reflected or turned.
func newTrianglePair(g *generator.Sampler, triangle *diagram.Geometry, imageNames string, factor float64) trianglePair {
	rotation, isReflected := g.SelectByLevel(0, g.Pick(0, 180), g.Pick(60, 130, 180, 220, 300)), g.SelectByLevel(false, g.SampleOneIn(2), g.SampleOneIn(2))
	figure := triangle.AddImage("ABC", imageNames, factor, float64(rotation), isReflected).AddPolygon("ABC", diagram.Blank).AddPolygon(imageNames, diagram.Blank)
	return trianglePair{figure.WithSize(330, 170), imageNames}
}

func (p trianglePair) listSides(index int) []string {
	return []string{diagram.FormatSideName("ABC", index), diagram.FormatSideName(p.imageNames, index)}
}

func (p trianglePair) listCorners(index int) []string {
	return []string{diagram.FormatCornerName("ABC", index), diagram.FormatCornerName(p.imageNames, index)}
}

// mark returns the figure with matching ticks and arcs for facts.
func (p trianglePair) mark(facts congruenceFacts) *diagram.Geometry {
	figure := p.figure
	for order, index := range facts.sideIndexes {
		figure = figure.MarkEqualSides(order+1, p.listSides(index)...)
	}
	for order, index := range facts.angleIndexes {
		if facts.test == rhsFacts.test {
			figure = figure.MarkRightAngles(p.listCorners(index)...)
		} else {
			figure = figure.MarkEqualAngles(order+1, p.listCorners(index)...)
		}
	}
	return figure
}

// highlightFacts is mark, with those sides and angles highlighted.
func (p trianglePair) highlightFacts(facts congruenceFacts) *diagram.Geometry {
	figure := p.mark(facts)
	for _, index := range facts.sideIndexes {
		figure = figure.HighlightSides(p.listSides(index)...)
	}
	for _, index := range facts.angleIndexes {
		figure = figure.ShadeAngles(diagram.Highlighted, p.listCorners(index)...)
	}
	return figure
}

// sampleScaleneAngles returns the angles at A, B and C in ascending order. The last is a right angle only if isRight is set.
func sampleScaleneAngles(g *generator.Sampler, isRight bool) []int {
	first, second := g.SampleInt(36, 44), g.SampleInt(58, 64)
	if isRight {
		second = 90 - first
	}
	return []int{first, second, 180 - first - second}
}

func drawTriangle(sizes []int) *diagram.Geometry {
	return diagram.NewTriangleFromAngles(float64(sizes[0]), float64(sizes[1]))
}

func generateCongruenceTest(g *generator.Sampler) *generator.Draft {
	facts := g.Pick(sssFacts, sasFacts, aasFacts, rhsFacts, aaaFacts, g.SelectByLevel(sasFacts, ssaFacts, ssaFacts))
	if facts.test == aasFacts.test {
		facts.sideIndexes = []int{g.SampleInt(0, 2)}
	}
	pair := newTrianglePair(g, drawTriangle(sampleScaleneAngles(g, facts.test == rhsFacts.test)), g.Pick("DEF", "PQR", "LMN", "XYZ"), 1)
	options := generator.ListKeyFirst(facts.test, append([]string{noTest, "SAS", "AAA"}, g.Shuffle("SSS", "AAS", "RHS")...)...)[:5]
	d := g.NewChoice(options, "Use only the marks. Which test, if any, proves that these triangles are congruent?").SetDiagram(pair.mark(facts)).
		SetHint("Count the matching sides and the matching angles. If there is just one angle, see where it lies.").
		SetScaffold(fmt.Sprint(len(facts.sideIndexes)), "How many pairs of sides are marked equal?").
		AddSolutionLine("The marks match %s.", generator.FormatChoiceBlank(listFactDescriptions(facts)...)).IllustrateLine(pair.highlightFacts(facts))
	if facts.test != noTest {
		return d.AddSolutionLine("Only one triangle fits those facts. The test is %s.", generator.FormatChoiceBlank(generator.ListKeyFirst(facts.test, "SSS", "SAS", "AAS", "RHS")...))
	}
	id, buggyTest := nameFalseTest(facts)
	return d.AddBuggyAnswer(id, buggyTest).SetFeedback(acceptsEqualAngles, "An enlargement has the same three angles too. Check whether any sides are known to match.").
		SetFeedback(acceptsAnyAngle, "That test needs the angle to be between the two sides. Check where this angle lies.").
		AddSolutionLine("Two different triangles can both fit those facts, as these do.").IllustrateLine(drawCounterexample(facts)).
		AddSolutionLine("So the answer is: %s.", noTest)
}

// listFactDescriptions returns the description of facts, and of two sets of facts that could be confused with it.
func listFactDescriptions(facts congruenceFacts) []string {
	if len(facts.sideIndexes) == 2 {
		return generator.ListKeyFirst(facts.description, sasFacts.description, ssaFacts.description, aasFacts.description)[:3]
	}
	return generator.ListKeyFirst(facts.description, sssFacts.description, aasFacts.description, aaaFacts.description)
}

// drawCounterexample returns two triangles that share facts, which are aaaFacts or ssaFacts, and are not congruent.
func drawCounterexample(facts congruenceFacts) *diagram.Geometry {
	if len(facts.sideIndexes) == 0 {
		return trianglePair{drawTriangle([]int{40, 62}).AddImage("ABC", "PQR", 0.65, 0, false), "PQR"}.mark(facts)
	}
	// By the sine rule, angles of 65° and 115° at C give the same side BC.
	figure := drawTriangle([]int{35, 80}).AddPoints("PQR", diagram.Vector{13, 0}, diagram.Vector{23, 0}, drawTriangle([]int{35, 30}).LocatePoint("C").Add(diagram.Vector{13, 0}))
	return trianglePair{figure.AddPolygon("PQR", diagram.Secondary).WithSize(290, 160), "PQR"}.mark(facts)
}

func generateMatchingPart(g *generator.Sampler) *generator.Draft {
	imageNames := g.SelectByLevel("PQR", g.Pick("QRP", "RPQ", "QPR", "PQR"), g.Pick("QRP", "RPQ", "QPR", "RQP", "PRQ"))
	index, sizes, longest := g.SampleInt(0, 2), sampleScaleneAngles(g, false), g.SampleInt(9, 15)
	sides := []int{longest, longest*2/3 + g.SampleInt(-1, 0), longest - g.SampleInt(1, 2)}
	isAngle := g.SampleOneIn(2)
	pair := newTrianglePair(g, drawWithLengths(sides), imageNames, 1)
	if isAngle {
		pair = newTrianglePair(g, drawWithAngles(sizes, 3), imageNames, 1)
	}
	figure, statement := pair.figure.ShowNames("ABC"+imageNames), "Triangle ABC is congruent to triangle "+imageNames+"."
	vertex := imageNames[index : index+1]
	var d *generator.Draft
	var buggyAnswer string
	if isAngle {
		corners := pair.listCorners(index)
		figure = figure.LabelAngle(corners[1], diagram.Unknown)
		buggyAnswer = generator.FormatDegrees(sizes[findAlphabeticalIndex(imageNames, index)])
		d = g.NewAngle(sizes[index], "%s How big is the angle at %s?", statement, vertex).
			AddSolutionLine("The letters are in matching order, so %s matches %s.", vertex, formatVertexBlank(index)).IllustrateLine(figure.ShadeAngles(diagram.Highlighted, corners...)).
			AddSolutionLine("Matching angles are equal, so the angle at %s is {%d}°.", vertex, sizes[index]).
			IllustrateLine(figure.ShadeAngles(diagram.Highlighted, corners...).LabelAngle(corners[1], generator.FormatDegrees(sizes[index])))
	} else {
		names := pair.listSides(index)
		// A side is identified by the vertex opposite it.
		buggyAnswer = fmt.Sprint(sides[(findAlphabeticalIndex(imageNames, (index+2)%3)+1)%3])
		figure = figure.LabelSide(names[1], diagram.Unknown)
		d = g.NewTyped(fmt.Sprint(sides[index]), "%s How long is %s?", statement, names[1]).SetUnit("cm").
			AddSolutionLine("The letters are in matching order, so %s matches %s.", names[1], generator.FormatChoiceBlank(generator.ListKeyFirst(names[0], "AB", "BC", "CA")...)).IllustrateLine(figure.HighlightSides(names...)).
			AddSolutionLine("Matching sides are equal, so %s is {%d} cm.", names[1], sides[index]).IllustrateLine(figure.HighlightSides(names...).LabelSide(names[1], formatLength(sides[index])))
	}
	if imageNames != "PQR" {
		d.AddBuggyAnswer(matchesAlphabetically, buggyAnswer)
	}
	return d.SetDiagram(figure).SetFeedback(matchesAlphabetically, "Match the letters by their positions in ABC and %s, not by the alphabet.", imageNames).
		SetHint("Write %s under ABC. Letters in the same position match.", imageNames).
		SetChoiceScaffold(generator.ListKeyFirst(generator.FormatMarker(index), "A", "B", "C"), "Which vertex matches %s?", vertex)
}

func formatVertexBlank(index int) string {
	return generator.FormatChoiceBlank(generator.ListKeyFirst(generator.FormatMarker(index), "A", "B", "C")...)
}

func generateMissingFact(g *generator.Sampler) *generator.Draft {
	pair := newTrianglePair(g, drawTriangle(sampleScaleneAngles(g, false)), g.Pick("DEF", "PQR", "LMN", "XYZ"), 1)
	pair.figure = pair.figure.ShowNames("ABC" + pair.imageNames)
	first := g.SampleInt(0, 2)
	second, third := (first+1)%3, (first+2)%3
	formatSides := func(index int) string { return "Side " + strings.Join(pair.listSides(index), " equals side ") }
	formatAngles := func(index int) string {
		return fmt.Sprintf("Angle %c equals angle %c", "ABC"[index], pair.imageNames[index])
	}
	// One side and the angle at its start are known, and the other side of that angle is missing.
	known, complete := congruenceFacts{sideIndexes: []int{first}, angleIndexes: []int{first}}, sasFacts
	complete.sideIndexes, complete.angleIndexes = []int{first, third}, []int{first}
	options, id := []string{formatSides(third), formatSides(second), formatAngles(second), formatAngles(third)}, acceptsAnyAngle
	if g.SampleOneIn(2) {
		known = congruenceFacts{sideIndexes: []int{first, third}}
		options = []string{formatAngles(first), formatAngles(second), formatAngles(third), formatSides(second)}
	}
	needed := []string{"an angle", "a side"}
	if len(known.angleIndexes) > 0 {
		slices.Reverse(needed)
	}
	return g.NewChoice(options, "Two facts are marked. Which third fact would prove that the triangles are congruent by SAS?").SetDiagram(pair.mark(known)).
		AddBuggyAnswer(id, options[1]).SetFeedback(id, "With that fact, the angle would not be between the two known sides.").
		SetHint("In SAS the A is in the middle: the angle is where the two sides meet.").
		SetChoiceScaffold(needed, "SAS needs two sides and one angle. What is still missing?").
		AddSolutionLine("SAS needs %s. The missing fact is %s.", sasFacts.description, needed[0]).IllustrateLine(pair.highlightFacts(known)).
		AddSolutionLine("The angle must be at %c, where both sides meet. %s.", "ABC"[first], options[0]).IllustrateLine(pair.highlightFacts(complete))
}

func declareCongruentTrianglesLesson(l *generator.LessonDraft) {
	newView := func(facts congruenceFacts, caption string) item.ModelView {
		pair := newTrianglePair(l.Sampler, drawTriangle(sampleScaleneAngles(l.Sampler, facts.test == rhsFacts.test)), "PQR", 1)
		return generator.NewView(facts.test, pair.highlightFacts(facts), "%s", caption)
	}
	l.AddMeaning("Congruent shapes fit exactly on each other, after sliding, turning or reflecting.").
		Explore("Three well-chosen facts fix a triangle. S is a side, and A is an angle.",
			newView(sssFacts, "Three sticks can be joined into only one triangle."),
			newView(sasFacts, "Two sides and the angle between them leave one way to close the triangle."),
			newView(aasFacts, "Two angles fix the shape. One matching side fixes the size."),
			newView(rhsFacts, "A right angle, the hypotenuse opposite it and one side fix the third side.")).
		AddLine("If two triangles pass one of these four tests, they are congruent.").AddLine("Then all their matching sides and angles are equal.")
	l.AddWorkedExample(generateMatchingPart)

	same := newTrianglePair(l.Sampler, drawTriangle([]int{40, 62}), "PQR", 1)
	l.AddMisconception(acceptsEqualAngles, "Two triangles have the same three angles. Must they be congruent?").
		Contrast(
			generator.NewClaim(drawCounterexample(aaaFacts), "No. One could be larger."),
			generator.NewClaim(same.mark(aaaFacts), "Yes. Three facts are always enough.")).
		AddLine("Angles fix the shape but not the size. Every test needs at least one side.")
	l.AddFadedExample(generateCongruenceTest, 1)
	l.Level = 2
	l.AddFadedExample(generateCongruenceTest, 2)
}
