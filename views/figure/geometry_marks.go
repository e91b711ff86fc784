package figure

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

const geometryRightAngleSize, geometryArcGap, geometryDimensionGap = 12.0, 4.5, 13.0

func (s geometryStroke) direction() diagram.Vector {
	displacement := s.end.SubtractVector(s.start)
	return displacement.ScaleBy(1 / displacement.Length())
}

func (s geometryStroke) locateFraction(fraction float64) diagram.Vector {
	return s.start.Interpolate(s.end, fraction)
}

// measureAngle returns the vertex of angle, the direction from which it runs anticlockwise as drawn, and its degrees.
func (l *geometryLayout) measureAngle(angle diagram.GeometryAngle) (vertex diagram.Vector, start, sweep float64) {
	start, sweep = l.figure.MeasureAngle(angle)
	return l.locatePoints(angle.Points)[1], start + float64(l.figure.Rotation), sweep
}

// computeAngleRadii returns the radius of each angle's arc. A narrow angle has a longer one. Angles that share an arm have
// different radii, so that they do not look like one angle, and an angle that contains another clears that one's label.
func (l *geometryLayout) computeAngleRadii() []float64 {
	radii := make([]float64, len(l.figure.Angles))
	for index, angle := range l.figure.Angles {
		points := l.locatePoints(angle.Points)
		shortestArm := min(points[0].SubtractVector(points[1]).Length(), points[2].SubtractVector(points[1]).Length())
		if angle.IsRight {
			radii[index] = min(geometryRightAngleSize, 0.45*shortestArm)
			continue
		}
		_, start, sweep := l.measureAngle(angle)
		radius := min(max(18, min(36, 1300/sweep)), max(10, 0.33*shortestArm))
		for otherIndex, other := range l.figure.Angles {
			if otherIndex == index || other.Points[1] != angle.Points[1] {
				continue
			}
			_, otherStart, otherSweep := l.measureAngle(other)
			offset := math.Mod(otherStart-start+720.5, 360) - 0.5
			isAdjacent := math.Abs(offset-sweep) < 1 || math.Abs(offset+otherSweep-360) < 1
			if offset+otherSweep < sweep+0.5 && otherSweep < sweep {
				radius = max(radius, min(72, 0.85*shortestArm))
			} else if isAdjacent && otherIndex < index && math.Abs(radius-radii[otherIndex]) < 5 {
				radius = radii[otherIndex] + 5
			}
		}
		radii[index] = radius
	}
	return radii
}

func sampleCircularArc(centre diagram.Vector, radius, start, sweep float64) diagram.Outline {
	points := make(diagram.Outline, 13)
	for index := range points {
		points[index] = centre.Add(diagram.NewPolarVector(radius, start+sweep*float64(index)/12))
	}
	return points
}

// drawAngles draws the largest radius first, so that the fill of an angle does not hide one inside it.
func (l *geometryLayout) drawAngles(radii []float64) {
	order := make([]int, len(radii))
	for index := range order {
		order[index] = index
	}
	slices.SortStableFunc(order, func(a, b int) int { return int(radii[b]) - int(radii[a]) })
	for _, index := range order {
		l.drawAngle(l.figure.Angles[index], radii[index])
	}
}

func (l *geometryLayout) drawAngle(angle diagram.GeometryAngle, radius float64) {
	vertex, start, sweep := l.measureAngle(angle)
	class := "stroke-arc"
	if angle.Tone == diagram.Highlighted {
		class = "stroke-heavy"
	}
	for arcIndex := range max(1, angle.ArcCount) {
		arcRadius := radius + geometryArcGap*float64(arcIndex)
		points := sampleCircularArc(vertex, arcRadius, start, sweep)
		pathData := formatEllipticalArc(points, diagram.Vector{arcRadius, arcRadius}, 0)
		if angle.IsRight {
			first, last := points[0], points[len(points)-1]
			points = diagram.Outline{first, first.Add(last).SubtractVector(vertex), last}
			pathData = formatPolyline(points...)
		}
		if angle.Tone != diagram.Blank && arcIndex == 0 {
			l.addPath(FormatToneClass(angle.Tone)+" area", pathData+"L# #z", vertex[0], -vertex[1])
		}
		l.addPath(class, pathData)
		l.marks = append(l.marks, listStrokes(points...)...)
		low, high := points.ComputeBounds()
		l.reserve(rectangle{low[0], -high[1], high[0] - low[0], high[1] - low[1]})
	}
}

// computeOutwardNormal returns the unit normal of stroke that points out of the regions or, if both or neither do, away
// from the centre of the figure. Inside a shaded region it points towards the centre, where there is more room.
// For a line through the centre it points up, or else right.
func (l *geometryLayout) computeOutwardNormal(stroke geometryStroke) diagram.Vector {
	normal, middle := stroke.direction().RotateBy(90), stroke.locateFraction(0.5)
	computeScore := func(side diagram.Vector) float64 {
		tieBreak, probe := 0.1*side[1]+0.01*side[0], middle.Add(side.ScaleBy(3))
		switch {
		case l.findTopRegion(probe) < 0:
			return 2000 + middle.Dot(side) + tieBreak
		case !l.isShaded(probe):
			return 1000 + middle.Dot(side) + tieBreak
		}
		return tieBreak - middle.Dot(side)
	}
	if opposite := normal.ScaleBy(-1); computeScore(opposite) > computeScore(normal) {
		return opposite
	}
	return normal
}

