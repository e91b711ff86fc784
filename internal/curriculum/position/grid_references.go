package position

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineGridReferences() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "grid-references", Name: "Grid references", Topic: item.Position, Year: 4,
		Description:    "Names a square on a map by its column letter and row number, such as C2, and uses those names for routes.",
		Prerequisites:  []item.SkillID{"read-a-plan"},
		Codes:          generator.ParseCodes("AC9M4SP02", "5.G.A.2"),
		Misconceptions: []item.MisconceptionID{CountsRowsFromTop, CountsStartAsStep},
		HomeActivity: "Each draw a grid of 5 by 5 squares, with letters along the bottom and numbers up the side. Secretly shade three " +
			"treasure squares. Take turns to call a square, letter first. Who finds all the treasure first?",
		GenerateLesson: generator.NewLesson(declareGridReferencesLesson),
	},
		generator.NewTemplate("name", "giving the grid reference of a place", generateReferenceChoice),
		generator.NewTemplate("find", "finding squares from their references", generateSquareSearch),
		generator.NewTemplate("move", "following a route on a grid", generateGridMove),
		generator.NewTemplate("path", "listing the squares on a path", generatePathSelection).AtLevels(2, 3),
	)
}

func newReferenceMap(g *generator.Sampler) diagram.GridMap {
	return diagram.GridMap{ColumnCount: g.SelectByLevel(4, 5, 6), RowCount: g.SelectByLevel(4, 4, 5), HasReferences: true}
}

func formatReferences(squares ...point) []string {
	references := make([]string, len(squares))
	for index, square := range squares {
		references[index] = diagram.FormatGridReference(square)
	}
	return references
}

func nameColumn(x int) string { return string(rune('A' + x)) }

// listColumnOptions returns the letter of column x, and then those of the next two, wrapping round.
func listColumnOptions(grid diagram.GridMap, x int) []string {
	return []string{nameColumn(x), nameColumn((x + 1) % grid.ColumnCount), nameColumn((x + 2) % grid.ColumnCount)}
}

func shadeColumn(grid diagram.GridMap, square point) diagram.GridMap {
	return grid.ShadeSquares(diagram.Secondary, slices.DeleteFunc(listSquares(grid), func(other point) bool { return other.X != square.X })...)
}

// shadeCrossing shades the column and the row of square, and highlights it.
func shadeCrossing(grid diagram.GridMap, square point) diagram.GridMap {
	row := route{left.ScaleBy(square.X)}.listSquares(square)
	column := route{down.ScaleBy(square.Y)}.listSquares(square)
	return grid.ShadeSquares(diagram.Secondary, column...).ShadeSquares(diagram.Tertiary, row...).ShadeSquares(diagram.Highlighted, square)
}

const rowFeedback = "Read the row numbers at the side. On this map, they start at the bottom."

func generateReferenceChoice(g *generator.Sampler) *generator.Draft {
	grid := placeLandmarks(g, newReferenceMap(g), 3+2*g.Level, nil, nil)
	landmark := g.Pick(grid.Landmarks...)
	square, fromTop, sideways := landmark.GridPoint, countRowFromTop(grid, landmark.GridPoint), g.Pick(left, right)
	if square == fromTop || !grid.Contains(square.Add(sideways)) {
		return nil
	}
	d := g.NewChoice(formatReferences(square, fromTop, square.Add(sideways), fromTop.Add(sideways)), "What is the grid reference of the %s?", landmark.Name)
	return d.SetDiagram(grid).AddBuggyAnswer(CountsRowsFromTop, diagram.FormatGridReference(fromTop)).SetFeedback(CountsRowsFromTop, rowFeedback).
		SetHint("Put your finger on the %s. Slide it down to the letter of its column.", landmark.Name).
		SetChoiceScaffold(listColumnOptions(grid, square.X), "Which column is the %s in?", landmark.Name).
		AddSolutionLine("Look down from the %s. It is in column %s.", landmark.Name, FormatBlank(listColumnOptions(grid, square.X)...)).IllustrateLine(shadeColumn(grid, square)).
		AddSolutionLine("Look across to the numbers. It is in row {%d}.", square.Y+1).IllustrateLine(shadeCrossing(grid, square)).
		AddSolutionLine("Write the letter first: %s.", d.Key())
}

