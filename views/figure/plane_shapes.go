package figure

import (
	"math"

	"foothold/internal/curriculum/item/diagram"
)

// gridPosition is a position in viewBox units.
type gridPosition struct{ x, y float64 }

func locateGridPoint(point diagram.GridPoint) gridPosition {
	return gridPosition{planePitch * float64(point.X), -planePitch * float64(point.Y)}
}

func (p gridPosition) interpolate(end gridPosition, fraction float64) gridPosition {
	return gridPosition{p.x + (end.x-p.x)*fraction, p.y + (end.y-p.y)*fraction}
}

// gridLayout is a drawing whose labels are placed last, clear of its lines and dots.
type gridLayout struct {
	*drawing
	obstacles []rectangle
	pending   []pendingLabel
}

// pendingLabel is text to be placed beside one of anchors. An earlier anchor is preferred, and so is the side away from inside.
type pendingLabel struct {
	text    string
	anchors []gridPosition
	inside  gridPosition
}

// avoidSegment makes the segment from start to end an obstacle to labels.
func (l *gridLayout) avoidSegment(start, end gridPosition) {
	length := math.Hypot(end.x-start.x, end.y-start.y)
	for distance := 0.0; distance < length; distance += 5 {
		position := start.interpolate(end, distance/length)
		l.obstacles = append(l.obstacles, newCentredRectangle(position.x, position.y, 5, 5))
	}
}

func (l *gridLayout) addSegment(class string, start, end gridPosition) {
	l.addPath(class, "M# #L# #", start.x, start.y, end.x, end.y)
	l.avoidSegment(start, end)
}

func (l *gridLayout) addArrow(start, end gridPosition) {
	l.addRouteLeg(start.x, start.y, end.x-start.x, end.y-start.y)
	l.avoidSegment(start, end)
}

func (l *gridLayout) addDot(position gridPosition, radius float64) {
	l.addPath("point", formatCirclePath(position.x, position.y, radius))
	l.obstacles = append(l.obstacles, newCentredRectangle(position.x, position.y, 2*radius, 2*radius))
}

func (l *gridLayout) queueLabel(text string, inside gridPosition, anchors ...gridPosition) {
	if text != "" {
		l.pending = append(l.pending, pendingLabel{text, anchors, inside})
	}
}

// queueMidpointLabel queues text for the segment from start to end, with no preferred side.
func (l *gridLayout) queueMidpointLabel(text string, start, end gridPosition) {
	l.queueLabel(text, start.interpolate(end, 0.5), start.interpolate(end, 0.5), start.interpolate(end, 0.3), start.interpolate(end, 0.7))
}

