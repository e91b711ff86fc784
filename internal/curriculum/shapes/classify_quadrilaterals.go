package shapes

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineClassifyQuadrilaterals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "classify-quadrilaterals", Name: "Classifying quadrilaterals and polygons", Topic: item.Shapes, Year: 7,
		Description:    "Names quadrilaterals from their properties, sees how their families nest, and recognises regular polygons.",
		Prerequisites:  []item.SkillID{"name-shapes", "name-angles"},
		Codes:          generator.ParseCodes("AC9M7SP02", "5.G.B.4", "5.G.B.3"),
		Misconceptions: []item.MisconceptionID{renamesTiltedShape, allowsOneName, linksSidesToAngles},
		HomeActivity: "Make a square from four pencils, then push it over. Ask what stayed the same, and what it is called now. Do the same with two long " +
			"and two short sticks. Then take turns to give clues, such as four equal sides, and list every shape that could fit.",
		GenerateLesson: generator.NewLesson(declareClassifyQuadrilateralsLesson),
	},
		generator.NewTemplate("name", "naming a quadrilateral from its marks", generateQuadrilateralName).WithWeight(2),
		generator.NewTemplate("all", "giving every name that a shape has", generateAllNames),
		generator.NewTemplate("always", "reasoning about families of shapes", generateFamilyStatement).AtLevels(2, 3),
		generator.NewTemplate("regular", "recognising a regular polygon", generateRegularSearch),
	)
}

// quadrilateralFacts has what the marks of each quadrilateral show, its wider families, and the names nearest to it.
var quadrilateralFacts = map[string]struct {
	sides, corners     string
	families, confused []string
}{
	square:        {"four equal sides", "four right angles", []string{rectangle, rhombus, parallelogram}, []string{rhombus, rectangle, kite}},
	rectangle:     {"equal opposite sides", "four right angles", []string{parallelogram}, []string{parallelogram, square, trapezium}},
	rhombus:       {"four equal sides", "no right angles", []string{parallelogram}, []string{kite, square, parallelogram}},
	parallelogram: {"two pairs of parallel sides", "no right angles", nil, []string{rhombus, rectangle, trapezium}},
	trapezium:     {"just one pair of parallel sides", "", nil, []string{parallelogram, kite, rhombus}},
	kite:          {"two pairs of equal sides that meet", "", nil, []string{rhombus, parallelogram, trapezium}},
}

func listSideFacts(name string) []string {
	var facts []string
	for _, other := range []string{square, trapezium, kite} {
		facts = append(facts, quadrilateralFacts[other].sides)
	}
	return generator.ListKeyFirst(quadrilateralFacts[name].sides, facts...)
}

// explainMarks adds the solution lines that read the marks of figure, a drawing of p.
func explainMarks(d *generator.Draft, name string, p polygon, figure *diagram.Geometry) *generator.Draft {
	facts, partner := quadrilateralFacts[name], "CD"
	if name == kite {
		partner = "DA"
	}
	d.SetChoiceScaffold(listSideFacts(name), "Which of these describes its marks best?").
		AddSolutionLine("The marks show %s.", generator.FormatChoiceBlank(listSideFacts(name)...)).IllustrateLine(figure.HighlightSides("AB", partner))
	if facts.corners != "" {
		d.AddSolutionLine("It has %s.", facts.corners).IllustrateLine(figure.ShadeAngles(diagram.Highlighted, p.formatCorner(0), p.formatCorner(1), p.formatCorner(2), p.formatCorner(3)))
	}
	return d
}

const marksHint = "Matching ticks mark equal sides, arrows mark parallel sides, and small squares mark right angles."

func generateQuadrilateralName(g *generator.Sampler) *generator.Draft {
	name := g.Pick(quadrilateralNames...)
	p, options := sampleQuadrilateral(g, name), append([]string{name}, quadrilateralFacts[name].confused...)
	figure := p.drawMarked().WithRotation(sampleTilt(g))
	d := g.NewChoice(options, "What is the most exact name for this shape?").SetDiagram(figure).SetHint(marksHint)
	if buggyName := renameOnCorner(name); buggyName != name && figure.Rotation%90 != 0 {
		d.AddBuggyAnswer(renamesTiltedShape, buggyName).SetFeedback(renamesTiltedShape, "It looks like a %s because it is tilted. Its marks tell you more than that.", buggyName)
	}
	return explainMarks(d, name, p, figure).AddSolutionLine("So its most exact name is %s.", generator.FormatChoiceBlank(options...))
}

