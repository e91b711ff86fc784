package item

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// KindChart is answered by setting the height of each column of ItemBody.Chart. It posts one field per column, in
// order, which holds the value that the column reaches.
const KindChart Kind = "chart"

// ChartStyle is what the columns of a Chart are made of. It is stored with the question.
type ChartStyle string

// The styles.
const (
	// ChartColumns are solid, and are read against the axis.
	ChartColumns ChartStyle = ""
	// ChartPictures are stacks of the icon of each name.
	ChartPictures ChartStyle = "pictures"
	// ChartDots are the stacks of a dot plot, whose names are consecutive whole numbers.
	ChartDots ChartStyle = "dots"
)

// Chart is the empty graph of a KindChart question. A column can reach any grid line of Axis.
type Chart struct {
	Style ChartStyle `json:"style,omitempty"`
	Names []string   `json:"names"`
	// NamesTitle is the title of the horizontal axis.
	NamesTitle string            `json:"across,omitempty"`
	Axis       diagram.GraphAxis `json:"axis"`
}

// maxChartColumnCount leaves each column's buttons 44 pixels on a phone.
const minChartColumnCount, maxChartColumnCount, maxChartStepCount = 2, 6, 12

// BuildDiagram returns the graph whose columns reach values. Any further columns are empty.
func (c *Chart) BuildDiagram(values ...int) diagram.Diagram {
	heights := make([]int, len(c.Names))
	copy(heights, values)
	graph := diagram.NewColumnGraph("", c.Axis, c.Names, heights).WithNamesTitle(c.NamesTitle)
	switch c.Style {
	case ChartDots:
		minValue, _ := strconv.Atoi(c.Names[0])
		return diagram.NewDotPlot(c.NamesTitle, minValue, heights).WithRowCount(c.Axis.Max).ToDiagram()
	case ChartPictures:
		return graph.AsPictures().ToDiagram()
	}
	return graph.ToDiagram()
}

// FormatChartValues returns the answer to a KindChart question whose columns reach values.
func FormatChartValues(values []int) string {
	parts := make([]string, len(values))
	for index, value := range values {
		parts[index] = strconv.Itoa(value)
	}
	return strings.Join(parts, PartSeparator)
}

// parseValues is the inverse of FormatChartValues. It returns nil unless each column has a value on a grid line.
func (c *Chart) parseValues(submitted string) (values []int) {
	parts := SplitParts(submitted)
	if len(parts) != len(c.Names) {
		return nil
	}
	for _, part := range parts {
		value, err := strconv.Atoi(part)
		if err != nil || value < 0 || value > c.Axis.Max || value%c.Axis.Step != 0 {
			return nil
		}
		values = append(values, value)
	}
	return values
}

type chartInteraction struct{}

func (chartInteraction) traits() Traits { return Traits{IsMultipart: true} }

func (chartInteraction) validateBody(body ItemBody) error {
	chart := body.Chart
	if chart == nil || len(chart.Names) < minChartColumnCount || len(chart.Names) > maxChartColumnCount ||
		chart.Axis.Min != 0 || chart.Axis.Step < 1 || chart.Axis.CountSteps() < 1 || chart.Axis.CountSteps() > maxChartStepCount {
		return fmt.Errorf("kind %q has chart %+v, expected %d to %d names and an axis of 1 to %d steps from 0",
			body.Kind, chart, minChartColumnCount, maxChartColumnCount, maxChartStepCount)
	}
	return nil
}

func (c chartInteraction) validateKey(q Question) error { return new(c.illustrateKey(q)).Validate() }

func (chartInteraction) parseAnswer(_ Question, fields []string) string {
	return strings.Join(normalizeFields(fields), PartSeparator)
}

func (chartInteraction) formatFields(_ Question, submitted string) []string {
	return SplitParts(submitted)
}

func (chartInteraction) mark(q Question, submitted string) answer.Result {
	values := q.Body.Chart.parseValues(submitted)
	if len(values) == 0 || slices.Max(values) == 0 {
		return rejectAnswer("Build the graph, then check.")
	}
	return newResult(FormatChartValues(values) == q.Key)
}

func (chartInteraction) isSameAnswer(_ Question, a, b string) bool { return a == b }

func (chartInteraction) countGuesses(body ItemBody) int {
	graphCount := 1
	for range body.Chart.Names {
		graphCount *= body.Chart.Axis.CountSteps() + 1
	}
	return graphCount - 1
}

// listCandidateAnswers returns the key with each column one step taller or shorter.
func (chartInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	axis, values := q.Body.Chart.Axis, q.Body.Chart.parseValues(q.Key)
	for index, value := range values {
		for _, neighbour := range []int{value + axis.Step, value - axis.Step} {
			changed := slices.Clone(values)
			if changed[index] = neighbour; neighbour >= 0 && neighbour <= axis.Max && slices.Max(changed) > 0 {
				candidates = append(candidates, FormatChartValues(changed))
			}
		}
	}
	return candidates, false
}

// isKeyRevealedBy is true if helpText lists every value in order.
func (chartInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	parts := SplitParts(q.Key)
	return ContainsPhrase(helpText, strings.Join(parts, ", ")) || ContainsPhrase(helpText, english.FormatList(parts...))
}

func (chartInteraction) illustrateKey(q Question) diagram.Diagram {
	return q.Body.Chart.BuildDiagram(q.Body.Chart.parseValues(q.Key)...)
}
