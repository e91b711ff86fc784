package figure

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

// labelCandidate is a possible centre for a label. No line may separate it from anchor, which is beside what it labels.
type labelCandidate struct{ centre, anchor diagram.Vector }

// candidateLister returns the positions of a label of halfSize, best first.
type candidateLister func(halfSize diagram.Vector) []labelCandidate

const geometryLabelGap = 2.0

// crosses reports whether the two strokes intersect.
func (s geometryStroke) crosses(other geometryStroke) bool {
	separates := func(a, b geometryStroke) bool {
		direction := a.end.SubtractVector(a.start)
		return direction.Cross(b.start.SubtractVector(a.start))*direction.Cross(b.end.SubtractVector(a.start)) < 0
	}
	return separates(s, other) && separates(other, s)
}

// touches reports whether s meets the box of halfSize around centre, by the separating axis test.
func (s geometryStroke) touches(centre, halfSize diagram.Vector) bool {
	offset, half := s.locateFraction(0.5).SubtractVector(centre), s.end.SubtractVector(s.start).ScaleBy(0.5)
	return math.Abs(offset[0]) <= halfSize[0]+math.Abs(half[0]) && math.Abs(offset[1]) <= halfSize[1]+math.Abs(half[1]) &&
		math.Abs(half.Cross(offset)) <= halfSize[0]*math.Abs(half[1])+halfSize[1]*math.Abs(half[0])
}

// computeReach returns how far a box of halfSize extends from its centre along the unit vector direction.
func computeReach(halfSize, direction diagram.Vector) float64 {
	return halfSize[0]*math.Abs(direction[0]) + halfSize[1]*math.Abs(direction[1])
}

func computeHalfSize(text string, fontSize float64) diagram.Vector {
	return diagram.Vector{estimateLabelWidth(text, fontSize) / 2, estimateLabelHeight(text, fontSize) / 2}
}

// isClear reports whether a label of halfSize at centre touches no stroke and no other label.
func (l *geometryLayout) isClear(centre, halfSize diagram.Vector) bool {
	// Digits and lower-case letters are shorter than the line box, so only the width has a gap from strokes.
	touches := func(stroke geometryStroke) bool {
		return stroke.touches(centre, halfSize.Add(diagram.Vector{geometryLabelGap, 0}))
	}
	overlaps := func(label placedLabel) bool {
		other := computeHalfSize(label.text, label.fontSize)
		return math.Abs(label.x-centre[0]) < halfSize[0]+other[0]+2*geometryLabelGap && math.Abs(label.y+centre[1]) < halfSize[1]+other[1]
	}
	return !slices.ContainsFunc(l.lines, touches) && !slices.ContainsFunc(l.marks, touches) && !slices.ContainsFunc(l.labels, overlaps)
}

// placeAtCandidate writes text at the first clear candidate, and reports whether there was one.
func (l *geometryLayout) placeAtCandidate(text string, fontSize float64, listCandidates candidateLister) bool {
	halfSize := computeHalfSize(text, fontSize)
	for _, candidate := range listCandidates(halfSize) {
		if l.isClear(candidate.centre, halfSize) && !slices.ContainsFunc(l.lines, geometryStroke{candidate.anchor, candidate.centre}.crosses) {
			l.addLabel(text, candidate.centre[0], -candidate.centre[1], fontSize)
			return true
		}
	}
	return false
}

// placeLabel tries each of listers at the normal and then a smaller size. If none has room, it writes text at the nearest
// clear position, with a leader line to target.
func (l *geometryLayout) placeLabel(text string, target diagram.Vector, listers ...candidateLister) {
	if text == "" {
		return
	}
	for _, listCandidates := range listers {
		if l.placeAtCandidate(text, l.fontSize, listCandidates) || l.placeAtCandidate(text, nameFontSize, listCandidates) {
			return
		}
	}
	l.leaderCount++
	halfSize := computeHalfSize(text, nameFontSize)
	for distance := 20.0; ; distance += 6 {
		for _, candidate := range listCandidatesAround(target, target.ScaleBy(2), distance) {
			offset := candidate.centre.SubtractVector(target)
			// The leader line ends at the edge of the label's box.
			inset := min((halfSize[0]+geometryLabelGap)/math.Abs(offset[0]), (halfSize[1]+geometryLabelGap)/math.Abs(offset[1]))
			if (1-inset)*distance >= 12 && l.isClear(candidate.centre, halfSize) {
				l.addMark("stroke-fine", target, candidate.centre.Interpolate(target, inset))
				l.addLabel(text, candidate.centre[0], -candidate.centre[1], nameFontSize)
				return
			}
		}
	}
}

