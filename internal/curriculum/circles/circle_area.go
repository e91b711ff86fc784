package circles

import (
	"fmt"
	"math"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineAreaOfCircles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "area-of-circles", Name: "Area of circles", Topic: item.Circles, Year: 8,
		Description:    "Finds a circle's area from its radius or diameter, works back from an area, and chooses between area and circumference.",
		Prerequisites:  []item.SkillID{"pi-and-circumference", "area-of-parallelograms", "square-roots"},
		Codes:          generator.ParseCodes("AC9M8M03", "7.G.B.4"),
		Misconceptions: []item.MisconceptionID{SwapsCircleFormulas, SwapsRadiusAndDiameter},
		HomeActivity: "Cut a round wrap or a paper plate into 16 slices and lay them top to tail. Measure the near-rectangle and find " +
			"its area. Does π × r² agree? Then decide: is one 30 cm pizza more than two 20 cm pizzas?",
		GenerateLesson: generator.NewLesson(declareAreaOfCirclesLesson),
	},
		generator.NewTemplate("area", "working out a circle's area", generateCircleArea).WithWeight(2),
		generator.NewTemplate("story", "choosing between area and circumference", generateCircleStory),
		generator.NewTemplate("reverse", "finding a radius or diameter from an area", generateFromArea).AtLevels(2, 3),
		generator.NewTemplate("ring", "the exact area of a ring", generateRingArea).AtLevels(2, 3),
	)
}

// showRadiusSquare returns c with the square on its radius.
func (c circle) showRadiusSquare() *diagram.Geometry {
	c.direction = 0
	return c.showRadius().AddPoints("CD", diagram.Outline{{c.radius, c.radius}, {0, c.radius}}...).AddPolygon("OACD", diagram.Secondary).LabelPolygon("OACD", mensuration.FormatNumber(c.radius*c.radius))
}

func (c circle) buildAreaProblem() mensuration.Problem {
	square := c.radius * c.radius
	return mensuration.Problem{
		Value: c.area(), Unit: c.unit.Squared(), Figure: c.buildFigure(),
		BuggyValues: mensuration.ListBuggyValues(useCircumferenceFormula(c, approximatePi), misreadCircle(c, circle.area)),
		Explain: func(d *generator.Draft) {
			if c.isDiameterGiven {
				c.explainRadius(d).SetHint("The area is π times the radius squared. Start by finding the radius from %s.", c.formatGiven())
			} else {
				d.SetHint("The area is π times the radius squared. Start by squaring %v.", c.radius).SetScaffold(mensuration.FormatNumber(square), "What is %v²?", c.radius)
			}
			d.AddSolutionLine("Square the radius: %v × %[1]v = {%v}.", c.radius, square).IllustrateLine(c.showRadiusSquare()).
				AddSolutionLine("The circle covers π of those squares: 3.14 × %v = {%s} %s.", square, mensuration.FormatNumber(c.area()), c.unit.Squared()).IllustrateLine(c.showRadius().WithCaption("Area: " + c.unit.FormatArea(c.area())))
		},
	}
}

func generateCircleArea(g *generator.Sampler) *generator.Draft {
	radius := g.SelectByLevel(mensuration.SampleLength(g, 3, 10), mensuration.SampleLength(g, 3, 12), g.Pick(7.0, 8, 9, 11, 12, 13, 14, 15, 20, 25, 30))
	c := newCircle(g, radius, mensuration.SampleUnit(g), g.SelectByLevel(false, !g.SampleOneIn(3), !g.SampleOneIn(4)))
	return c.buildAreaProblem().DraftQuestion(g, "What is the area of this circle? %s", piInstruction)
}

// circleStory is a round thing, with one question that needs its area and one that needs its circumference.
type circleStory struct {
	thing                               roundThing
	areaQuestion, circumferenceQuestion string
}

// circleStories starts with the three that have small numbers.
var circleStories = []circleStory{
	{roundThing{"round pond", mensuration.Metres, 6, 12}, "How much netting would just cover the water?", "How long is the edging around it?"},
	{roundThing{"round lawn", mensuration.Metres, 6, 20}, "How much turf covers it?", "How long is the border around it?"},
	{roundThing{"round horse yard", mensuration.Metres, 12, 20}, "How much ground does it cover?", "How long is the fence around it?"},
	{roundThing{"pizza", mensuration.Centimetres, 20, 32}, "How much of the tray does it cover?", "How long is the crust around it?"},
	{roundThing{"round cake", mensuration.Centimetres, 16, 28}, "How much icing covers its top?", "How much ribbon goes once around it?"},
	{roundThing{"round mirror", mensuration.Centimetres, 20, 40}, "How much of the wall does it cover?", "How long is the thin frame around it?"},
}