func generateAllNames(g *generator.Sampler) *generator.Draft {
	name := g.Pick(square, rectangle, rhombus, parallelogram, g.SelectByLevel(trapezium, kite, square))
	p, families := sampleQuadrilateral(g, name), quadrilateralFacts[name].families
	correct := slices.Concat([]string{name}, families, []string{"quadrilateral"})
	incorrect := slices.DeleteFunc([]string{square, rectangle, rhombus, parallelogram, pentagon, hexagon}, func(other string) bool { return slices.Contains(correct, other) })
	figure := p.drawMarked().WithRotation(sampleTilt(g))
	d := g.NewSelectAll(correct, incorrect[:7-len(correct)], "Tick every name that is true of this shape.").SetDiagram(figure).
		AddBuggySelection(allowsOneName, keepBestName(correct)...).SetFeedback(allowsOneName, "That is its most exact name. It also belongs to every family whose rule it follows.").
		SetHint("Take each name in turn. Ask whether the shape has everything that the name needs.")
	explainMarks(d, name, p, figure)
	if len(families) > 0 {
		d.AddSolutionLine("It follows the %s for a %s as well.", english.Pluralize(len(families), "rule"), english.FormatList(families...))
	}
	return d.AddSolutionLine("Keep each name whose rule it meets: tick %s.", english.FormatList(correct...))
}

// familyStatement is a claim about every subject. Two examples illustrate its reason.
type familyStatement struct {
	subject, predicate, reason string
	examples                   []string
	// isNesting is set if the predicate is another family's name.
	isNesting bool
}

var familyStatements = map[string][]familyStatement{
	generator.Always: {
		{square, "is a rectangle", "A rectangle needs four right angles, and every square has them.", []string{square, rectangle}, true},
		{square, "is a rhombus", "A rhombus needs four equal sides, and every square has them.", []string{square, rhombus}, true},
		{rectangle, "is a parallelogram", "Both pairs of a rectangle's opposite sides are parallel.", []string{rectangle, parallelogram}, true},
		{rhombus, "is a parallelogram", "Both pairs of a rhombus's opposite sides are parallel.", []string{rhombus, parallelogram}, true},
		{rectangle, "has perpendicular sides", "Perpendicular sides meet at a right angle, as they do at each corner of a rectangle.", []string{rectangle, square}, false},
	},
	generator.Sometimes: {
		{rectangle, "is a square", "A rectangle is a square only if all its sides are equal.", []string{square, rectangle}, true},
		{rhombus, "is a square", "A rhombus is a square only if its angles are right angles.", []string{square, rhombus}, true},
		{parallelogram, "is a rectangle", "A parallelogram is a rectangle only if its angles are right angles.", []string{rectangle, parallelogram}, true},
		{parallelogram, "is a rhombus", "A parallelogram is a rhombus only if all its sides are equal.", []string{rhombus, parallelogram}, true},
		{rhombus, "has perpendicular sides", "A rhombus has right angles if it is a square, but not if it leans.", []string{square, rhombus}, false},
	},
	generator.Never: {
		{rectangle, "has an obtuse angle", "Every angle of a rectangle is exactly 90°.", []string{rectangle, square}, false},
		{rhombus, "has sides of different lengths", "All four sides of a rhombus are equal, however it leans.", []string{rhombus, square}, false},
		{parallelogram, "has exactly one right angle", "If one angle of a parallelogram is 90°, then all four are.", []string{parallelogram, rectangle}, false},
		{parallelogram, "has exactly one pair of parallel sides", "Every parallelogram has two pairs of parallel sides.", []string{parallelogram, rhombus}, false},
	},
}

// definitions are what a shape needs to belong to each family that can be the subject of a familyStatement.
var definitions = map[string]string{
	square: "four equal sides and four right angles", rectangle: "four right angles", rhombus: "four equal sides", parallelogram: "two pairs of parallel sides",
}

func generateFamilyStatement(g *generator.Sampler) *generator.Draft {
	key := g.Pick(generator.ListFrequencies()...)
	statement := g.Pick(familyStatements[key]...)
	examples := diagram.NewSideBySide(sampleQuadrilateral(g, statement.examples[0]).drawMarked().AsPanel(), sampleQuadrilateral(g, statement.examples[1]).drawMarked().AsPanel())
	d := g.NewGeneralization(key, "A %s %s.", statement.subject, statement.predicate)
	if statement.isNesting {
		d.AddBuggyAnswer(allowsOneName, generator.Never).SetFeedback(allowsOneName, "A shape can have several names. Check whether a %s can follow the other rule too.", statement.subject)
	}
	return d.SetHint("Start from what every %s must have. Then picture some different ones, including special ones.", statement.subject).
		SetChoiceScaffold(generator.ListKeyFirst(definitions[statement.subject], definitions[square], definitions[rectangle], definitions[rhombus], definitions[parallelogram]),
			"Which rule makes a quadrilateral a %s?", statement.subject).
		AddSolutionLine("%s", statement.reason).IllustrateLine(examples.WithCaptions(statement.examples...)).
		AddSolutionLine("So the answer is: %s.", key)
}

