package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// LineGraph is a Figure of one or two series of points, each joined by straight segments.
type LineGraph struct {
	Title  string        `json:"title,omitempty"`
	X      GraphAxis     `json:"x"`
	Y      GraphAxis     `json:"y"`
	Series []GraphSeries `json:"series,omitempty"`
	// Readings are ringed, and have guide lines to both axes.
	Readings []GraphPoint `json:"readings,omitempty"`
	Notes    []GraphNote  `json:"notes,omitempty"`
	// IsCompact draws the graph small enough to share a row of a Composite.
	IsCompact bool `json:"small,omitzero"`
}

// GraphPoint is an x value and a y value.
type GraphPoint [2]int

// GraphSeries is one line of a LineGraph. The second is dashed, with square points.
type GraphSeries struct {
	// Name, if set, is in the legend.
	Name   string       `json:"name,omitempty"`
	Points []GraphPoint `json:"points"`
	// MarkedSegments are highlighted. Segment i joins Points[i] and Points[i+1].
	MarkedSegments []int `json:"marked,omitempty"`
	// IsUnjoined omits the segments.
	IsUnjoined bool `json:"unjoined,omitzero"`
}

// GraphNote is a short label beside a position on a LineGraph.
type GraphNote struct {
	Point GraphPoint `json:"at"`
	Text  string     `json:"text"`
}

const maxGraphSeriesCount, maxGraphPointCount, maxGraphNoteLength = 2, 25, 14

// NewLineGraph returns axes with no series.
func NewLineGraph(title string, x, y GraphAxis) *LineGraph {
	return &LineGraph{Title: title, X: x, Y: y}
}

// AddSeries returns a copy of g with a line through points, which are in order of x.
func (g LineGraph) AddSeries(name string, points ...GraphPoint) *LineGraph {
	g.Series = appendCopy(g.Series, GraphSeries{Name: name, Points: points})
	return &g
}

// AddValues is AddSeries with one of yValues on each vertical grid line in turn.
func (g LineGraph) AddValues(name string, yValues ...int) *LineGraph {
	points := make([]GraphPoint, len(yValues))
	for index, y := range yValues {
		points[index] = GraphPoint{g.X.ComputeLineValue(index), y}
	}
	return g.AddSeries(name, points...)
}

// WithoutSegments returns a copy of g in which the series at seriesIndex has only its points.
func (g LineGraph) WithoutSegments(seriesIndex int) *LineGraph {
	g.Series = updateCopy(g.Series, seriesIndex, func(series *GraphSeries) { series.IsUnjoined = true })
	return &g
}

// MarkSegments returns a copy of g in which only the segments at indexes are marked, of the series at seriesIndex.
func (g LineGraph) MarkSegments(seriesIndex int, indexes ...int) *LineGraph {
	g.Series = updateCopy(g.Series, seriesIndex, func(series *GraphSeries) { series.MarkedSegments = indexes })
	return &g
}

// AddReading returns a copy of g with guide lines from (x, y) to both axes.
func (g LineGraph) AddReading(x, y int) *LineGraph {
	g.Readings = appendCopy(g.Readings, GraphPoint{x, y})
	return &g
}

// AddNote returns a copy of g with text beside (x, y).
func (g LineGraph) AddNote(x, y int, text string) *LineGraph {
	g.Notes = appendCopy(g.Notes, GraphNote{GraphPoint{x, y}, text})
	return &g
}

// AsCompact returns a smaller copy of g.
func (g LineGraph) AsCompact() *LineGraph {
	g.IsCompact = true
	return &g
}

// ToDiagram implements Source.
func (g *LineGraph) ToDiagram() Diagram { return New(g) }

func (g *LineGraph) describePoint(point GraphPoint) string {
	across := g.X.describeDistance(point[0]) + " across"
	if name := g.X.FormatValue(point[0]); len(g.X.Names) > 0 && name != "" && !g.X.IsUnnumbered {
		across = "at " + name
	}
	return across + ", " + g.Y.describeDistance(point[1]) + " up"
}

// Describe implements Figure.
func (g *LineGraph) Describe() string {
	sentences := []string{describeDataTitle("A line graph", g.Title), g.X.describeAxis("horizontal"), g.Y.describeAxis("vertical")}
	for _, series := range g.Series {
		points := make([]string, len(series.Points))
		for index, point := range series.Points {
			points[index] = g.describePoint(point)
			if slices.Contains(series.MarkedSegments, index-1) {
				points[index] = "along a highlighted segment, " + points[index]
			}
		}
		subject := strings.TrimSuffix("The line for "+series.Name, " for ") + " joins these points: "
		if series.IsUnjoined {
			subject = strings.TrimSuffix("The points for "+series.Name, " for ") + " are: "
		}
		sentences = append(sentences, subject+strings.Join(points, "; ")+".")
	}
	for _, point := range g.Readings {
		sentences = append(sentences, "Guide lines meet "+g.describePoint(point)+".")
	}
	for _, note := range g.Notes {
		sentences = append(sentences, "The label "+describeLabel(note.Text)+" is "+g.describePoint(note.Point)+".")
	}
	return strings.Join(sentences, " ")
}

// Validate implements Figure.
func (g *LineGraph) Validate() error {
	var errs []error
	points := slices.Clone(g.Readings)
	for _, note := range g.Notes {
		points = append(points, note.Point)
	}
	for _, series := range g.Series {
		if len(series.Points) == 0 || !slices.IsSortedFunc(series.Points, func(a, b GraphPoint) int { return a[0] - b[0] }) {
			errs = append(errs, fmt.Errorf("line graph: Points = %v, expected at least one, in order of x", series.Points))
		}
		points, errs = append(points, series.Points...), append(errs, validateDataIndexes("line graph", len(series.Points)-1, series.MarkedSegments))
	}
	var xValues, yValues []int
	for _, point := range points {
		xValues, yValues = append(xValues, point[0]), append(yValues, point[1])
	}
	return errors.Join(append(errs, g.X.validate(xValues...), g.Y.validate(yValues...))...)
}

// ComputeValue returns "", because a graph is not a number.
func (g *LineGraph) ComputeValue() string { return "" }

// Layout implements Figure.
func (g *LineGraph) Layout() Layout {
	layout := Layout{
		Labels:     slices.Concat(g.X.ListLabels(), g.Y.ListLabels()),
		IsTooLarge: len(g.Series) > maxGraphSeriesCount || g.X.isTooLarge() || g.Y.isTooLarge() || hasLongLabel(maxGraphTitleLength, g.Title),
	}
	for _, series := range g.Series {
		layout.Labels, layout.IsTooLarge = append(layout.Labels, series.Name), layout.IsTooLarge || len(series.Points) > maxGraphPointCount
	}
	for _, note := range g.Notes {
		layout.Labels, layout.IsTooLarge = append(layout.Labels, note.Text), layout.IsTooLarge || hasLongLabel(maxGraphNoteLength, note.Text)
	}
	return layout
}
