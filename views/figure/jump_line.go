package figure

import (
	"cmp"
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

const lineLength, jumpHeight, tickFontSize, labelBoxPadding = 350.0, 28.0, 15.0, 8.0

// lineDrawing lays out a diagram.JumpLine in two coordinates: along the line, and across it. Across is positive on
// the side of the tick labels, which is below or on the left, and negative on the side of the jumps.
type lineDrawing struct {
	*drawing
	line *diagram.JumpLine
	// inset is the distance from each end of the drawing to the first or last position.
	inset float64
	// halfThickness is the distance from the centre of the line to its edge.
	halfThickness float64
}

// laneLabel is a label that is centred at along, and that belongs to anchor.
type laneLabel struct {
	text                            string
	tone                            diagram.Tone
	anchor, along, extent, fontSize float64
}

func drawJumpLine(line *diagram.JumpLine) *drawing {
	l := lineDrawing{drawing: newDrawing(0), line: line, inset: 20}
	// The sample has the height of the notation, so that the line does not move when a fraction first appears.
	depth := estimateLabelHeight(line.FormatPosition(1), baseFontSize) + 4
	if line.IsVertical {
		depth = max(84, estimateMaxWidth(baseFontSize, line.FormatPosition(line.Min)+line.Unit, line.FormatPosition(line.Max)+line.Unit)+labelBoxPadding)
	} else {
		l.inset = max(20, estimateMaxWidth(baseFontSize, line.FormatPosition(line.Min), line.FormatPosition(line.Max))/2+labelBoxPadding)
	}
	if line.IsThermometer {
		l.halfThickness = 7
	}
	labelStart, jumpEnd := l.halfThickness+15, l.halfThickness+6+jumpHeight
	l.reserve(l.locateArea(0, lineLength, -jumpEnd-depth-2, labelStart+depth))
	l.addAxis()
	points := l.layOutPoints()
	var labelSideLabels []laneLabel
	if line.TickStep > 0 && len(line.Jumps) == 0 {
		l.addPoints(points, -labelStart-6)
	} else {
		l.addPoints(points, labelStart)
		labelSideLabels = points
	}
	l.addTickLabels(labelStart, depth, labelSideLabels)
	if line.HasHalfway {
		_, height := l.measure("halfway", nameFontSize)
		l.addText("quiet", "halfway", lineLength/2, labelStart+depth+height/2, nameFontSize)
		depth += height
	}
	first, second := line.SplitJumps()
	l.addJumps(first, -l.halfThickness-6)
	l.addJumps(second, labelStart+depth+2)
	return l.drawing
}

func (l lineDrawing) locate(along, across float64) (x, y float64) {
	if l.line.IsVertical {
		return -across, lineLength - along
	}
	return along, across
}

func (l lineDrawing) locateArea(start, end, acrossStart, acrossEnd float64) rectangle {
	x1, y1 := l.locate(start, acrossStart)
	x2, y2 := l.locate(end, acrossEnd)
	return rectangle{min(x1, x2), min(y1, y2), math.Abs(x2 - x1), math.Abs(y2 - y1)}
}

// addCurve is addPath for absolute commands, with coordinates in pairs of along and across.
func (l lineDrawing) addCurve(class, format string, coordinates ...float64) {
	for index := 0; index < len(coordinates); index += 2 {
		coordinates[index], coordinates[index+1] = l.locate(coordinates[index], coordinates[index+1])
	}
	l.addPath(class, format, coordinates...)
}

func (l lineDrawing) addText(class, text string, along, across, fontSize float64) {
	x, y := l.locate(along, across)
	l.addStyledLabel(class, text, x, y, fontSize)
}

// measure returns the size of text along and across the line.
func (l lineDrawing) measure(text string, fontSize float64) (along, across float64) {
	if l.line.IsVertical {
		return estimateLabelHeight(text, fontSize), estimateLabelWidth(text, fontSize)
	}
	return estimateLabelWidth(text, fontSize), estimateLabelHeight(text, fontSize)
}

// computeAlong locates position. On an open line a longer gap is drawn longer, but a short one still has room for its labels.
func (l lineDrawing) computeAlong(position int) float64 {
	distance, total := float64(position-l.line.Min), float64(max(l.line.Max-l.line.Min, 1))
	if stops := l.line.Stops; len(stops) > 1 {
		span := total
		distance, total = 0, 0
		for index := 1; index < len(stops); index++ {
			if total += 0.2 + math.Sqrt(float64(stops[index]-stops[index-1])/span); stops[index] <= position {
				distance = total
			}
		}
	}
	return l.inset + (lineLength-2*l.inset)*distance/total
}

func (l lineDrawing) addAxis() {
	line, edge := l.line, l.halfThickness
	if line.IsThermometer {
		l.addRectangle("piece", l.locateArea(-10, lineLength-8, -edge, edge), edge)
		x, y := l.locate(-12, 0)
		l.addCircle("piece", x, y, 15)
		l.addCircle("mercury", x, y, 12)
	}
	if len(line.Interval) == 2 {
		start, end := l.computeAlong(line.Interval[0]), l.computeAlong(line.Interval[1])
		if line.IsThermometer {
			l.addRectangle("mercury", l.locateArea(-10, end, -4, 4), 0)
		} else {
			l.addRectangle("piece fine tone-mark", l.locateArea(start, end, -6, 6), 0)
		}
	}
	if !line.IsThermometer {
		l.addCurve("axis", "M# #L# #", l.inset-14, 0, lineLength-l.inset+14, 0)
	}
	labelled := line.ListTickLabels()
	for _, position := range line.ListTicks() {
		along, overhang := l.computeAlong(position), 0.0
		if slices.ContainsFunc(labelled, func(tick diagram.LinePoint) bool { return tick.Position == position }) {
			overhang = 4
		}
		class := "stroke-thin"
		if position == 0 && line.Min < 0 {
			class = "stroke-heavy"
		}
		tickStart := -6 - overhang
		if line.IsThermometer {
			tickStart = edge
		}
		l.addCurve(class, "M# #L# #", along, tickStart, along, edge+6+overhang)
	}
	if line.HasHalfway {
		l.addCurve("stroke-latest", "M# #L# #", lineLength/2, -14, lineLength/2, 12)
	}
}

// layOutLane gives labels the largest font size at which they all fit, and moves them apart. It sorts them by anchor.
func (l lineDrawing) layOutLane(labels []laneLabel) []laneLabel {
	slices.SortStableFunc(labels, func(a, b laneLabel) int { return cmp.Compare(a.anchor, b.anchor) })
	anchors, extents := make([]float64, len(labels)), make([]float64, len(labels))
	for fontSize := baseFontSize; fontSize >= 10; fontSize-- {
		total := 0.0
		for index := range labels {
			label := &labels[index]
			if label.extent, _ = l.measure(label.text, fontSize); label.tone != diagram.Blank {
				label.extent += labelBoxPadding
			}
			label.fontSize, anchors[index], extents[index], total = fontSize, label.anchor, label.extent, total+label.extent+6
		}
		if total <= lineLength && (fontSize <= 13 || !hasCrowdedLabels(labels)) {
			break
		}
	}
	for index, along := range spreadWithin(anchors, extents, 0, lineLength) {
		labels[index].along = along
	}
	return labels
}

// hasCrowdedLabels reports whether more than two pairs of neighbours would overlap at their anchors.
func hasCrowdedLabels(labels []laneLabel) bool {
	overlapCount := 0
	for index := 1; index < len(labels); index++ {
		if labels[index].anchor-labels[index-1].anchor < (labels[index].extent+labels[index-1].extent)/2+6 {
			overlapCount++
		}
	}
	return overlapCount > 2
}

func (l lineDrawing) layOutPoints() []laneLabel {
	labels := make([]laneLabel, len(l.line.Points))
	for index, point := range l.line.Points {
		labels[index] = laneLabel{text: point.Label, tone: point.Tone, anchor: l.computeAlong(point.Position)}
	}
	return l.layOutLane(labels)
}

// addPoints adds a dot for each of labels, and the label beyond start, on the side of start's sign.
func (l lineDrawing) addPoints(labels []laneLabel, start float64) {
	direction := math.Copysign(1, start)
	for _, label := range labels {
		_, depth := l.measure(label.text, label.fontSize)
		if l.line.IsVertical {
			depth += labelBoxPadding
		} else {
			depth = max(depth, estimateLabelHeight(l.line.FormatPosition(1), label.fontSize)) + 4
		}
		if label.text != "" && (label.tone != diagram.Blank || math.Abs(label.along-label.anchor) > 4) {
			l.addCurve("stroke-thin", "M# #L# #", label.anchor, direction*l.halfThickness, label.along, start)
		}
		if label.text != "" && label.tone != diagram.Blank {
			l.addCell(l.locateArea(label.along-label.extent/2, label.along+label.extent/2, start, start+direction*depth), label.tone, 6)
		}
		l.addText("", label.text, label.along, start+direction*depth/2, label.fontSize)
	}
	var dots pathBatch
	for _, label := range labels {
		x, y := l.locate(label.anchor, direction*l.halfThickness)
		dots.add("dot", formatCirclePath(x, y, 4.5))
	}
	l.addBatch(dots)
}

// addTickLabels omits each label that would touch one of occupied, or the previous tick label.
func (l lineDrawing) addTickLabels(start, depth float64, occupied []laneLabel) {
	for _, tick := range l.line.ListTickLabels() {
		along := l.computeAlong(tick.Position)
		extent, size := l.measure(tick.Label, tickFontSize)
		if slices.ContainsFunc(occupied, func(other laneLabel) bool {
			return other.text != "" && math.Abs(other.along-along) < (other.extent+extent)/2+3
		}) {
			continue
		}
		across := start + depth/2
		if l.line.IsVertical {
			across = start + size/2 + labelBoxPadding/2
		}
		l.addText("quiet", tick.Label, along, across, tickFontSize)
		occupied = append(slices.Clip(occupied), laneLabel{text: tick.Label, along: along, extent: extent})
	}
}

// addJumps adds arcs that rise from start, on the side of its sign. They have one height, so no arc crosses a label.
func (l lineDrawing) addJumps(jumps []diagram.Jump, start float64) {
	direction := math.Copysign(1, start)
	var labels []laneLabel
	for _, jump := range jumps {
		from, to := l.computeAlong(jump.From), l.computeAlong(jump.To)
		lean, control := (to-from)/5, start+direction*jumpHeight*4/3
		endX, endY := l.locate(to, start)
		controlX, controlY := l.locate(to-1.2*lean, control)
		// The arc stops inside the arrowhead, so that its round cap does not blunt the tip.
		shortening := 7 / math.Hypot(lean, control-start)
		curve := []float64{from, start, from + lean, control, to - lean, control, to - lean*shortening, start + (control-start)*shortening}
		if jump.IsEarlier || len(jumps) > 5 {
			l.addCurve("stroke-arrow", "M# #C# # # # # #", curve...)
			l.addArrowhead(endX, endY, endX-controlX, endY-controlY)
		} else {
			l.addCurve("stroke-latest", "M# #C# # # # # #", curve...)
			l.addLargeArrowhead(endX, endY, endX-controlX, endY-controlY)
		}
		l.reserve(l.locateArea(from, to, start, start+direction*(jumpHeight+4)))
		if jump.Label != "" {
			labels = append(labels, laneLabel{text: jump.Label, anchor: (from + to) / 2})
		}
	}
	for _, label := range l.layOutLane(labels) {
		_, depth := l.measure(label.text, label.fontSize)
		l.addText("", label.text, label.along, start+direction*(jumpHeight+5+depth/2), label.fontSize)
	}
}
