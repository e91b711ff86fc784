package diagram

import (
	"errors"
	"fmt"
	"slices"
)

// ColumnGraph is a Figure of one column for each name, or of a pair side by side. A column's index counts through
// Values and then SecondValues.
type ColumnGraph struct {
	Title string   `json:"title,omitempty"`
	Names []string `json:"names"`
	// NamesTitle is the title of the horizontal axis.
	NamesTitle   string    `json:"across,omitempty"`
	Axis         GraphAxis `json:"axis"`
	Values       []int     `json:"values"`
	SecondValues []int     `json:"second,omitempty"`
	// SeriesNames are the legend of Values and SecondValues.
	SeriesNames []string `json:"series,omitempty"`
	// Marked columns are highlighted, and have a guide line to the axis.
	Marked []int `json:"marked,omitempty"`
	// Labelled columns have their value written above them.
	Labelled []int `json:"labelled,omitempty"`
	// Widened columns are drawn twice as wide as the others, as in a misleading graph.
	Widened []int `json:"wide,omitempty"`
	// IsPictorial draws each column as a stack of the icon of its name, one for each step, and omits the axis.
	IsPictorial bool `json:"pictures,omitzero"`
	// IsCompact draws the graph small enough to share a row of a Composite.
	IsCompact bool `json:"small,omitzero"`
}

const maxGraphColumnCount = 12

// NewColumnGraph returns a graph with a column of each of values, above the name at its index.
func NewColumnGraph(title string, axis GraphAxis, names []string, values []int) *ColumnGraph {
	return &ColumnGraph{Title: title, Axis: axis, Names: names, Values: values}
}

// WithNamesTitle returns a copy of g with title below its names.
func (g ColumnGraph) WithNamesTitle(title string) *ColumnGraph {
	g.NamesTitle = title
	return &g
}

// WithValues returns a copy of g with other values.
func (g ColumnGraph) WithValues(values []int) *ColumnGraph {
	g.Values = values
	return &g
}

// WithAxis returns a copy of g on another axis.
func (g ColumnGraph) WithAxis(axis GraphAxis) *ColumnGraph {
	g.Axis = axis
	return &g
}

// WithSecondSeries returns a copy of g with a hatched column of each of values beside the first, and a legend.
func (g ColumnGraph) WithSecondSeries(firstName, secondName string, values []int) *ColumnGraph {
	g.SeriesNames, g.SecondValues = []string{firstName, secondName}, values
	return &g
}

// Mark returns a copy of g in which only the columns at indexes are marked.
func (g ColumnGraph) Mark(indexes ...int) *ColumnGraph {
	g.Marked = indexes
	return &g
}

// ShowValues returns a copy of g in which only the columns at indexes have their values written.
func (g ColumnGraph) ShowValues(indexes ...int) *ColumnGraph {
	g.Labelled = indexes
	return &g
}

// Widen returns a copy of g in which the columns at indexes are twice as wide.
func (g ColumnGraph) Widen(indexes ...int) *ColumnGraph {
	g.Widened = indexes
	return &g
}

// AsPictures returns a copy of g whose columns are stacks of icons. Each name needs one: see FindIcon.
func (g ColumnGraph) AsPictures() *ColumnGraph {
	g.IsPictorial = true
	return &g
}

// AsCompact returns a smaller copy of g.
func (g ColumnGraph) AsCompact() *ColumnGraph {
	g.IsCompact = true
	return &g
}

// ListValues returns the value of each column, by index.
func (g *ColumnGraph) ListValues() []int { return slices.Concat(g.Values, g.SecondValues) }

// ToDiagram implements Source.
func (g *ColumnGraph) ToDiagram() Diagram { return New(g) }

// Describe implements Figure.
func (g *ColumnGraph) Describe() string {
	text := describeDataTitle("A column graph", g.Title) + " " + g.Axis.describeAxis("vertical")
	if g.IsPictorial {
		text = describeDataTitle("A picture graph in columns", g.Title)
	}
	if g.NamesTitle != "" {
		text += " The horizontal axis shows " + g.NamesTitle + "."
	}
	for index, value := range g.ListValues() {
		name := g.Names[index%len(g.Names)]
		if len(g.SeriesNames) == 2 {
			name += ", " + g.SeriesNames[index/len(g.Names)]
		}
		height := g.Axis.describeDistance(value) + " tall"
		if g.IsPictorial {
			height = describeRepeated(string(FindIcon(name)), value)
		}
		text += " " + name + ": " + height + describeHighlight(slices.Contains(g.Marked, index))
		if slices.Contains(g.Widened, index) {
			text += ", twice as wide as the others"
		}
		if slices.Contains(g.Labelled, index) {
			text += ", labelled " + g.Axis.FormatValue(value)
		}
		text += "."
	}
	return text
}

// Validate implements Figure.
func (g *ColumnGraph) Validate() error {
	hasSecondSeries := len(g.SecondValues) > 0
	switch {
	case hasSecondSeries && (len(g.SecondValues) != len(g.Names) || len(g.SeriesNames) != 2):
		return fmt.Errorf("column graph: SecondValues = %v and SeriesNames = %q, expected %d values and 2 names", g.SecondValues, g.SeriesNames, len(g.Names))
	case g.IsPictorial && (hasSecondSeries || g.Axis.Step != 1 || g.Axis.Min != 0 || !haveIcons(g.Names)):
		return fmt.Errorf("column graph: IsPictorial with Names = %q, expected names that have icons, one series and steps of 1 from 0", g.Names)
	}
	values := g.ListValues()
	return errors.Join(validateDataCounts("column graph", g.Names, g.Values), g.Axis.validate(values...),
		validateDataIndexes("column graph", len(values), g.Marked, g.Labelled, g.Widened))
}

// ComputeValue returns "", because a graph is not a number.
func (g *ColumnGraph) ComputeValue() string { return "" }

// Layout implements Figure.
func (g *ColumnGraph) Layout() Layout {
	return Layout{
		Labels:     slices.Concat(g.Names, g.SeriesNames, g.Axis.ListLabels()),
		IsTooLarge: len(g.Values)+len(g.SecondValues) > maxGraphColumnCount || g.Axis.isTooLarge() || hasLongLabel(maxGraphTitleLength, g.Title, g.NamesTitle),
	}
}
