package position

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFindOnAMap() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "find-on-a-map", Name: "Finding things on a map", Topic: item.Position, Year: 2,
		Description:    "Finds things on a picture map, using above, below, left, right and between.",
		Codes:          generator.ParseCodes("AC9M2SP02", "1.G.A.2"),
		Misconceptions: []item.MisconceptionID{SwapsLeftAndRight},
		HomeActivity: "Set out nine toys in three rows on the floor, and sit side by side. Take turns to give a clue, such as " +
			"\"It is just left of the bear\" or \"It is between the car and the ball\". The other finds the toy.",
		GenerateLesson: generator.NewLesson(declareFindOnAMapLesson),
	},
		generator.NewTemplateFrom("neighbour", "finding what is above, below or beside", sampleNeighbours, neighbours.generateNeighbour).WithWeight(2),
		generator.NewTemplateFrom("where", "saying where something is", sampleNeighbours, neighbours.generateWhere),
		generator.NewTemplate("between", "finding what is between two things", generateBetween),
		generator.NewTemplate("row-and-place", "counting along a row", generateRowAndPlace).AtLevels(2, 3),
	)
}

// rowNames are those of a picture map, from the bottom.
var rowNames = []string{"bottom", "middle", "top"}

// samplePictureMap returns a map of three rows with a landmark on every square.
func samplePictureMap(g *generator.Sampler) diagram.GridMap {
	grid := diagram.NewGridMap(g.SelectByLevel(3, 4, 5), len(rowNames))
	return placeLandmarks(g, grid, grid.ColumnCount*grid.RowCount, nil, nil)
}

func listRowOptions(y int) []string { return slices.Concat(rowNames[y:], rowNames[:y]) }

// neighbours is a landmark on start, and another one step from it in direction.
type neighbours struct {
	grid             diagram.GridMap
	start, direction point
}

// sampleNeighbours uses left and right more often at higher levels. Both sides of start then have a landmark.
func sampleNeighbours(g *generator.Sampler) neighbours {
	n := neighbours{grid: samplePictureMap(g), direction: g.Pick(up, down)}
	if g.SampleInt(1, 4) <= g.Level {
		n.direction = g.Pick(left, right)
	}
	for n.start = sampleSquare(g, n.grid); !n.grid.Contains(n.end(), n.start.Add(reverseHorizontal(n.direction))); {
		n.start = sampleSquare(g, n.grid)
	}
	return n
}

func (n neighbours) end() point { return n.start.Add(n.direction) }

func (n neighbours) highlightStart() diagram.GridMap {
	return n.grid.ShadeSquares(diagram.Highlighted, n.start)
}

func (n neighbours) drawStep() diagram.GridMap {
	return n.grid.ShadeSquares(diagram.Highlighted, n.end()).WithRoute(n.start, n.end())
}

// formatRelation returns where the second landmark is if it is in direction: "left of the tree".
func (n neighbours) formatRelation(direction point) string {
	return nameRelation(direction) + " the " + n.grid.FindLandmark(n.start)
}

func (n neighbours) addStartLine(d *generator.Draft) *generator.Draft {
	return d.SetFeedback(SwapsLeftAndRight, leftAndRightFeedback).IllustrateHint(n.highlightStart()).
		AddSolutionLine("Find the %s. It is in the %s row.", n.grid.FindLandmark(n.start), FormatBlank(listRowOptions(n.start.Y)...)).IllustrateLine(n.highlightStart())
}

func (n neighbours) generateNeighbour(g *generator.Sampler) *generator.Draft {
	var buggySquares []buggySquare
	if n.direction.X != 0 {
		buggySquares = []buggySquare{{SwapsLeftAndRight, n.start.Add(reverseHorizontal(n.direction))}}
	}
	d, blank := newLandmarkChoice(g, n.grid, n.end(), buggySquares, n.start)
	d.SetPrompt("What is just %s?", n.formatRelation(n.direction)).
		SetHint("Put your finger on the %s. Move it 1 square %s.", n.grid.FindLandmark(n.start), namePageDirection(n.direction))
	return n.addStartLine(setArrowScaffold(d, n.direction, namePageDirection(n.direction))).
		AddSolutionLine("Go 1 square %s. You find the %s.", namePageDirection(n.direction), blank).IllustrateLine(n.drawStep())
}

func (n neighbours) generateWhere(g *generator.Sampler) *generator.Draft {
	start, end := n.grid.FindLandmark(n.start), n.grid.FindLandmark(n.end())
	d := g.NewChoice(listDirectionNames(n.direction, n.formatRelation), "Where is the %s?", end).SetDiagram(n.grid).
		SetHint("Put your finger on the %s. Slide it to the %s.", start, end).
		SetChoiceScaffold(listDirectionNames(n.direction, formatArrow), "Go from the %s to the %s. Which way is that?", start, end)
	if n.direction.X != 0 {
		d.AddBuggyAnswer(SwapsLeftAndRight, n.formatRelation(reverseHorizontal(n.direction)))
	}
	return n.addStartLine(d).
		AddSolutionLine("To get to the %s, go %s.", end, FormatBlank(ListPageDirections(n.direction)...)).IllustrateLine(n.drawStep()).
		AddSolutionLine("So the %s is %s.", end, d.Key())
}

