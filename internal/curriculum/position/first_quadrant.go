package position

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/integers"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFirstQuadrant() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "first-quadrant", Name: "Coordinates on a grid", Topic: item.Position, Year: 5,
		Description:    "Reads, plots and moves points such as (3, 5), where the numbers name grid lines and not squares.",
		Prerequisites:  []item.SkillID{"grid-references"},
		Codes:          generator.ParseCodes("AC9M5SP02", "5.G.A.1", "5.G.A.2"),
		Misconceptions: []item.MisconceptionID{integers.SwapsCoordinates, CountsStartAsStep},
		HomeActivity: "Number the lines of squared paper from 0 to 8, across and up. Secretly draw a letter with its corners on grid points. " +
			"Call out the corners in order, across first, while your child plots and joins them. Do the two letters match?",
		GenerateLesson: generator.NewLesson(declareFirstQuadrantLesson),
	},
		generator.NewTemplate("read", "reading the coordinates of a point", generatePointReading),
		generator.NewTemplate("plot", "plotting points", generateFirstQuadrantPlot),
		generator.NewTemplate("move", "moving a point", func(g *generator.Sampler) *generator.Draft {
			return samplePointMove(g, newFirstQuadrant(g)).generateEnd(g)
		}),
		generator.NewTemplate("corner", "finding the missing corner of a rectangle", generateMissingCorner).AtLevels(2, 3),
	)
}

func newFirstQuadrant(g *generator.Sampler) diagram.Plane {
	return diagram.NewPlane(g.SelectByLevel(6, 8, 10)).AsFirstQuadrant()
}

// sampleFirstQuadrantPoint returns a point that is on an axis one time in three at the highest level.
func sampleFirstQuadrantPoint(g *generator.Sampler) point {
	p := sampleAsymmetricPoint(g, newFirstQuadrant(g))
	if g.Level == item.MaxLevel && g.SampleOneIn(3) {
		return g.Pick(newPoint(p.X, 0), newPoint(0, p.Y))
	}
	return p
}

func generatePointReading(g *generator.Sampler) *generator.Draft {
	plane, points := newFirstQuadrant(g), []point{}
	for len(points) < g.Level+1 {
		p := sampleFirstQuadrantPoint(g)
		if !slices.ContainsFunc(points, func(other point) bool { return other.SubtractPoint(p).CountSteps() < 2 }) {
			plane, points = plane.AddPoint(p, "PQRS"[len(points):][:1]), append(points, p)
		}
	}
	index := g.SampleInt(0, len(points)-1)
	p, name := points[index], plane.Points[index].Label
	d := g.NewCoordinates(p, "What are the coordinates of point %s?", name).SetDiagram(plane).
		AddBuggyAnswer(integers.SwapsCoordinates, swapCoordinates(p).String()).
		SetFeedback(integers.SwapsCoordinates, "Check the order. Write how far across %s is first, then how far up.", name).
		AddBuggyAnswer(CountsStartAsStep, p.Add(newPoint(1, 1)).String()).
		SetFeedback(CountsStartAsStep, "Each axis starts at 0, not 1. Read the numbers on the lines through %s.", name).
		SetHint("Start at (0, 0). Go along the x-axis until you are in line with %s.", name).
		SetScaffold(formatNumber(p.X), "How many units across from the y-axis is %s?", name)
	first := plane.WithRoute(p.X, 0)
	if p.X == 0 {
		first = plane.WithCentre(point{})
	}
	return d.AddSolutionLine("Start at (0, 0), and count across first. The x-coordinate of %s is {%d}.", name, p.X).IllustrateLine(first).
		AddSolutionLine("Then count up. The y-coordinate is {%d}.", p.Y).IllustrateLine(plane.WithRoute(p.X, p.Y)).
		AddSolutionLine("So %s is at %s.", name, p)
}

func generateFirstQuadrantPlot(g *generator.Sampler) *generator.Draft {
	points := []point{sampleFirstQuadrantPoint(g)}
	if g.Level > 1 {
		points = SampleConvexPolygon(g.Level+1, func() point { return sampleFirstQuadrantPoint(g) })
	}
	return newPlotting(g, newFirstQuadrant(g), points).
		AddBuggyPositions(CountsStartAsStep, MapPoints(points, ShortenMove)...).
		SetFeedback(CountsStartAsStep, "Each axis starts at 0, not 1. Check %s against the numbers on the axes.", points[0])
}