func generateCircleStory(g *generator.Sampler) *generator.Draft {
	story := g.Pick(circleStories[:g.SelectByLevel(3, 6, 6)]...)
	c := story.thing.sampleCircle(g, g.SelectByLevel(false, g.SampleOneIn(2), true))
	problem, question := c.buildAreaProblem(), story.areaQuestion
	if g.SampleOneIn(3) {
		problem, question = c.buildCircumferenceProblem(), story.circumferenceQuestion
	}
	return problem.AsSupported().DraftQuestion(g, "A %s has %s. %s %s", story.thing.noun, c.describeGiven(), question, piInstruction)
}

func generateFromArea(g *generator.Sampler) *generator.Draft {
	c := newCircle(g, mensuration.SampleLength(g, g.SelectByLevel(3, 3, 7), g.SelectByLevel(6, 10, 15)), mensuration.SampleUnit(g), false)
	square := c.radius * c.radius
	area := fmt.Sprintf("%vπ %s", square, c.unit.Squared())
	problem := mensuration.Problem{
		Value: c.radius, Unit: c.unit, Figure: diagram.NewCircle(c.radius).WithCaption("Area: " + area), IsFigureSupporting: true,
		BuggyValues: mensuration.ListBuggyValues(halveInsteadOfRooting(c)),
		Explain: func(d *generator.Draft) {
			d.SetHint("The area is π times the radius squared. So which number was squared to make %v?", square).
				SetChoiceScaffold(generator.ListOptions("The radius squared", "The radius doubled", "The diameter squared"), "In %vπ, what does the %[1]v stand for?", square).
				AddSolutionLine("The area is π times the radius squared, so the radius squared is {%v}.", square).IllustrateLine(c.showRadiusSquare().LabelSide("OA", diagram.Unknown)).
				AddSolutionLine("The radius is √%v = {%v} %s.", square, c.radius, c.unit).IllustrateLine(c.showRadiusSquare())
		},
	}
	name, isRadiusAsked := "radius", g.Level < item.MaxLevel
	if !isRadiusAsked {
		name, problem = "diameter", problem.AddStep(func(radius float64) float64 { return 2 * radius }, c.unit, "The diameter is two radii: 2 × %v", c.radius)
	}
	problem.BuggyValues = append(problem.BuggyValues, computeOtherLength(c, isRadiusAsked))
	return problem.DraftQuestion(g, "A circle has an area of exactly %s. What is its %s?", area, name)
}

// multipleOfPiInstruction ends a question whose answer box is followed by π.
const multipleOfPiInstruction = "Give the number that goes in front of π."

func generateRingArea(g *generator.Sampler) *generator.Draft {
	outer := circle{radius: mensuration.SampleLength(g, g.SelectByLevel(5, 5, 9), g.SelectByLevel(8, 9, 15)), direction: 180, unit: mensuration.SampleUnit(g)}
	inner := circle{radius: mensuration.SampleLength(g, int(math.Ceil(0.55*outer.radius)), int(outer.radius)-1), unit: outer.unit}
	outerSquare, innerSquare, unit := outer.radius*outer.radius, inner.radius*inner.radius, outer.unit.Squared()
	// The outer radius is measured above the ring, where its label cannot be mistaken for the inner one's.
	figure := diagram.NewCircle(outer.radius).AddCircle("O", inner.radius, diagram.Blank).AddPoints("ACD", diagram.Outline{{-inner.radius, 0}, {0, -outer.radius}, {outer.radius, -outer.radius}}...).
		AddSegments("OA").LabelSide("OA", inner.formatGiven()).AddDashedSegments("OC").AddDimension("CD", outer.formatGiven()).WithSummary("CD is as long as the radius of the larger circle.")
	return mensuration.Problem{
		Value: outerSquare - innerSquare, Unit: "π " + unit, Figure: figure,
		BuggyValues: mensuration.ListBuggyValues(useCircumferenceFormulaOnRing(outer, inner)),
		Explain: func(d *generator.Draft) {
			d.SetHint("Find the area of the whole circle, with radius %s. Then take away the hole.", outer.formatGiven()).
				SetScaffold(mensuration.FormatNumber(outerSquare), "The whole circle's area is π times what number?").
				AddSolutionLine("The whole circle is π × %v², which is {%v}π %s.", outer.radius, outerSquare, unit).IllustrateLine(figure.ShadeArc(1, diagram.Primary, "")).
				AddSolutionLine("The hole is π × %v², which is {%v}π %s.", inner.radius, innerSquare, unit).IllustrateLine(figure.ShadeArc(1, diagram.Highlighted, "")).
				AddSolutionLine("Take the hole away: %vπ − %vπ leaves {%v}π %s.", outerSquare, innerSquare, outerSquare-innerSquare, unit).IllustrateLine(figure)
		},
	}.DraftQuestion(g, "The circles have radii of %s and %s. What is the exact area of the shaded ring? %s", outer.formatGiven(), inner.formatGiven(), multipleOfPiInstruction)
}

