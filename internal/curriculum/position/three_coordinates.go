package position

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineThreeCoordinates() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "three-coordinates", Name: "Coordinates in 3D", Topic: item.Position, Year: 8,
		Description:    "Locates a point in space with three coordinates (x, y, z), and tracks it as it moves.",
		Prerequisites:  []item.SkillID{"four-quadrants"},
		Codes:          generator.ParseCodes("AC9M8SP03", "6.NS.C.8"),
		Misconceptions: []item.MisconceptionID{PutsHeightSecond, MeasuresFromBoxCorner},
		HomeActivity: "Call one corner of a room's floor the origin. Agree that x runs along one wall, y along the other, and z up. " +
			"Estimate the coordinates of a light or a door handle in metres. Can the other person work out which object it is?",
		GenerateLesson: generator.NewLesson(declareThreeCoordinatesLesson),
	},
		generator.NewTemplate("read", "reading a point from three axes", generateSpaceReading),
		generator.NewTemplate("box", "finding a corner of a box", generateBoxCorner),
		generator.NewTemplate("flight", "moving a point in three dimensions", generateFlight),
		generator.NewTemplate("compare", "reasoning about heights from coordinates", generateHeightSelection),
	)
}

// triple is the x, y and z coordinates of a point, or of an offset.
type triple [3]int

const axisNames = "xyz"

func (p triple) String() string { return fmt.Sprintf("(%d, %d, %d)", p[0], p[1], p[2]) }

func (p triple) add(offset triple) triple {
	return triple{p[0] + offset[0], p[1] + offset[1], p[2] + offset[2]}
}

func (p triple) toPoint() diagram.SpacePoint { return diagram.SpacePoint{X: p[0], Y: p[1], Z: p[2]} }

// keepFirst returns p with 0 for each coordinate after the first count.
func (p triple) keepFirst(count int) triple {
	clear(p[count:])
	return p
}

// sampleTriple returns three different coordinates from low to high.
func sampleTriple(g *generator.Sampler, low, high int) triple {
	return triple(g.SampleDistinct(3, low, high))
}

// explainReading adds the help that follows the three axes from the origin to p, which is called name on grid.
func explainReading(d *generator.Draft, grid diagram.SpaceGrid, p triple, name string) *generator.Draft {
	for index, line := range []string{"From the origin, go right along the x-axis: {%d}.", "Go back across the floor, in the y direction: {%d}.", "Go up to the point, in the z direction: {%d}."} {
		d.AddSolutionLine(line, p[index]).IllustrateLine(grid.WithRoute(diagram.SpacePoint{}, p.keepFirst(index+1).toPoint()))
	}
	return d.SetDiagram(grid).AddBuggyAnswer(PutsHeightSecond, putHeightSecond(p).String()).
		SetFeedback(PutsHeightSecond, "Here the y-axis goes back across the floor. The height of %s is its z-coordinate, which comes last.", name).
		SetHint("Find the spot on the floor under %s. Follow the floor's lines from there to the x-axis and the y-axis.", name).
		SetScaffold(formatNumber(p[0]), "Follow the floor's line from under %s to the x-axis. What is the x-coordinate?", name).
		AddSolutionLine("In the order x, y, z, point %s is %s.", name, p)
}

// generateSpaceReading shows one point for each level, far enough apart that their poles do not meet.
func generateSpaceReading(g *generator.Sampler) *generator.Draft {
	var grid diagram.SpaceGrid
	var points []triple
	for index := range g.Level {
		p := sampleTriple(g, 1, g.SelectByLevel(4, 5, 5))
		// One unit back is drawn 3/5 of a unit to the right. A pole further left would cross the numbers of the y-axis.
		if 5*p[0]+3*p[1] < 21 || slices.ContainsFunc(points, func(other triple) bool { gap := 5*(other[0]-p[0]) + 3*(other[1]-p[1]); return gap*gap < 25 }) {
			return nil
		}
		grid, points = grid.Plot(p.toPoint(), "PQR"[index:][:1]), append(points, p)
	}
	index := g.SampleInt(0, g.Level-1)
	name := grid.Points[index].Label
	return explainReading(g.NewCoordinates(points[index], "Each point stands on a pole, marked in units. What are the coordinates (x, y, z) of %s?", name), grid, points[index], name)
}

// generateBoxCorner starts the box at the origin at level 1, elsewhere on the floor at level 2, and above the floor at level 3.
func generateBoxCorner(g *generator.Sampler) *generator.Draft {
	near, size := triple{g.SampleInt(1, 2), g.SampleInt(1, 2), 1}.keepFirst(g.SelectByLevel(0, 2, 3)), sampleTriple(g, 2, 4)
	offset, far := size, near.add(size)
	if axis := g.SampleInt(0, 3); axis < len(offset) {
		offset[axis] = 0
	}
	key := near.add(offset)
	if slices.Max(far[:]) > diagram.SpaceAxisLimit {
		return nil
	}
	grid := diagram.SpaceGrid{}.WithBox(near.toPoint(), far.toPoint()).Plot(near.toPoint(), "A").Plot(key.toPoint(), "B")
	d := g.NewCoordinates(key, "This box is %d units wide, %d deep and %d high. Corner A is at %s. What are the coordinates of corner B?", size[0], size[1], size[2], near).SetDiagram(grid).
		AddBuggyAnswer(PutsHeightSecond, putHeightSecond(key).String()).SetFeedback(PutsHeightSecond, "Check the order: across, then back, then up. The height comes last.").
		AddBuggyAnswer(MeasuresFromBoxCorner, measureFromCorner(key, near).String()).
		SetFeedback(MeasuresFromBoxCorner, "That is the move from A to B. But A is at %s, and not at the origin.", near).
		SetHint("Follow the edges from A to B. Add the length of each edge that you use to %s.", near).
		SetScaffold(formatNumber(offset[0]), "Going along the edges from A to B, how many units do you move to the right?")
	for axis, direction := range []string{"right", "back", "up"} {
		if offset[axis] == 0 {
			d.AddSolutionLine("B is no further %s than A, so the %c-coordinate stays {%d}.", direction, axisNames[axis], key[axis])
		} else {
			d.AddSolutionLine("Go %d %s. The %c-coordinate is %s.", offset[axis], direction, axisNames[axis], FormatChange(near[axis], offset[axis]))
		}
		d.IllustrateLine(grid.WithRoute(near.toPoint(), near.add(offset.keepFirst(axis+1)).toPoint()))
	}
	return d.AddSolutionLine("So B is %s.", key)
}