// listCandidatesAround returns positions at each of distances from anchor, starting in the direction of preferred.
func listCandidatesAround(anchor, preferred diagram.Vector, distances ...float64) (candidates []labelCandidate) {
	direction := preferred.SubtractVector(anchor).Direction()
	for _, distance := range distances {
		for step := range 16 {
			turn := 22.5 * float64((step+1)/2*(step%2*2-1))
			candidates = append(candidates, labelCandidate{anchor.Add(diagram.NewPolarVector(distance, direction+turn)), anchor})
		}
	}
	return candidates
}

// listBeside returns a lister of positions on the side normal of stroke, at each of fractions along it.
func listBeside(stroke geometryStroke, normal diagram.Vector, fractions ...float64) candidateLister {
	return func(halfSize diagram.Vector) (candidates []labelCandidate) {
		for _, fraction := range fractions {
			for _, gap := range []float64{5, 10} {
				foot := stroke.locateFraction(fraction)
				candidates = append(candidates, labelCandidate{foot.Add(normal.ScaleBy(computeReach(halfSize, normal) + gap)), foot.Add(normal)})
			}
		}
		return candidates
	}
}

func (l *geometryLayout) placeAngleLabels(radii []float64) {
	for index, angle := range l.figure.Angles {
		vertex, start, sweep := l.measureAngle(angle)
		radius := radii[index] + geometryArcGap*float64(max(0, angle.ArcCount-1))
		points := l.locatePoints(angle.Points)
		// A label stays in the nearer part of the angle, so that it is not read as that of the next vertex.
		maxDistance := max(radius+32, 0.35*(points[0].SubtractVector(vertex).Length()+points[2].SubtractVector(vertex).Length()))
		l.placeLabel(angle.Label, vertex.Add(diagram.NewPolarVector(0.75*radius, start+sweep/2)), func(diagram.Vector) (candidates []labelCandidate) {
			for distance := radius + 11; distance <= min(maxDistance, radius+68); distance += 3 {
				for _, fraction := range []float64{0.5, 0.42, 0.58} {
					direction := diagram.NewPolarVector(1, start+fraction*sweep)
					candidates = append(candidates, labelCandidate{vertex.Add(direction.ScaleBy(distance)), vertex.Add(direction.ScaleBy(radius))})
				}
			}
			return candidates
		})
	}
}

// placeSegmentLabels labels the shortest strokes first, because they have the fewest positions.
func (l *geometryLayout) placeSegmentLabels(strokes []geometryStroke) {
	order := make([]int, len(strokes))
	for index := range order {
		order[index] = index
	}
	segments := l.figure.Segments
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(l.figure.MeasureLength(segments[a].Ends), l.figure.MeasureLength(segments[b].Ends))
	})
	for _, index := range order {
		stroke, outward := strokes[index], l.computeOutwardNormal(strokes[index])
		inward := outward.ScaleBy(-1)
		l.placeLabel(segments[index].Label, stroke.locateFraction(0.5),
			listBeside(stroke, outward, 0.5, 0.42, 0.58), listBeside(stroke, inward, 0.5, 0.42, 0.58),
			listBeside(stroke, outward, 0.34, 0.66, 0.26, 0.74), listBeside(stroke, inward, 0.34, 0.66, 0.26, 0.74))
	}
}

func (l *geometryLayout) placeCurveLabels() {
	for _, arc := range l.figure.Arcs {
		if arc.CurveLabel == "" {
			continue
		}
		points := l.projectAll(l.figure.SampleCurve(arc))
		fractions := []float64{0.5, 0.35, 0.65}
		if arc.Sweep == 0 {
			fractions = []float64{0.25, 0.75, 0.12}
		}
		var listers []candidateLister
		for _, fraction := range fractions {
			index := int(fraction * float64(len(points)-1))
			chord := geometryStroke{points[index], points[index+1]}
			listers = append(listers, listBeside(chord, chord.direction().RotateBy(-90), 0.5))
		}
		l.placeLabel(arc.CurveLabel, points[len(points)/2], listers...)
	}
}

