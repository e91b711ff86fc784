package figure

import (
	"math"

	"foothold/internal/curriculum/item/diagram"
)

const flowBoxHeight, minFlowBoxWidth, maxFlowPitch = 42.0, 58.0, 120.0

// drawFlow centres the chain on x = 0. Operations are above it, and their inverses or the decision below.
func drawFlow(flow *diagram.Flow) *drawing {
	d := &drawing{bounds: newCentredRectangle(0, 0, drawingWidth, 0)}
	values := flow.ListValues()
	operationWidth, _ := measureOperation(flow.ListOperations()...)
	pitch := max(min(maxFlowPitch, drawingWidth/float64(len(values))), operationWidth+4, estimateMaxWidth(tinyFontSize, values...)+12)
	boxWidth := min(pitch-6, max(minFlowBoxWidth, estimateMaxWidth(largeFontSize, values...)+12))
	locateValue := func(index int) float64 { return (float64(index) - float64(len(values)-1)/2) * pitch }
	for index, value := range values {
		d.addFlowValue(value, rectangle{locateValue(index) - boxWidth/2, 0, boxWidth, flowBoxHeight}, flow.HighlightedValue == index+1)
	}
	for index, step := range flow.Steps {
		d.addFlowArc(step.Operation, locateValue(index), locateValue(index+1), 0, -1)
		if step.Inverse != "" {
			d.addFlowArc(step.Inverse, locateValue(index+1), locateValue(index), flowBoxHeight, 1)
		}
	}
	if flow.Decision != nil {
		d.addDecision(flow.Decision, locateValue(len(values)-1))
	} else {
		d.reserve(rectangle{y: flowBoxHeight + flowArcHeight + 24})
	}
	return d
}

func (d *drawing) addFlowValue(value string, area rectangle, isHighlighted bool) {
	tone := diagram.Blank
	if isHighlighted {
		tone = diagram.Highlighted
	}
	d.addCell(area, tone, 8)
	d.addLabelInside(value, area, largeFontSize)
}

const flowArcHeight = 20.0

// addFlowArc adds an arrow from (from, y) to (to, y), which curves in direction, with label beyond it.
func (d *drawing) addFlowArc(label string, from, to, y, direction float64) {
	inset := (to - from) / 10
	from, to, y = from+inset, to-inset, y+2*direction
	dx, dy := (to-from)/2, -2*direction*(flowArcHeight-4)
	fraction := 5 / math.Hypot(dx, dy)
	d.addPath("stroke-arrow", "M# #Q# # # #", from, y, from+dx, y-dy, to-dx*fraction, y-dy*fraction)
	d.addArrowhead(to, y, dx, dy)
	_, height := measureOperation(label)
	d.reserve(rectangle{y: y + direction*(flowArcHeight+height)})
	if label != "" {
		d.addOperation(label, from+dx, y+direction*(flowArcHeight+height/2))
	}
}

// addDecision adds the question beneath the last value, which is at lastX, with a branch on each side.
func (d *drawing) addDecision(decision *diagram.FlowDecision, lastX float64) {
	const top, middle, resultTop = flowBoxHeight + 26, flowBoxHeight + 46, flowBoxHeight + 136
	halfWidth := min(112, estimateLabelWidth(decision.Question, 16)/2+22)
	branchX := max(halfWidth+24, 96)
	d.addPath("stroke-arrow", "M# #v10H0V#", lastX, flowBoxHeight+1, top-6)
	d.addArrowhead(0, top-1, 0, 1)
	d.addPath("piece tone-c", "M# #l16-20H#l16 20l-16 20H#z", -halfWidth, middle, halfWidth-16, 16-halfWidth)
	d.addLabelInside(decision.Question, newCentredRectangle(0, middle, 2*halfWidth-20, 40), 16)
	for index, step := range []diagram.FlowStep{decision.Yes, decision.No} {
		direction := float64(2*index - 1)
		x, isTaken, class := direction*branchX, decision.IsYes != nil && *decision.IsYes == (index == 0), "stroke-arrow"
		if isTaken {
			class = "stroke-arrow taken"
		}
		d.addPath(class, "M# #H#V#", direction*halfWidth, middle, x, resultTop-7)
		d.addArrowhead(x, resultTop-1, 0, 1)
		d.addLabel([]string{"Yes", "No"}[index], x-direction*6, middle-14, 15)
		if step.Operation != "" {
			d.addOperation(step.Operation, x, middle+46)
		}
		width := max(minFlowBoxWidth, estimateLabelWidth(step.Value, baseFontSize)+12)
		d.addFlowValue(step.Value, rectangle{x - width/2, resultTop, width, flowBoxHeight}, isTaken)
	}
}
