package figure

import (
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

// projectSpacePoint is an oblique projection, with the origin at that of the viewBox.
func projectSpacePoint(x, y, z int) gridPosition {
	return gridPosition{42*float64(x) + 25*float64(y), -21*float64(y) - 33*float64(z)}
}

func drawSpaceGrid(space *diagram.SpaceGrid) *drawing {
	l := &gridLayout{drawing: newDrawing(0)}
	l.addSpaceAxes()
	if len(space.Box) == 2 {
		l.addBox(space.Box[0], space.Box[1])
	}
	for _, point := range space.Points {
		if len(space.Box) == 0 && point.Z > 0 {
			foot := projectSpacePoint(point.X, point.Y, 0)
			l.addSegment("stroke-graph", foot, projectSpacePoint(point.X, point.Y, point.Z))
			for z := 1; z < point.Z; z++ {
				l.addPath("stroke-graph", "M# #h10", foot.x-5, projectSpacePoint(point.X, point.Y, z).y)
			}
			l.addPath("piece tone-b", "M# #a8 4 0 1 0 16 0 8 4 0 1 0-16 0z", foot.x-8, foot.y)
		}
	}
	if len(space.Route) == 2 {
		start, end := space.Route[0], space.Route[1]
		l.addArrow(projectSpacePoint(start.X, start.Y, start.Z), projectSpacePoint(end.X, start.Y, start.Z))
		l.addArrow(projectSpacePoint(end.X, start.Y, start.Z), projectSpacePoint(end.X, end.Y, start.Z))
		l.addArrow(projectSpacePoint(end.X, end.Y, start.Z), projectSpacePoint(end.X, end.Y, end.Z))
	}
	for _, point := range space.Points {
		position := projectSpacePoint(point.X, point.Y, point.Z)
		l.addDot(position, 7)
		l.queueLabel(point.Label, projectSpacePoint(0, 0, 0), position)
	}
	l.placeLabels()
	return l.drawing
}

func (l *gridLayout) addSpaceAxes() {
	const limit = diagram.SpaceAxisLimit
	right, back, top, far := projectSpacePoint(limit, 0, 0), projectSpacePoint(0, limit, 0), projectSpacePoint(0, 0, limit), projectSpacePoint(limit, limit, limit)
	l.reserve(rectangle{-24, far.y - 12, far.x + 40, 36 - far.y})
	l.addPath("plate", "M0 0H#l# #H#z", right.x, back.x, back.y, back.x)
	for value := 1; value <= limit; value++ {
		x, y, z, text := projectSpacePoint(value, 0, 0), projectSpacePoint(0, value, 0), projectSpacePoint(0, 0, value), strconv.Itoa(value)
		l.addPath("stroke-faint", "M# 0l# #M# #h#M-4 #h8", x.x, back.x, back.y, y.x, y.y, right.x, z.y)
		l.addStyledLabel("quiet", text, x.x-2, 13, nameFontSize)
		l.addStyledLabel("quiet halo", text, y.x-9, y.y-8, nameFontSize)
		l.addStyledLabel("quiet", text, -13, z.y, nameFontSize)
	}
	l.addStyledLabel("quiet", "0", -10, 11, nameFontSize)
	for index, end := range []gridPosition{{right.x + 22, 0}, {back.x + 17, back.y - 14.3}, {0, top.y - 20}} {
		l.addSegment("stroke-tick", gridPosition{}, end)
		l.addArrowhead(end.x, end.y, end.x, end.y)
		name := gridPosition{}.interpolate(end, 1.06)
		l.addStyledLabel("halo", "xyz"[index:index+1], name.x, name.y, baseFontSize)
	}
}

// addBox draws the base and the edges of a prism. The three edges at its back left bottom corner are hidden, and so dashed.
func (l *gridLayout) addBox(near, far diagram.SpacePoint) {
	// Bits 0, 1 and 2 of corner select the far x, y and z.
	locate := func(corner int) gridPosition {
		return projectSpacePoint(near.X+(far.X-near.X)*(corner&1), near.Y+(far.Y-near.Y)*(corner>>1&1), near.Z+(far.Z-near.Z)*(corner>>2))
	}
	a, b, c, d := locate(0), locate(1), locate(3), locate(2)
	l.addPath("area polygon tone-b", "M# #L# # # # # #z", a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y)
	const hiddenCorner = 2
	for corner := range 8 {
		for _, other := range []int{corner | 1, corner | 2, corner | 4} {
			if other != corner && (corner == hiddenCorner || other == hiddenCorner) {
				l.addSegment("stroke-guide", locate(corner), locate(other))
			} else if other != corner {
				l.addSegment("stroke-graph", locate(corner), locate(other))
			}
		}
	}
}
