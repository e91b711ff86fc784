package position

import "foothold/internal/curriculum/item/diagram"

// reverseHorizontal is the offset that SwapsLeftAndRight or SwapsEastAndWest makes of offset.
func reverseHorizontal(offset point) point { return newPoint(-offset.X, offset.Y) }

// ShortenMove is the move that CountsStartAsStep makes when it is asked to move by offset.
func ShortenMove(offset point) point { return offset.SubtractPoint(computeStep(offset)) }

// LengthenMove is the move that CountsStartAsStep reports when it measures offset.
func LengthenMove(offset point) point { return offset.Add(computeStep(offset)) }

// findPageSide is the direction in which TurnsAsSeenOnPage looks for the side of a quarter turn, whatever the robot faces.
func findPageSide(quarterCount int) point { return up.RotateBy(quarterCount) }

// countRowFromTop is the square that CountsRowsFromTop confuses with square.
func countRowFromTop(grid diagram.GridMap, square point) point {
	return newPoint(square.X, grid.RowCount-1-square.Y)
}

// swapCoordinates is the point that integers.SwapsCoordinates confuses with p.
func swapCoordinates(p point) point { return newPoint(p.Y, p.X) }

// dropSigns is the point that buggyrules.DropsSign confuses with p.
func dropSigns(p point) point { return newPoint(max(p.X, -p.X), max(p.Y, -p.Y)) }

// subtractUnsigned is the distance from a to b that SubtractsAcrossAxis gives.
func subtractUnsigned(a, b point) int { return dropSigns(a).SubtractPoint(dropSigns(b)).CountSteps() }

// numberQuadrantClockwise is the index, from 0, that NumbersQuadrantsClockwise gives the quadrant at index.
func numberQuadrantClockwise(index int) int { return (4 - index) % 4 }

// putHeightSecond is the point that PutsHeightSecond confuses with p.
func putHeightSecond(p triple) triple { return triple{p[0], p[2], p[1]} }

// measureFromCorner is the coordinates that MeasuresFromBoxCorner gives p, on a box whose nearest corner is near.
func measureFromCorner(p, near triple) triple { return p.add(triple{-near[0], -near[1], -near[2]}) }
