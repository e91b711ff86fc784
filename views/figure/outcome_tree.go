package figure

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// drawOutcomeTree grows from the left. Hidden stages and the list keep their space.
func drawOutcomeTree(tree *diagram.OutcomeTree) *drawing {
	const branchesWidth, listX, listWidth = 220.0, 275.0, 64.0
	paths := tree.ListPaths()
	pitch := min(34, 240/float64(len(paths)))
	height, radius, stageWidth := pitch*float64(len(paths)), min(13, pitch/2-1), branchesWidth/float64(len(tree.Stages))
	d := &drawing{bounds: rectangle{width: listX + listWidth/2, height: height}}
	parentCount := 1
	for stageIndex, stage := range tree.Stages[:len(tree.Stages)-tree.HiddenStageCount] {
		nodeCount, x := parentCount*len(stage), float64(stageIndex+1)*stageWidth
		for node := range nodeCount {
			y, parentY := height*(float64(node)+0.5)/float64(nodeCount), height*(float64(node/len(stage))+0.5)/float64(parentCount)
			class := "stroke-branch"
			if slices.ContainsFunc(tree.Marked, func(path int) bool { return path*nodeCount/len(paths) == node }) {
				class = "stroke-latest"
			}
			d.addPath(class, "M# #L# #", x-stageWidth+radius, parentY, x-radius, y)
			d.addOutcomeDisc(stage[node%len(stage)], nil, x, y, radius)
		}
		parentCount = nodeCount
	}
	for index, path := range paths {
		area := newCentredRectangle(listX, pitch*(float64(index)+0.5), listWidth, pitch-2)
		if slices.Contains(tree.Marked, index) {
			d.addRectangle("piece fine tone-mark", area, 6)
		}
		for stageIndex, outcome := range path {
			path[stageIndex] = abbreviateOutcome(outcome)
		}
		if tree.HasList {
			d.addLabelInside(strings.Join(path, ", "), area, 16)
		}
	}
	return d
}
