package diagram

import (
	"fmt"
	"slices"
	"strings"
)

// ViewDirection is where a CubeStack is seen from.
type ViewDirection string

// The directions. SideView is from the right.
const (
	FrontView ViewDirection = "front"
	SideView  ViewDirection = "side"
	TopView   ViewDirection = "top"
)

// CubeStack is a Figure of columns of unit cubes, seen from above, in front and to the right.
type CubeStack struct {
	// Heights has the rows from the back, each from the left.
	Heights [][]int `json:"heights"`
	// MarkedLayer is highlighted, counting from 1 at the bottom, unless it is 0. MarkedView highlights the faces that look that way.
	MarkedLayer int           `json:"layer,omitzero"`
	MarkedView  ViewDirection `json:"view,omitempty"`
	// IsSeparated lifts the layers apart.
	IsSeparated bool `json:"apart,omitzero"`
	// HasDirections names the front and the side.
	HasDirections bool   `json:"named,omitzero"`
	Note          string `json:"note,omitempty"`
	// IsPanel makes the figure small enough to share a row with three views.
	IsPanel bool `json:"small,omitzero"`
}

const maxCubeStackLength = 8

// NewCubeStack returns the stack with rows of heights, from the back.
func NewCubeStack(rows ...[]int) CubeStack { return CubeStack{Heights: rows} }

// NewCubeBox returns a full box of cubes.
func NewCubeBox(columnCount, rowCount, height int) CubeStack {
	return NewCubeStack(slices.Repeat([][]int{slices.Repeat([]int{height}, columnCount)}, rowCount)...)
}

// MarkLayer returns a copy of s in which only layer is highlighted.
func (s CubeStack) MarkLayer(layer int) CubeStack {
	s.MarkedLayer = layer
	return s
}

// MarkView returns a copy of s in which the faces that are seen from direction are highlighted.
func (s CubeStack) MarkView(direction ViewDirection) CubeStack {
	s.MarkedView = direction
	return s
}

// Separate returns a copy of s with its layers lifted apart.
func (s CubeStack) Separate() CubeStack {
	s.IsSeparated = true
	return s
}

// WithDirections returns a copy of s that names its front and its side.
func (s CubeStack) WithDirections() CubeStack {
	s.HasDirections = true
	return s
}

// WithNote returns a copy of s with the formatted note beneath it.
func (s CubeStack) WithNote(format string, args ...any) CubeStack {
	s.Note = fmt.Sprintf(format, args...)
	return s
}

// AsPanel returns a small copy of s.
func (s CubeStack) AsPanel() CubeStack {
	s.IsPanel = true
	return s
}

// MaxHeight returns the number of layers.
func (s CubeStack) MaxHeight() int { return slices.Max(append(slices.Concat(s.Heights...), 0)) }

// IsFaceExposed reports whether the cube at row, column and layer, from 1, has no neighbour towards direction.
func (s CubeStack) IsFaceExposed(row, column, layer int, direction ViewDirection) bool {
	switch direction {
	case FrontView:
		return row+1 == len(s.Heights) || s.Heights[row+1][column] < layer
	case SideView:
		return column+1 == len(s.Heights[row]) || s.Heights[row][column+1] < layer
	default:
		return s.Heights[row][column] == layer
	}
}

// ToDiagram implements Source.
func (s CubeStack) ToDiagram() Diagram { return New(&s) }

// Describe implements Figure.
func (s *CubeStack) Describe() string {
	heights := slices.Concat(s.Heights...)
	if len(heights) == 0 {
		return "No cubes."
	}
	text := fmt.Sprintf("A block of cubes, %d across, %d deep and %d high.", len(s.Heights[0]), len(s.Heights), heights[0])
	if slices.Min(heights) != slices.Max(heights) {
		rows := make([]string, len(s.Heights))
		for index, row := range s.Heights {
			rows[index] = strings.Join(formatNumbers(row...), ", ")
		}
		text = "Towers of cubes. Their heights from the left, back row first: " + strings.Join(rows, "; ") + "."
	}
	if s.IsSeparated {
		text += " The layers are lifted apart."
	}
	if s.MarkedLayer > 0 {
		text += fmt.Sprintf(" Layer %d from the bottom is highlighted.", s.MarkedLayer)
	}
	if s.MarkedView != "" {
		text += fmt.Sprintf(" The faces seen from the %s are highlighted.", s.MarkedView)
	}
	return text + describeFigureNote(s.Note)
}

// Validate implements Figure. No tower may hide the top of one behind it, so that the drawing determines every height.
func (s *CubeStack) Validate() error {
	if len(s.Heights) == 0 || len(s.Heights[0]) == 0 || slices.ContainsFunc(s.Heights, func(row []int) bool { return len(row) != len(s.Heights[0]) || slices.Min(row) < 0 }) {
		return fmt.Errorf("cube stack: Heights = %v, expected rows of one length, with no negative height", s.Heights)
	}
	for row, behind := range s.Heights[:len(s.Heights)-1] {
		for column, height := range s.Heights[row+1] {
			if height > min(behind[column], behind[max(column-1, 0)]) {
				return fmt.Errorf("cube stack: Heights = %v: the tower at row %d, column %d hides one behind it", s.Heights, row+1, column)
			}
		}
	}
	if s.MaxHeight() < max(s.MarkedLayer, 1) {
		return fmt.Errorf("cube stack: %d layers, expected at least 1 and at least MarkedLayer (%d)", s.MaxHeight(), s.MarkedLayer)
	}
	return validateEqual(s.Note)
}

// ComputeValue returns "", because a question may ask about the cubes, the layers or a view.
func (s *CubeStack) ComputeValue() string { return "" }

// Layout implements Figure.
func (s *CubeStack) Layout() Layout {
	return Layout{IsTooLarge: len(s.Heights) > maxCubeStackLength || hasLongLabel(maxFigureNoteLength, s.Note) ||
		slices.ContainsFunc(s.Heights, func(row []int) bool {
			return len(row) > maxCubeStackLength || len(row) > 0 && slices.Max(row) > maxCubeStackLength
		})}
}