// markEqualAngles returns figure with an arc or a square in every corner of p, if they are all equal.
func (p polygon) markEqualAngles(figure *diagram.Geometry) *diagram.Geometry {
	if len(p) == 4 || !p.hasEqualAngles() {
		return figure
	}
	for index := range p {
		figure = figure.MarkEqualAngles(1, p.formatCorner(index))
	}
	return figure
}

func generateRegularSearch(g *generator.Sampler) *generator.Draft {
	// The house has five equal sides, but not equal angles.
	house := polygon{{}, {12, 0}, {12, 12}, diagram.NewPolarVector(12, 60).Add(diagram.Vector{0, 12}), {0, 12}}
	key := newRegular(g.Pick(g.SelectByLevel([]int{5, 6}, []int{3, 4, 5, 6}, []int{3, 4, 5})...))
	candidates := []polygon{key, g.Pick(sampleQuadrilateral(g, rhombus), house), sampleQuadrilateral(g, rectangle), sampleQuadrilateral(g, g.Pick(kite, trapezium))}
	var figures []*diagram.Geometry
	for _, p := range candidates {
		figures = append(figures, p.markEqualAngles(p.drawMarked()).WithRotation(sampleTilt(g)).AsPanel())
	}
	panels := g.ShufflePanels(figures[0], figures[1], figures[2], figures[3])
	d := g.NewPanelChoice(panels, "Which of these is a regular polygon?")
	for index, p := range candidates[1:] {
		if isRegularByOneTest(p) {
			d.AddBuggyAnswer(linksSidesToAngles, panels.Letters[index+1])
		}
	}
	return d.SetFeedback(linksSidesToAngles, "That one passes only one test. Equal sides and equal angles do not always go together.").
		SetHint("Test each shape twice: first its sides, then its angles.").
		SetChoiceScaffold([]string{"its sides and its angles", "only its sides", "only its angles"}, "What must all be equal in a regular polygon?").
		AddSolutionLine("A regular polygon has equal sides and equal angles.").
		AddSolutionLine("%s has only equal sides, and %s has only equal angles.", panels.Letters[1], panels.Letters[2]).
		AddSolutionLine("%s has both, so it is regular.", panels.Letters[0]).IllustrateLine(highlightPanel(panels, figures[0].AddPolygon(key.names(), diagram.Highlighted)))
}

func declareClassifyQuadrilateralsLesson(l *generator.LessonDraft) {
	newView := func(label, name, caption string) item.ModelView {
		return generator.NewView(label, sampleQuadrilateral(l.Sampler, name).drawMarked(), "%s", caption)
	}
	l.AddMeaning("A quadrilateral has four sides. Each extra rule gives it another name.").
		Explore("Add one rule at a time. Arrows mark parallel sides, and ticks mark equal sides.",
			newView("Kite", kite, "A kite has two pairs of equal sides that meet."),
			newView("Trapezium", trapezium, "A trapezium has a pair of parallel sides."),
			newView("Parallelogram", parallelogram, "With two pairs of parallel sides, it is a parallelogram."),
			newView("Rhombus", rhombus, "A parallelogram with four equal sides is a rhombus."),
			newView("Rectangle", rectangle, "A parallelogram with right angles is a rectangle. Its neighbouring sides are perpendicular."),
			newView("Square", square, "A square has both equal sides and right angles.")).
		AddLine("A polygon with equal sides and equal angles, like the square, is called regular.").
		Ask(generateRegularSearch).AddLine("A regular polygon must pass both tests.")
	l.AddWorkedExample(generateQuadrilateralName)

	p, long := sampleQuadrilateral(l.Sampler, square), sampleQuadrilateral(l.Sampler, rectangle)
	l.AddMisconception(allowsOneName, "Is a square a rectangle?").
		Contrast(
			generator.NewClaim(p.markRightAngles(p.buildGeometry()), "Yes. It has four right angles."),
			generator.NewClaim(long.buildGeometry(), "No. A rectangle has to be long, like this.")).
		AddLine("A rectangle needs only four right angles. A square is a special rectangle, as a kelpie is a dog.")
	l.AddFadedExample(generateQuadrilateralName, 1)
	l.Level = 2
	l.AddFadedExample(generateQuadrilateralName, 2)
}