// flightDirections names the negative and the positive direction of each axis.
var flightDirections = [3][2]string{{"west", "east"}, {"south", "north"}, {"down", "up"}}

// generateFlight changes one coordinate for each level, always including the height.
func generateFlight(g *generator.Sampler) *generator.Draft {
	limit := g.SelectByLevel(diagram.SpaceAxisLimit, diagram.SpaceAxisLimit, 20)
	start, end := sampleTriple(g, 1, limit), sampleTriple(g, 1, limit)
	for _, axis := range g.Shuffle(0, 1)[:item.MaxLevel-g.Level] {
		end[axis] = start[axis]
	}
	var offset triple
	var moves []string
	d, grid := g.NewCoordinates(end, ""), diagram.SpaceGrid{}.Plot(start.toPoint(), "")
	for axis := range offset {
		if offset[axis] = end[axis] - start[axis]; offset[axis] == 0 {
			continue
		}
		move := fmt.Sprintf("%d m %s", max(offset[axis], -offset[axis]), flightDirections[axis][max(0, cmp.Compare(offset[axis], 0))])
		if moves = append(moves, move); len(moves) == 1 {
			d.SetHint("Flying %s changes only the %c-coordinate in %s.", move, axisNames[axis], start).
				SetScaffold(formatNumber(end[axis]), "The %c-coordinate starts at %d. What is it after flying %s?", axisNames[axis], start[axis], move)
		}
		d.AddSolutionLine("Flying %s changes the %c-coordinate: %s.", move, axisNames[axis], FormatChange(start[axis], offset[axis]))
		if g.Level < item.MaxLevel {
			d.SetModel(grid).IllustrateLine(grid.WithRoute(start.toPoint(), start.add(offset).toPoint()))
		}
	}
	if len(moves) < g.Level {
		return nil
	}
	if swapped := start.add(putHeightSecond(offset)); slices.Min(swapped[:]) >= 0 {
		d.AddBuggyAnswer(PutsHeightSecond, swapped.String()).SetFeedback(PutsHeightSecond, "Going up or down changes the last number in %s, not the second.", start)
	}
	return d.SetPrompt("A drone is at %s, in metres east, north and up from its base. It flies %s. What are its coordinates now?", start, english.FormatList(g.Shuffle(moves...)...)).
		RequireDiagnostic().AddSolutionLine("So the drone is at %s.", end)
}

// heightRule is a relation to a given point.
type heightRule struct {
	phrase, explanation string
	fits                func(given, other triple) bool
}

// heightRules has the rule of each level.
var heightRules = []heightRule{
	{"at the same height as", "the same z-coordinate", func(given, other triple) bool { return other[2] == given[2] }},
	{"higher than", "a larger z-coordinate", func(given, other triple) bool { return other[2] > given[2] }},
	{"directly above or below", "the same x-coordinate and y-coordinate", func(given, other triple) bool { return given.keepFirst(2) == other.keepFirst(2) }},
}

func generateHeightSelection(g *generator.Sampler) *generator.Draft {
	given, rule := sampleTriple(g, 2, diagram.SpaceAxisLimit), heightRules[g.Level-1]
	var correct, incorrect, swapped []string
	// Each option changes one coordinate, and below the highest level also the first.
	for _, axis := range []int{2, 2, 1, 1, g.SampleInt(0, 2), g.SampleInt(0, 2)} {
		other := given
		if other[axis] = g.SampleInt(1, 9); g.Level < item.MaxLevel {
			other[0] = g.SampleInt(1, 9)
		}
		if other == given {
			return nil
		}
		if rule.fits(given, other) {
			correct = append(correct, other.String())
		} else {
			incorrect = append(incorrect, other.String())
		}
		if rule.fits(putHeightSecond(given), putHeightSecond(other)) {
			swapped = append(swapped, other.String())
		}
	}
	if min(len(correct), len(incorrect)) < 2 {
		return nil
	}
	grid := diagram.SpaceGrid{}.Plot(given.toPoint(), "P")
	d := g.NewSelectAll(correct, incorrect, "The z-axis points up. Which of these points are %s P%s?", rule.phrase, given).SetModel(grid)
	return d.AddBuggySelection(PutsHeightSecond, swapped...).SetFeedback(PutsHeightSecond, "With three coordinates, the height is the last number, not the second.").
		SetHint("In %s, the first two numbers give a spot on the floor. The last gives the height.", given).
		SetScaffold(formatNumber(given[2]), "How many units above the floor is %s?", given).
		AddSolutionLine("P is {%d} units above the floor spot %s.", given[2], given.keepFirst(2)).IllustrateLine(grid.WithRoute(diagram.SpacePoint{}, given.toPoint())).
		AddSolutionLine("A point %s P has %s.", rule.phrase, rule.explanation).
		AddSolutionLine("So tick %s.", d.Key())
}
