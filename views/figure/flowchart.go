package figure

import (
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

const flowchartFontSize, flowchartRowPitch, flowchartBoxHeight, flowchartQuestionWidth = 15.0, 80.0, 44.0, 150.0

// splitInTwoLines breaks text at the space that makes its longer line shortest, if it is wider than maxWidth.
func splitInTwoLines(text string, maxWidth float64) []string {
	best := []string{text}
	if estimateLabelWidth(text, flowchartFontSize) <= maxWidth {
		return best
	}
	words := strings.Fields(text)
	for index := 1; index < len(words); index++ {
		lines := []string{strings.Join(words[:index], " "), strings.Join(words[index:], " ")}
		if estimateMaxWidth(flowchartFontSize, lines...) < estimateMaxWidth(flowchartFontSize, best...) {
			best = lines
		}
	}
	return best
}

// flowchartLayout places outcomes from left to right, pitch apart, and centres each question above its branches.
type flowchartLayout struct {
	*drawing
	pitch        float64
	outcomeCount int
}

func drawFlowchart(flowchart *diagram.Flowchart) *drawing {
	layout := flowchartLayout{drawing: &drawing{}, pitch: 82}
	for _, node := range flowchart.Root.ListNodes() {
		if len(node.Branches) == 0 {
			layout.pitch = max(layout.pitch, estimateMaxWidth(flowchartFontSize, splitInTwoLines(node.Text, 70)...)+12)
		}
	}
	layout.addNode(flowchart.Root, 0, flowchart.Path, len(flowchart.Path) > 0)
	return layout.drawing
}

// addNode adds node and its branches from top, and returns its centre. If isReached is set, path is the answers that remain.
func (l *flowchartLayout) addNode(node diagram.FlowchartNode, top float64, path []bool, isReached bool) (x float64) {
	tone, width, cornerRadius := diagram.Tertiary, flowchartQuestionWidth, flowchartBoxHeight/2
	if len(node.Branches) == 0 {
		tone, width, cornerRadius = diagram.Blank, l.pitch-6, 4
		x, l.outcomeCount = (float64(l.outcomeCount)+0.5)*l.pitch, l.outcomeCount+1
	} else {
		x = l.addBranches(node, top, path)
	}
	if isReached && len(path) == 0 {
		tone = diagram.Highlighted
	}
	area := rectangle{x - width/2, top, width, flowchartBoxHeight}
	l.addCell(area, tone, cornerRadius)
	lines := splitInTwoLines(node.Text, width-cornerRadius)
	for index, line := range lines {
		l.addLabel(line, x, area.centreY()+17*(float64(index)-float64(len(lines)-1)/2), flowchartFontSize)
	}
	return x
}

// addBranches adds both branches of node, with an arrow to each, and returns their centre.
func (l *flowchartLayout) addBranches(node diagram.FlowchartNode, top float64, path []bool) (x float64) {
	var centres [2]float64
	classes := [2]string{"stroke-arrow", "stroke-arrow"}
	for index, branch := range node.Branches {
		if len(path) > 0 && path[0] == (index == 0) {
			centres[index], classes[index] = l.addNode(branch, top+flowchartRowPitch, path[1:], true), "stroke-arrow taken"
		} else {
			centres[index] = l.addNode(branch, top+flowchartRowPitch, nil, false)
		}
	}
	x = (centres[0] + centres[1]) / 2
	for index, centre := range centres {
		startX, endY := x+(centre-x)/3, top+flowchartRowPitch-1
		l.addPath(classes[index], "M# #v10H#V#", startX, top+flowchartBoxHeight+1, centre, endY-7)
		l.addArrowhead(centre, endY, 0, 1)
		l.addLabel([]string{"Yes", "No"}[index], centre+float64(2*index-1)*20, endY-17, nameFontSize)
	}
	return x
}
