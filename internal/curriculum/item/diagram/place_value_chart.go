package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/english"
)

// PlaceValueChart is a Figure of digits under their place names.
type PlaceValueChart struct {
	// MaxExponent is the power of ten of the first column: 2 for hundreds.
	MaxExponent int `json:"highest"`
	// Rows hold a character per column: a digit, "?", or a space for an empty cell.
	Rows []string `json:"rows"`
	// Operator, if set, renders the rows as the operands of a column method: "+", "−" or "×".
	Operator  string   `json:"sign,omitempty"`
	RowLabels []string `json:"labels,omitempty"`
	// Marks are applied in order.
	Marks []ChartMark `json:"marks,omitempty"`
	// Shift, if not zero, draws an arrow from each significant digit of the first row to the second row, that many columns to the left.
	Shift int `json:"shift,omitzero"`
}

// ChartMark gives a tone to one cell of a PlaceValueChart, or rings its zero as a placeholder.
type ChartMark struct {
	Row           int  `json:"row,omitzero"`
	Exponent      int  `json:"place,omitzero"`
	Tone          Tone `json:"tone,omitempty"`
	IsPlaceholder bool `json:"zero,omitzero"`
}

const minChartExponent, maxChartExponent, maxChartColumnCount, maxChartRowCount, maxChartLabelLength = -4, 8, 10, 6, 10

// NewPlaceValueChart returns a chart with a row for each of numbers, aligned by place value. A space is an empty cell.
func NewPlaceValueChart(numbers ...string) PlaceValueChart {
	wholes, decimals := make([]string, len(numbers)), make([]string, len(numbers))
	wholeDigitCount, decimalPlaces := 0, 0
	for i, number := range numbers {
		wholes[i], decimals[i], _ = strings.Cut(strings.ReplaceAll(number, "\u00a0", ""), ".")
		wholeDigitCount, decimalPlaces = max(wholeDigitCount, len(wholes[i])), max(decimalPlaces, len(decimals[i]))
	}
	chart := PlaceValueChart{MaxExponent: wholeDigitCount - 1}
	for i := range numbers {
		chart.Rows = append(chart.Rows, fmt.Sprintf("%*s%-*s", wholeDigitCount, wholes[i], decimalPlaces, decimals[i]))
	}
	return chart
}

// NewShiftChart returns number above result, which is number × 10^shift, with an arrow for each digit that moves.
// The zeros of result that no arrow reaches are ringed as placeholders.
func NewShiftChart(number, result string, shift int) PlaceValueChart {
	chart := NewPlaceValueChart(number, result)
	chart.Shift = shift
	movedExponents := chart.ListMovedExponents()
	for exponent := chart.MinExponent(); exponent <= chart.MaxExponent; exponent++ {
		if chart.GetDigit(1, exponent) == "0" && !slices.Contains(movedExponents, exponent-shift) {
			chart = chart.MarkPlaceholder(1, exponent)
		}
	}
	return chart
}

// WithColumns adds empty columns, so that the chart spans at least maxExponent to minExponent.
func (c PlaceValueChart) WithColumns(maxExponent, minExponent int) PlaceValueChart {
	prefix, suffix := strings.Repeat(" ", max(0, maxExponent-c.MaxExponent)), strings.Repeat(" ", max(0, c.MinExponent()-minExponent))
	c.Rows, c.MaxExponent = slices.Clone(c.Rows), c.MaxExponent+len(prefix)
	for index, row := range c.Rows {
		c.Rows[index] = prefix + row + suffix
	}
	return c
}

// WithLabels writes labels on the left of the first rows.
func (c PlaceValueChart) WithLabels(labels ...string) PlaceValueChart {
	c.RowLabels = slices.Clone(labels)
	return c
}

// WithTone gives tone to the cells of row at exponents.
func (c PlaceValueChart) WithTone(tone Tone, row int, exponents ...int) PlaceValueChart {
	for _, exponent := range exponents {
		c.Marks = appendCopy(c.Marks, ChartMark{Row: row, Exponent: exponent, Tone: tone})
	}
	return c
}

