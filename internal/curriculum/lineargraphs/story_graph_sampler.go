package lineargraphs

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// trend is the shape of a segment, and indexes storyContext.events.
type trend int

const (
	steepRise trend = iota
	gentleRise
	constant
	fall
	trendCount
)

// storyContext is a quantity that varies with time. Both steps are even, so that a segment's midpoint is whole.
type storyContext struct {
	title, quantity, axisTitle, timeUnit string
	// amountPhrase completes "By ... does it increase?".
	amountPhrase        string
	timeStep, valueStep int
	events              [trendCount]string
}

var tripContext = storyContext{"A trip on a scooter", "distance from home", "Distance from home (m)", "minutes", "how many metres", 2, 100,
	[trendCount]string{"Moving away quickly", "Moving away slowly", "Stopped", "Moving towards home"}}

var storyContexts = []storyContext{
	tripContext,
	{"A rainwater tank", "amount of water", "Water (L)", "days", "how many litres", 2, 200, [trendCount]string{"Heavy rain", "Light rain", "No water in or out", "Water is used"}},
	{"Water in a bath", "depth", "Depth (cm)", "minutes", "how many centimetres", 2, 4, [trendCount]string{"Tap on full", "Tap on low", "Tap off, plug in", "Plug out"}},
	{"A car park", "number of cars", "Number of cars", "minutes", "how much", 10, 10, [trendCount]string{"Filling quickly", "Filling slowly", "No change", "Emptying"}},
	{"A savings account", "balance", "Balance ($)", "weeks", "how many dollars", 2, 20, [trendCount]string{"Saving quickly", "Saving slowly", "No change", "Spending"}},
	{"A drone flight", "height", "Height (m)", "seconds", "how many metres", 10, 10, [trendCount]string{"Climbing quickly", "Climbing slowly", "Hovering", "Coming down"}},
}

// segment is one part of a storyGraph. duration and change are in grid steps.
type segment struct {
	trend            trend
	duration, change int
}

func (s segment) computeSteepness() float64 {
	return float64(intmath.Abs(s.change)) / float64(s.duration)
}

// storyGraph has one segment of each trend. Segment i joins points[i] and points[i+1].
type storyGraph struct {
	context  storyContext
	segments []segment
	points   []diagram.GraphPoint
	graph    *diagram.LineGraph
}

func sampleStoryGraph(g *generator.Sampler) storyGraph {
	return sampleGraphIn(g, g.Pick(storyContexts...))
}

func sampleTripGraph(g *generator.Sampler) storyGraph { return sampleGraphIn(g, tripContext) }

// sampleGraphIn labels every second value above level 1. At level 3 the fall may be the steepest segment.
func sampleGraphIn(g *generator.Sampler, context storyContext) storyGraph {
	const maxHeight = 10
	for {
		s := storyGraph{context: context, segments: []segment{
			g.Pick(segment{steepRise, 1, 3}, segment{steepRise, 1, 4}, segment{steepRise, 2, 5}, segment{steepRise, 2, 6}),
			{gentleRise, g.SampleInt(2, 3), g.SampleInt(1, 2)}, {constant, g.SampleInt(1, 3), 0}, {fall, g.SampleInt(2, 3), -g.SampleInt(2, 3)},
		}}
		if g.Level == item.MaxLevel && g.SampleOneIn(2) {
			s.segments[steepRise], s.segments[fall] = segment{steepRise, 2, g.SampleInt(4, 5)}, segment{fall, 1, -g.SampleInt(4, 5)}
		}
		s.segments = g.Shuffle(s.segments...)
		time, height := 0, g.SampleInt(1, 4)
		s.points = []diagram.GraphPoint{{0, height * context.valueStep}}
		for _, part := range s.segments {
			time, height = time+part.duration, height+part.change
			s.points = append(s.points, diagram.GraphPoint{time * context.timeStep, height * context.valueStep})
		}
		if slices.ContainsFunc(s.points, func(p diagram.GraphPoint) bool { return p[1] <= 0 || p[1] > maxHeight*context.valueStep }) {
			continue
		}
		s.graph = diagram.NewLineGraph(context.title, diagram.NewGraphAxis("Time ("+context.timeUnit+")", time*context.timeStep, context.timeStep),
			diagram.NewGraphAxis(context.axisTitle, maxHeight*context.valueStep, context.valueStep).LabelEvery(min(g.Level, 2))).AddSeries("", s.points...)
		return s
	}
}

func (s storyGraph) computeMidpoint(index int) diagram.GraphPoint {
	return diagram.GraphPoint{(s.points[index][0] + s.points[index+1][0]) / 2, (s.points[index][1] + s.points[index+1][1]) / 2}
}

func (s storyGraph) findSegment(t trend) int {
	return slices.IndexFunc(s.segments, func(part segment) bool { return part.trend == t })
}

func (s storyGraph) findSteepestSegment() (steepest int) {
	for index, part := range s.segments {
		if part.computeSteepness() > s.segments[steepest].computeSteepness() {
			steepest = index
		}
	}
	return steepest
}

// drawLettered returns the graph with a letter on each segment, and the segments at markedIndexes highlighted.
func (s storyGraph) drawLettered(markedIndexes ...int) *diagram.LineGraph {
	graph := s.graph.MarkSegments(0, markedIndexes...)
	for index := range s.segments {
		midpoint := s.computeMidpoint(index)
		graph = graph.AddNote(midpoint[0], midpoint[1], generator.FormatMarker(index))
	}
	return graph
}

func formatPartName(index int) string { return "Part " + generator.FormatMarker(index) }

// listPartNames returns the name of each segment, starting with that at keyIndex.
func listPartNames(keyIndex int) []string {
	return generator.ListKeyFirst(formatPartName(keyIndex), formatPartName(0), formatPartName(1), formatPartName(2), formatPartName(3))
}
