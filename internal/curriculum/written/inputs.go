package written

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/english"
)

// MaxEntryLength is the most characters that a pupil can enter in one cell. A traded value has two digits.
const MaxEntryLength = 2

// ListInputs returns the cells that a pupil may fill in, in the order of the method. They depend on how many digits
// the operands have, so they reveal neither the length of the key nor which columns regroup.
func (w *Working) ListInputs() []Position {
	switch {
	case w.Operator == Minus:
		return w.listSubtractionInputs()
	case w.Operator == DividedBy:
		return w.listDivisionInputs()
	case w.IsLong():
		return slices.Concat(
			listRowInputs(PartialRow, CarryRow, 0, w.MaxExponent-1, 0),
			[]Position{{PartialRow + 1, 0}}, listRowInputs(PartialRow+1, SecondCarryRow, 0, w.MaxExponent-1, 1),
			[]Position{{AnswerRow, 0}}, listRowInputs(AnswerRow, SumCarryRow, 1, w.MaxExponent-1, 0),
			[]Position{{SumCarryRow, w.MaxExponent}, {AnswerRow, w.MaxExponent}})
	default:
		return listRowInputs(AnswerRow, CarryRow, w.MinExponent, w.MaxExponent, 0)
	}
}

// listRowInputs returns the cells of row from lowExponent to highExponent, shift columns to the left. Each is preceded
// by its carry, except the first, and the one that only receives the overflow of the last column.
func listRowInputs(row, carryRow Row, lowExponent, highExponent, shift int) (inputs []Position) {
	for exponent := lowExponent; exponent <= highExponent; exponent++ {
		if lowExponent < exponent && (exponent < highExponent || carryRow == SumCarryRow) {
			inputs = append(inputs, Position{carryRow, exponent})
		}
		inputs = append(inputs, Position{row, exponent + shift})
	}
	return inputs
}

func (w *Working) listSubtractionInputs() (inputs []Position) {
	for exponent := w.MinExponent; exponent <= w.MaxExponent; exponent++ {
		if exponent < w.MaxExponent {
			inputs = append(inputs, Position{CarryRow, exponent + 1})
		}
		if exponent == w.MinExponent {
			inputs = append(inputs, Position{CarryRow, exponent})
		}
		inputs = append(inputs, Position{AnswerRow, exponent})
	}
	return inputs
}

func (w *Working) listDivisionInputs() (inputs []Position) {
	for exponent := w.MaxExponent; exponent >= w.MinExponent; exponent-- {
		switch isFirstColumn := exponent == w.MaxExponent; {
		case w.IsLong() && isFirstColumn:
			// One digit is always less than the divisor.
		case w.IsLong():
			inputs = append(inputs, w.listLongDivisionInputs(exponent)...)
		case isFirstColumn:
			inputs = append(inputs, Position{AnswerRow, exponent})
		default:
			inputs = append(inputs, Position{CarryRow, exponent}, Position{AnswerRow, exponent})
		}
	}
	if w.Ending == WithRemainder {
		inputs = append(inputs, Position{Row: RemainderRow})
	}
	return inputs
}

// listLongDivisionInputs returns the quotient's cell at exponent, and those of its product, its difference and the
// digit that is brought down.
func (w *Working) listLongDivisionInputs(exponent int) []Position {
	inputs, row := []Position{{AnswerRow, exponent}}, w.getProductRow(exponent)
	for productExponent := exponent; productExponent <= min(exponent+2, w.MaxExponent); productExponent++ {
		inputs = append(inputs, Position{row, productExponent})
	}
	inputs = append(inputs, Position{row + 1, exponent}, Position{row + 1, exponent + 1})
	if exponent > 0 {
		inputs = append(inputs, Position{row + 1, exponent - 1})
	}
	return inputs
}

// FormatRowName returns the name of row for a screen reader: "Answer", "Carry".
func (w *Working) FormatRowName(row Row) string {
	partialIndex := int(row - PartialRow)
	switch {
	case row == AnswerRow:
		return "Answer"
	case row == RemainderRow:
		return "Remainder"
	case row.IsSmall():
		return w.formatCarryRowName(row)
	case row < PartialRow:
		return "Number"
	case w.Operator == Times:
		return "Row for " + w.FormatPartialProduct(row)
	default:
		return fmt.Sprintf("Step %d, %s", partialIndex/2+1, [...]string{"take away", "left over"}[partialIndex%2])
	}
}

func (w *Working) formatCarryRowName(row Row) string {
	switch {
	case w.Operator == Minus:
		return "After trading"
	case w.Operator == DividedBy:
		return "Left over and traded"
	case !w.IsLong():
		return "Carry"
	case row == SumCarryRow:
		return "Carry for adding the rows"
	default:
		return "Carry for " + w.FormatPartialProduct(PartialRow+row-CarryRow)
	}
}

// FormatPartialProduct returns the expression of one of a long multiplication's two rows: "23 × 10".
func (w *Working) FormatPartialProduct(row Row) string {
	multiplier := w.operands[1].getDigit(0)
	if row > PartialRow {
		multiplier = 10 * w.operands[1].getDigit(1)
	}
	return Multiply(w.Operands[0], multiplier).String()
}

// FormatColumnName returns the plural name of the column of 10^exponent: "tens".
func FormatColumnName(exponent int) string { return english.FormatPlaceName(exponent) + "s" }

// AbbreviateColumnName returns the conventional heading of the column of 10^exponent, from thousandths to millions.
func AbbreviateColumnName(exponent int) string {
	return [...]string{"th", "h", "t", "O", "T", "H", "Th", "TTh", "HTh", "M"}[exponent-minExponent]
}

// Entries is the text that a pupil wrote in each cell. A blank cell is absent.
type Entries map[Position]string

// ParseEntries pairs fields with ListInputs. It returns nil unless there is one field for each.
func (w *Working) ParseEntries(fields []string) Entries {
	inputs := w.ListInputs()
	if len(fields) != len(inputs) {
		return nil
	}
	entries := Entries{}
	for index, position := range inputs {
		if text := strings.TrimSpace(fields[index]); text != "" {
			entries[position] = text
		}
	}
	return entries
}

// FormatAnswer returns the number in the answer row of entries, read as on paper: a blank cell adds no digit. It
// returns "" if the row is blank, or has anything but up to MaxEntryLength digits in a cell.
func (w *Working) FormatAnswer(entries Entries) string {
	for position, text := range entries {
		if (position.Row == AnswerRow || position.Row == RemainderRow) && (!isDigits(text) || len(text) > MaxEntryLength) {
			return ""
		}
	}
	whole, decimals := entries.joinCells(AnswerRow, w.MaxExponent, 0), entries.joinCells(AnswerRow, -1, w.MinExponent)
	if whole+decimals == "" {
		return ""
	}
	text := cmp.Or(strings.TrimLeft(whole, "0"), "0")
	if decimals != "" {
		text += "." + decimals
	}
	if remainder := strings.TrimLeft(entries[Position{Row: RemainderRow}], "0"); remainder != "" {
		text += " r " + remainder
	}
	return text
}

// joinCells concatenates the cells of row from highExponent down to lowExponent.
func (e Entries) joinCells(row Row, highExponent, lowExponent int) (text string) {
	for exponent := highExponent; exponent >= lowExponent; exponent-- {
		text += e[Position{row, exponent}]
	}
	return text
}