// drawSegments returns, for each segment, the stroke that its label is written beside.
func (l *geometryLayout) drawSegments() []geometryStroke {
	strokes := make([]geometryStroke, len(l.figure.Segments))
	for index, segment := range l.figure.Segments {
		ends := l.locatePoints(segment.Ends)
		stroke := geometryStroke{ends[0], ends[1]}
		switch segment.Stroke {
		case diagram.StrokeSolid, diagram.StrokeRay:
			l.addPath("stroke-side", formatPolyline(ends...))
		case diagram.StrokeDashed:
			l.addPath("stroke-construction", formatPolyline(ends...))
		case diagram.StrokeDimension:
			stroke = l.drawDimension(stroke)
		}
		if segment.Stroke == diagram.StrokeRay {
			direction := stroke.direction()
			l.addMark("stroke-side", stroke.end.Add(direction.RotateBy(150).ScaleBy(10)), stroke.end, stroke.end.Add(direction.RotateBy(-150).ScaleBy(10)))
		}
		strokes[index], l.lines = stroke, append(l.lines, stroke)
	}
	for _, segment := range l.figure.Segments {
		l.drawSideMarks(segment)
	}
	return strokes
}

// drawDimension draws a measuring line that is parallel to stroke and clear of the regions beside it, and returns it.
func (l *geometryLayout) drawDimension(stroke geometryStroke) geometryStroke {
	normal, direction, clearance := l.computeOutwardNormal(stroke), stroke.direction(), 0.0
	for _, region := range l.regions {
		for _, point := range region.outline {
			offset := point.SubtractVector(stroke.start)
			if along := offset.Dot(direction); along > -1 && along < stroke.end.SubtractVector(stroke.start).Length()+1 {
				clearance = max(clearance, offset.Dot(normal))
			}
		}
	}
	shift, bar := normal.ScaleBy(clearance+geometryDimensionGap), normal.ScaleBy(5)
	moved := geometryStroke{stroke.start.Add(shift), stroke.end.Add(shift)}
	l.addPath("stroke-fine", formatPolyline(moved.start, moved.end))
	for _, end := range []diagram.Vector{moved.start, moved.end} {
		l.addMark("stroke-fine", end.SubtractVector(bar), end.Add(bar))
		l.reserve(newCentredRectangle(end[0], -end[1], 10, 10))
	}
	return moved
}

// findClearFraction returns the first of fractions at which stroke is clear of every point and mark, or else the last.
func (l *geometryLayout) findClearFraction(stroke geometryStroke, fractions ...float64) float64 {
	points := l.projectAll(l.figure.Points)
	for _, fraction := range fractions {
		position := stroke.locateFraction(fraction)
		isNear := func(point diagram.Vector) bool { return point.SubtractVector(position).Length() < 13 }
		if !slices.ContainsFunc(points, isNear) && !slices.ContainsFunc(l.marks, func(mark geometryStroke) bool { return isNear(mark.start) || isNear(mark.end) }) {
			return fraction
		}
	}
	return fractions[len(fractions)-1]
}

func (l *geometryLayout) drawSideMarks(segment diagram.GeometrySegment) {
	ends := l.locatePoints(segment.Ends)
	stroke := geometryStroke{ends[0], ends[1]}
	// Parallel lines have their chevrons pointing the same way, whatever the order of their ends.
	if stroke.direction().Dot(diagram.Vector{1, 0.07}) < 0 {
		stroke = geometryStroke{ends[1], ends[0]}
	}
	direction := stroke.direction()
	listPositions := func(count int, gap float64, fractions ...float64) (positions []diagram.Vector) {
		for index := range count {
			positions = append(positions, stroke.locateFraction(l.findClearFraction(stroke, fractions...)).Add(direction.ScaleBy(gap*(float64(index)-float64(count-1)/2))))
		}
		return positions
	}
	for _, position := range listPositions(segment.TickCount, 5, 0.5, 0.4, 0.6, 0.5) {
		across := direction.RotateBy(90).ScaleBy(5.5)
		l.addMark("stroke-side", position.SubtractVector(across), position.Add(across))
	}
	fractions := []float64{0.5, 0.65, 0.35, 0.75, 0.25, 0.7}
	if segment.Stroke == diagram.StrokeSolid && len(l.figure.Polygons) == 0 {
		// The middle of a free line is where other lines cross it and angles are labelled.
		fractions = []float64{0.93, 0.08, 0.5}
	}
	for _, position := range listPositions(segment.ChevronCount, 6, fractions...) {
		tip := position.Add(direction.ScaleBy(3))
		l.addMark("stroke-side", tip.Add(direction.RotateBy(140).ScaleBy(8)), tip, tip.Add(direction.RotateBy(-140).ScaleBy(8)))
	}
}
