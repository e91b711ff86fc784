package solids

import (
	"bytes"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// SampleStack returns towers of at most maxHeight cubes, in which no tower hides another and no row or column is empty.
// It is never a full box.
func SampleStack(g *generator.Sampler, columnCount, rowCount, maxHeight int) diagram.CubeStack {
	for {
		rows := make([][]int, rowCount)
		for row := range rows {
			rows[row] = make([]int, columnCount)
			for column := range rows[row] {
				rows[row][column] = sampleTower(g, rows, row, column, maxHeight)
			}
		}
		if stack := diagram.NewCubeStack(rows...); stack.MaxHeight() == maxHeight && rows[rowCount-1][0] > 0 && slices.Min(slices.Concat(rows...)) < maxHeight {
			return stack
		}
	}
}

// sampleTower returns a height that leaves the towers behind it and to its left easy to see.
func sampleTower(g *generator.Sampler, rows [][]int, row, column, maxHeight int) int {
	switch {
	case row == 0 && column == 0:
		return g.SampleInt(1, maxHeight)
	case row == 0:
		return g.SampleInt(1, min(maxHeight, rows[0][column-1]+1))
	}
	limit := rows[row-1][column]
	if column > 0 {
		limit = min(limit, rows[row][column-1])
	}
	return max(0, limit-g.Pick(0, 0, 0, 1, 1, 2))
}

// listSkyline returns the height of each column of the front view or the side view, from the left.
func listSkyline(stack diagram.CubeStack, direction diagram.ViewDirection) (heights []int) {
	if direction == diagram.FrontView {
		return stack.Heights[0] // The back row is at least as high as any other.
	}
	for _, row := range slices.Backward(stack.Heights) {
		heights = append(heights, slices.Max(row))
	}
	return heights
}

// buildView returns the squares that are seen from direction.
func buildView(stack diagram.CubeStack, direction diagram.ViewDirection) diagram.SquarePattern {
	var rows []string
	addRow := func(heights []int, minHeight int) {
		cells := bytes.Repeat([]byte("."), len(heights))
		for column, height := range heights {
			if height >= minHeight {
				cells[column] = '#'
			}
		}
		rows = append(rows, string(cells))
	}
	if direction == diagram.TopView {
		for _, heights := range stack.Heights {
			addRow(heights, 1)
		}
		return diagram.NewSquarePattern(rows...)
	}
	for layer := stack.MaxHeight(); layer > 0; layer-- {
		addRow(listSkyline(stack, direction), layer)
	}
	return diagram.NewSquarePattern(rows...)
}

// buildPlan returns the top view with the height of each tower.
func buildPlan(stack diagram.CubeStack) diagram.SquarePattern {
	var labels []string
	for _, height := range slices.Concat(stack.Heights...) {
		if height > 0 {
			labels = append(labels, strconv.Itoa(height))
		}
	}
	return buildView(stack, diagram.TopView).WithLabels(labels...)
}

// listViewCounts returns the squares in each column of the view from direction, from the left.
func listViewCounts(stack diagram.CubeStack, direction diagram.ViewDirection) []string {
	view := buildView(stack, direction)
	counts := make([]int, len(view.Rows[0]))
	for _, cell := range view.ListCells() {
		counts[cell.Column]++
	}
	texts := make([]string, len(counts))
	for column, count := range counts {
		texts[column] = strconv.Itoa(count)
	}
	return texts
}
