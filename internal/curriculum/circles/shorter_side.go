package circles

import (
	"fmt"
	"math"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineFindAShorterSide() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "find-a-shorter-side", Name: "Pythagoras: a shorter side", Topic: item.Circles, Year: 8,
		Description:    "Finds a shorter side of a right-angled triangle, solves problems with it, and tests whether a triangle is right-angled.",
		Prerequisites:  []item.SkillID{"find-the-hypotenuse"},
		Codes:          generator.ParseCodes("AC9M8M06", "8.G.B.7", "8.G.B.6"),
		Misconceptions: []item.MisconceptionID{AlwaysAddsSquares, AddsWithoutSquaring, OmitsSquareRoot},
		HomeActivity: "Lean a broom against a wall. Measure the broom, and the gap from its foot to the wall. Predict how high it reaches, " +
			"then check. Test a corner of the room: are marks 30 cm and 40 cm along the two walls exactly 50 cm apart?",
		GenerateLesson: generator.NewLesson(declareFindAShorterSideLesson),
	},
		generator.NewTemplate("side", "finding a shorter side", generateShorterSide).WithWeight(2),
		generator.NewTemplate("story", "problems about ladders, kites and slopes", generateShorterSideStory),
		generator.NewTemplate("test", "testing for a right angle", generateRightAngleTest),
		generator.NewTemplate("isosceles", "the height of an isosceles triangle", generateIsoscelesHeight).AtLevels(2, 3),
	)
}

func generateShorterSide(g *generator.Sampler) *generator.Draft {
	if g.Level == 1 || g.SampleOneIn(2) {
		return sampleExactTriangle(g, true).generateMissingSide(g)
	}
	hypotenuse := g.SampleInt(g.SelectByLevel(6, 6, 13), g.SelectByLevel(12, 12, 24))
	t := newTriangleFromHypotenuse(float64(hypotenuse), mensuration.SampleLength(g, (hypotenuse+1)/2, 5*hypotenuse/6), mensuration.SampleUnit(g))
	t.orientation = sampleOrientation(g)
	return t.generateMissingSide(g)
}

// In shorterSideStories, the hypotenuse is the first length of each question.
var shorterSideStories = []triangleStory{
	{"A ladder %s long leans on a wall. Its foot is %s from the wall, on level ground. How high does it reach?", mensuration.Metres, [][3]float64{{3, 4, 5}, {3, 4, 5}, {2.5, 6, 6.5}, {2.5, 6, 6.5}}},
	{"A kite's string is %s long, tight and pegged to level ground. The kite is above a spot %s from the peg. How high is it?", mensuration.Metres, [][3]float64{{12, 9, 15}, {12, 16, 20}, {15, 20, 25}, {30, 40, 50}}},
	{"A screen has a diagonal of %s, and is %s wide. How high is it?", mensuration.Centimetres, [][3]float64{{12, 9, 15}, {16, 12, 20}, {20, 15, 25}, {40, 30, 50}}},
	{"A straight waterslide is %s long. It ends %s from the foot of its tower. How high is the tower?", mensuration.Metres, [][3]float64{{12, 5, 13}, {8, 6, 10}, {15, 8, 17}, {24, 10, 26}}},
	{"A wire %s long runs from the top of a mast to level ground, %s from its foot. How tall is the mast?", mensuration.Metres, [][3]float64{{6, 8, 10}, {5, 12, 13}, {8, 15, 17}, {10, 24, 26}}},
}

func generateShorterSideStory(g *generator.Sampler) *generator.Draft {
	story := g.Pick(shorterSideStories...)
	sides := story.sampleSides(g)
	if g.Level == item.MaxLevel {
		sides[0] -= g.Pick(0.5, 1) * math.Ceil(sides[0]/6)
	}
	return newTriangleFromHypotenuse(sides[2], sides[0], story.unit).generateStory(g, story)
}

func generateIsoscelesHeight(g *generator.Sampler) *generator.Draft {
	sides := g.Pick(triplesByLevel[g.Level-2]...)
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		sides = g.Pick(triplesByLevel[2][:4]...)
	}
	t := newTriangleFromHypotenuse(sides[2], sides[g.SampleInt(0, 1)], mensuration.SampleUnit(g))
	if t.up > 2*t.across {
		return nil
	}
	whole := diagram.NewPolygon(diagram.Outline{{0, t.up}, {t.across, 0}, {-t.across, 0}}...).MarkEqualSides(1, "AB", "AC").LabelSide("AB", t.unit.FormatLength(t.hypotenuse)).AddHeight("A", "CB", "H", diagram.Unknown)
	problem := t.buildProblem()
	explainHalf := problem.Explain
	problem.Figure = whole.AddDimension("CB", t.unit.FormatLength(2*t.across))
	problem.Explain = func(d *generator.Draft) {
		half := whole.ShadeRegion("AHB", diagram.Secondary)
		d.AddSolutionLine("The height cuts the base in half: %v ÷ 2 = {%v} %s.", 2*t.across, t.across, t.unit).IllustrateLine(half.LabelSide("HB", t.unit.FormatLength(t.across)))
		explainHalf(d)
		d.SetHint("The height makes two right-angled triangles. Each has half of the %s base.", t.unit.FormatLength(2*t.across)).
			SetScaffold(mensuration.FormatNumber(t.across), "How long is the base of each right-angled triangle, in %s?", t.unit)
	}
	return problem.DraftQuestion(g, "This triangle is isosceles. What is its height?")
}