func generateSquareSearch(g *generator.Sampler) *generator.Draft {
	grid := newReferenceMap(g)
	squares := g.Shuffle(listSquares(grid)...)[:g.Level]
	grid = placeLandmarks(g, grid, 5, nil, squares)
	var fromTop []point
	for _, square := range squares {
		fromTop = append(fromTop, countRowFromTop(grid, square))
	}
	first, references := squares[0], english.FormatList(formatReferences(squares...)...)
	d := g.NewPointsPlot(squares, grid, "%s %s. Mark %s.", g.Pick("Treasure is buried in", "Seeds are planted in", "Clues are hidden in"), references, english.Pluralize(g.Level, "the square")).
		AddBuggyPositions(CountsRowsFromTop, fromTop...).SetFeedback(CountsRowsFromTop, rowFeedback).
		SetHint("Find the letter %s along the bottom. Go up that column to row %d.", nameColumn(first.X), first.Y+1).IllustrateHint(shadeColumn(grid, first)).
		SetChoiceScaffold(generator.ListOptions("the column", "the row"), "What does the letter in %s tell you?", diagram.FormatGridReference(first))
	for index, square := range squares {
		d.AddSolutionLine("Find column %s, and go up to row %d. That is %s.", nameColumn(square.X), square.Y+1, diagram.FormatGridReference(square)).
			IllustrateLine(shadeCrossing(grid, square).ShadeSquares(diagram.Highlighted, squares[:index]...))
	}
	return d.AddSolutionLine("So mark %s.", references).IllustrateLineWithKey()
}

func generateGridMove(g *generator.Sampler) *generator.Draft {
	j := journey{grid: newReferenceMap(g)}
	j.start, j.legs = sampleRoute(g, j.grid, g.Pick(up, down, left, right), g.Level)
	j.grid = placeLandmarks(g, j.grid, 6, nil, nil)
	start, corners := diagram.FormatGridReference(j.start), j.legs.listCorners(j.start)
	d := g.NewPointsPlot([]point{j.end()}, j.grid, "Start in %s. Go %s. Mark the square where you stop.", start, j.legs.format(namePageDirection)).
		AddBuggyPositions(CountsStartAsStep, j.legs.mapLegs(ShortenMove).findEnd(j.start)).SetFeedback(CountsStartAsStep, startSquareFeedback).
		AddBuggyPositions(CountsRowsFromTop, j.legs.findEnd(countRowFromTop(j.grid, j.start))).
		SetFeedback(CountsRowsFromTop, "Check where %s is. On this map, the row numbers start at the bottom.", start).
		SetHint("First find %s: column %s, row %d. Then go %s.", start, nameColumn(j.start.X), j.start.Y+1, j.listSquareMoves()[0]).
		IllustrateHint(j.grid.ShadeSquares(diagram.Secondary, j.start)).
		SetChoiceScaffold(formatReferences(j.start.Add(computeStep(j.legs[0])), j.start), "Take just the first step %s from %s. Which square are you in?", namePageDirection(j.legs[0]), start).
		AddSolutionLine("%s is in column %s and row %d.", start, nameColumn(j.start.X), j.start.Y+1).IllustrateLine(shadeCrossing(j.grid, j.start))
	for index, move := range j.legs.listMoves(namePageDirection) {
		d.AddSolutionLine("%s %s, to %s.", formatLineStart(index), move, diagram.FormatGridReference(corners[index+1])).
			IllustrateLine(j.drawLegs(index+1).ShadeSquares(diagram.Highlighted, corners[index+1]))
	}
	return d
}

