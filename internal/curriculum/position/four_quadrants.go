package position

import (
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/integers"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFourQuadrants() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "four-quadrants", Name: "The four quadrants", Topic: item.Position, Year: 6,
		Description:    "Plots shapes in all four quadrants, and works out how coordinates change as a point moves across an axis.",
		Prerequisites:  []item.SkillID{"coordinates", "first-quadrant"},
		Codes:          generator.ParseCodes("AC9M6SP02", "6.NS.C.8", "6.G.A.3"),
		Misconceptions: []item.MisconceptionID{SubtractsAcrossAxis, NumbersQuadrantsClockwise, integers.SwapsCoordinates, CountsStartAsStep, buggyrules.DropsSign},
		HomeActivity: "Draw axes from −5 to 5, and put a button on any point. Call a move, such as \"6 left\". Your child predicts the " +
			"new coordinates and the quadrant, then slides the button to check. Can they visit all four quadrants in three moves?",
		GenerateLesson: generator.NewLesson(declareFourQuadrantsLesson),
	},
		generator.NewTemplate("plot", "plotting a shape across the axes", generateFourQuadrantPlot),
		generator.NewTemplate("quadrant", "naming the quadrant of a point", generateQuadrant),
		generator.NewTemplate("move", "moving a point across an axis", func(g *generator.Sampler) *generator.Draft { return sampleCrossingMove(g).generateEnd(g) }),
		generator.NewTemplate("distance", "finding a distance across an axis", generateDistance),
	)
}

func newFourQuadrants(g *generator.Sampler) diagram.Plane {
	return diagram.NewPlane(g.SelectByLevel(4, 5, 6))
}

var (
	quadrantNames = []string{"first", "second", "third", "fourth"}
	// quadrantSigns has the signs of the coordinates in each quadrant.
	quadrantSigns = []point{newPoint(1, 1), newPoint(-1, 1), newPoint(-1, -1), newPoint(1, -1)}
)

// findQuadrant returns the index of the quadrant of p, or −1 if p is on an axis.
func findQuadrant(p point) int { return slices.Index(quadrantSigns, computeStep(p)) }

func shadeQuadrant(plane diagram.Plane, index int) diagram.Plane {
	corner := quadrantSigns[index].ScaleBy(plane.AxisLimit)
	return plane.AddShape([]point{{}, newPoint(corner.X, 0), corner, newPoint(0, corner.Y)}, diagram.Tertiary, "")
}

// sampleCrossingMove returns a move that ends in another quadrant, and at the highest level in the opposite one.
func sampleCrossingMove(g *generator.Sampler) pointMove {
	for {
		m := samplePointMove(g, newFourQuadrants(g))
		from, to := findQuadrant(m.start), findQuadrant(m.start.Add(m.offset))
		if to >= 0 && to != from && (g.Level < item.MaxLevel || (from+to)%2 == 0) {
			return m
		}
	}
}

func generateFourQuadrantPlot(g *generator.Sampler) *generator.Draft {
	plane := newFourQuadrants(g)
	sample := func() point { return sampleAsymmetricPoint(g, plane) }
	points := []point{sample(), sample()}
	if g.Level > 1 {
		points = SampleConvexPolygon(g.Level+1, sample)
	}
	if findQuadrant(points[0]) == 0 || findQuadrant(points[0]) == findQuadrant(points[1]) {
		return nil
	}
	return newPlotting(g, plane, points).AddBuggyPositions(buggyrules.DropsSign, MapPoints(points, dropSigns)...).
		SetFeedback(buggyrules.DropsSign, "Check the signs in %s. A negative number goes left or down.", points[0])
}

// generateQuadrant asks about a point, which at the highest level first moves along one axis.
func generateQuadrant(g *generator.Sampler) *generator.Draft {
	plane := newFourQuadrants(g)
	p := sampleAsymmetricPoint(g, plane)
	index := findQuadrant(p)
	options := slices.Concat(quadrantNames[index:], quadrantNames[:index])
	d := g.NewChoice(options, "Which quadrant is %s in?", p).SetModel(plane).
		SetHint("Look at the signs in %s. The first says left or right, and the second says up or down.", p).
		SetChoiceScaffold(listDirectionNames(quadrantSigns[index], formatArrow), "From (0, 0), roughly which way is %s?", p)
	if g.Level == item.MaxLevel {
		start := sampleAsymmetricPoint(g, plane)
		if start = g.Pick(newPoint(start.X, p.Y), newPoint(p.X, start.Y)); findQuadrant(start) == index {
			return nil
		}
		plane = plane.AddPoint(start, "")
		ExplainMove(d.SetPrompt("A counter at %s moves %s. Which quadrant is it in now?", start, FormatOffset(p.SubtractPoint(start))).SetModel(plane), plane, start, p.SubtractPoint(start))
		d.SetHint("Find the new point. Moving %s changes only one of the numbers in %s.", FormatOffset(p.SubtractPoint(start)), start)
	}
	if index%2 == 1 {
		d.AddBuggyAnswer(NumbersQuadrantsClockwise, quadrantNames[numberQuadrantClockwise(index)]).
			SetFeedback(NumbersQuadrantsClockwise, "The quadrants are numbered anticlockwise, starting at the top right.")
	}
	return d.AddSolutionLine("%s is %s the y-axis, and %s the x-axis.", p, nameRelation(computeStep(newPoint(p.X, 0))), nameRelation(computeStep(newPoint(0, p.Y)))).
		IllustrateLine(plane.AddPoint(p, p.String())).
		AddSolutionLine("Count anticlockwise from the top right. That is the %s quadrant.", FormatBlank(options...)).IllustrateLine(shadeQuadrant(plane, index).AddPoint(p, p.String()))
}

