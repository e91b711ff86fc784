package diagram

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/english"
)

// NumberChart is a Figure of consecutive integers in rows, such as a hundred chart.
type NumberChart struct {
	First       int `json:"first"`
	Last        int `json:"last"`
	ColumnCount int `json:"columns"`
	// Shadings are applied in order, so that a later one replaces the tone of an earlier one.
	Shadings []NumberShading `json:"shade,omitempty"`
	Circled  []int           `json:"circled,omitempty"`
	// Unknowns are the numbers that are written as "?".
	Unknowns []int `json:"unknown,omitempty"`
}

// NumberShading gives one tone to some numbers of a NumberChart.
type NumberShading struct {
	Tone    Tone  `json:"tone,omitempty"`
	Numbers []int `json:"numbers"`
}

const maxNumberChartRowCount, maxNumberChartColumnCount, maxNumberChartRowLength = 12, 12, 42

// NewNumberChart returns the integers from first to last in rows of ten.
func NewNumberChart(first, last int) NumberChart {
	return NumberChart{First: first, Last: last, ColumnCount: min(10, last-first+1)}
}

// WithColumnCount sets the length of the rows.
func (c NumberChart) WithColumnCount(columnCount int) NumberChart {
	c.ColumnCount = columnCount
	return c
}

// Shade gives tone to numbers.
func (c NumberChart) Shade(tone Tone, numbers ...int) NumberChart {
	if len(numbers) > 0 {
		c.Shadings = appendCopy(c.Shadings, NumberShading{tone, slices.Clone(numbers)})
	}
	return c
}

// Circle draws a ring around each of numbers.
func (c NumberChart) Circle(numbers ...int) NumberChart {
	c.Circled = appendCopy(c.Circled, numbers...)
	return c
}

// Hide writes "?" for each of numbers.
func (c NumberChart) Hide(numbers ...int) NumberChart {
	c.Unknowns = appendCopy(c.Unknowns, numbers...)
	return c
}

// ListMultiples returns the multiples of factor in the chart.
func (c NumberChart) ListMultiples(factor int) []int {
	var multiples []int
	for number := c.First; number <= c.Last; number++ {
		if number%factor == 0 {
			multiples = append(multiples, number)
		}
	}
	return multiples
}

// GetTone returns the tone of number's cell.
func (c *NumberChart) GetTone(number int) Tone {
	for _, shading := range slices.Backward(c.Shadings) {
		if slices.Contains(shading.Numbers, number) {
			return shading.Tone
		}
	}
	return Blank
}

// FormatCell returns the text of number's cell.
func (c *NumberChart) FormatCell(number int) string {
	if slices.Contains(c.Unknowns, number) {
		return Unknown
	}
	return answer.Typeset(strconv.Itoa(number))
}

// listCells returns the text of each cell whose number satisfies isIncluded.
func (c *NumberChart) listCells(isIncluded func(number int) bool) []string {
	var cells []string
	for number := c.First; number <= c.Last; number++ {
		if isIncluded(number) {
			cells = append(cells, c.FormatCell(number))
		}
	}
	return cells
}

// Describe implements Figure.
func (c *NumberChart) Describe() string {
	text := fmt.Sprintf("A chart of the numbers from %s to %s, in rows of %d.", c.FormatCell(c.First), c.FormatCell(c.Last), c.ColumnCount)
	for _, tone := range []Tone{Primary, Secondary, Tertiary, Highlighted, Removed} {
		if cells := c.listCells(func(number int) bool { return c.GetTone(number) == tone }); cells != nil {
			text += fmt.Sprintf(" The %s squares: %s.", describeCounterTone(tone), english.FormatList(cells...))
		}
	}
	if cells := c.listCells(func(number int) bool { return slices.Contains(c.Circled, number) }); cells != nil {
		text += " Circled: " + english.FormatList(cells...) + "."
	}
	for _, number := range c.Unknowns {
		text += fmt.Sprintf(" A question mark is in row %d, column %d.", (number-c.First)/c.ColumnCount+1, (number-c.First)%c.ColumnCount+1)
	}
	return text
}

// Validate implements Figure.
func (c *NumberChart) Validate() error {
	if c.Last < c.First || c.ColumnCount < 1 {
		return fmt.Errorf("number chart %+v: expected First <= Last and a positive ColumnCount", *c)
	}
	numbers := slices.Concat(c.Circled, c.Unknowns)
	for _, shading := range c.Shadings {
		numbers = append(numbers, shading.Numbers...)
	}
	if slices.ContainsFunc(numbers, func(number int) bool { return number < c.First || number > c.Last }) {
		return fmt.Errorf("number chart: marked numbers = %v, expected %d to %d", numbers, c.First, c.Last)
	}
	return nil
}

// ComputeValue returns the hidden number if there is exactly one.
func (c *NumberChart) ComputeValue() string {
	if len(c.Unknowns) != 1 {
		return ""
	}
	return strconv.Itoa(c.Unknowns[0])
}

// CountMaxCharacters returns the length of the longest number.
func (c *NumberChart) CountMaxCharacters() int {
	return max(len([]rune(answer.Typeset(strconv.Itoa(c.First)))), len([]rune(answer.Typeset(strconv.Itoa(c.Last)))))
}

// Layout implements Figure.
func (c *NumberChart) Layout() Layout {
	if c.ColumnCount > maxNumberChartColumnCount || c.Last-c.First >= c.ColumnCount*maxNumberChartRowCount ||
		c.ColumnCount*c.CountMaxCharacters() > maxNumberChartRowLength {
		return Layout{IsTooLarge: true}
	}
	return Layout{Labels: c.listCells(func(int) bool { return true })}
}

// ToDiagram implements Source.
func (c NumberChart) ToDiagram() Diagram { return New(&c) }
