package figure

import (
	"math"

	"foothold/internal/curriculum/item/diagram"
)

// CircleRadius is the radius of a fraction circle in a row of at most two, in viewBox units.
const CircleRadius = 72.0

const circleGap, circleGroupGap, maxCirclesAcross = 8.0, 22.0, 4

// FormatSectorPath returns the path of the sector of a circle at (x, y) from startTurn to endTurn, which are fractions
// of a turn clockwise from the top. A full turn gives the circle.
func FormatSectorPath(x, y, radius, startTurn, endTurn float64) string {
	if endTurn-startTurn >= 1 {
		return formatPath("M# #a# # 0 0 1 0 #a# # 0 0 1 0 #z", x, y-radius, radius, radius, 2*radius, radius, radius, -2*radius)
	}
	startX, startY := locateOnCircle(x, y, radius, startTurn)
	endX, endY := locateOnCircle(x, y, radius, endTurn)
	largeArcFlag := math.Floor(2 * (endTurn - startTurn))
	return formatPath("M# #L# #A# # 0 # 1 # #z", x, y, startX, startY, radius, radius, largeArcFlag, endX, endY)
}

func locateOnCircle(x, y, radius, turn float64) (pointX, pointY float64) {
	sine, cosine := math.Sincos(2 * math.Pi * turn)
	return x + radius*sine, y - radius*cosine
}

// drawFractionCircles puts the groups in one row if they fit, and otherwise wraps them.
func drawFractionCircles(circles diagram.FractionCircles) *drawing {
	var rows [][]diagram.Bar
	var circleCounts []int
	acrossCount := 1
	for _, bar := range circles {
		if len(rows) == 0 || circleCounts[len(rows)-1]+bar.CountWholes() > maxCirclesAcross {
			rows, circleCounts = append(rows, nil), append(circleCounts, 0)
		}
		last := len(rows) - 1
		rows[last], circleCounts[last] = append(rows[last], bar), circleCounts[last]+bar.CountWholes()
		acrossCount = max(acrossCount, min(circleCounts[last], maxCirclesAcross))
	}
	pitch := min(2*CircleRadius+circleGap, (drawingWidth-circleGroupGap)/float64(acrossCount))
	d := newDrawing(float64(acrossCount)*pitch + circleGroupGap)
	width, top := d.bounds.width, 0.0
	for index, row := range rows {
		left := (width - float64(min(circleCounts[index], maxCirclesAcross))*pitch - float64(len(row)-1)*circleGap) / 2
		for _, bar := range row {
			left += d.addCircleGroup(bar, left, top, pitch) + circleGap
		}
		top = d.bounds.bottom() + circleGap
	}
	return d
}

// addCircleGroup adds the wholes of bar from (left, top), pitch apart, with its label beneath. It returns their width.
func (d *drawing) addCircleGroup(bar diagram.Bar, left, top, pitch float64) float64 {
	radius, tones := (pitch-circleGap)/2, bar.ListTones()
	locateCentre := func(partIndex int) (x, y float64) {
		whole := partIndex / bar.PartCount
		return left + (float64(whole%maxCirclesAcross)+0.5)*pitch, top + float64(whole/maxCirclesAcross)*pitch + radius
	}
	addSector := func(class string, first, last int) {
		x, y := locateCentre(first)
		start, _ := bar.ComputePartBounds(first)
		_, end := bar.ComputePartBounds(last)
		d.addPath(class, FormatSectorPath(x, y, radius, start, end))
	}
	for _, index := range listInPaintOrder(tones) {
		addSector(formatPartClass(bar, tones[index]), index, index)
	}
	for index, tone := range tones {
		x, y := locateCentre(index)
		start, end := bar.ComputePartBounds(index)
		if bar.PartCount > 1 {
			x, y = locateOnCircle(x, y, 0.64*radius, (start+end)/2)
		}
		side := min(0.6, 3.6*(end-start)) * radius
		d.addPartContent(bar.PartLabel, tone, newCentredRectangle(x, y, side, side))
	}
	for index := 0; bar.GroupSize > 1 && index < len(tones); index += bar.GroupSize {
		addSector("stroke-heavy", index, index+bar.GroupSize-1)
	}
	rowCount := (bar.CountWholes() + maxCirclesAcross - 1) / maxCirclesAcross
	area := rectangle{left, top, float64(min(bar.CountWholes(), maxCirclesAcross)) * pitch, float64(rowCount)*pitch - circleGap}
	d.reserve(area)
	d.addLabelInside(bar.Label, rectangle{left, area.bottom() + 4, area.width, estimateLabelHeight(bar.Label, largeFontSize) + 3}, largeFontSize)
	return area.width
}
