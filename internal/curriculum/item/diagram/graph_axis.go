package diagram

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
)

// GraphAxis is the scale of a ColumnGraph or a LineGraph. It has a grid line at every Step from Min to Max.
type GraphAxis struct {
	Title string `json:"title,omitempty"`
	Min   int    `json:"min,omitzero"`
	Max   int    `json:"max"`
	Step  int    `json:"step"`
	// LabelInterval is the number of steps from one labelled line to the next; 0 means 1.
	LabelInterval int `json:"every,omitzero"`
	// Places makes every value on the axis a count of 10^−Places, so that 15 is labelled 1.5 if Places is 1.
	Places int `json:"places,omitzero"`
	// Names replace the numbers, one for each line. An empty name leaves its line unlabelled.
	Names []string `json:"names,omitempty"`
	// UnevenValues, if set, are the values of the equally spaced lines of a misleading graph.
	UnevenValues []int `json:"uneven,omitempty"`
	// IsUnnumbered omits the labels, as a sketch does.
	IsUnnumbered bool `json:"bare,omitzero"`
}

// maxGraphStepCount is the most steps whose labels are legible. An axis may have twice as many if some are unlabelled.
const maxGraphStepCount, maxGraphTitleLength = 12, 40

// NewGraphAxis returns an axis from 0 to maxValue, which must be a multiple of step.
func NewGraphAxis(title string, maxValue, step int) GraphAxis {
	return GraphAxis{Title: title, Max: maxValue, Step: step}
}

// NewNamedAxis returns an axis whose lines have names, such as months. The value of a line is its index.
func NewNamedAxis(title string, names ...string) GraphAxis {
	return GraphAxis{Title: title, Max: len(names) - 1, Step: 1, Names: names}
}

// NewUnevenAxis returns an axis whose equally spaced lines have the ascending values.
func NewUnevenAxis(title string, values ...int) GraphAxis {
	return GraphAxis{Title: title, Min: values[0], Max: values[len(values)-1], Step: 1, UnevenValues: values}
}

// StartAt returns a copy of a whose first line is at minValue.
func (a GraphAxis) StartAt(minValue int) GraphAxis {
	a.Min = minValue
	return a
}

// LabelEvery returns a copy of a that labels one line in every stepCount.
func (a GraphAxis) LabelEvery(stepCount int) GraphAxis {
	a.LabelInterval = stepCount
	return a
}

// WithPlaces returns a copy of a whose values count units of 10^−places.
func (a GraphAxis) WithPlaces(places int) GraphAxis {
	a.Places = places
	return a
}

// WithoutNumbers returns a copy of a that has no labels.
func (a GraphAxis) WithoutNumbers() GraphAxis {
	a.IsUnnumbered = true
	return a
}

// CountSteps returns the number of spaces between grid lines.
func (a GraphAxis) CountSteps() int {
	if len(a.UnevenValues) > 0 {
		return len(a.UnevenValues) - 1
	}
	return (a.Max - a.Min) / max(a.Step, 1)
}

// ComputeLineValue returns the value of the grid line at index.
func (a GraphAxis) ComputeLineValue(index int) int {
	if len(a.UnevenValues) > 0 {
		return a.UnevenValues[index]
	}
	return a.Min + index*a.Step
}

// FormatValue returns value as the axis would label it.
func (a GraphAxis) FormatValue(value int) string {
	if index := (value - a.Min) / max(a.Step, 1); index >= 0 && index < len(a.Names) {
		return a.Names[index]
	}
	return answer.Typeset(answer.FormatScaled(int64(value), a.Places))
}

// ListLabels returns the label of each grid line, which is "" if it has none.
func (a GraphAxis) ListLabels() []string {
	labels := make([]string, max(a.CountSteps(), 0)+1)
	for index := 0; index < len(labels) && !a.IsUnnumbered; index += max(a.LabelInterval, 1) {
		labels[index] = a.FormatValue(a.ComputeLineValue(index))
	}
	return labels
}

// MeasureSteps returns the distance of value from the first grid line, in steps.
func (a GraphAxis) MeasureSteps(value int) float64 {
	for index := 1; index < len(a.UnevenValues); index++ {
		if low, high := a.UnevenValues[index-1], a.UnevenValues[index]; value <= high {
			return float64(index-1) + float64(value-low)/float64(high-low)
		}
	}
	return float64(value-a.Min) / float64(max(a.Step, 1))
}

