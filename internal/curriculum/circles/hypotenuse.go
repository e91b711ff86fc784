package circles

import (
	"math"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineFindTheHypotenuse() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "find-the-hypotenuse", Name: "Pythagoras: the hypotenuse", Topic: item.Circles, Year: 8,
		Description:    "Uses Pythagoras' theorem to find the longest side of a right-angled triangle, exactly or to one decimal place.",
		Prerequisites:  []item.SkillID{"square-roots", "classify-triangles", "round-decimals"},
		Codes:          generator.ParseCodes("AC9M8M06", "8.G.B.7"),
		Misconceptions: []item.MisconceptionID{AddsWithoutSquaring, OmitsSquareRoot},
		HomeActivity: "Measure the width and height of a television screen or a book. Square both, add, and take the square root " +
			"on a calculator. Now measure from corner to corner. How close was your prediction?",
		GenerateLesson: generator.NewLesson(declareFindTheHypotenuseLesson),
	},
		generator.NewTemplate("squares", "adding the squares on two sides", generateHypotenuseSquare).AtLevels(1, 2),
		generator.NewTemplate("exact", "finding an exact hypotenuse", generateExactHypotenuse).WithWeight(2),
		generator.NewTemplate("rounded", "rounding a hypotenuse", generateRoundedHypotenuse).AtLevels(2, 3),
		generator.NewTemplate("story", "problems about diagonals and distances", generateHypotenuseStory),
	)
}

func generateExactHypotenuse(g *generator.Sampler) *generator.Draft {
	return sampleExactTriangle(g, false).generateMissingSide(g)
}

func generateHypotenuseSquare(g *generator.Sampler) *generator.Draft {
	sampleLeg := func() float64 {
		return math.Sqrt(mensuration.SampleLength(g, g.SelectByLevel(10, 45, 45), g.SelectByLevel(40, 160, 160)))
	}
	t := newTriangleFromLegs(sampleLeg(), sampleLeg(), mensuration.SampleUnit(g))
	t.orientation = sampleOrientation(g)
	first, second, figure := mensuration.FormatNumber(t.across*t.across), mensuration.FormatNumber(t.up*t.up), t.buildSquares(false)
	return mensuration.Problem{
		Value: t.unknownSquare(), Unit: t.unit.Squared(), Figure: figure,
		Explain: func(d *generator.Draft) {
			d.SetHint("The missing square is on the hypotenuse. How does Pythagoras' theorem link it to %s and %s?", first, second).
				SetChoiceScaffold(generator.ListOptions("Add them", "Subtract one from the other", "Multiply them"), "What do you do with the areas of the two smaller squares?").
				AddSolutionLine("The square on the hypotenuse equals the other two together.").IllustrateLine(figure.HighlightSides("AB")).
				AddSolutionLine("Its area is %s + %s = {%s} %s.", first, second, mensuration.FormatNumber(t.unknownSquare()), t.unit.Squared()).IllustrateLine(t.buildSquares(true))
		},
	}.DraftQuestion(g, "The numbers are areas, in %s. What is the area of the square with the question mark?", t.unit.Squared())
}

func generateRoundedHypotenuse(g *generator.Sampler) *generator.Draft {
	longer := g.SampleInt(g.SelectByLevel(4, 4, 11), g.SelectByLevel(9, 10, 20))
	legs := g.Shuffle(float64(longer), mensuration.SampleLength(g, (longer+1)/2, longer-1))
	t := newTriangleFromLegs(legs[0], legs[1], mensuration.SampleUnit(g))
	if _, isExact := t.computeAnswer(); isExact {
		return nil
	}
	t.orientation = sampleOrientation(g)
	return t.generateMissingSide(g)
}

var hypotenuseStories = []triangleStory{
	{"A rectangular park is %s long and %s wide. How long is a straight path between opposite corners?", mensuration.Metres, [][3]float64{{40, 30, 50}, {80, 60, 100}, {120, 50, 130}, {120, 90, 150}}},
	{"A boat sails %s east, and then %s north. How far is it from its start, in a straight line?", mensuration.Kilometres, [][3]float64{{4, 3, 5}, {6, 8, 10}, {12, 5, 13}, {15, 8, 17}}},
	{"A screen is %s wide and %s high. How long is its diagonal?", mensuration.Centimetres, [][3]float64{{12, 9, 15}, {20, 15, 25}, {16, 12, 20}, {40, 30, 50}}},
	{"A wire is pegged to level ground %s from a mast. It is tied %s up the mast. How long is the wire?", mensuration.Metres, [][3]float64{{3, 4, 5}, {6, 8, 10}, {5, 12, 13}, {8, 15, 17}}},
	{"A rectangular pool is %s long and %s wide. How far is the swim between opposite corners?", mensuration.Metres, [][3]float64{{8, 6, 10}, {12, 5, 13}, {15, 8, 17}, {24, 10, 26}}},
	{"A tray is %s long and %s wide. How long is the longest skewer that lies flat in it?", mensuration.Centimetres, [][3]float64{{20, 15, 25}, {24, 18, 30}, {28, 21, 35}, {32, 24, 40}}},
}

