package shapes

import (
	"math"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// polygon is the vertices of a shape, anticlockwise. Side i runs from vertex i to the next.
type polygon diagram.Outline

// isClose allows for coordinates that a figure has rounded.
func isClose(a, b float64) bool { return math.Abs(a-b) < 0.05 }

func (p polygon) names() string { return diagram.GeometryNames[:len(p)] }

func (p polygon) formatSide(index int) string { return diagram.FormatSideName(p.names(), index) }

func (p polygon) formatCorner(index int) string { return diagram.FormatCornerName(p.names(), index) }

func (p polygon) computeSide(index int) diagram.Vector {
	start, end := diagram.Outline(p).Side(index)
	return end.SubtractVector(start)
}

func (p polygon) measureSide(index int) float64 { return p.computeSide(index).Length() }

func (p polygon) measureAngle(index int) float64 {
	return diagram.Outline(p).ComputeInteriorAngle(index)
}

// countMatching returns how many sides or vertices of p satisfy predicate.
func (p polygon) countMatching(predicate func(index int) bool) (count int) {
	for index := range p {
		if predicate(index) {
			count++
		}
	}
	return count
}

func (p polygon) hasEqualSides() bool {
	return p.countMatching(func(index int) bool { return isClose(p.measureSide(index), p.measureSide(0)) }) == len(p)
}

func (p polygon) hasEqualAngles() bool {
	return p.countMatching(func(index int) bool { return isClose(p.measureAngle(index), p.measureAngle(0)) }) == len(p)
}

func (p polygon) countInwardCorners() int {
	return p.countMatching(func(index int) bool { return p.measureAngle(index) > 180 })
}

func (p polygon) listParallelPairs() (pairs [][2]int) {
	for first := range p {
		for second := first + 1; second < len(p); second++ {
			if isClose(p.computeSide(first).Cross(p.computeSide(second)), 0) {
				pairs = append(pairs, [2]int{first, second})
			}
		}
	}
	return pairs
}

func (p polygon) buildGeometry() *diagram.Geometry { return diagram.NewPolygon(p...) }

// markEqualSides returns figure with matching ticks on each set of equal sides of p.
func (p polygon) markEqualSides(figure *diagram.Geometry) *diagram.Geometry {
	isMarked, tickCount := make([]bool, len(p)), 0
	for first := range p {
		var sides []string
		for other := first; other < len(p); other++ {
			if !isMarked[other] && isClose(p.measureSide(first), p.measureSide(other)) {
				sides, isMarked[other] = append(sides, p.formatSide(other)), true
			}
		}
		if len(sides) > 1 {
			tickCount++
			figure = figure.MarkEqualSides(tickCount, sides...)
		}
	}
	return figure
}

func (p polygon) markParallelSides(figure *diagram.Geometry) *diagram.Geometry {
	for index, pair := range p.listParallelPairs() {
		figure = figure.MarkParallel(index+1, p.formatSide(pair[0]), p.formatSide(pair[1]))
	}
	return figure
}

func (p polygon) markRightAngles(figure *diagram.Geometry) *diagram.Geometry {
	for index := range p {
		if isClose(p.measureAngle(index), 90) {
			figure = figure.MarkRightAngles(p.formatCorner(index))
		}
	}
	return figure
}

// drawMarked returns p with marks for its right angles and its equal sides. If only its parallel sides tell what it is,
// they are marked instead of its equal ones.
func (p polygon) drawMarked() *diagram.Geometry {
	figure := p.markRightAngles(p.buildGeometry())
	if p.hasEqualSides() || p.hasEqualAngles() || len(p.listParallelPairs()) == 0 {
		return p.markEqualSides(figure)
	}
	return p.markParallelSides(figure)
}

// noteGap is the distance from a side or a corner to its note, for a shape about 20 units across.
const noteGap = 1.6

// noteSide returns figure with text just outside the side of p at index.
func (p polygon) noteSide(figure *diagram.Geometry, index int, text string) *diagram.Geometry {
	side := p.computeSide(index)
	position := p[index].Add(side.ScaleBy(0.5)).Add(side.RotateBy(-90).ScaleBy(noteGap / side.Length()))
	return figure.AddNote(text, roundTenth(position[0]), roundTenth(position[1]))
}

func roundTenth(length float64) float64 { return math.Round(10*length) / 10 }

func (p polygon) numberSides(figure *diagram.Geometry) *diagram.Geometry {
	for index := range p {
		figure = p.noteSide(figure, index, strconv.Itoa(index+1))
	}
	return figure
}

func (p polygon) numberCorners(figure *diagram.Geometry) *diagram.Geometry {
	for index, vertex := range p {
		position := vertex.Add(diagram.NewPolarVector(-noteGap, p.computeSide(index).Direction()+p.measureAngle(index)/2))
		figure = figure.AddNote(strconv.Itoa(index+1), roundTenth(position[0]), roundTenth(position[1]))
	}
	return figure.ShowDots(p.names())
}

// newRegular returns a regular polygon on a level base, about 20 units across.
func newRegular(sideCount int) polygon {
	return diagram.NewRegularPolygon(sideCount, math.Round(20*math.Sin(math.Pi/float64(sideCount)))).Points
}

// sampleIrregular returns an irregular polygon, about 20 units across, all of whose corners are easy to see.
// inwardCount of them point inwards: at most 1, or 2 if it has 7 sides or more.
func sampleIrregular(g *generator.Sampler, sideCount, inwardCount int) polygon {
	p, pitch := make(polygon, sideCount), 360/sideCount
	for {
		start := g.SampleInt(0, 359)
		for index := range p {
			radius := 10.0
			if index == 0 && inwardCount > 0 || index == sideCount/2 && inwardCount > 1 {
				radius *= math.Cos(2*math.Pi/float64(sideCount)) - 0.38
			}
			p[index] = diagram.NewPolarVector(radius, float64(start+index*pitch+g.SampleInt(-pitch/4, pitch/4)))
			p[index][0] *= 1.25
		}
		isUnclear := func(index int) bool { return math.Abs(p.measureAngle(index)-180) < 24 || p.measureAngle(index) < 22 }
		if p.countMatching(isUnclear) == 0 && p.countInwardCorners() == inwardCount {
			return p
		}
	}
}

// sampleTilt returns no rotation at level 1, sometimes one at level 2, and always one at level 3.
func sampleTilt(g *generator.Sampler) int {
	return g.SelectByLevel(0, g.Pick(0, 0, 20, 90, 180), g.Pick(-35, -20, 25, 45, 110, 160))
}
