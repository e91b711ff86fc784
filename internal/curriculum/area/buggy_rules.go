package area

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
	"foothold/internal/english"
)

// measure is which of the two measures of a shape a question asks for.
type measure string

const (
	areaMeasure      measure = "area"
	perimeterMeasure measure = "perimeter"
)

// computeSwappedMeasure is the rule of SwapsAreaAndPerimeter: the measure of outline that was not asked for.
func computeSwappedMeasure(outline diagram.Outline, asked measure) mensuration.BuggyValue {
	if asked == areaMeasure {
		return mensuration.NewBuggyValue(SwapsAreaAndPerimeter, outline.ComputePerimeter(), "That comes from the distance around the edge. Area counts the squares that cover the inside.")
	}
	return mensuration.NewBuggyValue(SwapsAreaAndPerimeter, outline.ComputeArea(), "That comes from the area inside. You need the distance around the edge.")
}

// computeSwappedWidth is the rule of SwapsAreaAndPerimeter for the width of r, when its given measure is known.
func computeSwappedWidth(r rectangle, given measure) mensuration.BuggyValue {
	if given == areaMeasure {
		return mensuration.NewBuggyValue(SwapsAreaAndPerimeter, r.area()/2-r.length, "%s is the area, not the distance around. It is the length times the width.", r.unit.FormatArea(r.area()))
	}
	return mensuration.NewBuggyValue(SwapsAreaAndPerimeter, r.perimeter()/r.length, "%s is the perimeter, not the area. It is the four sides added together.", r.unit.FormatLength(r.perimeter()))
}

// sumLabelledSides is the rule of OmitsUnlabelledSides, for a shape of sideCount sides.
func sumLabelledSides(sideCount int, labelledLengths ...float64) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(OmitsUnlabelledSides, mensuration.SumTerms(labelledLengths...), "That uses only %s. The shape has %d sides, and every one is part of the perimeter.",
		english.FormatCount(len(labelledLengths), "side"), sideCount)
}

// subtractLabelledSide is the rule of OmitsUnlabelledSides for the width of r, when its perimeter is known.
func subtractLabelledSide(r rectangle) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(OmitsUnlabelledSides, r.perimeter()-r.length, "The %s goes around all four sides: two lengths and two widths.", r.unit.FormatLength(r.perimeter()))
}

// countBorderSquares is the rule of CountsBorderSquares: the squares of outline that have a side on its edge.
func countBorderSquares(outline diagram.Outline) mensuration.BuggyValue {
	squares, _ := outline.ListUnitSquares()
	count := 0.0
	for _, centre := range squares {
		if slices.ContainsFunc([]diagram.Vector{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, func(step diagram.Vector) bool { return !slices.Contains(squares, centre.Add(step)) }) {
			count++
		}
	}
	return mensuration.NewBuggyValue(CountsBorderSquares, count, "That counts the squares along the edge. Count their outside sides: a corner square has more than one.")
}

// countTouchedSquares is the rule of CountsPartSquaresAsWhole.
func countTouchedSquares(outline diagram.Outline) int {
	whole, partial := outline.ListUnitSquares()
	return len(whole) + len(partial)
}

// findLongestPerimeter is the rule of JudgesAreaByPerimeter. It returns the index of the outline that is taken to have the
// greatest area, or −1 for a tie.
func findLongestPerimeter(outlines ...diagram.Outline) int {
	longestIndex, longest := -1, 0.0
	for index, outline := range outlines {
		if perimeter := outline.ComputePerimeter(); perimeter > longest {
			longestIndex, longest = index, perimeter
		} else if perimeter == longest {
			longestIndex = -1
		}
	}
	return longestIndex
}

// scaleAreaLinearly is the rule of ScalesAreaLikeLength, when each length is multiplied by lengthFactor.
func scaleAreaLinearly(area, lengthFactor float64) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(ScalesAreaLikeLength, area*lengthFactor, "That uses %s only once. An area has a length and a width, and both of them change.",
		mensuration.FormatNumber(max(lengthFactor, 1/lengthFactor)))
}

// computeSlantArea is the rule of UsesSlantAsHeight.
func computeSlantArea(s slopedShape) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(UsesSlantAsHeight, s.area()/s.height*s.slant, "The %s side slopes. The height is at right angles to the base.", s.unit.FormatLength(s.slant))
}

// computeUnhalvedArea is the rule of ForgetsToHalve, for an area that is otherArea plus partArea. partArea is that of a shape
// called name whose formula has a half, and is negative if it is cut out.
func computeUnhalvedArea(otherArea, partArea float64, name string) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(ForgetsToHalve, otherArea+2*partArea, "That counts the %s twice over. Check where you need to halve.", name)
}

// computeUndoubledLength is the rule of ForgetsToHalve for a length that is found from the area of s and its knownLength.
func computeUndoubledLength(s slopedShape, knownLength float64) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(ForgetsToHalve, s.area()/knownLength, "The %s is only half of a parallelogram, so double %s before you divide.", s.name(), s.unit.FormatArea(s.area()))
}

// computeSurroundingArea is the rule of UsesSurroundingRectangle.
func computeSurroundingArea(outline diagram.Outline) mensuration.BuggyValue {
	low, high := outline.ComputeBounds()
	size := high.SubtractVector(low)
	return mensuration.NewBuggyValue(UsesSurroundingRectangle, size[0]*size[1], "%s × %s is the area of a full rectangle. The shaded shape does not fill it.", mensuration.FormatNumber(size[0]), mensuration.FormatNumber(size[1]))
}

// computeOverlappingArea is the rule of OverlapsRectangles: each arm of s is taken at its full length.
func computeOverlappingArea(s lShape) mensuration.BuggyValue {
	return mensuration.NewBuggyValue(OverlapsRectangles, s.armWidth*s.height+s.width*s.armHeight,
		"Those two rectangles overlap, so the corner is counted twice. After the cut, one is shorter than %s.", s.unit.FormatLength(s.width))
}
