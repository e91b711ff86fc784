package integers

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineCoordinates() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "coordinates", Name: "Coordinates with negative numbers", Topic: item.Integers, Year: 6,
		Description:    "Names a point with two numbers, across and then up or down, as in (−3, 2).",
		Prerequisites:  []item.SkillID{"integers-on-line"},
		Codes:          generator.ParseCodes("AC9M6N01", "6.NS.C.6"),
		Misconceptions: []item.MisconceptionID{SwapsCoordinates, buggyrules.DropsSign},
		HomeActivity: "Each draw a grid with both axes from −4 to 4 and secretly mark a treasure. Take turns guessing points, " +
			"across first. Answer each guess with \"left\" or \"right\", and \"up\" or \"down\".",
		GenerateLesson: generator.NewLesson(declareCoordinatesLesson),
	},
		generator.NewTemplate("plotted", "reading a point from a grid", generatePlottedPoint),
		generator.NewTemplate("from-origin", "moving from (0, 0)", generatePointFromOrigin).AtLevels(2, 3),
		generator.NewTemplate("one-coordinate", "finding one coordinate", generateOneCoordinate).
			WithTrivialCases(hasNonNegativeKey),
		generator.NewTemplate("move", "moving from another point", generateMovePoint).AtLevels(2, 3),
	)
}

type point struct{ x, y int }

func getAxisLimit(g *generator.Sampler) int { return g.SelectByLevel(4, 5, 6) }

// samplePoint returns a point off both axes and both diagonals, so that swapping the coordinates or dropping a sign
// always gives a different point. At the highest level it is beyond the axes of level 1.
func samplePoint(g *generator.Sampler) point {
	magnitudes := g.SampleDistinct(2, 1, getAxisLimit(g))
	if g.Level == item.MaxLevel && slices.Max(magnitudes) <= 4 {
		magnitudes[g.SampleInt(0, 1)] = g.SampleInt(5, 6)
	}
	signs := g.Pick(point{-1, 1}, point{1, -1}, point{-1, -1})
	return point{signs.x * magnitudes[0], signs.y * magnitudes[1]}
}

func (p point) String() string {
	return item.FormatPoint(p.x, p.y)
}

func (p point) describeHorizontal() string {
	return fmt.Sprintf("%d %s", intmath.Abs(p.x), describeDirection(p.x))
}

func (p point) describeVertical() string {
	if p.y < 0 {
		return fmt.Sprintf("%d down", -p.y)
	}
	return fmt.Sprintf("%d up", p.y)
}

// describeMoves lists the two moves in random order, so that the text does not reveal the order of the coordinates.
func (p point) describeMoves(g *generator.Sampler) string {
	return english.FormatList(g.Shuffle(p.describeHorizontal(), p.describeVertical())...)
}

// formatVerticalBlank returns the blank of a solution line whose correct option is the direction of p.y.
func (p point) formatVerticalBlank() string {
	if p.y < 0 {
		return "{down|up}"
	}
	return "{up|down}"
}

// explainPoint adds help that reads the coordinates of p from its route.
func explainPoint(g *generator.Sampler, d *generator.Draft, p point) *generator.Draft {
	plane := p.plot(g)
	return d.SetFeedback(SwapsCoordinates, "The x-coordinate comes first and goes across. The y-coordinate comes second and goes up or down.").
		SetFeedback(buggyrules.DropsSign, "From (0, 0), going left or down takes you below zero. That needs a minus sign.").
		SetModel(diagram.NewPlane(getAxisLimit(g))).
		SetHint("Start at (0, 0). Count across first, then up or down. Left and down are negative.").
		AddSolutionLine("From (0, 0), go across first: %s. The x-coordinate is {%s}.", p.describeHorizontal(), generator.FormatWholeNumber(p.x)).
		IllustrateLine(plane.WithRoute(p.x, 0)).
		AddSolutionLine("Then go %s. The y-coordinate is {%s}.", p.describeVertical(), generator.FormatWholeNumber(p.y)).
		IllustrateLine(plane.WithRoute(p.x, p.y))
}

func (p point) plot(g *generator.Sampler) diagram.Plane {
	return diagram.NewPlane(getAxisLimit(g)).Plot(p.x, p.y, "")
}

func generatePlottedPoint(g *generator.Sampler) *generator.Draft {
	p := samplePoint(g)
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generatePlot(g, p)
	}
	return generatePointReading(g, p)
}

func generatePointReading(g *generator.Sampler, p point) *generator.Draft {
	return generatePointChoice(g, p).SetPrompt("What are the coordinates of the point?").SetDiagram(p.plot(g))
}

