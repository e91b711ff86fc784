package solids

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

type vector [3]int

func (v vector) negate() vector { return vector{-v[0], -v[1], -v[2]} }

// listFoldedNormals folds pattern in space, and returns the outward normal of each square in reading order.
func listFoldedNormals(pattern *diagram.SquarePattern) []vector {
	type frame struct{ right, down, normal vector }
	cells := pattern.ListCells()
	frames := map[diagram.PatternCell]frame{cells[0]: {vector{1, 0, 0}, vector{0, 1, 0}, vector{0, 0, 1}}}
	for range cells {
		for cell, f := range maps.Clone(frames) {
			for neighbour, folded := range map[diagram.PatternCell]frame{
				{Row: cell.Row, Column: cell.Column + 1}: {f.normal.negate(), f.down, f.right},
				{Row: cell.Row, Column: cell.Column - 1}: {f.normal, f.down, f.right.negate()},
				{Row: cell.Row + 1, Column: cell.Column}: {f.right, f.normal.negate(), f.down},
				{Row: cell.Row - 1, Column: cell.Column}: {f.right, f.normal, f.down.negate()},
			} {
				if _, isFolded := frames[neighbour]; !isFolded && slices.Contains(cells, neighbour) {
					frames[neighbour] = folded
				}
			}
		}
	}
	var normals []vector
	for _, cell := range cells {
		normals = append(normals, frames[cell].normal)
	}
	return normals
}

// isCubeNet requires six different normals. Four squares around one point cannot fold, whatever their normals.
func isCubeNet(pattern *diagram.SquarePattern) bool {
	cells, normals := pattern.ListCells(), listFoldedNormals(pattern)
	for index, cell := range cells {
		hasSquare := func(rowOffset, columnOffset int) bool {
			return slices.Contains(cells, diagram.PatternCell{Row: cell.Row + rowOffset, Column: cell.Column + columnOffset})
		}
		if slices.Index(normals, normals[index]) != index || hasSquare(0, 1) && hasSquare(1, 0) && hasSquare(1, 1) {
			return false
		}
	}
	return len(cells) == 6
}

func TestFalseNetsShowTheirOverlap(t *testing.T) {
	for _, rows := range falseNets {
		if pattern := diagram.NewSquarePattern(rows...); isCubeNet(&pattern) || len(labelFaces(pattern).Marked) == 0 {
			t.Errorf("%q: expected a pattern that is not a net, with its overlapping squares marked", rows)
		}
	}
}

// projectCubes returns the squares that the cubes of a stack or a plan cover from direction.
func projectCubes(subject diagram.Diagram, direction string) map[diagram.PatternCell]bool {
	heights, maxHeight, maxRow := map[diagram.PatternCell]int{}, 0, 0
	if plan := subject.Squares; plan != nil {
		for index, cell := range plan.ListCells() {
			heights[cell], _ = strconv.Atoi(plan.Labels[index])
		}
	} else {
		for row, rowHeights := range subject.Cubes.Heights {
			for column, height := range rowHeights {
				heights[diagram.PatternCell{Row: row, Column: column}] = height
			}
		}
	}
	for cell, height := range heights {
		maxHeight, maxRow = max(maxHeight, height), max(maxRow, cell.Row)
	}
	squares := map[diagram.PatternCell]bool{}
	for cell, height := range heights {
		for layer := range height {
			row := maxHeight - 1 - layer
			squares[map[string]diagram.PatternCell{"top": cell, "front": {Row: row, Column: cell.Column}, "side": {Row: row, Column: maxRow - cell.Row}}[direction]] = true
		}
	}
	return squares
}

func listSquareSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`pattern that folds into a cube`, func(input solverInput, letter string) bool { return isCubeNet(getPanel(input, letter).Squares) }),
		contenttest.NewSolver(`Which face is opposite (\w)`, func(input solverInput) string {
			net := input.Diagram.Squares
			normals := listFoldedNormals(net)
			return net.Labels[slices.Index(normals, normals[slices.Index(net.Labels, input.Captures[1])].negate())]
		}),
		contenttest.NewSolver(`You draw the (\w+) view`, func(input solverInput) string {
			return fmt.Sprint(len(projectCubes(*input.Diagram, input.Captures[1])))
		}),
		contenttest.NewPredicateSolver(`Which is the (\w+) view`, func(input solverInput, letter string) bool {
			expected, actual := projectCubes(input.Diagram.Composite.Panels[0].Diagram, input.Captures[1]), getPanel(input, letter).Squares.ListCells()
			return len(expected) == len(actual) && !slices.ContainsFunc(actual, func(cell diagram.PatternCell) bool { return !expected[cell] })
		}),
	}
}
