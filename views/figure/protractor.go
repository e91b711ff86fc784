package figure

import (
	"math"
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

// Radii of a Protractor. A scale's numbers are centred in a band of protractorBandWidth.
const protractorRadius, outerScaleRadius, innerScaleRadius, protractorBandWidth = 192.0, 164.0, 138.0, 26.0

// drawProtractor puts the vertex at the origin.
func drawProtractor(protractor *diagram.Protractor) *drawing {
	d := newDrawing(0)
	if len(protractor.Arms) == 0 {
		return d
	}
	toDirection := func(position int) float64 { return float64(position + protractor.Tilt) }
	rightX, rightY := locateAtDirection(protractorRadius, toDirection(-4))
	leftX, leftY := locateAtDirection(protractorRadius, toDirection(184))
	d.addPath("piece backdrop", "M# #A# # 0 1 0 # #z", rightX, rightY, protractorRadius, protractorRadius, leftX, leftY)
	first, last := toDirection(protractor.Arms[0]), toDirection(protractor.Arms[len(protractor.Arms)-1])
	if protractor.Scale != diagram.NoScale {
		d.addScaleBand(protractor.Scale, first, toDirection(protractor.ShadedTo))
	}
	d.addProtractorScales(float64(protractor.Tilt))
	if first != last {
		d.addPath("piece tone-a", formatWedgePath(40, first, last))
	}
	// The label of a narrower angle would reach the scales, so it goes under the vertex.
	const minLabelledSize = 35
	if math.Abs(last-first) >= minLabelledSize {
		d.addWedgeLabel(protractor.Label, 40, first, last)
	} else {
		d.addLabel(protractor.Label, 0, 30, largeFontSize)
	}
	for _, position := range protractor.Arms {
		d.addSpoke("stroke-arrow arm", 0, protractorRadius+20, toDirection(position))
	}
	for index, position := range protractor.Dots {
		x, y := locateAtDirection(protractorRadius+4, toDirection(position))
		d.addCircle("dot", x, y, 4)
		x, y = locateAtDirection(protractorRadius+21, toDirection(position))
		d.addStyledLabel("haloed", string(rune('A'+index)), x, y, baseFontSize)
	}
	d.addCircle("dot", 0, 0, 3.5)
	depth := protractorRadius * math.Sin((math.Abs(float64(protractor.Tilt))+4)*math.Pi/180)
	d.reserve(rectangle{-protractorRadius - 20, -protractorRadius - 20, 2*protractorRadius + 40, protractorRadius + 20 + depth})
	return d
}

// addScaleBand shades the numbers of scale between two directions, and those at both ends.
func (d *drawing) addScaleBand(scale diagram.ProtractorScale, from, to float64) {
	radius := innerScaleRadius
	if scale == diagram.OuterScale {
		radius = outerScaleRadius
	}
	fromX, fromY := locateAtDirection(radius, min(from, to))
	toX, toY := locateAtDirection(radius, max(from, to)+0.1)
	d.addPath("scale-band", "M# #A# # 0 0 0 # #", fromX, fromY, radius, radius, toX, toY)
}

func (d *drawing) addProtractorScales(tilt float64) {
	for position := range 181 {
		length := 6.0
		switch {
		case position%10 == 0:
			length = 15
		case position%5 == 0:
			length = 11
		}
		d.addSpoke("stroke-degree", protractorRadius-length, protractorRadius, float64(position)+tilt)
	}
	for position := 0; position <= 180; position += 10 {
		direction := float64(position) + tilt
		d.addSpoke("stroke-groove", 0, innerScaleRadius-protractorBandWidth/2, direction)
		x, y := locateAtDirection(outerScaleRadius, direction)
		d.addStyledLabel("haloed", strconv.Itoa(diagram.OuterScale.Read(position)), x, y, 13)
		x, y = locateAtDirection(innerScaleRadius, direction)
		d.addStyledLabel("haloed", strconv.Itoa(position), x, y, 11.5)
	}
}
