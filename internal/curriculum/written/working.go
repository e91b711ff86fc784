package written

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/answer"
)

// Limits that keep a method within a phone's width, with cells of 44 pixels.
const (
	maxColumnCount         = 7
	maxDivisionColumnCount = 5
	maxAddendCount         = 3
	minExponent            = -3
)

// Row identifies one row of a method.
type Row int

// The rows. The values are stored in a Position.
const (
	AnswerRow Row = iota
	// CarryRow is above the first operand, and holds carries and traded values. In a short division it holds each
	// remainder, before the dividend's next digit.
	CarryRow
	// SecondCarryRow holds the carries of the second partial product, or the value of a column that is traded twice.
	SecondCarryRow
	// SumCarryRow holds the carries from adding the partial products.
	SumCarryRow
	// RemainderRow is the single cell after a quotient's r.
	RemainderRow
	// OperandRow is the first operand's row, and those of the others follow it. A divisor has no row.
	OperandRow
	// PartialRow is the first of the partial products, or of the products and differences in a long division.
	PartialRow = OperandRow + maxAddendCount
)

// IsSmall reports whether the row's digits are written small.
func (r Row) IsSmall() bool { return r == CarryRow || r == SecondCarryRow || r == SumCarryRow }

// RowLayout is a row with the marks that surround its digits.
type RowLayout struct {
	Row Row
	// Sign is the operator to the left of the row, if it has one.
	Sign         Operator
	IsUnderlined bool
	// HasPoint is set if a decimal point follows the ones column.
	HasPoint bool
}

// Position is one cell: a row, in the column of 10^Exponent.
type Position struct {
	Row      Row `json:"row"`
	Exponent int `json:"column"`
}

// Cell is a number that the method writes, or a digit of an operand.
type Cell struct {
	Position
	Value int
	// WrittenStep is the 1-based number of the step that writes the cell, or 0 for an operand's digit.
	WrittenStep int
	// CrossedOutStep is the 1-based number of the step that crosses it out, or 0 if none does.
	CrossedOutStep int
	// IsPlaceholder is set for a zero that is appended to an operand after its point.
	IsPlaceholder bool
}

// Action is what a Step does.
type Action int

// The actions, with the meaning of a Step's Terms and Result.
const (
	// PadDecimals writes zeros in the operands' empty decimal places.
	PadDecimals Action = iota
	// AddColumn adds Terms and CarryIn.
	AddColumn
	// Trade adds 10 to Terms[0], and takes 1 from the next column.
	Trade
	// SubtractColumn takes Terms[1], if there is one, from Terms[0], which is the value after trading.
	SubtractColumn
	// MultiplyDigit multiplies Terms and adds CarryIn.
	MultiplyDigit
	// HoldPlace writes the zero that starts the second partial product.
	HoldPlace
	// DivideColumn divides Terms[0], which includes the remainder CarryIn, by Terms[1]. CarryOut is left over.
	DivideColumn
	// SubtractProduct takes Terms[1] from Terms[0] in a long division, and brings down the next digit.
	SubtractProduct
)

// Step is one action of a method.
type Step struct {
	Action Action
	// Position is the cell of the step's result.
	Position
	Terms             []int
	CarryIn, CarryOut int
	// CarryPosition is the cell in which CarryIn, or the traded value of Terms[0], is written.
	CarryPosition Position
	Result        int
}

// Working is a Calculation that has been worked to its end. It holds the key.
type Working struct {
	Calculation
	// MaxExponent and MinExponent are those of the first and last column. They depend on how many digits the operands
	// have, and never on the result.
	MaxExponent, MinExponent int
	// Rows are from top to bottom. Some may have no cell.
	Rows  []RowLayout
	Cells []Cell
	Steps []Step
	// Result is the key: "85", "3.5" or "12 r 3".
	Result   string
	operands []number
}

// Work works c. It returns an error if c has no written method, or exceeds the limits of size.
func (c Calculation) Work() (*Working, error) {
	w := &Working{Calculation: c}
	if err := w.work(); err != nil {
		return nil, fmt.Errorf("written method of %q: %w", c, err)
	}
	return w, nil
}

