package position

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

type point = diagram.GridPoint

var (
	newPoint              = diagram.NewGridPoint
	up, right, down, left = newPoint(0, 1), newPoint(1, 0), newPoint(0, -1), newPoint(-1, 0)
)

// namePageDirection names a horizontal or vertical offset as it looks on the page.
func namePageDirection(offset point) string {
	switch {
	case offset.X > 0:
		return "right"
	case offset.X < 0:
		return "left"
	case offset.Y > 0:
		return "up"
	}
	return "down"
}

// nameCompassDirection returns one of the eight compass points.
func nameCompassDirection(offset point) string {
	latitude, longitude := [...]string{"south", "", "north"}[1+cmp.Compare(offset.Y, 0)], [...]string{"west", "", "east"}[1+cmp.Compare(offset.X, 0)]
	return strings.Trim(latitude+"-"+longitude, "-")
}

// formatArrow returns the arrow that points along offset on the page.
func formatArrow(offset point) string {
	return [3][3]string{{"↙", "↓", "↘"}, {"←", "", "→"}, {"↖", "↑", "↗"}}[1+cmp.Compare(offset.Y, 0)][1+cmp.Compare(offset.X, 0)]
}

// listDirectionNames returns the names of direction and its three quarter turns, for a choice.
func listDirectionNames(direction point, name func(point) string) []string {
	return []string{name(direction), name(direction.RotateBy(1)), name(direction.RotateBy(2)), name(direction.RotateBy(3))}
}

// FormatBlank returns the blank of a solution line that is a choice among options, the correct one first.
func FormatBlank(options ...string) string { return "{" + strings.Join(options, "|") + "}" }

// FormatOffset describes the non-zero parts of offset: "3 right and 2 down".
func FormatOffset(offset point) string {
	return english.FormatList(route(SplitOffset(offset)).listMoves(namePageDirection)...)
}

// route is the offset of each leg of a path. A leg follows a row, a column or a diagonal.
type route []point

// SplitOffset returns the non-zero parts of offset, the horizontal one first.
func SplitOffset(offset point) []point {
	return slices.DeleteFunc(route{newPoint(offset.X, 0), newPoint(0, offset.Y)}, func(leg point) bool { return leg.CountSteps() == 0 })
}

func computeStep(leg point) point { return newPoint(cmp.Compare(leg.X, 0), cmp.Compare(leg.Y, 0)) }

// sampleRoute returns a start on grid and legCount legs from it, each at right angles to the last. One has at least 2 steps.
func sampleRoute(g *generator.Sampler, grid diagram.GridMap, firstStep point, legCount int) (start point, legs route) {
	for {
		start, legs = sampleSquare(g, grid), route{firstStep.ScaleBy(g.SampleInt(1, 3))}
		for len(legs) < legCount {
			legs = append(legs, computeStep(legs[len(legs)-1]).RotateBy(g.Pick(-1, 1)).ScaleBy(g.SampleInt(1, 3)))
		}
		if legs.countSteps() > legCount && grid.Contains(legs.listCorners(start)...) {
			return start, legs
		}
	}
}

func (r route) countSteps() (stepCount int) {
	for _, leg := range r {
		stepCount += leg.CountSteps()
	}
	return stepCount
}

// listCorners returns start and the end of each leg.
func (r route) listCorners(start point) []point {
	corners := []point{start}
	for index, leg := range r {
		corners = append(corners, corners[index].Add(leg))
	}
	return corners
}

func (r route) findEnd(start point) point { return r.listCorners(start)[len(r)] }

// listSquares returns each square that the route steps on to.
func (r route) listSquares(start point) (squares []point) {
	for _, leg := range r {
		for range leg.CountSteps() {
			start = start.Add(computeStep(leg))
			squares = append(squares, start)
		}
	}
	return squares
}

// mapLegs returns the route with change applied to each leg.
func (r route) mapLegs(change func(point) point) route {
	changed := make(route, len(r))
	for index, leg := range r {
		changed[index] = change(leg)
	}
	return changed
}

func (r route) listMoves(name func(point) string) []string {
	moves := make([]string, len(r))
	for index, leg := range r {
		moves[index] = strconv.Itoa(leg.CountSteps()) + " " + name(leg)
	}
	return moves
}

// format returns the route as "2 right, then 1 up".
func (r route) format(name func(point) string) string {
	return strings.Join(r.listMoves(name), ", then ")
}

// formatLineStart returns the first words of the solution line for the leg at index.
func formatLineStart(index int) string {
	if index == 0 {
		return "Go"
	}
	return "Then go"
}

// ListPageDirections returns the direction of a horizontal or vertical offset, and then the other three.
func ListPageDirections(offset point) []string { return listDirectionNames(offset, namePageDirection) }