func generateMissingCorner(g *generator.Sampler) *generator.Draft {
	plane := newFirstQuadrant(g)
	key, opposite := sampleAsymmetricPoint(g, plane), SamplePoint(g, plane)
	if size := dropSigns(key.SubtractPoint(opposite)); min(size.X, size.Y) < 2 {
		return nil
	}
	sameX, sameY := newPoint(key.X, opposite.Y), newPoint(opposite.X, key.Y)
	plane = plane.AddPoint(sameX, "A").AddPoint(opposite, "B").AddPoint(sameY, "C")
	d := g.NewCoordinates(key, "ABCD is a rectangle. A is %s, B is %s and C is %s. What are the coordinates of D?", sameX, opposite, sameY)
	if g.Level < item.MaxLevel {
		d.SetDiagram(plane)
	}
	return d.SetModel(plane).AddBuggyAnswer(integers.SwapsCoordinates, swapCoordinates(key).String()).
		SetFeedback(integers.SwapsCoordinates, "You have the right two numbers. The one that goes across comes first.").
		SetHint("D is straight %s A, at %s. So they are the same distance across.", nameRelation(computeStep(key.SubtractPoint(sameX))), sameX).
		SetScaffold(formatNumber(key.X), "D is straight %s %s. What is its x-coordinate?", nameRelation(computeStep(key.SubtractPoint(sameX))), sameX).
		AddSolutionLine("D is straight %s A, so it has the same x-coordinate: {%d}.", nameRelation(computeStep(key.SubtractPoint(sameX))), key.X).IllustrateLine(plane.AddArrow(sameX, key, "")).
		AddSolutionLine("D is level with C, so it has the same y-coordinate: {%d}.", key.Y).IllustrateLine(plane.AddArrow(sameX, key, "").AddArrow(sameY, key, "")).
		AddSolutionLine("So D is %s.", key).IllustrateLine(plane.AddPoint(key, "D").AsPolygon())
}

func declareFirstQuadrantLesson(l *generator.LessonDraft) {
	plane := newFirstQuadrant(l.Sampler)
	p := sampleAsymmetricPoint(l.Sampler, plane)
	across := newPoint(p.X, 0)
	l.AddMeaning("Two numbers can name an exact point.").
		Explore("The numbers name the lines, not the squares. Follow the trip.",
			generator.NewView("Start", plane.AddPoint(point{}, "(0, 0)"), "Start where the two axes meet. This is the origin."),
			generator.NewView("Go across", plane.WithRoute(p.X, 0).AddPoint(across, across.String()), "Go %d along the x-axis. You have not gone up yet.", p.X),
			generator.NewView("Go up", plane.WithRoute(p.X, p.Y).AddPoint(p, p.String()), "Then go %d up. This point is %s.", p.Y, p)).
		AddLine("The two numbers are the coordinates of the point.").
		AddLine("The x-coordinate is first, and goes across. The y-coordinate goes up.").
		Ask(generateFirstQuadrantPlot).
		AddLine("Carry the ladder along the ground, then climb it.")
	l.AddWorkedExample(generatePointReading)

	p = sampleAsymmetricPoint(l.Sampler, plane)
	swapped := swapCoordinates(p)
	l.AddMisconception(integers.SwapsCoordinates, "Where is the point %s?", p).
		Contrast(
			generator.NewClaim(plane.WithRoute(p.X, p.Y).AddPoint(p, ""), "I went %d across, then %d up.", p.X, p.Y),
			generator.NewClaim(plane.AddArrow(point{}, newPoint(0, p.X), "").AddArrow(newPoint(0, p.X), swapped, "").AddPoint(swapped, ""), "I went %d up, then %d across.", p.X, p.Y)).
		AddLine("The first number always goes across.").
		AddLine("Using it to go up takes you to %s, which is a different point.", swapped)
	l.Level = 2
	l.AddFadedExamples(generatePointReading)
}
