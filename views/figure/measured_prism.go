package figure

import (
	"math"

	"foothold/internal/curriculum/item/diagram"
)

// drawMeasuredPrism draws the front face in its true shape, and the length obliquely.
func drawMeasuredPrism(prism *diagram.MeasuredPrism) *drawing {
	d, front := newDrawing(0), solidPolygon(prism.ListProfile())
	back := front.scaleAndShift(1, obliqueX*float64(prism.Length), -obliqueY*float64(prism.Length))
	scale := d.fitSolidPolygons(newCentredRectangle(0, 0, 200, 135), front, back)
	projection := diagram.SolidProjection{Base: back, Top: front}
	d.reserve(newCentredRectangle(0, 0, 310, 135))
	for index := range front {
		if face := solidPolygon(projection.ListSideFace(index)); projection.IsSideVisible(index) {
			class := "piece solid-side"
			if math.Abs(face[0].X-face[1].X) > math.Abs(face[0].Y-face[1].Y) {
				class = "piece solid-top"
			}
			d.addPath(class, face.formatOutline())
		}
	}
	d.addPath("piece solid-front", front.formatOutline())
	switch prism.MarkedFace {
	case diagram.BaseGroup:
		d.addPath("solid-marked", solidPolygon(projection.ListSideFace(0)).formatOutline())
	case diagram.EndGroup:
		d.addPath("piece tone-mark", front.formatOutline())
	default:
	}
	if prism.Profile == diagram.BoxProfile && prism.Level > 0 {
		surface := solidPolygon(projection.ListSideFace(0)).scaleAndShift(1, 0, -scale*float64(prism.Level))
		d.addPath("solid-water", solidPolygon{front[0], front[1], back[1], surface[0], surface[1], surface[2]}.formatOutline())
		d.addPath("stroke-fine", surface.formatOutline())
		d.addPath("stroke-arrow", "M# #h6m-3 0V#m-3 0h6", back[1].X+1, back[1].Y, surface[0].Y)
	}
	if prism.IsSliced {
		d.addPrismLayers(prism, projection, scale)
	}
	// Dashes over a visible edge do not show, so every edge that may be hidden is dashed.
	d.addPath("stroke-edge solid-hidden", back.formatOutline())
	for index := range front {
		d.addPath("stroke-edge solid-hidden", solidPolygon{front[index], back[index]}.formatLine())
	}
	d.addPrismLabels(prism, front, back, scale)
	d.addFigureNote(prism.Note, false)
	return d
}

func (d *drawing) addPrismLayers(prism *diagram.MeasuredPrism, projection diagram.SolidProjection, scale float64) {
	const minThickness = 3
	front, back, unit := projection.Top, projection.Base, int(math.Pow10(prism.Places))
	if prism.MarkedFace == diagram.BaseGroup {
		for height := unit; height < prism.Height && scale*float64(unit) >= minThickness; height += unit {
			d.addPath("stroke-fine", solidPolygon{front[0], front[1], back[1]}.scaleAndShift(1, 0, -scale*float64(height)).formatLine())
		}
		return
	}
	for length := unit; length < prism.Length && obliqueX*scale*float64(unit) >= minThickness; length += unit {
		fraction := float64(length) / float64(prism.Length)
		for index := range front {
			if face := projection.ListSideFace(index); projection.IsSideVisible(index) {
				d.addPath("stroke-fine", solidPolygon{face[2].Interpolate(face[1], fraction), face[3].Interpolate(face[0], fraction)}.formatLine())
			}
		}
	}
}

// addPrismLabels writes each measurement outside the prism, beside an edge that has that length.
func (d *drawing) addPrismLabels(prism *diagram.MeasuredPrism, front, back solidPolygon, scale float64) {
	const fontSize, gap = 15, 6
	// addBeside puts the label on the side of (x, y) that direction gives: −1 for the left, 1 for the right and 0 for centred.
	addBeside := func(measure diagram.PrismMeasure, x, y, direction float64) {
		label := prism.FormatLabel(measure)
		d.addLabel(label, x+direction*(gap+estimateLabelWidth(label, fontSize)/2), y, fontSize)
	}
	corner, top, lengthMiddle := front[0], front[len(front)-1], front[1].Interpolate(back[1], 0.5)
	d.reserve(rectangle{y: corner.Y + 22})
	addBeside(diagram.PrismWidth, min((corner.X+front[1].X)/2, lengthMiddle.X-estimateLabelWidth(prism.FormatLabel(diagram.PrismWidth), fontSize)/2), corner.Y+13, 0)
	addBeside(diagram.PrismLength, lengthMiddle.X, lengthMiddle.Y+9, 1)
	addBeside(diagram.PrismTop, back[len(back)-1].X+scale*float64(prism.Top)/2, back[len(back)-1].Y-11, 0)
	addBeside(diagram.PrismLevel, back[1].X+3, back[1].Y-scale*float64(prism.Level)/2-2, 1)
	heightX := corner.X
	if top.X > corner.X+1 && !prism.HasAreaLabel {
		// A sloping side is not the height, which gets a dimension line of its own.
		heightX -= 8
		d.addPath("stroke-faint", "M# #H#", top.X, top.Y, heightX)
		d.addPath("stroke-arrow", "M# #h8m-4 0V#m-4 0h8", heightX-4, top.Y, corner.Y)
	} else if prism.Profile != diagram.BoxProfile && !prism.HasAreaLabel {
		d.addPath("stroke-fine", "M# #h8v8", corner.X, corner.Y-8)
	}
	addBeside(diagram.PrismHeight, heightX, (corner.Y+top.Y)/2, -1)
}