// axisCrossing is two points on one grid line, on opposite sides of an axis. They meet it at crossing.
type axisCrossing struct {
	plane                diagram.Plane
	start, crossing, end point
}

func sampleAxisCrossing(g *generator.Sampler) axisCrossing {
	plane := newFourQuadrants(g)
	lengths, step := g.SampleDistinct(2, g.SelectByLevel(1, 1, 2), plane.AxisLimit), right.RotateBy(g.SampleInt(0, 3))
	if g.Level == 1 {
		step = right
	}
	crossing := step.RotateBy(g.Pick(-1, 1)).ScaleBy(g.SampleInt(2, plane.AxisLimit-1))
	c := axisCrossing{start: crossing.SubtractPoint(step.ScaleBy(lengths[0])), crossing: crossing, end: crossing.Add(step.ScaleBy(lengths[1]))}
	c.plane = plane.AddPoint(c.start, "P").AddPoint(c.end, "Q")
	return c
}

func (c axisCrossing) measureParts() (first, second int) {
	return c.start.SubtractPoint(c.crossing).CountSteps(), c.end.SubtractPoint(c.crossing).CountSteps()
}

func (c axisCrossing) drawParts() diagram.Plane {
	first, second := c.measureParts()
	return c.plane.AddArrow(c.start, c.crossing, formatNumber(first)).AddArrow(c.crossing, c.end, formatNumber(second))
}

func generateDistance(g *generator.Sampler) *generator.Draft {
	c, axis := sampleAxisCrossing(g), "y-axis"
	if c.crossing.Y == 0 {
		axis = "x-axis"
	}
	first, second := c.measureParts()
	return g.NewTyped(formatNumber(first+second), "P is %s and Q is %s. How many units apart are they?", c.start, c.end).SetModel(c.plane).
		AddBuggyAnswer(SubtractsAcrossAxis, formatNumber(subtractUnsigned(c.start, c.end))).
		SetFeedback(SubtractsAcrossAxis, "P and Q are on opposite sides of the %s. The trip goes to the axis, and then past it.", axis).
		AddBuggyAnswer(CountsStartAsStep, formatNumber(LengthenMove(c.end.SubtractPoint(c.start)).CountSteps())).
		SetFeedback(CountsStartAsStep, "Count the moves from P to Q, and not the points. P itself is not a move.").
		SetHint("The trip from %s crosses the %s. First find how far it is to that axis.", c.start, axis).
		SetScaffold(formatNumber(first), "How many units is %s from the %s?", c.start, axis).
		AddSolutionLine("The distance from P to the %s is {%d}.", axis, first).IllustrateLine(c.plane.AddArrow(c.start, c.crossing, formatNumber(first))).
		AddSolutionLine("The distance from the %s to Q is {%d}.", axis, second).IllustrateLine(c.drawParts()).
		AddSolutionLine("Add the two parts: %d + %d = {%d} units.", first, second, first+second)
}

func declareFourQuadrantsLesson(l *generator.LessonDraft) {
	plane, magnitudes := newFourQuadrants(l.Sampler), l.Shuffle(2, 3)
	var views []item.ModelView
	for index, signs := range quadrantSigns {
		p := newPoint(signs.X*magnitudes[0], signs.Y*magnitudes[1])
		caption := [...]string{"Both coordinates are positive.", "Left of the y-axis, the x-coordinate is negative.", "Both coordinates are negative.", "Below the x-axis, the y-coordinate is negative."}[index]
		views = append(views, generator.NewView(quadrantNames[index], shadeQuadrant(plane, index).AddPoint(p, p.String()), "The %s quadrant. %s", quadrantNames[index], caption))
	}
	l.AddMeaning("The axes cut the plane into four quadrants.").
		Explore("Visit each quadrant in turn. Watch the signs.", views...).
		AddLine("The quadrants are numbered anticlockwise, from the top right.").
		AddLine("When a point crosses an axis, one of its coordinates changes sign.").
		Ask(generateFourQuadrantPlot).
		AddLine("The signs tell you the quadrant before you plot the point.")
	c := sampleAxisCrossing(l.Sampler)
	l.Level = 2
	generateMove := func(g *generator.Sampler) *generator.Draft { return sampleCrossingMove(g).generateEnd(g) }
	l.AddWorkedExample(generateMove)

	first, second := c.measureParts()
	difference := subtractUnsigned(c.start, c.end)
	l.AddMisconception(SubtractsAcrossAxis, "How far is it from P%s to Q%s?", c.start, c.end).
		Contrast(
			generator.NewClaim(c.drawParts(), "I went to the axis, then past it. %d + %d = %d.", first, second, first+second),
			generator.NewClaim(c.plane.AddArrow(c.start, c.start.Add(right.ScaleBy(difference)), formatNumber(difference)), "I subtracted the numbers. %d − %d = %d.", max(first, second), min(first, second), difference)).
		AddLine("A move of %d from P does not reach Q.", difference).
		AddLine("The points are on opposite sides of the axis, so add the two distances.")
	l.AddFadedExample(generateDistance, 1)
	l.AddFadedExample(generateMove, 2)
}
