package position

import (
	"cmp"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const optionCount = 4

func sampleSquare(g *generator.Sampler, grid diagram.GridMap) point {
	return newPoint(g.SampleInt(0, grid.ColumnCount-1), g.SampleInt(0, grid.RowCount-1))
}

func listSquares(grid diagram.GridMap) (squares []point) {
	for index := range grid.ColumnCount * grid.RowCount {
		squares = append(squares, newPoint(index%grid.ColumnCount, index/grid.ColumnCount))
	}
	return squares
}

func listLandmarkNames(grid diagram.GridMap) []string {
	if grid.IsRoom {
		return diagram.ListFurniture()
	}
	return diagram.ListOutdoorLandmarks()
}

// placeLandmarks returns grid with landmarkCount landmarks: on those of required that are on it, and then on random squares.
// It leaves excluded and the robot's square empty. The landmarks are in reading order, which reveals nothing.
func placeLandmarks(g *generator.Sampler, grid diagram.GridMap, landmarkCount int, required, excluded []point) diagram.GridMap {
	names := g.Shuffle(listLandmarkNames(grid)...)
	for _, square := range slices.Concat(required, g.Shuffle(listSquares(grid)...)) {
		isFree := grid.Contains(square) && grid.FindLandmark(square) == "" && (grid.Robot == nil || grid.Robot.GridPoint != square)
		if len(grid.Landmarks) < landmarkCount && isFree && !slices.Contains(excluded, square) {
			grid.Landmarks = append(grid.Landmarks, diagram.Landmark{Name: names[len(grid.Landmarks)], GridPoint: square})
		}
	}
	slices.SortFunc(grid.Landmarks, func(a, b diagram.Landmark) int { return cmp.Or(b.Y-a.Y, a.X-b.X) })
	return grid
}

// buggySquare is the square that a misconception arrives at.
type buggySquare struct {
	id     item.MisconceptionID
	square point
}

// listRequiredSquares returns key and the squares of buggySquares, which need landmarks.
func listRequiredSquares(key point, buggySquares []buggySquare) []point {
	squares := []point{key}
	for _, buggy := range buggySquares {
		squares = append(squares, buggy.square)
	}
	return squares
}

// listLandmarkOptions returns the names on preferred, the first of which is the key, and then random ones that are not on given.
func listLandmarkOptions(g *generator.Sampler, grid diagram.GridMap, preferred []point, given ...point) (options []string) {
	for _, square := range slices.Concat(preferred, g.Shuffle(listSquares(grid)...)) {
		if name := grid.FindLandmark(square); name != "" && len(options) < optionCount && !slices.Contains(options, name) && !slices.Contains(given, square) {
			options = append(options, name)
		}
	}
	return options
}

// newLandmarkChoice starts a choice of the landmark on key, with no prompt. given has the squares that the prompt will name.
// It also returns the options as the blank of a solution line.
func newLandmarkChoice(g *generator.Sampler, grid diagram.GridMap, key point, buggySquares []buggySquare, given ...point) (d *generator.Draft, blank string) {
	options := listLandmarkOptions(g, grid, listRequiredSquares(key, buggySquares), given...)
	d = g.NewChoice(options, "").SetDiagram(grid)
	for _, buggy := range buggySquares {
		if name := grid.FindLandmark(buggy.square); name != "" {
			d.AddBuggyAnswer(buggy.id, name)
		}
	}
	return d, FormatBlank(options...)
}

// nameRelation names the position one step in direction from a landmark: "left of".
func nameRelation(direction point) string {
	switch direction {
	case up:
		return "above"
	case down:
		return "below"
	}
	return namePageDirection(direction) + " of"
}

// setArrowScaffold asks which arrow points in direction, which is called name.
func setArrowScaffold(d *generator.Draft, direction point, name string) *generator.Draft {
	return d.SetChoiceScaffold(listDirectionNames(direction, formatArrow), "Which arrow points %s?", name)
}

const leftAndRightFeedback = "Check left and right. Left is the side where you start to read a line."