// HighlightColumn highlights the cell at exponent in every row.
func (c PlaceValueChart) HighlightColumn(exponent int) PlaceValueChart {
	for row := range c.Rows {
		c = c.WithTone(Highlighted, row, exponent)
	}
	return c
}

// MarkPlaceholder writes a ringed zero in the cells of row at exponents, which must be empty or hold zero.
func (c PlaceValueChart) MarkPlaceholder(row int, exponents ...int) PlaceValueChart {
	for _, exponent := range exponents {
		if c.GetDigit(row, exponent) == "" {
			c = c.withCharacter(row, exponent, "0")
		}
		c.Marks = appendCopy(c.Marks, ChartMark{Row: row, Exponent: exponent, IsPlaceholder: true})
	}
	return c
}

// Hide writes "?" in the cells of row at exponents.
func (c PlaceValueChart) Hide(row int, exponents ...int) PlaceValueChart {
	for _, exponent := range exponents {
		c = c.withCharacter(row, exponent, Unknown)
	}
	return c
}

// ClearRow empties row and deletes its marks. The columns and arrows stay.
func (c PlaceValueChart) ClearRow(row int) PlaceValueChart {
	c.Rows = slices.Clone(c.Rows)
	c.Rows[row] = strings.Repeat(" ", len(c.Rows[row]))
	c.Marks = slices.DeleteFunc(slices.Clone(c.Marks), func(mark ChartMark) bool { return mark.Row == row })
	return c
}

// ClearPlaceholders empties the cells of the ringed zeros.
func (c PlaceValueChart) ClearPlaceholders() PlaceValueChart {
	for _, mark := range c.Marks {
		if mark.IsPlaceholder {
			c = c.withCharacter(mark.Row, mark.Exponent, " ")
		}
	}
	c.Marks = slices.DeleteFunc(slices.Clone(c.Marks), func(mark ChartMark) bool { return mark.IsPlaceholder })
	return c
}

func (c PlaceValueChart) withCharacter(row, exponent int, character string) PlaceValueChart {
	c = c.WithColumns(exponent, exponent)
	column := c.MaxExponent - exponent
	c.Rows[row] = c.Rows[row][:column] + character + c.Rows[row][column+1:]
	return c
}

// MinExponent returns the power of ten of the last column.
func (c *PlaceValueChart) MinExponent() int {
	columnCount := 0
	for _, row := range c.Rows {
		columnCount = max(columnCount, len(row))
	}
	return c.MaxExponent - columnCount + 1
}

// GetDigit returns the character in a cell, or "" if the cell is empty or outside the chart.
func (c *PlaceValueChart) GetDigit(row, exponent int) string {
	column := c.MaxExponent - exponent
	if row < 0 || row >= len(c.Rows) || column < 0 || column >= len(c.Rows[row]) {
		return ""
	}
	return strings.TrimSpace(c.Rows[row][column : column+1])
}

// ListMovedExponents returns the places of the first row that have an arrow. Leading zeros have none, and nor do
// trailing zeros that move to the right of the ones.
func (c *PlaceValueChart) ListMovedExponents() []int {
	if c.Shift == 0 {
		return nil
	}
	var exponents []int
	for exponent := c.MaxExponent; exponent >= c.MinExponent(); exponent-- {
		if digit := c.GetDigit(0, exponent); digit != "" && (digit != "0" || exponents != nil) {
			exponents = append(exponents, exponent)
		}
	}
	for last := len(exponents) - 1; last >= 0 && exponents[last]+c.Shift < 0 && c.GetDigit(0, exponents[last]) == "0"; last-- {
		exponents = exponents[:last]
	}
	return exponents
}

