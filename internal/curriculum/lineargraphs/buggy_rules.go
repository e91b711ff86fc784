package lineargraphs

import (
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// swapGradientAndIntercept is SwapsGradientAndIntercept.
func swapGradientAndIntercept(r rule) rule {
	return rule{r.intercept, r.gradient, r.prefersConstantFirst}
}

// dropGradientSign is IgnoresGradientSign.
func dropGradientSign(r rule) rule { return newRule(intmath.Abs(r.gradient), r.intercept) }

// formatInvertedGradient is InvertsGradient.
func formatInvertedGradient(step point) string { return formatQuotient(step.X, step.Y) }

// swapCoordinates is integers.SwapsCoordinates.
func swapCoordinates(points ...point) (swapped []point) {
	for _, p := range points {
		swapped = append(swapped, diagram.NewGridPoint(p.Y, p.X))
	}
	return swapped
}

// computeProductAsSum is algebra.ReadsProductAsSum.
func computeProductAsSum(r rule, x int) int { return r.gradient + x + r.intercept }

// computeWithJoinedDigits is algebra.SubstitutesAsDigit.
func computeWithJoinedDigits(r rule, x int) int {
	return r.gradient*generator.Pow10(len(strconv.Itoa(x))) + x + r.intercept
}

// scaleProportionally is algebra.AssumesProportion. x is a multiple of known.X.
func scaleProportionally(known point, x int) int { return known.Y * x / known.X }

// readOtherCoordinate is ReadsWrongAxis, where the x-coordinate of p is asked for.
func readOtherCoordinate(p point) int { return p.Y }

// computeFromXAxis is ReadsWrongAxis for an equation whose constant side is looked up on the x-axis.
func computeFromXAxis(r rule, constant int) int { return r.computeY(constant) }

// getParallelAxis is NamesLineByParallelAxis.
func getParallelAxis(isVertical bool) string {
	if isVertical {
		return "y"
	}
	return "x"
}

// readEndValue is ReadsValueAsChange.
func readEndValue(s storyGraph, index int) int { return s.points[index+1][1] }

// findHighestSegment is ConfusesHeightAndSteepness.
func findHighestSegment(s storyGraph) (highest int) {
	for index := range s.segments {
		if s.computeMidpoint(index)[1] > s.computeMidpoint(highest)[1] {
			highest = index
		}
	}
	return highest
}

// describeAsPicture is ReadsGraphAsPicture.
func describeAsPicture(s segment) string {
	switch {
	case s.change > 0:
		return "Going up a hill"
	case s.change < 0:
		return "Going down a hill"
	}
	return "Moving along flat ground"
}
