package position

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// viewpoint is a robot with furniture on all four sides. quarterCount is 1 for its right, or −1 for its left.
type viewpoint struct {
	room           diagram.GridMap
	square, facing point
	quarterCount   int
}

// sampleFacing returns up at level 1, where the robot's sides are the page's.
func sampleFacing(g *generator.Sampler) point {
	return g.SelectByLevel(up, g.Pick(left, right), g.Pick(down, down, left, right))
}

func sampleViewpoint(g *generator.Sampler) viewpoint {
	v := viewpoint{room: newRoom(5, 3), square: newPoint(g.SampleInt(1, 3), 1), quarterCount: g.Pick(-1, 1)}
	v.room = placeLandmarks(g, v.room, 6, diagram.TranslateGridPoints([]point{up, down, left, right}, v.square), diagram.TranslateGridPoints([]point{{}, left.ScaleBy(2), right.ScaleBy(2), left.ScaleBy(3), right.ScaleBy(3)}, v.square))
	return v.face(sampleFacing(g))
}

func (v viewpoint) face(facing point) viewpoint {
	v.facing, v.room = facing, v.room.WithRobot(v.square, facing)
	return v
}

// nameSide returns "right" for a clockwise quarter turn, and "left" for an anticlockwise one.
func nameSide(quarterCount int) string { return namePageDirection(up.RotateBy(quarterCount)) }

func (v viewpoint) findSide() point { return v.square.Add(v.facing.RotateBy(v.quarterCount)) }

func (v viewpoint) nameAhead() string { return v.room.FindLandmark(v.square.Add(v.facing)) }

const robotSideFeedback = "Use the robot's left and right, not the page's. Imagine that you face the way it does."

func (v viewpoint) generateSide(g *generator.Sampler) *generator.Draft {
	side, direction := nameSide(v.quarterCount), v.facing.RotateBy(v.quarterCount)
	buggySquares := []buggySquare{{SwapsLeftAndRight, v.square.SubtractPoint(direction)}, {TurnsAsSeenOnPage, v.square.Add(findPageSide(v.quarterCount))}}
	d, blank := newLandmarkChoice(g, v.room, v.findSide(), buggySquares)
	ahead := v.room.ShadeSquares(diagram.Secondary, v.square.Add(v.facing))
	return d.SetPrompt("The robot faces the %s. What is on the robot's %s?", v.nameAhead(), side).
		SetFeedback(TurnsAsSeenOnPage, robotSideFeedback).SetFeedback(SwapsLeftAndRight, "That is on the robot's other side. Face the way it does, and hold out your %s hand.", side).
		SetHint("Imagine that you are the robot, looking at the %s. Hold out your %s hand.", v.nameAhead(), side).IllustrateHint(ahead).
		SetChoiceScaffold(listDirectionNames(v.facing, formatArrow), "Which way is the robot facing?").
		AddSolutionLine("The robot faces this way: %s", FormatBlank(listDirectionNames(v.facing, formatArrow)...)).IllustrateLine(ahead).
		AddSolutionLine("Face that way too. Your %s hand points this way: %s", side, FormatBlank(listDirectionNames(direction, formatArrow)...)).
		IllustrateLine(ahead.WithRoute(v.square, v.findSide())).
		AddSolutionLine("So the %s is on the robot's %s.", blank, side).IllustrateLine(ahead.ShadeSquares(diagram.Highlighted, v.findSide()))
}

// findQuarterCount returns the turn from the leg before index to the leg at index: 1 for right, or −1 for left.
func (r route) findQuarterCount(index int) int {
	if computeStep(r[index-1]).RotateBy(1) == computeStep(r[index]) {
		return 1
	}
	return -1
}

// retrace returns the route with the same distances, in which turn gives each new direction from the last.
func (r route) retrace(turn func(facing point, quarterCount int) point) route {
	retraced := route{r[0]}
	for index := 1; index < len(r); index++ {
		retraced = append(retraced, turn(computeStep(retraced[index-1]), r.findQuarterCount(index)).ScaleBy(r[index].CountSteps()))
	}
	return retraced
}

func generateTurningRoute(g *generator.Sampler) *generator.Draft {
	j, facing := journey{grid: newRoom(5, 4)}, sampleFacing(g)
	j.start, j.legs = sampleRoute(g, j.grid, facing, g.SelectByLevel(2, 2, 3))
	buggySquares := []buggySquare{
		{SwapsLeftAndRight, j.legs.retrace(func(facing point, quarterCount int) point { return facing.RotateBy(-quarterCount) }).findEnd(j.start)},
		{TurnsAsSeenOnPage, j.legs.retrace(func(_ point, quarterCount int) point { return findPageSide(quarterCount) }).findEnd(j.start)},
	}
	if !j.grid.Contains(buggySquares[0].square) && !j.grid.Contains(buggySquares[1].square) {
		return nil
	}
	j.grid = placeLandmarks(g, j.grid.WithRobot(j.start, facing), 6, listRequiredSquares(j.end(), buggySquares), j.legs.listSquares(j.start)[:j.legs.countSteps()-1])
	d, blank := newLandmarkChoice(g, j.grid, j.end(), buggySquares)
	firstCount := j.legs[0].CountSteps()
	directions := fmt.Sprintf("forward %d", firstCount)
	d.AddSolutionLine("Go forward %d, the way that the robot faces.", firstCount).IllustrateLine(j.drawLegs(1))
	for index := 1; index < len(j.legs); index++ {
		leg, side := j.legs[index], nameSide(j.legs.findQuarterCount(index))
		directions += fmt.Sprintf(", turn %s, forward %d", side, leg.CountSteps())
		d.AddSolutionLine("It turns to its %s, and goes %d this way: %s", side, leg.CountSteps(), FormatBlank(listDirectionNames(leg, formatArrow)...)).IllustrateLine(j.drawLegs(index + 1))
	}
	firstSide := nameSide(j.legs.findQuarterCount(1))
	return d.SetPrompt("The arrow shows where the robot faces. Move it: %s. Where does it stop?", directions).
		SetFeedback(TurnsAsSeenOnPage, robotSideFeedback).SetFeedback(SwapsLeftAndRight, "Check the turn. Face the way the robot does, and hold out your %s hand.", firstSide).
		SetHint("Follow the arrow for %s. Imagine that you face that way, and turn %s.", english.FormatCount(firstCount, "square"), firstSide).IllustrateHint(j.drawLegs(1)).
		SetChoiceScaffold(listDirectionNames(j.legs[1], formatArrow), "Which way does the robot face after it first turns %s?", firstSide).
		AddSolutionLine("It stops at the %s.", blank).IllustrateLine(j.drawArrival())
}
