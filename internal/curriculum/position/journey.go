package position

import (
	"cmp"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// journey is a route across a map, in page directions from a robot or, if the map has a compass, in compass directions
// from a landmark.
type journey struct {
	grid  diagram.GridMap
	start point
	legs  route
}

// sampleJourney samples legCount legs on grid, and puts landmarks on their end and where each misconception ends.
func sampleJourney(g *generator.Sampler, grid diagram.GridMap, legCount int) journey {
	j := journey{grid: grid}
	j.start, j.legs = sampleRoute(g, grid, g.Pick(up, down, left, right), legCount)
	if !j.usesCompass() {
		grid = grid.WithRobot(j.start, point{})
	}
	j.grid = placeLandmarks(g, grid, 6+g.Level, append(listRequiredSquares(j.end(), j.listBuggyEnds()), j.start), nil)
	return j
}

func (j journey) usesCompass() bool { return j.grid.Compass != "" }

func (j journey) end() point { return j.legs.findEnd(j.start) }

func (j journey) nameDirection(offset point) string {
	if j.usesCompass() {
		return nameCompassDirection(offset)
	}
	return namePageDirection(offset)
}

// listSquareMoves returns each leg as "2 squares east".
func (j journey) listSquareMoves() (moves []string) {
	for _, leg := range j.legs {
		moves = append(moves, english.FormatCount(leg.CountSteps(), "square")+" "+j.nameDirection(leg))
	}
	return moves
}

func (j journey) nameStart() string { return cmp.Or(j.grid.FindLandmark(j.start), "robot") }

func (j journey) selectSwapMisconception() item.MisconceptionID {
	if j.usesCompass() {
		return SwapsEastAndWest
	}
	return SwapsLeftAndRight
}

func (j journey) hasHorizontalLeg() bool {
	return slices.ContainsFunc(j.legs, func(leg point) bool { return leg.X != 0 })
}

func (j journey) listBuggyEnds() []buggySquare {
	ends := []buggySquare{{CountsStartAsStep, j.legs.mapLegs(ShortenMove).findEnd(j.start)}}
	if j.hasHorizontalLeg() {
		ends = append(ends, buggySquare{j.selectSwapMisconception(), j.legs.mapLegs(reverseHorizontal).findEnd(j.start)})
	}
	return ends
}

// drawLegs shows the first legCount legs.
func (j journey) drawLegs(legCount int) diagram.GridMap {
	return j.grid.WithRoute(j.legs[:legCount].listCorners(j.start)...)
}

func (j journey) drawArrival() diagram.GridMap {
	return j.drawLegs(len(j.legs)).ShadeSquares(diagram.Highlighted, j.end())
}

const startSquareFeedback = "Do not count the square that you start on. Say 1 after your first step."

func (j journey) setFeedback(d *generator.Draft) *generator.Draft {
	return d.SetFeedback(CountsStartAsStep, startSquareFeedback).SetFeedback(SwapsLeftAndRight, leftAndRightFeedback).SetFeedback(SwapsEastAndWest, eastAndWestFeedback)
}

// explainLegs adds the help that follows the given legs, and a solution line for each.
func (j journey) explainLegs(d *generator.Draft) *generator.Draft {
	first := j.legs[0]
	setArrowScaffold(j.setFeedback(d), first, j.nameDirection(first)).
		SetHint("Put your finger on the %s. Start by moving it %s.", j.nameStart(), j.listSquareMoves()[0])
	for index, leg := range j.legs {
		d.AddSolutionLine("%s %d %s. That is this way: %s", formatLineStart(index), leg.CountSteps(), j.nameDirection(leg), FormatBlank(listDirectionNames(leg, formatArrow)...)).
			IllustrateLine(j.drawLegs(index + 1))
	}
	return d
}

func (j journey) generateDestination(g *generator.Sampler) *generator.Draft {
	d, blank := newLandmarkChoice(g, j.grid, j.end(), j.listBuggyEnds(), j.start)
	d.SetPrompt("Go %s. Where does the robot stop?", j.legs.format(j.nameDirection))
	if j.usesCompass() {
		d.SetPrompt("Start at the %s. Go %s. Where do you stop?", j.nameStart(), strings.Join(j.listSquareMoves(), ", then "))
	}
	return j.explainLegs(d).RequireDiagnostic().AddSolutionLine("The path ends at the %s.", blank).IllustrateLine(j.drawArrival())
}

// generateDirections crosses two sets of directions with two sets of counts, so that no option stands out.
func (j journey) generateDirections(g *generator.Sampler) *generator.Draft {
	turn, miscount := reverseHorizontal, LengthenMove
	if !j.hasHorizontalLeg() {
		turn = func(leg point) point { return leg.ScaleBy(-1) }
	}
	if !slices.ContainsFunc(j.legs, func(leg point) bool { return leg.CountSteps() == 1 }) && g.SampleOneIn(2) {
		miscount = ShortenMove
	}
	var options []string
	for _, legs := range []route{j.legs, j.legs.mapLegs(turn), j.legs.mapLegs(miscount), j.legs.mapLegs(turn).mapLegs(miscount)} {
		options = append(options, "go "+legs.format(j.nameDirection))
	}
	end, first := j.grid.FindLandmark(j.end()), j.legs[0]
	d := g.NewChoice(options, "How can the robot get to the %s?", end).SetDiagram(j.grid).
		AddBuggyAnswer(CountsStartAsStep, "go "+j.legs.mapLegs(LengthenMove).format(j.nameDirection)).
		SetHint("Put your finger on the %s. Move it towards the %s, and count each step.", j.nameStart(), end).
		SetChoiceScaffold(generator.ListOptions(j.nameDirection(first), j.nameDirection(first.ScaleBy(-1))), "Which way takes you closer to the %s?", end)
	if j.usesCompass() {
		d.SetPrompt("Which directions lead from the %s to the %s? The numbers count squares.", j.nameStart(), end)
	}
	if j.hasHorizontalLeg() {
		d.AddBuggyAnswer(j.selectSwapMisconception(), options[1])
	}
	for index, leg := range j.legs {
		d.AddSolutionLine("%s %s. Count the steps: {%d}.", formatLineStart(index), j.nameDirection(leg), leg.CountSteps()).IllustrateLine(j.drawLegs(index + 1))
	}
	return j.setFeedback(d).AddSolutionLine("So %s.", d.Key())
}