// MustWork is Work for a calculation that a generator built. It panics on an error, which fails the content tests.
func (c Calculation) MustWork() *Working {
	w, err := c.Work()
	if err != nil {
		panic(err)
	}
	return w
}

func (w *Working) work() error {
	if count := len(w.Operands); count != 2 && (count != maxAddendCount || w.Operator != Plus) {
		return fmt.Errorf("operand count = %d, expected 2, or %d addends", count, maxAddendCount)
	}
	for _, text := range w.Operands {
		operand, err := parseNumber(text)
		if err != nil {
			return err
		}
		w.operands = append(w.operands, operand)
		w.MaxExponent, w.MinExponent = max(w.MaxExponent, operand.maxExponent), min(w.MinExponent, operand.minExponent)
	}
	var err error
	switch w.Operator {
	case Plus:
		w.workAddition()
	case Minus:
		err = w.workSubtraction()
	case Times:
		err = w.workMultiplication()
	case DividedBy:
		err = w.workDivision()
	default:
		err = fmt.Errorf("unknown operator %q", w.Operator)
	}
	if err != nil {
		return err
	}
	if w.CountColumns() > maxColumnCount {
		return fmt.Errorf("column count = %d, expected at most %d", w.CountColumns(), maxColumnCount)
	}
	w.Result = answer.Typeset(answer.FormatScaled(int64(w.ComputeRowUnits(AnswerRow)), -w.MinExponent))
	if remainder := w.FindCell(Position{Row: RemainderRow}); remainder != nil {
		w.Result += " r " + strconv.Itoa(remainder.Value)
	}
	return nil
}

// CountColumns returns the number of place-value columns.
func (w *Working) CountColumns() int { return w.MaxExponent - w.MinExponent + 1 }

// FindCell returns the cell at position, or nil.
func (w *Working) FindCell(position Position) *Cell {
	if index := slices.IndexFunc(w.Cells, func(cell Cell) bool { return cell.Position == position }); index >= 0 {
		return &w.Cells[index]
	}
	return nil
}

// ComputeRowUnits returns the number in row, in units of the last column.
func (w *Working) ComputeRowUnits(row Row) (units int) {
	for exponent := w.MaxExponent; exponent >= w.MinExponent; exponent-- {
		units *= 10
		if cell := w.FindCell(Position{row, exponent}); cell != nil {
			units += cell.Value
		}
	}
	return units
}

// write adds a cell that belongs to the last step, or to the operands if there is no step yet.
func (w *Working) write(row Row, exponent, value int) {
	w.Cells = append(w.Cells, Cell{Position: Position{row, exponent}, Value: value, WrittenStep: len(w.Steps)})
}

// writeNumber writes the digits of n, shift columns to the left of their places.
func (w *Working) writeNumber(row Row, n number, shift int) {
	for exponent := n.maxExponent; exponent >= n.minExponent; exponent-- {
		w.write(row, exponent+shift, n.getDigit(exponent))
	}
}

func (w *Working) writePlaceholder(row Row, exponent int) {
	w.write(row, exponent, 0)
	w.Cells[len(w.Cells)-1].IsPlaceholder = true
}

// alignOperands lays out an addition or subtraction by place value, and pads the operands' decimal places.
func (w *Working) alignOperands() {
	hasPoint := w.MinExponent < 0
	w.Rows = []RowLayout{{Row: SecondCarryRow}, {Row: CarryRow}}
	for index, operand := range w.operands {
		layout := RowLayout{Row: OperandRow + Row(index), HasPoint: hasPoint}
		if index == len(w.operands)-1 {
			layout.Sign, layout.IsUnderlined = w.Operator, true
		}
		w.Rows = append(w.Rows, layout)
		w.writeNumber(layout.Row, operand, 0)
	}
	w.Rows = append(w.Rows, RowLayout{Row: AnswerRow, IsUnderlined: true, HasPoint: hasPoint})
	for index, operand := range w.operands {
		for exponent := operand.minExponent - 1; exponent >= w.MinExponent; exponent-- {
			w.Steps = []Step{{Action: PadDecimals, Position: Position{OperandRow + Row(index), exponent}}}
			w.writePlaceholder(OperandRow+Row(index), exponent)
		}
	}
}
