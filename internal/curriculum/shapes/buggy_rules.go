package shapes

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// The misconceptions that this topic defines.
const (
	renamesTiltedShape  item.MisconceptionID = "tilted-shape-renamed"
	judgesByLook        item.MisconceptionID = "shape-named-by-overall-look"
	skipsInwardCorners  item.MisconceptionID = "inward-corners-skipped"
	needsEqualParallels item.MisconceptionID = "parallel-sides-must-be-equal"
	countsJoinedSides   item.MisconceptionID = "joined-sides-still-counted"

	allowsOneName         item.MisconceptionID = "shape-has-only-one-name"
	namesByAcuteAngle     item.MisconceptionID = "triangle-acute-if-any-angle-is"
	acceptsFlatTriangle   item.MisconceptionID = "short-sides-need-only-reach"
	linksSidesToAngles    item.MisconceptionID = "equal-sides-mean-equal-angles"
	assumesEqualDiagonals item.MisconceptionID = "diagonals-always-equal"

	acceptsEqualAngles    item.MisconceptionID = "equal-angles-prove-congruence"
	acceptsAnyAngle       item.MisconceptionID = "congruence-angle-not-included"
	matchesAlphabetically item.MisconceptionID = "vertices-matched-alphabetically"
	enlargesByAdding      item.MisconceptionID = "enlarges-shape-by-adding"
	enlargesAngles        item.MisconceptionID = "enlargement-scales-angles"
)

// renameOnCorner returns the name that renamesTiltedShape gives to a shape that stands on a corner, or name if it keeps it.
func renameOnCorner(name string) string {
	switch name {
	case "square":
		return "rhombus"
	case "rhombus":
		return "kite"
	case "rectangle":
		return "parallelogram"
	case isosceles:
		return scalene
	}
	return name
}

// tiltedSquareName is what a young child with renamesTiltedShape calls a square on its corner.
const tiltedSquareName = "diamond"

// countOutwardCorners returns the count of skipsInwardCorners.
func countOutwardCorners(cornerCount, inwardCount int) int { return cornerCount - inwardCount }

// countEqualParallelPairs returns the pairs of parallel sides that needsEqualParallels finds in p.
func countEqualParallelPairs(p polygon) int {
	return len(slices.DeleteFunc(p.listParallelPairs(), func(pair [2]int) bool { return !isClose(p.measureSide(pair[0]), p.measureSide(pair[1])) }))
}

// addSideCounts returns the sides that countsJoinedSides gives to two joined pieces.
func addSideCounts(first, second int) int { return first + second }

// keepBestName returns the names that allowsOneName accepts among names, which start with the most exact.
func keepBestName(names []string) []string { return names[:1] }

// nameByAnyAcuteAngle returns the name that namesByAcuteAngle gives to every triangle, since each has an acute angle.
func nameByAnyAcuteAngle() string { return acuteAngled }

// canReach reports whether acceptsFlatTriangle accepts sides, which are in ascending order.
func canReach(sides []int) bool { return sides[0]+sides[1] >= sides[2] }

// isRegularByOneTest returns what linksSidesToAngles says of both the sides and the angles of p: equal if either are.
func isRegularByOneTest(p polygon) bool { return p.hasEqualSides() || p.hasEqualAngles() }

// copyOtherDiagonal returns the length that assumesEqualDiagonals gives to a diagonal, from half of the other one.
func copyOtherDiagonal(otherHalf int) int { return 2 * otherHalf }

// nameFalseTest returns the misconception that accepts facts which prove nothing, and the test that it names.
func nameFalseTest(facts congruenceFacts) (id item.MisconceptionID, test string) {
	if len(facts.sideIndexes) == 0 {
		return acceptsEqualAngles, "AAA"
	}
	return acceptsAnyAngle, "SAS"
}

// findAlphabeticalIndex returns the vertex that matchesAlphabetically pairs with the one at index of imageNames.
func findAlphabeticalIndex(imageNames string, index int) int {
	return slices.Index(slices.Sorted(slices.Values([]byte(imageNames))), imageNames[index])
}

// enlargeByAdding returns the image of side for enlargesByAdding, if another side goes from one length to another.
func enlargeByAdding(side, from, to int) int { return side + to - from }

// enlargeAngle returns the image of an angle for enlargesAngles.
func enlargeAngle(degrees int, factor float64) int { return int(float64(degrees) * factor) }