// labelDirections are the positions of a label around its anchor, in half label sizes.
var labelDirections = [][2]float64{
	{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {1.1, 0}, {-1.1, 0}, {0, -1.2}, {0, 1.2}, {1, -2.3}, {-1, -2.3}, {1, 2.3}, {-1, 2.3},
	{0, -2.6}, {0, 2.6}, {2.2, -1}, {-2.2, -1}, {2.2, 1}, {-2.2, 1}, {2.2, -2.3}, {-2.2, -2.3}, {2.2, 2.3}, {-2.2, 2.3},
}

// placeLabels puts each queued label where it overlaps least with the edge, other labels and obstacles.
func (l *gridLayout) placeLabels() {
	const fontSize = 16
	for _, label := range l.pending {
		width, height := estimateLabelWidth(label.text, fontSize), estimateLabelHeight(label.text, fontSize)
		best, minCost := rectangle{}, math.Inf(1)
		for index, anchor := range label.anchors {
			for _, direction := range labelDirections {
				area := newCentredRectangle(anchor.x+direction[0]*(width/2+6), anchor.y+direction[1]*(height/2+4), width, height)
				outwardGain := math.Hypot(area.centreX()-label.inside.x, area.centreY()-label.inside.y) - math.Hypot(anchor.x-label.inside.x, anchor.y-label.inside.y)
				if anchor == label.inside { // The label of a segment is best square on to it.
					outwardGain = -outwardGain
				}
				cost := l.computeOverlapCost(area) + 8*float64(index) + 40*max(0, math.Abs(direction[1])-1.2) + 120*max(0, math.Abs(direction[0])-1.1) - outwardGain/5
				if cost < minCost {
					best, minCost = area, cost
				}
			}
		}
		l.addStyledLabel("halo", label.text, best.centreX(), best.centreY(), fontSize)
	}
}

func (l *gridLayout) computeOverlapCost(area rectangle) float64 {
	cost := 500 * (area.width*area.height - computeOverlapArea(area, l.bounds))
	for _, label := range l.labels {
		if overlap := computeOverlapArea(area, label.computeBounds()); overlap > 0 {
			cost += 2000 + 20*overlap
		}
	}
	for _, obstacle := range l.obstacles {
		cost += computeOverlapArea(area, obstacle)
	}
	return cost
}

func formatGridPolygon(vertices []diagram.GridPoint) string {
	outline := "M"
	for _, vertex := range vertices {
		position := locateGridPoint(vertex)
		outline += formatPath(" # #", position.x, position.y)
	}
	return outline + "z"
}

func (l *gridLayout) addShape(shape diagram.PlaneShape) {
	l.addPath(FormatToneClass(shape.Tone)+" see-through", formatGridPolygon(shape.Vertices))
	inside := findInteriorPosition(shape.Vertices)
	l.addLabel(shape.Label, inside.x, inside.y, baseFontSize)
	for index, vertex := range shape.Vertices {
		position := locateGridPoint(vertex)
		l.avoidSegment(position, locateGridPoint(shape.Vertices[(index+1)%len(shape.Vertices)]))
		if index < len(shape.VertexLabels) && shape.VertexLabels[index] != "" {
			l.addDot(position, 5)
			l.queueLabel(shape.VertexLabels[index], inside, position)
		}
	}
}

// findInteriorPosition returns the position in the polygon, to a quarter of a square, that is furthest from its sides.
func findInteriorPosition(vertices []diagram.GridPoint) (best gridPosition) {
	low, high := vertices[0], vertices[0]
	for _, vertex := range vertices {
		low, high = diagram.NewGridPoint(min(low.X, vertex.X), min(low.Y, vertex.Y)), diagram.NewGridPoint(max(high.X, vertex.X), max(high.Y, vertex.Y))
	}
	start, end, maxScore := locateGridPoint(low), locateGridPoint(high), math.Inf(-1)
	middle := start.interpolate(end, 0.5)
	for x := start.x; x < end.x; x += planePitch / 4 {
		for y := end.y; y < start.y; y += planePitch / 4 {
			if score := measureClearance(vertices, gridPosition{x, y}) - math.Hypot(x-middle.x, y-middle.y)/100; score > maxScore {
				best, maxScore = gridPosition{x, y}, score
			}
		}
	}
	return best
}

// measureClearance returns the distance from p to the nearest side of the polygon. It is negative if p is outside.
func measureClearance(vertices []diagram.GridPoint, p gridPosition) float64 {
	distance, sign := math.Inf(1), -1.0
	for index, vertex := range vertices {
		a, b := locateGridPoint(vertex), locateGridPoint(vertices[(index+1)%len(vertices)])
		dx, dy := b.x-a.x, b.y-a.y
		nearest := a.interpolate(b, min(1, max(0, ((p.x-a.x)*dx+(p.y-a.y)*dy)/(dx*dx+dy*dy))))
		distance = min(distance, math.Hypot(p.x-nearest.x, p.y-nearest.y))
		if (a.y > p.y) != (b.y > p.y) && p.x < a.x+dx*(p.y-a.y)/dy {
			sign = -sign
		}
	}
	return sign * distance
}

func (l *gridLayout) addLine(plane *diagram.Plane, line diagram.PlaneLine) {
	first, last := plane.ClipLine(line)
	origin, next := locateGridPoint(line.Through), locateGridPoint(line.Through.Add(line.Step))
	start, end, class := origin.interpolate(next, first), origin.interpolate(next, last), "stroke-graph"
	if line.IsMirror {
		class = "stroke-mirror"
	}
	l.addSegment(class, start, end)
	var anchors []gridPosition
	for _, fraction := range []float64{0.97, 0.9, 0.8, 0.03, 0.1, 0.2, 0.7, 0.3, 0.6, 0.4} {
		anchors = append(anchors, start.interpolate(end, fraction))
	}
	l.queueLabel(line.Label, start.interpolate(end, 0.5), anchors...)
}

func (l *gridLayout) addSlopeTriangle(triangle diagram.SlopeTriangle) {
	vertices := []diagram.GridPoint{triangle.Start, triangle.Start.Add(diagram.NewGridPoint(triangle.Step.X, 0)), triangle.Start.Add(triangle.Step)}
	start, corner, end := locateGridPoint(vertices[0]), locateGridPoint(vertices[1]), locateGridPoint(vertices[2])
	l.addPath("area polygon tone-b", formatGridPolygon(vertices))
	l.addArrow(start, corner)
	l.addArrow(corner, end)
	l.queueLabel(triangle.RunLabel, start.interpolate(end, 0.5), start.interpolate(corner, 0.5))
	l.queueLabel(triangle.RiseLabel, start.interpolate(end, 0.5), corner.interpolate(end, 0.5))
}

// addTurn marks the centre with a ring. The arc of a turn is small, so that it stays on the grid.
func (l *gridLayout) addTurn(turn diagram.PlaneTurn) {
	centre := locateGridPoint(turn.Centre)
	if turn.QuarterCount != 0 && turn.From != turn.Centre {
		start := locateGridPoint(turn.From)
		l.addSegment("stroke-guide", centre, start)
		l.addSegment("stroke-guide", centre, locateGridPoint(turn.ComputeEnd()))
		l.addRotationArc(centre, 22, math.Atan2(start.x-centre.x, centre.y-start.y)*180/math.Pi, 90*float64(turn.QuarterCount))
		l.obstacles = append(l.obstacles, newCentredRectangle(centre.x, centre.y, 30, 30))
	}
	l.addPath("piece tone-mark fine", formatCirclePath(centre.x, centre.y, 8))
	l.addDot(centre, 4)
}

// moveOnBearing returns the position at distance from p, in the direction that is degrees clockwise from the top.
func (p gridPosition) moveOnBearing(degrees, distance float64) gridPosition {
	sine, cosine := math.Sincos(degrees * math.Pi / 180)
	return gridPosition{p.x + distance*sine, p.y - distance*cosine}
}

// addRotationArc draws an arc from the bearing start through sweep degrees clockwise, with an arrowhead.
func (d *drawing) addRotationArc(centre gridPosition, radius, start, sweep float64) {
	from, middle, to := centre.moveOnBearing(start, radius), centre.moveOnBearing(start+sweep/2, radius), centre.moveOnBearing(start+sweep, radius)
	flag := max(0, math.Copysign(1, sweep))
	d.addPath("stroke-arrow", "M# #A# # 0 0 # # #A# # 0 0 # # #", from.x, from.y, radius, radius, flag, middle.x, middle.y, radius, radius, flag, to.x, to.y)
	base := centre.moveOnBearing(start+sweep-math.Copysign(500/radius, sweep), radius)
	d.addArrowhead(to.x, to.y, to.x-base.x, to.y-base.y)
}