func (a GraphAxis) validate(values ...int) error {
	isEven := len(a.UnevenValues) == 0
	switch {
	case a.Step < 1 || a.Max <= a.Min || (a.Max-a.Min)%a.Step != 0 || a.LabelInterval < 0 || a.Places < 0:
		return fmt.Errorf("graph axis %+v: expected Max − Min to be a positive multiple of Step", a)
	case len(a.Names) > 0 && len(a.Names) != a.CountSteps()+1:
		return fmt.Errorf("graph axis: Names = %q, expected one for each of %d lines", a.Names, a.CountSteps()+1)
	case !isEven && (!slices.IsSorted(a.UnevenValues) || len(slices.Compact(slices.Clone(a.UnevenValues))) < len(a.UnevenValues)):
		return fmt.Errorf("graph axis: UnevenValues = %v, expected strictly ascending values", a.UnevenValues)
	case slices.ContainsFunc(values, func(value int) bool { return value < a.Min || value > a.Max }):
		return fmt.Errorf("graph axis: values = %v, expected all from %d to %d", values, a.Min, a.Max)
	}
	return nil
}

func (a GraphAxis) isTooLarge() bool {
	return a.CountSteps() > maxGraphStepCount*min(max(a.LabelInterval, 1), 2) || hasLongLabel(maxGraphTitleLength, a.Title)
}

// describeAxis returns a sentence about the axis, which is called name.
func (a GraphAxis) describeAxis(name string) string {
	text := "The " + name + " axis"
	if a.Title != "" {
		text += ", " + a.Title + ","
	}
	labels := slices.DeleteFunc(a.ListLabels(), func(label string) bool { return label == "" })
	switch {
	case len(labels) == 0:
		return text + " has no numbers."
	case a.LabelInterval > 1:
		return text + " is labelled " + strings.Join(labels, ", ") + ", with " + spellSmallCount(a.LabelInterval) + " grid spaces from each label to the next."
	}
	return text + " has grid lines labelled " + strings.Join(labels, ", ") + "."
}

// describeDistance returns how far value is from the first line, in grid spaces, so that the scale is still to be read.
func (a GraphAxis) describeDistance(value int) string {
	steps := a.MeasureSteps(value)
	wholeCount := int(steps)
	text := spellSmallCount(wholeCount)
	switch fraction := steps - float64(wholeCount); {
	case fraction == 0 && wholeCount == 1:
		return "one space"
	case fraction == 0.5 && wholeCount == 0:
		return "half a space"
	case fraction == 0.5:
		text += " and a half"
	case fraction > 0.5:
		text = "a little under " + spellSmallCount(wholeCount+1)
	case fraction > 0:
		text = "a little over " + text
	}
	return text + " spaces"
}

var smallCountWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")

// spellSmallCount returns count in words up to twenty, which keeps it apart from the numbers that are written on a figure.
func spellSmallCount(count int) string {
	if count >= 0 && count < len(smallCountWords) {
		return smallCountWords[count]
	}
	return FormatNumberLabel(count)
}

// describeDataTitle returns the first sentence about a display of data.
func describeDataTitle(displayName, title string) string {
	if title == "" {
		return displayName + "."
	}
	return displayName + " titled " + strings.TrimSuffix(title, "?") + "."
}

// validateDataIndexes returns an error unless each of indexes is below count.
func validateDataIndexes(figureName string, count int, indexes ...[]int) error {
	if all := slices.Concat(indexes...); slices.ContainsFunc(all, func(index int) bool { return index < 0 || index >= count }) {
		return fmt.Errorf("%s: indexes = %v, expected all from 0 to %d", figureName, all, count-1)
	}
	return nil
}

// validateDataCounts returns an error unless there is a non-negative count for each of at least one name.
func validateDataCounts(figureName string, names []string, counts []int) error {
	if len(names) == 0 || len(counts) != len(names) || slices.Min(counts) < 0 {
		return fmt.Errorf("%s: counts = %v, expected a non-negative count for each of %q", figureName, counts, names)
	}
	return nil
}

// validateDataTotals returns ErrFalseArithmetic if a number among totals differs from the count at its index.
func validateDataTotals(figureName string, totals []string, counts []int) error {
	if len(totals) > 0 && len(totals) != len(counts) {
		return fmt.Errorf("%s: Totals = %q, expected none or %d", figureName, totals, len(counts))
	}
	for index, total := range totals {
		if total == "" || total == Unknown {
			continue
		}
		if err := validateEqual(total, FormatNumberLabel(counts[index])); err != nil {
			return err
		}
	}
	return nil
}

// setDataTotal returns a copy of totals, extended to count elements, with label at index.
func setDataTotal(totals []string, count, index int, label string) []string {
	updated := make([]string, count)
	copy(updated, totals)
	updated[index] = label
	return updated
}
