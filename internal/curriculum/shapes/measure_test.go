package shapes

import (
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// The solvers measure outlines with these functions, which share nothing with the generators.

func areNear(a, b float64) bool { return math.Abs(a-b) <= 0.004*max(1, math.Abs(a)) }

// listSideVectors returns each side of outline as a complex number.
func listSideVectors(outline diagram.Outline) (sides []complex128) {
	for index, vertex := range outline {
		next := outline[(index+1)%len(outline)]
		sides = append(sides, complex(next[0]-vertex[0], next[1]-vertex[1]))
	}
	return sides
}

func listLengths(outline diagram.Outline) (lengths []float64) {
	for _, side := range listSideVectors(outline) {
		lengths = append(lengths, math.Hypot(real(side), imag(side)))
	}
	return lengths
}

// listAngles returns the degrees at each vertex of a convex outline, by the cosine rule.
func listAngles(outline diagram.Outline) (angles []float64) {
	for index, vertex := range outline {
		sides := listLengths(diagram.Outline{outline[(index+len(outline)-1)%len(outline)], vertex, outline[(index+1)%len(outline)]})
		angles = append(angles, math.Acos(max(-1, (sides[0]*sides[0]+sides[1]*sides[1]-sides[2]*sides[2])/(2*sides[0]*sides[1])))*180/math.Pi)
	}
	return angles
}

func countDistinct(values []float64) int {
	return len(slices.CompactFunc(slices.Sorted(slices.Values(values)), areNear))
}

func countNear(values []float64, target float64) int {
	return len(slices.DeleteFunc(slices.Clone(values), func(value float64) bool { return !areNear(target, value) }))
}

func areParallel(a, b complex128) bool { return math.Abs(imag(a/b)) < 0.002 }

func countParallelPairs(outline diagram.Outline) (count int) {
	sides := listSideVectors(outline)
	for index, side := range sides {
		for _, other := range sides[:index] {
			if areParallel(side, other) {
				count++
			}
		}
	}
	return count
}

// listTrueNames returns every name of outline, from the most exact.
func listTrueNames(outline diagram.Outline) (names []string) {
	if len(outline) != 4 {
		return []string{map[int]string{3: "triangle", 5: "pentagon", 6: "hexagon", 8: "octagon"}[len(outline)]}
	}
	lengths, pairCount := listLengths(outline), countParallelPairs(outline)
	isRhombus, isRectangle := countDistinct(lengths) == 1, countNear(listAngles(outline), 90) == 4
	for _, family := range []struct {
		name     string
		isMember bool
	}{
		{"square", isRhombus && isRectangle}, {"rectangle", isRectangle}, {"rhombus", isRhombus}, {"parallelogram", pairCount == 2}, {"trapezium", pairCount == 1},
		{"kite", pairCount == 0 && countDistinct(lengths) == 2}, {"quadrilateral", true},
	} {
		if family.isMember {
			names = append(names, family.name)
		}
	}
	return names
}

// hasName reports whether figure is one polygon, with no curve, that is called name.
func hasName(figure *diagram.Geometry, name string) bool {
	return len(figure.Arcs) == 0 && slices.Contains(listTrueNames(figure.Points), name)
}

// typicalOutlines has a shape for each name that has no more exact name.
var typicalOutlines = map[string]diagram.Outline{
	"square": {{}, {5, 0}, {5, 5}, {0, 5}}, "rectangle": {{}, {7, 0}, {7, 3}, {0, 3}}, "rhombus": {{}, {5, 0}, {8, 4}, {3, 4}},
	"parallelogram": {{}, {9, 0}, {12, 4}, {3, 4}}, "trapezium": {{}, {9, 0}, {6, 4}, {1, 4}}, "kite": {{0, -9}, {3, 0}, {0, 2}, {-3, 0}},
	"scalene triangle": {{}, {4, 0}, {0, 3}}, "equilateral triangle": diagram.NewRegularPolygon(3, 9).Points,
	"regular pentagon": diagram.NewRegularPolygon(5, 9).Points, "regular hexagon": diagram.NewRegularPolygon(6, 9).Points,
}

// hasProperty evaluates a question of a flowchart, or the predicate of a statement, for outline.
func hasProperty(outline diagram.Outline, property string) bool {
	if name, isName := strings.CutPrefix(property, "is a "); isName {
		return slices.Contains(listTrueNames(outline), name)
	}
	lengths, angles, pairCount := listLengths(outline), listAngles(outline), countParallelPairs(outline)
	results := map[string]bool{
		"All sides equal?": countDistinct(lengths) == 1, "All angles equal?": countDistinct(angles) == 1, "Any parallel sides?": pairCount > 0,
		"Exactly four sides?": len(outline) == 4, "More than four sides?": len(outline) > 4, "Two or more parallel pairs?": pairCount >= 2,
		"has perpendicular sides": countNear(angles, 90) > 0, "has an obtuse angle": slices.Max(angles) > 91, "has sides of different lengths": countDistinct(lengths) > 1,
		"has exactly one right angle": countNear(angles, 90) == 1, "has exactly one pair of parallel sides": pairCount == 1,
	}
	if len(outline) == 4 {
		first, second := outline[2].SubtractVector(outline[0]), outline[3].SubtractVector(outline[1])
		results["equal diagonals"], results["perpendicular diagonals"] = areNear(first.Length(), second.Length()), areNear(0, first.Dot(second))
		results["diagonals that bisect each other"] = outline[0].Add(outline[2]) == outline[1].Add(outline[3])
		results["four equal sides"], results["four right angles"] = countDistinct(lengths) == 1, countNear(angles, 90) == 4
		results["a pair of equal opposite angles"] = areNear(angles[0], angles[2]) || areNear(angles[1], angles[3])
	}
	result, isKnown := results[property]
	if !isKnown {
		panic("unknown property: " + property)
	}
	return result
}

// runFlowchart returns the outcome at which node ends, if answer answers its questions.
func runFlowchart(node diagram.FlowchartNode, answer func(question string) bool) string {
	for len(node.Branches) > 0 {
		if answer(node.Text) {
			node = node.Branches[0]
		} else {
			node = node.Branches[1]
		}
	}
	return node.Text
}

// findSegment returns the marks on the segment between two points.
func findSegment(figure *diagram.Geometry, ends string) (found diagram.GeometrySegment) {
	for _, segment := range figure.Segments {
		if strings.Trim(segment.Ends, ends) == "" {
			found = segment
		}
	}
	return found
}

// findAngle returns the marks on the angle at the second of points.
func findAngle(figure *diagram.Geometry, points string) (found diagram.GeometryAngle) {
	for _, angle := range figure.Angles {
		if angle.Points[1] == points[1] && strings.Trim(angle.Points, points) == "" {
			found = angle
		}
	}
	return found
}

// areKnownParallel reports whether two segments lie on one line, or are parallel to a side that has an arrow mark.
func areKnownParallel(figure *diagram.Geometry, first, second string) bool {
	vector := func(ends string) complex128 { return listSideVectors(figure.LocateAll(ends))[0] }
	isMarked := slices.ContainsFunc(figure.Segments, func(segment diagram.GeometrySegment) bool {
		return segment.ChevronCount > 0 && areParallel(vector(segment.Ends), vector(first))
	})
	return areParallel(vector(first), vector(second)) && (isMarked || strings.ContainsAny(first, second))
}

// matchParts reports which sides and angles of two triangles the marks of figure show to be equal.
func matchParts(figure *diagram.Geometry, first, second string) (sides, angles [3]bool, hasRightAngle bool) {
	for index := range 3 {
		side, otherSide := diagram.FormatSideName(first, index), diagram.FormatSideName(second, index)
		tickCount := findSegment(figure, side).TickCount
		sides[index] = strings.Trim(side, otherSide) == "" || tickCount > 0 && tickCount == findSegment(figure, otherSide).TickCount
		corner, otherCorner := diagram.FormatCornerName(first, index), diagram.FormatCornerName(second, index)
		angle, otherAngle := findAngle(figure, corner), findAngle(figure, otherCorner)
		hasRightAngle = hasRightAngle || angle.IsRight && otherAngle.IsRight
		angles[index] = angle.IsRight && otherAngle.IsRight || angle.ArcCount > 0 && angle.ArcCount == otherAngle.ArcCount ||
			areKnownParallel(figure, corner[:2], otherCorner[:2]) && areKnownParallel(figure, corner[1:], otherCorner[1:])
	}
	return sides, angles, hasRightAngle
}

// nameTest returns the test that the matching parts pass.
func nameTest(sides, angles [3]bool, hasRightAngle bool) string {
	count := func(parts [3]bool) int {
		return len(slices.DeleteFunc(parts[:], func(isEqual bool) bool { return !isEqual }))
	}
	switch {
	case count(sides) == 3:
		return "SSS"
	case count(sides) >= 1 && count(angles) >= 2:
		return "AAS"
	case count(sides) == 2 && angles[(slices.Index(sides[:], false)+2)%3]:
		return "SAS"
	case count(sides) == 2 && hasRightAngle:
		return "RHS"
	}
	return "Not enough to prove it"
}
