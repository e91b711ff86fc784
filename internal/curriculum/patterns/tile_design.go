package patterns

import (
	"bytes"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// tileDesign is a pattern of squares that gains one column at each stage, between two fixed columns.
type tileDesign struct {
	// step, left and right are the heights of a growing column and of the fixed ones, which may be 0.
	step, left, right int
	// isTransposed swaps rows and columns, so that the pattern grows upwards.
	isTransposed bool
}

func (t tileDesign) toSequence() sequence {
	return sequence{first: t.left + t.step + t.right, step: t.step}
}

// listHeights returns the height of each column at stage, and the index of the newest.
func (t tileDesign) listHeights(stage int) (heights []int, newestIndex int) {
	if t.left > 0 {
		heights = append(heights, t.left)
	}
	heights = append(heights, slices.Repeat([]int{t.step}, stage)...)
	newestIndex = len(heights) - 1
	if t.right > 0 {
		heights = append(heights, t.right)
	}
	return heights, newestIndex
}

// buildStage returns stage on a grid that fits maxStage, so that all panels share a scale. isMarked highlights the
// squares that the previous stage lacks.
func (t tileDesign) buildStage(stage, maxStage int, isMarked bool) diagram.SquarePattern {
	heights, newestIndex := t.listHeights(stage)
	largest, _ := t.listHeights(maxStage)
	columnCount, rowCount := len(largest), slices.Max(largest)
	if t.isTransposed {
		columnCount, rowCount = rowCount, columnCount
	}
	rows, markedIndexes, squareCount := make([]string, rowCount), []int(nil), 0
	for row := range rows {
		cells := bytes.Repeat([]byte("."), columnCount)
		for column := range cells {
			index, height := column-(len(largest)-len(heights))/2, rowCount-1-row
			if t.isTransposed {
				index, height = height, column
			}
			if index < 0 || index >= len(heights) || height >= heights[index] {
				continue
			}
			if cells[column] = '#'; isMarked && stage > 1 && index == newestIndex {
				markedIndexes = append(markedIndexes, squareCount)
			}
			squareCount++
		}
		rows[row] = string(cells)
	}
	return diagram.NewSquarePattern(rows...).Mark(markedIndexes...).AsPanel()
}

// buildStages returns a panel for each of stages, under the caption at its index.
func (t tileDesign) buildStages(stages []int, captions []string, isMarked bool) diagram.Source {
	panels := make([]diagram.Source, len(stages))
	for index, stage := range stages {
		panels[index] = t.buildStage(stage, slices.Max(stages), isMarked)
	}
	return diagram.NewSideBySide(panels...).WithCaptions(captions...)
}
