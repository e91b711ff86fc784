package figure

import (
	"math"

	"foothold/internal/curriculum/item/diagram"
)

// planePitch is the side of a grid square. The origin of the plane is that of the viewBox.
const planePitch = 28.0

func drawPlane(plane *diagram.Plane) *drawing {
	l := &gridLayout{drawing: newDrawing(0)}
	l.addPlaneGrid(plane)
	for _, tile := range plane.ListTiles() {
		l.addPath("piece tone-c overlay", formatGridPolygon(tile))
	}
	for _, shape := range plane.Shapes {
		l.addShape(shape)
	}
	points, vertices := plane.ListPoints(), []diagram.GridPoint{}
	for _, point := range points {
		vertices = append(vertices, diagram.NewGridPoint(point.X, point.Y))
	}
	if plane.IsPolygon && len(points) > 1 {
		l.addPath("area polygon tone-a", formatGridPolygon(vertices))
		l.addPath("stroke-thin", formatGridPolygon(vertices))
	}
	for _, triangle := range plane.Triangles {
		l.addSlopeTriangle(triangle)
	}
	for _, line := range plane.Lines {
		l.addLine(plane, line)
	}
	for index := 1; index < len(plane.Route); index++ {
		from, to := plane.Route[index-1], plane.Route[index]
		start, end := locateGridPoint(diagram.NewGridPoint(from.X, from.Y)), locateGridPoint(diagram.NewGridPoint(to.X, to.Y))
		l.addArrow(start, gridPosition{end.x, start.y})
		l.addArrow(gridPosition{end.x, start.y}, end)
	}
	for _, arrow := range plane.Arrows {
		start, end := locateGridPoint(arrow.From), locateGridPoint(arrow.To)
		l.addArrow(start, end)
		l.queueMidpointLabel(arrow.Label, start, end)
	}
	if plane.Turn != nil {
		l.addTurn(*plane.Turn)
	}
	for index, vertex := range vertices {
		l.addDot(locateGridPoint(vertex), 7)
		l.queueLabel(points[index].Label, gridPosition{}, locateGridPoint(vertex))
	}
	l.placeLabels()
	return l.drawing
}

// addPlaneGrid draws the squares and the axes. The margins are also in 52-answer-models.css.
func (l *gridLayout) addPlaneGrid(plane *diagram.Plane) {
	low, high := plane.ComputeCorners()
	size, corner := high.SubtractPoint(low), locateGridPoint(diagram.NewGridPoint(low.X, high.Y))
	grid := rectangle{corner.x, corner.y, planePitch * float64(size.X), planePitch * float64(size.Y)}
	margin := 22.0 - drawingMargin
	if !plane.HasAxes() {
		margin = 2
	} else if plane.IsFirstQuadrant {
		margin += 8
	}
	l.reserve(newCentredRectangle(grid.centreX(), grid.centreY(), grid.width+2*margin, grid.height+2*margin))
	l.addRectangle("mat", grid, 0)
	l.addPath("stroke-groove", formatGridPath(grid, size.X, size.Y))
	if !plane.HasAxes() {
		return
	}
	l.addPath("axis", "M# 0H#M0 #V#", grid.x, grid.right(), grid.y, grid.bottom())
	l.avoidSegment(gridPosition{grid.x, 0}, gridPosition{grid.right(), 0})
	l.avoidSegment(gridPosition{0, grid.y}, gridPosition{0, grid.bottom()})
	l.addLabel("x", grid.right()+13, 0, nameFontSize)
	l.addLabel("y", 0, grid.y-11, nameFontSize)
	for value := plane.AxisStart(); value <= plane.AxisLimit; value++ {
		if text := diagram.FormatNumberLabel(value); value != 0 {
			l.addStyledLabel("quiet halo", text, planePitch*float64(value), 12, nameFontSize)
			l.addStyledLabel("quiet halo", text, -5-estimateLabelWidth(text, nameFontSize)/2, -planePitch*float64(value), nameFontSize)
		}
	}
	l.addStyledLabel("quiet halo", "0", -10, 12, nameFontSize)
}

// addRouteLeg ends its arrowhead just short of the end, where a point may be.
func (d *drawing) addRouteLeg(x, y, dx, dy float64) {
	if length := math.Hypot(dx, dy); length > 0 {
		d.addPath("stroke-latest", "M# #l# #", x, y, dx, dy)
		d.addLargeArrowhead(x+dx-5*dx/length, y+dy-5*dy/length, dx, dy)
	}
}

// addLargeArrowhead is addArrowhead for a heavy line.
func (d *drawing) addLargeArrowhead(x, y, dx, dy float64) {
	length := math.Hypot(dx, dy)
	dx, dy = dx/length, dy/length
	d.addPath("arrow", "M# #l# #l# #z", x, y, -13*dx+7*dy, -13*dy-7*dx, -14*dy, 14*dx)
}

func computeOverlapArea(a, b rectangle) float64 {
	return max(0, min(a.right(), b.right())-max(a.x, b.x)) * max(0, min(a.bottom(), b.bottom())-max(a.y, b.y))
}
