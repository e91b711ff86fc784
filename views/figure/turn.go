package figure

import (
	"math"
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

// iconPart is a polygon of x and y pairs or, if it has three numbers, a circle's centre and radius.
type iconPart struct {
	tone    diagram.Tone
	numbers []float64
}

// turnSprites face up, and reach about 40 units from their centres.
var turnSprites = map[diagram.Sprite][]iconPart{
	diagram.TurtleSprite: {
		{diagram.Secondary, []float64{-19, -14, 7}}, {diagram.Secondary, []float64{19, -14, 7}}, {diagram.Secondary, []float64{-18, 20, 6}}, {diagram.Secondary, []float64{18, 20, 6}},
		{diagram.Secondary, []float64{-4, 22, 4, 22, 0, 35}}, {diagram.Secondary, []float64{0, -29, 12}}, {diagram.Primary, []float64{0, 3, 22}},
		{diagram.Tertiary, []float64{0, -9, 10, -3, 10, 9, 0, 15, -10, 9, -10, -3}}, {diagram.Blank, []float64{-5, -33, 2}}, {diagram.Blank, []float64{5, -33, 2}},
	},
	diagram.RocketSprite: {
		{diagram.Secondary, []float64{-12, 4, -25, 30, 25, 30, 12, 4}}, {diagram.Tertiary, []float64{-7, 26, 7, 26, 0, 40}},
		{diagram.Primary, []float64{0, -41, 9, -29, 13, -15, 13, 26, -13, 26, -13, -15, -9, -29}}, {diagram.Blank, []float64{0, -12, 6}},
	},
	diagram.PlaneSprite: {
		{diagram.Secondary, []float64{0, -18, 35, 5, 35, 13, 0, 3, -35, 13, -35, 5}}, {diagram.Secondary, []float64{0, 22, 14, 32, 14, 37, 0, 34, -14, 37, -14, 32}},
		{diagram.Primary, []float64{0, -41, 5, -35, 7, -25, 7, 14, 2, 36, -2, 36, -7, 14, -7, -25, -5, -35}}, {diagram.Blank, []float64{-4, -26, 0, -31, 4, -26}},
	},
	diagram.FishSprite: {
		{diagram.Secondary, []float64{0, 14, 17, 38, 0, 32, -17, 38}}, {diagram.Secondary, []float64{0, -20, 28, 4, -28, 4}},
		{diagram.Primary, []float64{0, -40, 10, -33, 17, -20, 17, -5, 11, 10, 3, 21, -3, 21, -11, 10, -17, -5, -17, -20, -10, -33}},
		{diagram.Blank, []float64{-7, -24, 3.5}}, {diagram.Blank, []float64{7, -24, 3.5}},
	},
	diagram.ArrowSprite: {{diagram.Primary, []float64{0, -41, 23, -10, 9, -10, 9, 34, -9, 34, -9, -10, -23, -10}}},
}

// turnLandmarks reach about 18 units from their centres.
var turnLandmarks = map[diagram.TurnLandmark][]iconPart{
	"tree":  {{diagram.Tertiary, []float64{-3, 6, 3, 6, 3, 18, -3, 18}}, {diagram.Secondary, []float64{0, -19, 11, -4, 6, -4, 16, 10, -16, 10, -6, -4, -11, -4}}},
	"house": {{diagram.Tertiary, []float64{-14, -2, 14, -2, 14, 17, -14, 17}}, {diagram.Secondary, []float64{0, -18, 19, -2, -19, -2}}, {diagram.Blank, []float64{-4, 5, 4, 5, 4, 17, -4, 17}}},
	"flag":  {{diagram.Blank, []float64{-13, -18, -10, -18, -10, 18, -13, 18}}, {diagram.Secondary, []float64{-10, -17, 17, -17, 10, -8, 17, 1, -10, 1}}},
	"boat":  {{diagram.Blank, []float64{-2, -19, 14, 4, -2, 4}}, {diagram.Tertiary, []float64{-2, -19, -2, 7, -13, 4}}, {diagram.Secondary, []float64{-19, 7, 19, 7, 11, 17, -11, 17}}},
	"star":  {{diagram.Tertiary, []float64{0, -18, 5, -6, 18, -5, 8, 4, 11, 17, 0, 10, -11, 17, -8, 4, -18, -5, -5, -6}}},
	"kite":  {{diagram.Secondary, []float64{0, -19, 13, -7, 0, 13, -13, -7}}, {diagram.Tertiary, []float64{0, -19, 0, -7, -13, -7, 13, -7, 0, 13}}, {diagram.Blank, []float64{-6, 13, 6, 19, 6, 13, -6, 19}}},
}

// addIcon adds parts around (x, y), scaled, and rotated clockwise by quarterCount quarter turns.
func (d *drawing) addIcon(parts []iconPart, x, y, scale float64, quarterCount int) {
	sine, cosine := math.Sincos(float64(quarterCount) * math.Pi / 2)
	for _, part := range parts {
		transform := func(index int) (float64, float64) {
			partX, partY := scale*part.numbers[index], scale*part.numbers[index+1]
			return x + partX*cosine - partY*sine, y + partX*sine + partY*cosine
		}
		if len(part.numbers) == 3 {
			centreX, centreY := transform(0)
			d.addCircle(FormatToneClass(part.tone), centreX, centreY, scale*part.numbers[2])
			continue
		}
		pathData := "M"
		for index := 0; index < len(part.numbers); index += 2 {
			pointX, pointY := transform(index)
			pathData += formatPath("# # ", pointX, pointY)
		}
		d.addPath(FormatToneClass(part.tone), pathData+"z")
	}
}

// drawTurn centres the sprite on the origin.
func drawTurn(turn *diagram.Turn) *drawing {
	radius, spriteScale, width, sense := 74.0, 1.0, 280.0, -1.0
	if turn.IsSmall {
		radius, spriteScale, width = 45, 0.72, 140
	}
	if turn.IsAnticlockwise {
		sense = 1
	}
	d := &drawing{bounds: newCentredRectangle(0, 0, width, 2*radius+16)}
	start := 90 - 90*float64(turn.Start)
	if turn.IsCounted {
		for index := range turn.QuarterCount {
			from := start + sense*90*float64(index)
			d.addPath("piece fine overlay tone-c", formatWedgePath(radius, from, from+sense*90))
			x, y := locateAtDirection(0.78*radius, from+sense*45)
			d.addLabel(strconv.Itoa(index+1), x, y, baseFontSize*spriteScale)
		}
	}
	switch {
	case turn.QuarterCount > 0:
		d.addSpoke("stroke-fine benchmark", 0, radius, start)
		d.addTurnArrow(radius, start, start+sense*min(90*float64(turn.QuarterCount), 352))
		x, y := locateAtDirection(radius, start)
		d.addCircle("dot", x, y, 4.5)
	case turn.HasCue:
		d.addTurnArrow(0.8*radius, start, start+sense*38)
	}
	d.addIcon(turnSprites[turn.Sprite], 0, 0, spriteScale, turn.ComputeEnd())
	for direction, landmark := range turn.Landmarks {
		x, y := locateAtDirection(radius+32, 90-90*float64(direction))
		d.addIcon(turnLandmarks[landmark], x, y, 1, 0)
		d.reserve(newCentredRectangle(x, y, 44, 40))
		if direction%2 == 0 {
			d.addLabel(string(landmark), x+48, y, baseFontSize)
		} else {
			d.addLabel(string(landmark), 1.04*x, y+30, baseFontSize)
		}
	}
	return d
}

// addTurnArrow adds an arc of radius around the origin between two directions, with an arrowhead at the second.
func (d *drawing) addTurnArrow(radius, from, to float64) {
	// The arc stops inside the arrowhead, which is 9 units long.
	inset := math.Copysign(7/radius*180/math.Pi, to-from)
	sweepFlag := 0.0
	if to < from {
		sweepFlag = 1
	}
	fromX, fromY := locateAtDirection(radius, from)
	middleX, middleY := locateAtDirection(radius, (from+to)/2)
	endX, endY := locateAtDirection(radius, to-inset)
	tipX, tipY := locateAtDirection(radius, to)
	d.addPath("stroke-arrow arm", "M# #A# # 0 0 # # #A# # 0 0 # # #", fromX, fromY, radius, radius, sweepFlag, middleX, middleY, radius, radius, sweepFlag, endX, endY)
	dx, dy := 2*(tipX-endX), 2*(tipY-endY)
	d.addPath("arrow", "M# #l# #l# #z", tipX, tipY, -dx+0.55*dy, -dy-0.55*dx, -1.1*dy, 1.1*dx)
}