func generatePathSelection(g *generator.Sampler) *generator.Draft {
	grid := newReferenceMap(g)
	start, legs := sampleRoute(g, grid, g.Pick(up, down, left, right), g.Level)
	path := append([]point{start}, legs.listSquares(start)...)
	last := len(path) - 1
	grid = placeLandmarks(g, grid, 5, []point{start, path[last]}, path[1:last]).ShadeSquares(diagram.Secondary, path...)
	onPath, offPath := g.Shuffle(path...)[:g.SampleInt(2, 3)], []point{}
	for _, square := range slices.Concat(g.Shuffle(path...), g.Shuffle(listSquares(grid)...)) {
		if other := countRowFromTop(grid, square); len(onPath)+len(offPath) < 6 && !slices.Contains(path, other) && !slices.Contains(offPath, other) {
			offPath = append(offPath, other)
		}
	}
	fromTop := slices.DeleteFunc(slices.Concat(onPath, offPath), func(square point) bool { return !slices.Contains(path, countRowFromTop(grid, square)) })
	first := grid.FindLandmark(start)
	d := g.NewSelectAll(formatReferences(onPath...), formatReferences(offPath...), "The shaded path joins the %s and the %s. Which of these squares are on it?", first, grid.FindLandmark(path[last]))
	return d.SetDiagram(grid).AddBuggySelection(CountsRowsFromTop, formatReferences(fromTop...)...).SetFeedback(CountsRowsFromTop, rowFeedback).
		SetHint("Start at the %s. Name each shaded square: its column letter, then its row number.", first).
		SetChoiceScaffold(listColumnOptions(grid, start.X), "Which column is the %s in?", first).
		AddSolutionLine("The path starts at the %s, in %s.", first, diagram.FormatGridReference(start)).IllustrateLine(grid.ShadeSquares(diagram.Highlighted, start)).
		AddSolutionLine("It goes on through %s.", english.FormatList(formatReferences(path[1:]...)...)).IllustrateLine(grid.WithRoute(legs.listCorners(start)...)).
		AddSolutionLine("So tick %s.", d.Key()).IllustrateLine(grid.ShadeSquares(diagram.Highlighted, onPath...))
}

func declareGridReferencesLesson(l *generator.LessonDraft) {
	square := newPoint(l.SampleInt(1, 3), l.SampleInt(2, 3))
	grid := placeLandmarks(l.Sampler, newReferenceMap(l.Sampler), 4, []point{square}, nil)
	name, reference := grid.FindLandmark(square), diagram.FormatGridReference(square)
	row := listSquares(grid)[square.Y*grid.ColumnCount:][:grid.ColumnCount]
	l.AddMeaning("A letter and a number can name any square.").
		Explore(fmt.Sprintf("How could you tell a friend where the %s is?", name),
			generator.NewView("Column "+nameColumn(square.X), shadeColumn(grid, square), "It is in column %s. But so are 3 other squares.", nameColumn(square.X)),
			generator.NewView(fmt.Sprintf("Row %d", square.Y+1), grid.ShadeSquares(diagram.Tertiary, row...), "It is in row %d. But so are 3 other squares.", square.Y+1),
			generator.NewView("Both", shadeCrossing(grid, square), "Only one square is in both. Its name is %s.", reference)).
		AddLine("A name like %s is a grid reference.", reference).
		AddLine("The column's letter comes first, then the row's number.").
		Ask(generateSquareSearch).
		AddLine("Go along to the letter, then up to the number.")
	l.AddWorkedExample(generateReferenceChoice)

	square = newPoint(l.SampleInt(0, 3), l.Pick(0, 3))
	fromTop := countRowFromTop(grid, square)
	grid = placeLandmarks(l.Sampler, newReferenceMap(l.Sampler), 4, []point{square, fromTop}, nil)
	l.AddMisconception(CountsRowsFromTop, "What is in square %s?", diagram.FormatGridReference(square)).
		Contrast(
			generator.NewClaim(grid.ShadeSquares(diagram.Highlighted, square), "I found the row marked %d. It is the %s.", square.Y+1, grid.FindLandmark(square)),
			generator.NewClaim(grid.ShadeSquares(diagram.Highlighted, fromTop), "I counted rows from the top. It is the %s.", grid.FindLandmark(fromTop))).
		AddLine("The numbers at the side name the rows. Here, row 1 is at the bottom.").
		AddLine("Maps differ, so always read the labels.")
	l.Level = 2
	l.AddFadedExamples(generateReferenceChoice)
}
