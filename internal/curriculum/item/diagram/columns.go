package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/written"
	"foothold/internal/english"
)

// Columns is a Figure of a written method, part of the way through its steps.
type Columns struct {
	Calculation written.Calculation `json:"work"`
	// StepCount is how many of the method's steps have been written.
	StepCount int `json:"steps,omitzero"`
	// FirstHighlightedStep is the 1-based number of the first step to highlight, or 0 for none. The highlight runs to
	// the last written step, or marks the column of a step that is still to come.
	FirstHighlightedStep int `json:"from,omitzero"`
	// Results, if set, are shown instead of the method's own partial products and answer. The answer is last.
	Results []string `json:"results,omitempty"`
	// HiddenDigit, if set, is the cell that is drawn as an empty box.
	HiddenDigit *written.Position `json:"hidden,omitempty"`
}

// NewColumns returns the figure of calculation before its first step.
func NewColumns(calculation written.Calculation) *Columns { return &Columns{Calculation: calculation} }

// WithSteps returns a copy of c with stepCount steps written, highlighted from the 1-based firstHighlightedStep.
func (c Columns) WithSteps(stepCount, firstHighlightedStep int) *Columns {
	c.StepCount, c.FirstHighlightedStep = stepCount, firstHighlightedStep
	return &c
}

// WithAllSteps returns a copy of c that is worked to its end.
func (c Columns) WithAllSteps() *Columns { return c.WithSteps(len(c.Calculation.MustWork().Steps), 0) }

// WithResults returns a copy of c that shows results, which need not be correct. See Columns.Results.
func (c Columns) WithResults(results ...string) *Columns {
	c.Results = results
	return &c
}

// WithHiddenDigit returns a copy of c with a box for the digit at 10^exponent of the operand at operandIndex.
func (c Columns) WithHiddenDigit(operandIndex, exponent int) *Columns {
	c.HiddenDigit = &written.Position{Row: written.OperandRow + written.Row(operandIndex), Exponent: exponent}
	return &c
}

// ToDiagram implements Source.
func (c *Columns) ToDiagram() Diagram { return Diagram{Columns: c} }

// ListVisibleCells returns the cells of working, which is that of c.Calculation, that the figure shows.
func (c *Columns) ListVisibleCells(working *written.Working) []written.Cell {
	resultRows := c.listResultRows()
	cells := slices.DeleteFunc(slices.Clone(working.Cells), func(cell written.Cell) bool {
		return cell.WrittenStep > c.StepCount || slices.Contains(resultRows, cell.Row)
	})
	for index, row := range resultRows {
		whole, decimals, _ := strings.Cut(strings.ReplaceAll(c.Results[index], "\u00a0", ""), ".")
		for offset, digit := range whole + decimals {
			cells = append(cells, written.Cell{Position: written.Position{Row: row, Exponent: len(whole) - 1 - offset}, Value: int(digit - '0')})
		}
	}
	return cells
}

func (c *Columns) listResultRows() (rows []written.Row) {
	for index := range len(c.Results) - 1 {
		rows = append(rows, written.PartialRow+written.Row(index))
	}
	if len(c.Results) > 0 {
		rows = append(rows, written.AnswerRow)
	}
	return rows
}

// Describe implements Figure.
func (c *Columns) Describe() string {
	working, err := c.Calculation.Work()
	if err != nil {
		return "A calculation in columns."
	}
	var rows []written.Row
	phrasesByRow := map[written.Row][]string{}
	for _, cell := range c.ListVisibleCells(working) {
		if cell.Row >= written.OperandRow && cell.Row < written.PartialRow || cell.CrossedOutStep > 0 && cell.CrossedOutStep <= c.StepCount {
			continue
		}
		row := cell.Row
		if c.Calculation.Operator == written.Minus && row.IsSmall() {
			row = written.CarryRow
		}
		if phrasesByRow[row] == nil {
			rows = append(rows, row)
		}
		phrasesByRow[row] = append(phrasesByRow[row], fmt.Sprintf("%d in the %s", cell.Value, written.FormatColumnName(cell.Exponent)))
	}
	text := c.formatExpression() + ", set out in columns."
	for _, row := range rows {
		text += " " + working.FormatRowName(row) + ": " + english.FormatList(phrasesByRow[row]...) + "."
	}
	return text
}

// formatExpression returns the calculation, with □ for HiddenDigit.
func (c *Columns) formatExpression() string {
	if c.HiddenDigit == nil {
		return c.Calculation.String()
	}
	operands := slices.Clone(c.Calculation.Operands)
	for index, operand := range operands {
		if offset := len(operand) - 1 - c.HiddenDigit.Exponent; c.HiddenDigit.Row == written.OperandRow+written.Row(index) && 0 <= offset && offset < len(operand) {
			operands[index] = operand[:offset] + "□" + operand[offset+1:]
		}
	}
	return strings.Join(operands, " "+string(c.Calculation.Operator)+" ")
}

// Validate implements Figure.
func (c *Columns) Validate() error {
	working, err := c.Calculation.Work()
	if err != nil {
		return err
	}
	if stepCount := len(working.Steps); min(c.StepCount, c.FirstHighlightedStep) < 0 || max(c.StepCount, c.FirstHighlightedStep) > stepCount {
		return fmt.Errorf("columns: StepCount = %d, FirstHighlightedStep = %d, expected 0 to %d", c.StepCount, c.FirstHighlightedStep, stepCount)
	}
	if c.HiddenDigit != nil && (working.MinExponent < 0 || working.FindCell(*c.HiddenDigit) == nil) {
		return fmt.Errorf("columns: HiddenDigit = %+v, expected a digit of a calculation with whole numbers", *c.HiddenDigit)
	}
	return c.validateResults(working)
}

func (c *Columns) validateResults(working *written.Working) error {
	for _, cell := range c.ListVisibleCells(working) {
		hasRow := slices.ContainsFunc(working.Rows, func(layout written.RowLayout) bool { return layout.Row == cell.Row })
		if cell.WrittenStep == 0 && (!hasRow || cell.Value < 0 || cell.Value > 9 || cell.Exponent > working.MaxExponent || cell.Exponent < working.MinExponent) {
			return fmt.Errorf("columns: Results = %q, expected numbers that fit the rows and columns of %s", c.Results, c.Calculation)
		}
	}
	for index, row := range c.listResultRows() {
		expected := working.Result
		if row != written.AnswerRow {
			expected = strconv.Itoa(working.ComputeRowUnits(row))
		}
		if !answer.AreEquivalent(c.Results[index], expected) {
			return fmt.Errorf("columns: Results[%d] = %q, expected %q: %w", index, c.Results[index], expected, ErrFalseArithmetic)
		}
	}
	return nil
}

// ComputeValue returns "", because the figure's calculation is also the question's.
func (c *Columns) ComputeValue() string { return "" }

// Layout implements Figure.
func (c *Columns) Layout() Layout { return Layout{RepeatsDisplay: true} }