func generatePlot(g *generator.Sampler, p point) *generator.Draft {
	x, y := generator.FormatWholeNumber(p.x), generator.FormatWholeNumber(p.y)
	return g.NewPlot(p.x, p.y, diagram.NewPlane(getAxisLimit(g)), "Plot this point.").SetDisplay("%s", p).
		AddBuggyAnswer(SwapsCoordinates, point{p.y, p.x}.String()).
		SetFeedback(SwapsCoordinates, "The first number, %s, goes across. The second number, %s, goes up or down.", x, y).
		AddBuggyAnswer(buggyrules.DropsSign, point{intmath.Abs(p.x), intmath.Abs(p.y)}.String()).
		SetFeedback(buggyrules.DropsSign, "Check the signs in %s. A negative number goes left or down.", p).
		SetHint("Start at (0, 0). Go across to %s first, then up or down to %s.", x, y).
		SetChoiceScaffold(generator.ListOptions(describeDirection(p.x), describeDirection(-p.x)), "The x-coordinate is %s. Which way do you go from (0, 0)?", x).
		AddSolutionLine("The x-coordinate is %s. From (0, 0), go %d %s.", x, intmath.Abs(p.x), formatDirectionBlank(p.x)).
		IllustrateLine(diagram.NewPlane(getAxisLimit(g)).WithRoute(p.x, 0)).
		AddSolutionLine("The y-coordinate is %s, so go %d %s to %s.", y, intmath.Abs(p.y), p.formatVerticalBlank(), p).
		IllustrateLine(p.plot(g).WithRoute(p.x, p.y))
}

func generatePointFromOrigin(g *generator.Sampler) *generator.Draft {
	p := samplePoint(g)
	return generatePointChoice(g, p).SetPrompt("Start at (0, 0). Go %s. Which point are you at?", p.describeMoves(g)).
		SetHint("The first number in a point is the move across: %s. Left and down are negative.", p.describeHorizontal())
}

func generatePointChoice(g *generator.Sampler, p point) *generator.Draft {
	swapped, unsigned := point{p.y, p.x}, point{intmath.Abs(p.x), intmath.Abs(p.y)}
	options := generator.ListOptions(p.String(), swapped.String(), unsigned.String(), point{unsigned.y, unsigned.x}.String())
	d := g.NewChoice(options, "").
		AddBuggyAnswer(SwapsCoordinates, swapped.String()).
		AddBuggyAnswer(buggyrules.DropsSign, unsigned.String()).
		SetChoiceScaffold(generator.ListOptions("How far left or right", "How far up or down"), "What does the first number of a point tell you?")
	return explainPoint(g, d, p).AddSolutionLine("So the point is %s.", p)
}

func generateOneCoordinate(g *generator.Sampler) *generator.Draft {
	p := samplePoint(g)
	axis, coordinate, otherCoordinate, directionOptions := "x", p.x, p.y, generator.ListOptions("Left or right", "Up or down")
	if g.SampleOneIn(2) {
		axis, coordinate, otherCoordinate, directionOptions = "y", p.y, p.x, generator.ListOptions(directionOptions[1], directionOptions[0])
	}
	d := g.NewTyped(generator.FormatWholeNumber(coordinate), "Start at (0, 0). Go %s. What is your %s-coordinate?", p.describeMoves(g), axis).
		AddBuggyAnswer(SwapsCoordinates, generator.FormatWholeNumber(otherCoordinate)).
		AddBuggyAnswer(buggyrules.DropsSign, generator.FormatWholeNumber(intmath.Abs(coordinate))).
		SetChoiceScaffold(directionOptions, "Which way does the %s-coordinate measure?", axis)
	if !g.SampleOneIn(3) {
		d.SetPrompt("What is the %s-coordinate of the point?", axis).SetDiagram(p.plot(g))
	}
	return explainPoint(g, d, p).AddSolutionLine("The point is %s, so its %s-coordinate is %s.", p, axis, generator.FormatWholeNumber(coordinate))
}

func generateMovePoint(g *generator.Sampler) *generator.Draft {
	from, translation := samplePoint(g), samplePoint(g)
	directions := translation.describeMoves(g)
	if g.Level < item.MaxLevel {
		translation.y, directions = 0, translation.describeHorizontal()
	}
	to, swapped := point{from.x + translation.x, from.y + translation.y}, point{from.x + translation.y, from.y + translation.x}
	options := generator.ListOptions(to.String(), swapped.String(), point{from.x - translation.x, to.y}.String(), point{swapped.x, from.y - translation.x}.String())
	if max(intmath.Abs(to.x), intmath.Abs(to.y)) > getAxisLimit(g) {
		return nil
	}
	d := g.NewChoice(options, "Start at %s. Go %s. Which point are you at?", from, directions).SetDiagram(from.plot(g)).
		AddBuggyAnswer(SwapsCoordinates, swapped.String()).
		SetFeedback(SwapsCoordinates, "Going %s changes the first number in %s, not the second.", translation.describeHorizontal(), from).
		SetHint("Going left or right changes the first number in %s. Going up or down changes the second.", from).
		SetScaffold(generator.FormatWholeNumber(to.x), "On a number line, what number is %s of %s?",
			translation.describeHorizontal(), generator.FormatWholeNumber(from.x)).
		AddSolutionLine("Across: %s from %s is %s.", translation.describeHorizontal(), generator.FormatWholeNumber(from.x), generator.FormatWholeNumber(to.x)).
		IllustrateLine(from.plot(g).WithRouteFrom(from.x, from.y, to.x, from.y))
	if translation.y != 0 {
		d.AddSolutionLine("Then %s from %s is %s.", translation.describeVertical(), generator.FormatWholeNumber(from.y), generator.FormatWholeNumber(to.y)).
			IllustrateLine(from.plot(g).WithRouteFrom(from.x, from.y, to.x, to.y))
	}
	return d.AddSolutionLine("So the point is %s.", to)
}