func generateHypotenuseStory(g *generator.Sampler) *generator.Draft {
	story := g.Pick(hypotenuseStories...)
	sides := story.sampleSides(g)
	if g.Level == item.MaxLevel {
		sides[0] += mensuration.SampleLength(g, 1, 2) * math.Ceil(sides[0]/20)
	}
	t := newTriangleFromLegs(sides[0], sides[1], story.unit)
	t.orientation.IsMirrored = true
	return t.generateStory(g, story)
}

// buildProof returns two arrangements of four copies of t in one square. They leave the squares on its shorter sides, and
// the square on its hypotenuse.
func (t rightTriangle) buildProof() diagram.Source {
	a, b := t.across, t.up
	frame := diagram.NewRectangle(a+b, a+b).AddPolygon("ABCD", diagram.Blank).WithSize(140, 140)
	twoSquares := frame.AddPoints("EFGHM", diagram.Outline{{a, 0}, {a + b, a}, {a, a + b}, {0, a}, {a, a}}...).AddSegments("EF", "HG").
		AddPolygon("AEMH", diagram.Primary).AddPolygon("MFCG", diagram.Primary).
		LabelPolygon("AEMH", mensuration.FormatNumber(a*a)).LabelPolygon("MFCG", mensuration.FormatNumber(b*b))
	oneSquare := frame.AddPoints("EFGH", diagram.Outline{{a, 0}, {a + b, a}, {b, a + b}, {0, b}}...).
		AddPolygon("EFGH", diagram.Secondary).LabelPolygon("EFGH", mensuration.FormatNumber(t.unknownSquare()))
	return diagram.NewSideBySide(twoSquares, oneSquare)
}

func declareFindTheHypotenuseLesson(l *generator.LessonDraft) {
	small, large := newTriangleFromLegs(4, 3, mensuration.Centimetres), newTriangleFromLegs(l.Pick(5.0, 7), 6, mensuration.Centimetres)
	asked := newTriangleFromLegs(mensuration.SampleLength(l.Sampler, 4, 5), mensuration.SampleLength(l.Sampler, 6, 7), mensuration.Centimetres)
	l.AddMeaning("The sides of a right-angled triangle are linked by their squares.").
		Explore("Build a square on each side, and compare their areas.",
			generator.NewView("Hypotenuse", small.buildFigure("5 cm").HighlightSides("AB"), "The hypotenuse is opposite the right angle. It is always the longest side."),
			generator.NewView("Two squares", small.buildSquares(false), "The squares on the shorter sides are 3² = 9 and 4² = 16."),
			generator.NewView("Third square", small.buildSquares(true), "The square on the hypotenuse is 5² = 25. That is 9 + 16."),
			generator.NewView("Another triangle", large.buildSquares(true), "It works here too: %v + 36 = %v.", large.across*large.across, large.unknownSquare()),
			generator.NewView("Why it works", small.buildProof(), "Four equal triangles move inside the same frame. The space that they leave cannot change.")).
		AddLine("This is Pythagoras' theorem: a² + b² = c², where c is the hypotenuse.").
		Ask(mensuration.BuildLessonQuestion(asked.buildSquares(false), asked.unknownSquare(), "cm²", "What is the area of the square with the question mark?", "It equals the other two squares together.")).
		AddLine("%v + %v = %v cm². The hypotenuse is the square root of that.", asked.across*asked.across, asked.up*asked.up, asked.unknownSquare()).Illustrate(asked.buildSquares(true))
	worked := l.Pick(triplesByLevel[0][1:]...)
	l.AddWorkedExample(newTriangleFromLegs(worked[1], worked[0], mensuration.Centimetres).generateMissingSide)

	sides := l.Pick(hypotenuseStories[0].triples[:2]...)
	park := newTriangleFromLegs(sides[0], sides[1], mensuration.Metres)
	l.AddMisconception(AddsWithoutSquaring, "A park is %v m by %v m. How far is it from corner to corner, straight across?", park.across, park.up).
		Contrast(
			generator.NewClaim(park.buildFigure("").HighlightSides("AB"), "I added the squares, then took the root: %v m.", sides[2]),
			generator.NewClaim(park.buildFigure("").HighlightSides("CA", "CB"), "I added the two sides: %v m.", park.across+park.up)).
		AddLine("%v m is the walk along two edges. Cutting across must be shorter.", park.across+park.up).
		AddLine("It is the squares that add: %v² + %v² = %v².", sides[0], sides[1], sides[2])
	l.AddFadedExample(generateHypotenuseStory, 1)
	l.Level = 2
	l.AddFadedExample(generateExactHypotenuse, 2)
}
