package figure

import (
	"cmp"
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

// mapLayout places the squares of a GridMap. The origin of the viewBox is the bottom left corner of the grid.
type mapLayout struct {
	*drawing
	// pitch is the side of a square.
	pitch float64
}

func (l mapLayout) locateSquare(square diagram.GridPoint) rectangle {
	return rectangle{l.pitch * float64(square.X), -l.pitch * float64(square.Y+1), l.pitch, l.pitch}
}

func drawGridMap(m *diagram.GridMap) *drawing {
	l, class := mapLayout{newDrawing(0), 60}, "grass"
	if m.IsDesign() {
		l.pitch, class = 38, "mat"
	} else if m.IsRoom {
		class = "floor"
	}
	grid := rectangle{0, -l.pitch * float64(m.RowCount), l.pitch * float64(m.ColumnCount), l.pitch * float64(m.RowCount)}
	l.addRectangle(class, grid, 0)
	l.addPath("stroke-faint", formatGridPath(grid, m.ColumnCount, m.RowCount))
	l.addMargins(m, grid)
	for _, square := range m.Squares {
		area := l.locateSquare(square.GridPoint)
		if square.Tone != diagram.Blank {
			l.addCell(area, square.Tone, 0)
		}
		if square.Label != "" && square.Tone == diagram.Blank {
			l.addCircle("piece", area.centreX(), area.centreY(), 0.28*l.pitch)
		}
		l.addLabel(square.Label, area.centreX(), area.centreY(), largeFontSize)
	}
	l.addRoute(m.Route)
	for _, landmark := range m.Landmarks {
		area := l.locateSquare(landmark.GridPoint)
		l.addLandmarkIcon(landmarkIcons[landmark.Name], area.centreX(), area.y+24, 1.1)
		l.addStyledLabel("halo", landmark.Name, area.centreX(), area.y+49, 13)
	}
	if robot := m.Robot; robot != nil {
		area := l.locateSquare(robot.GridPoint)
		l.addLandmarkIcon(robotIcon, area.centreX(), area.centreY()+1, 1.1)
		if dx, dy := float64(robot.Facing.X), -float64(robot.Facing.Y); robot.Facing.CountSteps() > 0 {
			l.addLargeArrowhead(area.centreX()+31*dx, area.centreY()+31*dy, dx, dy)
		}
	}
	if m.Mirror.X > 0 {
		l.addPath("stroke-mirror", "M# #V0", l.pitch*float64(m.Mirror.X), grid.y)
	} else if m.Mirror.Y > 0 {
		l.addPath("stroke-mirror", "M0 #H#", -l.pitch*float64(m.Mirror.Y), grid.width)
	}
	return l.drawing
}

// addMargins adds the references and the compass. The margins, in squares, are also in 52-answer-points.css.
func (l mapLayout) addMargins(m *diagram.GridMap, grid rectangle) {
	const plainMargin, referenceMargin, compassMargin = 0.1, 0.5, 1.4
	near, top, right := plainMargin*l.pitch-drawingMargin, plainMargin*l.pitch-drawingMargin, plainMargin*l.pitch-drawingMargin
	if m.HasReferences {
		near = referenceMargin*l.pitch - drawingMargin
		fontSize := min(largeFontSize, 0.37*l.pitch)
		for x := range m.ColumnCount {
			l.addLabel(string(rune('A'+x)), l.pitch*(float64(x)+0.5), near/2, fontSize)
		}
		for y := range m.RowCount {
			l.addLabel(strconv.Itoa(y+1), -near/2, -l.pitch*(float64(y)+0.5), fontSize)
		}
	}
	if m.Compass != "" {
		right = compassMargin*l.pitch - drawingMargin
		l.addCompass(m.Compass, grid.right()+right/2+2, grid.y+48)
	}
	l.reserve(rectangle{-near, grid.y - top, grid.width + near + right, grid.height + top + near})
}

func (d *drawing) addCompass(compass diagram.Compass, x, y float64) {
	d.addLabel("N", x, y-31, baseFontSize)
	if compass == diagram.CompassRose {
		d.addPath("piece", "M# #l5 15 15 5-15 5-5 15-5-15-15-5 15-5z", x, y-20)
		d.addLabel("E", x+29, y, nameFontSize)
		d.addLabel("S", x, y+30, nameFontSize)
		d.addLabel("W", x-30, y, nameFontSize)
		d.addPath("landmark brick", "M# #l5 15-5 5-5-5z", x, y-20)
		return
	}
	d.addPath("landmark brick", "M# #l11 38-11-9-11 9z", x, y-20)
}

// addRoute draws a trail with an arrowhead at each step, and numbers the steps in the corners of their squares.
func (l mapLayout) addRoute(corners []diagram.GridPoint) {
	for index := 1; index < len(corners); index++ {
		from, to := l.locateSquare(corners[index-1]), l.locateSquare(corners[index])
		l.addPath("stroke-trail", "M# #L# #", from.centreX(), from.centreY(), to.centreX(), to.centreY())
	}
	for index := 1; index < len(corners); index++ {
		leg := corners[index].SubtractPoint(corners[index-1])
		step := diagram.NewGridPoint(cmp.Compare(leg.X, 0), cmp.Compare(leg.Y, 0))
		dx, dy := float64(step.X), -float64(step.Y)
		for count := 1; count <= leg.CountSteps(); count++ {
			area := l.locateSquare(corners[index-1].Add(step.ScaleBy(count)))
			l.addLargeArrowhead(area.centreX()-(l.pitch/2-7)*dx, area.centreY()-(l.pitch/2-7)*dy, dx, dy)
			x := area.x + 9
			if step.X*step.Y < 0 { // That corner is on the trail.
				x = area.right() - 9
			}
			l.addStyledLabel("halo", strconv.Itoa(count), x, area.y+10, 15)
		}
	}
}