// placeNames writes each name in the widest gap between the lines that meet at its point, and outside the regions if it can.
func (l *geometryLayout) placeNames() {
	for index, point := range l.locatePoints(l.figure.ShownNames) {
		computeScore := func(candidate labelCandidate) (score float64) {
			if l.findTopRegion(candidate.centre) < 0 {
				score = 100
			}
			for _, margin := range []float64{6, 8, 10, 12, 14} {
				if l.isClear(candidate.centre, diagram.Vector{margin, margin}) {
					score++
				}
			}
			return score - candidate.centre.SubtractVector(point).Length()
		}
		candidates := listCandidatesAround(point, point.ScaleBy(2), 15, 20, 27)
		scores := make(map[labelCandidate]float64, len(candidates))
		for candidateIndex := range candidates {
			candidate := &candidates[candidateIndex]
			candidate.anchor = point.Interpolate(candidate.centre, 0.2)
			scores[*candidate] = math.Round(computeScore(*candidate))
		}
		slices.SortStableFunc(candidates, func(a, b labelCandidate) int { return cmp.Compare(scores[b], scores[a]) })
		l.placeLabel(l.figure.ShownNames[index:index+1], point, func(diagram.Vector) []labelCandidate { return candidates })
	}
}

// placeRegionLabels writes each label as near as it can to its region's centroid, where no smaller region covers it.
func (l *geometryLayout) placeRegionLabels() {
	for index, region := range l.regions {
		if region.label == "" {
			continue
		}
		const stepCount = 16
		centroid := region.outline.ComputeCentroid()
		low, high := region.outline.ComputeBounds()
		candidates := []labelCandidate{{centroid, centroid}}
		for cell := range stepCount * stepCount {
			point := low.Add(diagram.Vector{(high[0] - low[0]) * float64(cell%stepCount) / stepCount, (high[1] - low[1]) * float64(cell/stepCount) / stepCount})
			candidates = append(candidates, labelCandidate{point, point})
		}
		candidates = slices.DeleteFunc(candidates, func(candidate labelCandidate) bool { return l.findTopRegion(candidate.centre) != index })
		slices.SortStableFunc(candidates, func(a, b labelCandidate) int {
			return cmp.Compare(a.centre.SubtractVector(centroid).Length(), b.centre.SubtractVector(centroid).Length())
		})
		l.placeLabel(region.label, centroid, func(diagram.Vector) []labelCandidate { return candidates })
	}
}

// placeCounts numbers the unit squares and the unit lengths of each polygon.
func (l *geometryLayout) placeCounts() {
	fontSize := math.Floor(min(nameFontSize, 0.62*l.scale))
	for _, polygon := range l.figure.Polygons {
		outline := l.figure.LocateAll(polygon.Vertices)
		if polygon.NumberedSquareCount > 0 {
			squares, _ := outline.ListUnitSquares()
			for index, centre := range l.projectAll(squares[:min(len(squares), polygon.NumberedSquareCount)]) {
				l.addLabel(strconv.Itoa(index+1), centre[0], -centre[1], fontSize)
			}
		}
		number := 1
		for index := 0; index < len(outline) && number <= polygon.NumberedEdgeCount; index++ {
			start, end := outline.Side(index)
			unitCount := math.Round(end.SubtractVector(start).Length())
			side := geometryStroke{l.project(start), l.project(end)}
			for unit := 0.0; unit < unitCount && number <= polygon.NumberedEdgeCount; unit++ {
				l.placeEdgeNumber(strconv.Itoa(number), geometryStroke{side.locateFraction(unit / unitCount), side.locateFraction((unit + 1) / unitCount)}, min(fontSize, tinyFontSize))
				number++
			}
		}
	}
}

// placeEdgeNumber writes text outside edge or, in a concave corner that already has a number, inside it.
func (l *geometryLayout) placeEdgeNumber(text string, edge geometryStroke, fontSize float64) {
	outward := l.computeOutwardNormal(edge)
	if !l.placeAtCandidate(text, fontSize, listBeside(edge, outward, 0.5)) && !l.placeAtCandidate(text, fontSize, listBeside(edge, outward.ScaleBy(-1), 0.5)) {
		l.placeLabel(text, edge.locateFraction(0.5))
	}
}