// buildSlices returns c cut into sliceCount equal sectors, of which those in the lower half are Secondary.
func (c circle) buildSlices(sliceCount int) *diagram.Geometry {
	figure, sweep := diagram.NewGeometry().AddPoint("O", 0, 0), 360/float64(sliceCount)
	for index := range sliceCount {
		figure = figure.AddSector("O", c.radius, float64(index)*sweep, sweep, []diagram.Tone{diagram.Primary, diagram.Secondary}[2*index/sliceCount])
	}
	return figure
}

// rearrangeSlices returns the sectors of buildSlices side by side, pointing down and up in turn. Their centres are named from A.
func (c circle) rearrangeSlices(sliceCount int) *diagram.Geometry {
	figure, sweep := diagram.NewGeometry().WithSize(280, 110), 360/float64(sliceCount)
	step := diagram.NewPolarVector(c.radius, 90-sweep/2)
	for index := range sliceCount {
		name, row := diagram.GeometryNames[index:index+1], index%2
		figure = figure.AddPoint(name, float64(index)*step[0], float64(row)*step[1]).
			AddSector(name, c.radius, 90+180*float64(row)-sweep/2, sweep, []diagram.Tone{diagram.Primary, diagram.Secondary}[row])
	}
	return figure
}

func declareAreaOfCirclesLesson(l *generator.LessonDraft) {
	c, asked := circle{radius: 5, unit: mensuration.Centimetres}, circle{radius: l.Pick(3.0, 4, 10), unit: mensuration.Centimetres}
	const sliceCount = 12
	width := sliceCount * diagram.NewPolarVector(c.radius, 90-180.0/sliceCount)[0]
	measured := c.rearrangeSlices(sliceCount).AddPoints("YZ", diagram.Outline{{width, 0}, {width, c.radius}}...).AddDimension("AY", "π × r").AddDimension("YZ", "r").WithSize(260, 110)
	l.AddMeaning("Slice a circle, and it becomes almost a rectangle.").
		Explore("Cut the circle into sectors, and lay them top to tail.",
			generator.NewView("Cut", c.buildSlices(6), "The radius is r. Each half has an edge of π × r: half the circumference."),
			generator.NewView("Rearrange", c.rearrangeSlices(6), "The same pieces cover the same area. One half's edge is now along the top."),
			generator.NewView("Thinner slices", measured, "It gets closer to a rectangle that is π × r long and r high."),
			generator.NewView("Radius squared", c.showRadiusSquare().LabelSide("OA", "r").LabelPolygon("OACD", "r²"), "So the area is π × r × r. That is just over three of these squares.")).
		AddLine("The area of a circle is π times the radius squared: πr².").
		Ask(mensuration.BuildLessonQuestion(asked.showRadiusSquare(), asked.area(), asked.unit.Squared(), "What is the area of this circle? "+piInstruction, "Multiply the area of the square by 3.14.")).
		AddLine("3.14 × %v = %s cm².", asked.radius*asked.radius, mensuration.FormatNumber(asked.area()))
	l.AddWorkedExample(generateCircleArea)

	lawn := circle{radius: mensuration.SampleLength(l.Sampler, 5, 9), unit: mensuration.Metres}
	l.AddMisconception(SwapsCircleFormulas, "A round lawn has a radius of %v m. What is its area?", lawn.radius).
		Contrast(
			generator.NewClaim(lawn.showRadiusSquare(), "I squared the radius: 3.14 × %v = %s m².", lawn.radius*lawn.radius, mensuration.FormatNumber(lawn.area())),
			generator.NewClaim(lawn.showRadius().HighlightCurve(0, ""), "I doubled the radius: 3.14 × %v = %s m².", lawn.diameter(), mensuration.FormatNumber(lawn.circumference()))).
		AddLine("Doubling gives the circumference, which is a length.").
		AddLine("An area counts squares, so square the radius: %v × %[1]v.", lawn.radius)
	l.Level = 2
	l.AddFadedExample(generateCircleArea, 1)
	l.AddFadedExample(generateRingArea, 2)
}