// Describe implements Figure.
func (c *PlaceValueChart) Describe() string {
	text := "A place-value chart."
	for row := range c.Rows {
		var cells []string
		for exponent := c.MaxExponent; exponent >= c.MinExponent(); exponent-- {
			if digit, notes := c.GetDigit(row, exponent), c.describeMarks(row, exponent); digit+notes != "" {
				cells = append(cells, fmt.Sprintf("%s under %ss%s", describeLabel(digit), english.FormatPlaceName(exponent), notes))
			}
		}
		text += " A row"
		if row < len(c.RowLabels) && c.RowLabels[row] != "" {
			text += " labelled " + c.RowLabels[row]
		}
		text += " has " + cmp.Or(english.FormatList(cells...), "no digits") + "."
	}
	switch {
	case c.Shift > 0:
		text += " Arrows take the digits " + english.FormatCount(c.Shift, "place") + " to the left."
	case c.Shift < 0:
		text += " Arrows take the digits " + english.FormatCount(-c.Shift, "place") + " to the right."
	}
	return text
}

func (c *PlaceValueChart) describeMarks(row, exponent int) string {
	notes := ""
	for _, mark := range c.Marks {
		switch {
		case mark.Row != row || mark.Exponent != exponent:
		case mark.IsPlaceholder:
			notes += " (ringed)"
		default:
			notes += " (" + describeCounterTone(mark.Tone) + ")"
		}
	}
	return notes
}

// Validate implements Figure.
func (c *PlaceValueChart) Validate() error {
	if len(c.Rows) == 0 || slices.ContainsFunc(c.Rows, func(row string) bool { return strings.Trim(row, " 0123456789?") != "" }) {
		return fmt.Errorf(`place-value chart: Rows = %q, expected at least one row, of digits, spaces and "?"`, c.Rows)
	}
	if c.MaxExponent > maxChartExponent || c.MinExponent() < minChartExponent || len(c.RowLabels) > len(c.Rows) {
		return fmt.Errorf("place-value chart %+v: expected exponents from %d to %d, and at most one label per row", *c, minChartExponent, maxChartExponent)
	}
	isOutside := func(row, exponent int) bool {
		return row < 0 || row >= len(c.Rows) || exponent > c.MaxExponent || exponent < c.MinExponent()
	}
	for _, mark := range c.Marks {
		if isOutside(mark.Row, mark.Exponent) || mark.IsPlaceholder && c.GetDigit(mark.Row, mark.Exponent) != "0" {
			return fmt.Errorf("place-value chart %q: mark %+v is outside the chart, or is a placeholder on another digit than 0", c.Rows, mark)
		}
	}
	for _, exponent := range c.ListMovedExponents() {
		if target := strings.Trim(c.GetDigit(1, exponent+c.Shift), "?"); isOutside(1, exponent+c.Shift) || target != "" && target != c.GetDigit(0, exponent) {
			return fmt.Errorf("place-value chart %q: the digit at exponent %d is not in the second row after Shift %d", c.Rows, exponent, c.Shift)
		}
	}
	return nil
}

// ComputeValue returns the number in the first row, or "" if a digit of it is hidden.
func (c *PlaceValueChart) ComputeValue() string {
	row := strings.ReplaceAll(c.Rows[0], " ", "0")
	if strings.Contains(row, "?") {
		return ""
	}
	return row[:c.MaxExponent+1] + "." + row[c.MaxExponent+1:] + "0"
}

// Layout implements Figure.
func (c *PlaceValueChart) Layout() Layout {
	isTooLarge := c.MaxExponent-c.MinExponent() >= maxChartColumnCount || len(c.Rows) > maxChartRowCount || hasLongLabel(maxChartLabelLength, c.RowLabels...)
	return Layout{IsTooLarge: isTooLarge, RepeatsDisplay: true, ReplacesDisplay: c.Operator != "", Labels: c.RowLabels}
}

// ToDiagram implements Source.
func (c PlaceValueChart) ToDiagram() Diagram { return New(&c) }
