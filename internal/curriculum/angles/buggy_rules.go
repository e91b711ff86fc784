package angles

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// The misconceptions that this topic defines.
const (
	turnsTheOtherWay     item.MisconceptionID = "turn-direction-reversed"
	countsStartAsQuarter item.MisconceptionID = "turn-start-counted-as-quarter"
	judgesByArmLength    item.MisconceptionID = "longer-arms-larger-angle"
	needsUprightCorner   item.MisconceptionID = "right-angle-must-be-upright"
	swapsAcuteAndObtuse  item.MisconceptionID = "acute-obtuse-swapped"
	ignoresReflexArc     item.MisconceptionID = "reflex-angle-read-inside"

	readsOtherScale     item.MisconceptionID = "protractor-other-scale"
	countsMarksBackward item.MisconceptionID = "protractor-marks-counted-backwards"
	ignoresFirstArm     item.MisconceptionID = "protractor-start-ignored"

	// UsesOtherTotal and SkipsRightAngle also apply to the angles of shapes.
	UsesOtherTotal  item.MisconceptionID = "angle-total-mixed-up"
	SkipsRightAngle item.MisconceptionID = "marked-right-angle-skipped"
	// EquatesSupplements also applies to the neighbouring angles of a parallelogram.
	EquatesSupplements item.MisconceptionID = "supplementary-angles-taken-as-equal"
	// SubtractsEqualAngle also applies to the opposite angles of a parallelogram.
	SubtractsEqualAngle item.MisconceptionID = "equal-angles-taken-as-supplementary"
	swapsPairNames      item.MisconceptionID = "alternate-corresponding-swapped"

	equatesWrongPair       item.MisconceptionID = "isosceles-wrong-pair-equal"
	countsSidesAsTriangles item.MisconceptionID = "polygon-triangle-for-each-side"
)

// countQuartersWithStart returns the size that countsStartAsQuarter gives to a turn of quarterCount.
func countQuartersWithStart(quarterCount int) int { return quarterCount + 1 }

// makeQuartersWithStart returns how far countsStartAsQuarter turns when asked for quarterCount.
func makeQuartersWithStart(quarterCount int) int { return quarterCount - 1 }

// reverseQuarters returns the turn in the stated direction that ends where quarterCount in the other direction does.
func reverseQuarters(quarterCount int) int { return 4 - quarterCount }

// compareByArmLength returns how judgesByArmLength compares an angle with a square corner.
func compareByArmLength(hasLongArms bool) string {
	if hasLongArms {
		return larger
	}
	return smaller
}

// isRightWhenUpright reports whether needsUprightCorner accepts a right angle whose first arm has the direction start.
func isRightWhenUpright(start int) bool { return start%rightAngle == 0 }

// swapAcuteAndObtuse returns the name that swapsAcuteAndObtuse gives to class.
func swapAcuteAndObtuse(class angleClass) angleClass {
	switch class {
	case acute:
		return obtuse
	case obtuse:
		return acute
	}
	return class
}

// readInsideAngle returns the size that ignoresReflexArc sees in an angle of degrees.
func readInsideAngle(degrees int) int { return min(degrees, fullTurn-degrees) }

// readOtherScale returns the reading of readsOtherScale.
func readOtherScale(degrees int) int { return straightAngle - degrees }

// countMarksBackward returns the reading of countsMarksBackward, which counts from the nearest ten in the other direction.
func countMarksBackward(degrees int) int { return 2*((degrees+5)/10*10) - degrees }

// readFartherArm returns the reading of ignoresFirstArm, on a scale that has the arms at first and second.
func readFartherArm(first, second int) int { return max(first, second) }

// confuseTotal returns the total that UsesOtherTotal takes for angles that add to total.
func confuseTotal(total int) int {
	if total == fullTurn || total == rightAngle {
		return straightAngle
	}
	return fullTurn
}

// sumWithoutRightAngles returns the sum that SkipsRightAngle finds for known.
func sumWithoutRightAngles(known []int) int {
	return addSizes(slices.DeleteFunc(slices.Clone(known), func(size int) bool { return size == rightAngle }))
}

// ApplyOtherRelation returns the misconception that confuses an equal pair with a supplementary one, and its answer
// for the partner of an angle of given degrees.
func ApplyOtherRelation(given int, areEqual bool) (id item.MisconceptionID, degrees int) {
	if areEqual {
		return SubtractsEqualAngle, straightAngle - given
	}
	return EquatesSupplements, given
}

// swapPairName returns the name that swapsPairNames gives to pair.
func swapPairName(pair anglePair) anglePair {
	switch pair {
	case alternate:
		return corresponding
	case corresponding:
		return alternate
	}
	return pair
}

// solveWithWrongPair returns the answer of equatesWrongPair: it takes a given apex angle as one of the equal pair, and
// a given base angle as the odd one.
func solveWithWrongPair(given int, isApexGiven bool) int {
	if isApexGiven {
		return given
	}
	return (straightAngle - given) / 2
}

// sumTrianglePerSide returns the angle sum that countsSidesAsTriangles gives to a polygon.
func sumTrianglePerSide(sideCount int) int { return sideCount * straightAngle }
