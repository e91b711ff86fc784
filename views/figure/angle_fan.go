package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// Sizes of an AngleFan. A small one is centred in a box of smallFanWidth by smallFanHeight.
const fanArmLength, fanArcRadius, smallFanArmLength, smallFanWidth, smallFanHeight = 125.0, 36.0, 90.0, 140.0, 104.0

// locateAtDirection returns the point at radius from the origin, in a direction of degrees anticlockwise from the right.
func locateAtDirection(radius, degrees float64) (x, y float64) {
	return locateOnCircle(0, 0, radius, (90-degrees)/360)
}

// formatWedgePath returns the sector of radius at the origin between two directions.
func formatWedgePath(radius, from, to float64) string {
	return FormatSectorPath(0, 0, radius, (90-max(from, to))/360, (90-min(from, to))/360)
}

// addSpoke adds the part of a ray from the origin that is between two radii, and reserves its outer end.
func (d *drawing) addSpoke(class string, innerRadius, outerRadius, degrees float64) {
	innerX, innerY := locateAtDirection(innerRadius, degrees)
	outerX, outerY := locateAtDirection(outerRadius, degrees)
	d.addPath(class, "M# #L# #", innerX, innerY, outerX, outerY)
	d.reserve(rectangle{x: outerX, y: outerY})
}

// addVertexSquare adds a square at the origin, whose sides lie in two perpendicular directions.
func (d *drawing) addVertexSquare(class string, side, from, to float64) {
	fromX, fromY := locateAtDirection(side, from)
	toX, toY := locateAtDirection(side, to)
	d.addPath(class, "M0 0L# #L# #L# #z", fromX, fromY, fromX+toX, fromY+toY, toX, toY)
}

// addWedgeLabel adds text midway between two directions, beyond minRadius and far enough out to clear both.
func (d *drawing) addWedgeLabel(text string, minRadius, from, to float64) {
	sine, cosine := math.Sincos((from + to) / 2 * math.Pi / 180)
	halfWidth, halfHeight := estimateLabelWidth(text, largeFontSize)/2, largeFontSize/2
	across, along := math.Abs(halfWidth*sine)+math.Abs(halfHeight*cosine), math.Abs(halfWidth*cosine)+math.Abs(halfHeight*sine)
	radius := max(minRadius+along+4, (across+5)/math.Sin(min(math.Abs(to-from), 180)*math.Pi/360)+along/3)
	x, y := locateAtDirection(radius, (from+to)/2)
	d.addLabel(text, x, y, largeFontSize)
}

// measureFan returns the bounds of the arms of fan, if they are 1 long.
func measureFan(fan *diagram.AngleFan) rectangle {
	d := newDrawing(0)
	for _, offset := range fan.ListArmOffsets() {
		x, y := locateAtDirection(1, fan.ComputeDirection(float64(offset)))
		d.reserve(rectangle{x: x, y: y})
	}
	return d.bounds
}

// drawAngleFan puts the vertex at the origin.
func drawAngleFan(fan *diagram.AngleFan) *drawing {
	unit := measureFan(fan)
	fullLength, arcRadius, cornerSide := fanArmLength, fanArcRadius, 52.0
	if len(fan.Angles) == 1 {
		fullLength = min(160, 200/max(unit.height, 1))
	}
	if len(fan.Guides) >= 3 {
		fullLength = 105
	}
	if fan.IsSmall {
		fullLength, arcRadius, cornerSide = min(smallFanArmLength, (smallFanWidth-8)/max(unit.width, 1), (smallFanHeight-12)/max(unit.height, 1)), 17, 26
	}
	length := max(fullLength*float64(cmp.Or(fan.ArmLength, 100))/100, cornerSide+8)
	d, offsets := newDrawing(0), fan.ListArmOffsets()
	if fan.HasCorner {
		d.addVertexSquare("piece dashed tone-c", cornerSide, fan.ComputeDirection(0), fan.ComputeDirection(90))
	}
	for index, angle := range fan.Angles {
		d.addFanAngle(angle, arcRadius, fan.ComputeDirection(float64(offsets[index])), fan.ComputeDirection(float64(offsets[index+1])))
	}
	d.addFanGuides(fan, length)
	for _, offset := range offsets {
		d.addSpoke("stroke-heavy", 0, length, fan.ComputeDirection(float64(offset)))
	}
	d.addCircle("dot", 0, 0, 3.5)
	if fan.HasCorner {
		cornerX, cornerY := locateAtDirection(cornerSide*math.Sqrt2, fan.ComputeDirection(45))
		edgeX, edgeY := locateAtDirection(cornerSide, fan.ComputeDirection(90))
		d.reserve(rectangle{x: cornerX, y: cornerY})
		d.reserve(rectangle{x: edgeX, y: edgeY})
	}
	if slices.Max(offsets) > 90 {
		d.reserve(newCentredRectangle(0, 0, 2*arcRadius, 2*arcRadius))
	}
	if fan.IsSmall {
		d.bounds = newCentredRectangle(d.bounds.centreX(), d.bounds.centreY(), smallFanWidth, max(smallFanHeight, d.bounds.height))
	} else {
		d.reserve(newCentredRectangle(d.bounds.centreX(), d.bounds.centreY(), 300, 150))
	}
	return d
}

func (d *drawing) addFanAngle(angle diagram.FanAngle, arcRadius, from, to float64) {
	switch {
	case angle.IsSquare:
		d.addVertexSquare(FormatToneClass(angle.Tone), 0.65*arcRadius, from, to)
	case angle.Tone != diagram.Blank || angle.Label != "":
		d.addPath(FormatToneClass(angle.Tone), formatWedgePath(arcRadius, from, to))
	}
	d.addWedgeLabel(angle.Label, arcRadius, from, to)
}

func (d *drawing) addFanGuides(fan *diagram.AngleFan, length float64) {
	for _, guide := range fan.Guides {
		direction := fan.ComputeDirection(float64(guide))
		d.addSpoke("stroke-arrow benchmark", 0, length, direction)
		if fan.HasGuideLabels {
			x, y := locateAtDirection(length+22, direction)
			d.addStyledLabel("quiet haloed", fmt.Sprintf("%d°", guide), x, y, baseFontSize)
		}
	}
}
