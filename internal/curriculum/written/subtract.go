package written

import "errors"

func (w *Working) workSubtraction() error {
	minuend, subtrahend := w.operands[0], w.operands[1]
	difference := minuend.countUnits(w.MinExponent) - subtrahend.countUnits(w.MinExponent)
	if difference < 0 {
		return errors.New("the subtrahend exceeds the minuend")
	}
	w.alignOperands()
	// The difference has no leading zeros, except one before its point.
	firstDigitExponent := max(0, newWholeNumber(difference).maxExponent+w.MinExponent)
	for exponent := w.MinExponent; exponent <= minuend.maxExponent; exponent++ {
		if w.getMinuendCell(exponent).Value < subtrahend.getDigit(exponent) {
			w.tradeInto(exponent)
		}
		step := Step{
			Action: SubtractColumn, Position: Position{AnswerRow, exponent}, CarryPosition: Position{CarryRow, exponent},
			Terms: []int{w.getMinuendCell(exponent).Value},
		}
		step.Result = step.Terms[0] - subtrahend.getDigit(exponent)
		if exponent <= subtrahend.maxExponent {
			step.Terms = append(step.Terms, subtrahend.getDigit(exponent))
		} else if exponent > firstDigitExponent {
			break
		}
		w.Steps = append(w.Steps, step)
		if exponent <= firstDigitExponent {
			w.write(AnswerRow, exponent, step.Result)
		}
	}
	return nil
}

// getMinuendCell returns the cell with the current value of the minuend's column.
func (w *Working) getMinuendCell(exponent int) *Cell {
	for _, row := range []Row{SecondCarryRow, CarryRow} {
		if cell := w.FindCell(Position{row, exponent}); cell != nil {
			return cell
		}
	}
	return w.FindCell(Position{OperandRow, exponent})
}

// tradeInto trades 1 from the next column for 10 in this one. If the next column is 0, it first trades into that.
func (w *Working) tradeInto(exponent int) {
	if w.getMinuendCell(exponent+1).Value == 0 {
		w.tradeInto(exponent + 1)
	}
	value := w.getMinuendCell(exponent).Value
	w.Steps = append(w.Steps, Step{Action: Trade, Position: Position{CarryRow, exponent}, Terms: []int{value}, Result: value + 10})
	w.changeMinuend(exponent+1, -1)
	w.changeMinuend(exponent, 10)
}

// changeMinuend crosses out a column's value, and writes the value plus change above it.
func (w *Working) changeMinuend(exponent, change int) {
	cell, row := w.getMinuendCell(exponent), CarryRow
	if cell.Row == CarryRow {
		row = SecondCarryRow
	}
	cell.CrossedOutStep = len(w.Steps)
	w.write(row, exponent, cell.Value+change)
}