func formatSides(sides [3]float64) string {
	return fmt.Sprintf("%v, %v and %v", sides[0], sides[1], sides[2])
}

func generateRightAngleTest(g *generator.Sampler) *generator.Draft {
	triples := g.Shuffle(g.SelectByLevel(triplesByLevel[0], triplesByLevel[1], triplesByLevel[2][:5])...)
	right, others := triples[0], triples[1:4]
	// Each distractor is a right-angled triangle with one side changed, so that it is plausible.
	for index := range others {
		for original := others[index]; others[index] == original || others[index][0] >= others[index][1] || others[index][1] >= others[index][2]; {
			others[index] = original
			others[index][g.SampleInt(0, 2)] += g.Pick(-1.0, 1)
		}
	}
	const calculatorNote = " You may use a calculator."
	miss := others[0]
	sumSquares := func(sides [3]float64) float64 { return sides[0]*sides[0] + sides[1]*sides[1] }
	table := diagram.NewTable("a|b|c|a² + b²|c²")
	for _, sides := range [][3]float64{miss, right} {
		table = table.AddRow("%v|%v|%v|%v|%v", sides[0], sides[1], sides[2], sumSquares(sides), sides[2]*sides[2])
	}
	return g.NewChoice(generator.ListOptions(formatSides(right), formatSides(miss), formatSides(others[1]), formatSides(others[2])),
		"These are the sides of four triangles, in %s. Which triangle is right-angled?%s", mensuration.SampleUnit(g), g.SelectByLevel("", calculatorNote, calculatorNote)).
		SetHint("Test each triangle. Add the squares of the two shorter sides, and compare with the square of the longest.").
		SetScaffold(mensuration.FormatNumber(sumSquares(miss)), "Start by testing one of them. What is %v² + %v²?", miss[0], miss[1]).
		AddSolutionLine("One that fails: %v² + %v² = %v, but %v² = %v.", miss[0], miss[1], sumSquares(miss), miss[2], miss[2]*miss[2]).IllustrateLine(table.WithRowTone(1, diagram.Highlighted)).
		AddSolutionLine("One that works: %v² + %v² = %v, and %v² = %[3]v too.", right[0], right[1], sumSquares(right), right[2]).IllustrateLine(table.WithRowTone(2, diagram.Highlighted)).
		AddSolutionLine("So the right-angled triangle has sides of %s.", formatSides(right))
}

func declareFindAShorterSideLesson(l *generator.LessonDraft) {
	t, asked := newTriangleFromHypotenuse(10, l.Pick(6.0, 8), mensuration.Centimetres), newTriangleFromHypotenuse(mensuration.SampleLength(l.Sampler, 7, 8), mensuration.SampleLength(l.Sampler, 5, 6), mensuration.Centimetres)
	wide := diagram.NewTriangleFromSides(8, 6, 12).LabelSide("AB", "8 cm").LabelSide("BC", "6 cm").LabelSide("CA", "12 cm")
	l.AddMeaning("Pythagoras' theorem works backwards too.").
		Explore("This time you know the hypotenuse. Find the missing square.",
			generator.NewView("The triangle", t.buildFigure(diagram.Unknown), "The hypotenuse is 10 cm, so the missing side is shorter than that."),
			generator.NewView("The squares", t.buildSquares(false), "The two smaller squares must add up to 100."),
			generator.NewView("Subtract", t.buildSquares(true), "100 − %v = %v, so the side is √%[2]v = %v cm.", t.across*t.across, t.unknownSquare(), t.up),
			generator.NewView("No right angle", wide, "Here 6² + 8² = 100, but 12² = 144. They differ, so there is no right angle.")).
		AddLine("To find a shorter side, subtract the squares. Then take the square root.").
		AddLine("To test for a right angle, check whether a² + b² equals c².").
		Ask(mensuration.BuildLessonQuestion(asked.buildSquares(false), asked.unknownSquare(), "cm²", "What is the area of the square with the question mark?", "The two smaller squares add up to the largest.")).
		AddLine("Subtract: %v − %v = %v cm².", asked.hypotenuse*asked.hypotenuse, asked.across*asked.across, asked.unknownSquare()).Illustrate(asked.buildSquares(true))
	l.AddWorkedExample(generateShorterSide)

	sides := l.Pick([3]float64{6, 8, 10}, [3]float64{9, 12, 15}, [3]float64{5, 12, 13})
	mast := newTriangleFromHypotenuse(sides[2], sides[0], mensuration.Metres)
	tooTall := mast.unit.FormatLength(addKnownSquares(mast).Value)
	l.AddMisconception(AlwaysAddsSquares, "A wire from the top of a mast is %v m long, and is pegged %v m away. How tall is the mast?", mast.hypotenuse, mast.across).
		Contrast(
			generator.NewClaim(mast.buildFigure(mast.unit.FormatLength(mast.up)), "I subtracted the squares. It is %v m.", mast.up),
			generator.NewClaim(diagram.AsMistake(mast.buildFigure(tooTall)), "I added the squares. It is about %s.", tooTall)).
		AddLine("The wire is the hypotenuse, so the mast cannot be longer than %v m.", mast.hypotenuse).
		AddLine("Add the squares only when the hypotenuse is the missing side.")
	l.AddFadedExample(generateShorterSideStory, 1)
	l.Level = 2
	l.AddFadedExample(generateIsoscelesHeight, 2)
}