func generateBetween(g *generator.Sampler) *generator.Draft {
	grid, step := samplePictureMap(g), g.Pick(left, right, up, down)
	middle := sampleSquare(g, grid)
	first, last := middle.SubtractPoint(step), middle.Add(step)
	if !grid.Contains(first, last) || g.Level == 1 && step.X == 0 {
		return nil
	}
	firstName, lastName, ends := grid.FindLandmark(first), grid.FindLandmark(last), grid.ShadeSquares(diagram.Secondary, first, last)
	d, blank := newLandmarkChoice(g, grid, middle, nil, first, last)
	return d.SetPrompt("What is between the %s and the %s?", firstName, lastName).
		SetHint("Put one finger on the %s and one on the %s.", firstName, lastName).IllustrateHint(ends).
		SetChoiceScaffold(listDirectionNames(step, formatArrow), "Go from the %s to the %s. Which way is that?", firstName, lastName).
		AddSolutionLine("Find the %s and the %s.", firstName, lastName).IllustrateLine(ends).
		AddSolutionLine("Look in the middle. The %s is between them.", blank).IllustrateLine(ends.ShadeSquares(diagram.Highlighted, middle))
}

func generateRowAndPlace(g *generator.Sampler) *generator.Draft {
	grid, y, count, side := samplePictureMap(g), g.SampleInt(0, 2), g.SampleInt(1, g.Level+1), left
	if g.Level == item.MaxLevel {
		side = g.Pick(left, right)
	}
	row := listSquares(grid)[y*grid.ColumnCount:][:grid.ColumnCount]
	if side == right {
		slices.Reverse(row)
	}
	key, ordinal, sideName := row[count-1], [...]string{"1st", "2nd", "3rd", "4th"}[count-1], namePageDirection(side)
	shaded, counted := grid.ShadeSquares(diagram.Secondary, row...), grid.ShadeSquares(diagram.Secondary, row[:count-1]...).ShadeSquares(diagram.Highlighted, key)
	d, blank := newLandmarkChoice(g, grid, key, []buggySquare{{SwapsLeftAndRight, row[len(row)-count]}})
	return setArrowScaffold(d, side, sideName).SetPrompt("In the %s row, what is %s from the %s?", rowNames[y], ordinal, sideName).RequireDiagnostic().
		SetFeedback(SwapsLeftAndRight, leftAndRightFeedback).
		SetHint("Find the %s row. Start at its %s end, and count to %d.", rowNames[y], sideName, count).IllustrateHint(shaded).
		AddSolutionLine("This is the %s row.", rowNames[y]).IllustrateLine(shaded).
		AddSolutionLine("Count from the %s end. The %s one is the %s.", sideName, ordinal, blank).IllustrateLine(counted)
}

func declareFindOnAMapLesson(l *generator.LessonDraft) {
	centre := neighbours{grid: samplePictureMap(l.Sampler), start: newPoint(1, 1)}
	var views []item.ModelView
	for _, centre.direction = range []point{up, down, left, right} {
		views = append(views, generator.NewView(strings.TrimSuffix(nameRelation(centre.direction), " of"), centre.drawStep(),
			"The %s is %s.", centre.grid.FindLandmark(centre.end()), centre.formatRelation(centre.direction)))
	}
	l.AddMeaning("A map shows where things are.").
		Explore(fmt.Sprintf("Start at the %s. Tap each word.", centre.grid.FindLandmark(centre.start)), views...).
		AddLine("Above is up. Below is down.").
		AddLine("Left is the side where you start to read.").
		Ask(generateBetween).
		AddLine("Between means in the middle of two things.")

	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleNeighbours(g).generateNeighbour(g) }
	l.AddWorkedExample(generateExample)

	correct := neighbours{samplePictureMap(l.Sampler), newPoint(1, 1), left}
	swapped := neighbours{correct.grid, correct.start, reverseHorizontal(left)}
	l.AddMisconception(SwapsLeftAndRight, "What is just %s?", correct.formatRelation(left)).
		Contrast(
			generator.NewClaim(correct.drawStep(), "It is the %s.", correct.grid.FindLandmark(correct.end())),
			generator.NewClaim(swapped.drawStep(), "It is the %s.", correct.grid.FindLandmark(swapped.end()))).
		AddLine("Left is this way: ←").
		AddLine("Hold up your hands, palms away. Your left hand makes an L.")
	l.Level = 2
	l.AddFadedExamples(generateExample)
}
