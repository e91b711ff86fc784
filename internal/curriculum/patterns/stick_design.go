package patterns

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// stick is a segment of length 1: x1, y1, x2, y2.
type stick [4]float64

// stickDesign is a row of shapes made from sticks, which gains one shape at each stage.
type stickDesign struct {
	// shapeName is the plural name of the repeated shape.
	shapeName string
	// start is the sticks at stage 0.
	start []stick
	// listAdded returns the sticks of the shape at index.
	listAdded func(index int) []stick
}

// stickPointNames has enough names for three stages of any design.
const stickPointNames = diagram.GeometryNames + "abcdef"

// triangleHeight is that of an equilateral triangle of sticks.
const triangleHeight = 0.866

var (
	triangleSticks = stickDesign{"triangles", []stick{{0, 0, .5, triangleHeight}}, func(index int) []stick {
		x, y := float64(index)/2, float64(index%2)*triangleHeight
		return []stick{{x, y, x + 1, y}, {x + .5, triangleHeight - y, x + 1, y}}
	}}
	squareSticks = stickDesign{"squares", []stick{{0, 0, 0, 1}}, repeatSticks(stick{0, 0, 1, 0}, stick{1, 0, 1, 1}, stick{0, 1, 1, 1})}
	tentSticks   = stickDesign{"pentagons", squareSticks.start, repeatSticks(
		stick{0, 0, 1, 0}, stick{1, 0, 1, 1}, stick{0, 1, .5, 1 + triangleHeight}, stick{.5, 1 + triangleHeight, 1, 1})}
	houseSticks = stickDesign{"houses", squareSticks.start, repeatSticks(append(tentSticks.listAdded(0), stick{0, 1, 1, 1})...)}
	towerSticks = stickDesign{"towers of two squares", []stick{{0, 0, 0, 1}, {0, 1, 0, 2}}, repeatSticks(
		append(squareSticks.listAdded(0), stick{1, 1, 1, 2}, stick{0, 2, 1, 2})...)}
)

// repeatSticks returns a stickDesign.listAdded that translates sticks by one unit for each shape.
func repeatSticks(sticks ...stick) func(int) []stick {
	return func(index int) []stick {
		translated, offset := make([]stick, len(sticks)), float64(index)
		for i, s := range sticks {
			translated[i] = stick{s[0] + offset, s[1], s[2] + offset, s[3]}
		}
		return translated
	}
}

func (s stickDesign) toSequence() sequence {
	step := len(s.listAdded(0))
	return sequence{first: len(s.start) + step, step: step}
}

// buildStages draws stages in a row, each above the caption at its index. isMarked highlights the sticks that the
// previous stage lacks.
func (s stickDesign) buildStages(stages []int, captions []string, isMarked bool) diagram.Source {
	var (
		points           []diagram.Vector
		allEnds, newEnds []string
		sentences        []string
		left             float64
	)
	namePoint := func(x, y float64) string {
		index := slices.Index(points, diagram.Vector{left + x, y})
		if index < 0 {
			index, points = len(points), append(points, diagram.Vector{left + x, y})
		}
		return stickPointNames[index : index+1]
	}
	geometry := diagram.NewGeometry()
	for index, stage := range stages {
		sticks, width := slices.Clone(s.start), 0.0
		for shapeIndex := range stage {
			sticks = append(sticks, s.listAdded(shapeIndex)...)
		}
		for _, segment := range sticks {
			allEnds, width = append(allEnds, namePoint(segment[0], segment[1])+namePoint(segment[2], segment[3])), max(width, segment[2])
		}
		sentence := fmt.Sprintf("Drawing %d, labelled %s, has %d sticks.", index+1, captions[index], len(sticks))
		if isMarked && stage > 1 {
			newEnds = append(newEnds, allEnds[len(allEnds)-len(s.listAdded(0)):]...)
			sentence += " Its new sticks are highlighted."
		}
		geometry, sentences = geometry.AddNote(captions[index], left+width/2, -.5), append(sentences, sentence)
		left += width + 1
	}
	names := stickPointNames[:len(points)]
	return geometry.AddPoints(names, points...).AddSegments(allEnds...).HighlightSides(newEnds...).ShowDots(names).ToDiagram().
		WithAltText(fmt.Sprintf("A growing row of joined %s, made from sticks. %s", s.shapeName, strings.Join(sentences, " ")))
}
