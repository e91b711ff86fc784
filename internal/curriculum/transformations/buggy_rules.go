package transformations

import (
	"cmp"
	"slices"
)

// countHalvingLines is the count that AnyHalvingIsMirror gives. It adds each diagonal that cuts a quadrilateral into
// matching halves, and is not already a mirror line.
func countHalvingLines(s centredShape) int {
	count := len(s.listMirrors())
	if len(s.shape) != 4 || !s.fitsAfter(rotation{quarterCount: 2}) {
		return count
	}
	for _, vertex := range s.shape[:2] {
		if !slices.ContainsFunc(s.listMirrors(), func(m mirror) bool { return m.apply(vertex) == vertex }) {
			count++
		}
	}
	return count
}

// countUprightMirrors is the count that MissesSlopingMirrors gives.
func countUprightMirrors(mirrors []mirror) int {
	return len(slices.DeleteFunc(slices.Clone(mirrors), mirror.isSloping))
}

// countUprightRosetteMirrors is countUprightMirrors for an untilted rosette of symmetric arms.
func countUprightRosetteMirrors(armCount int) int { return 2 - armCount%2 }

// slideAcross is the image that SlidesInsteadOfReflecting gives: s, unchanged, in the place of its reflection.
func slideAcross(s shape, m mirror) shape { return s.moveOnto(s.applyTransformation(m)) }

// reflectStraightAcross is the image that ReflectsStraightAcross gives. It treats the mirror as upright, where the
// nearest vertex meets it.
func reflectStraightAcross(s shape, m mirror) shape {
	nearest := slices.MinFunc(s, func(a, b point) int { return m.measureClearance(shape{a}) - m.measureClearance(shape{b}) })
	return s.applyTransformation(mirror{through: m.findCrossing(nearest), step: up})
}

// negateNamedCoordinate is the image that ChangesNamedCoordinate gives: it negates x for the x-axis.
func negateNamedCoordinate(s shape, axis mirror) shape {
	return s.applyTransformation(mirror{step: axis.step.RotateBy(1)})
}

// countStartTwice is the order of rotational symmetry that CountsStartOfTurn gives.
func countStartTwice(order int) int { return order + 1 }

// listMirrorsForHalfTurn returns the reflections that ConfusesTurnWithMirror makes for a half turn about centre.
func listMirrorsForHalfTurn(centre point) []mirror {
	return []mirror{{through: centre, step: up}, {through: centre, step: right}}
}

// reverseTurn is the rotation that TurnsWrongWay confuses with r.
func reverseTurn(r rotation) rotation {
	r.quarterCount = -r.quarterCount
	return r
}

// computeExtent returns the size of s along each axis on which offset moves, with the sign of that move.
func computeExtent(s shape, offset point) point {
	low, high := s.computeBounds()
	return newPoint((high.X-low.X)*cmp.Compare(offset.X, 0), (high.Y-low.Y)*cmp.Compare(offset.Y, 0))
}

// leaveGap is the image that MeasuresGapBetweenShapes draws for a translation by offset.
func leaveGap(s shape, offset point) shape {
	return s.applyTransformation(translation{offset.Add(computeExtent(s, offset))})
}

// measureGap is the translation that MeasuresGapBetweenShapes reports for offset. Where the shapes overlap along an axis,
// there is no gap to count, and that part is correct.
func measureGap(s shape, offset point) point {
	gap := offset.SubtractPoint(computeExtent(s, offset))
	if gap.X*offset.X <= 0 {
		gap.X = offset.X
	}
	if gap.Y*offset.Y <= 0 {
		gap.Y = offset.Y
	}
	return gap
}

// selectEveryTile is the selection of AnyRegularShapeTessellates, from options that are all regular polygons.
func selectEveryTile(fitting, unfitting []string) []string { return slices.Concat(fitting, unfitting) }
