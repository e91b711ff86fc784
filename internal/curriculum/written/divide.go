package written

import (
	"errors"
	"fmt"
	"slices"
)

func (w *Working) workDivision() error {
	dividend, divisor := w.operands[0], w.operands[1].countUnits(0)
	if w.Ending == AsDecimal {
		w.MinExponent = minExponent
	}
	if err := w.validateDivision(); err != nil {
		return err
	}
	w.layOutDivision()
	// The leading digits that are less than the divisor are divided together.
	exponent := dividend.maxExponent
	for exponent > 0 && dividend.countUnits(exponent) < divisor {
		exponent--
	}
	remainder, isFinished := dividend.countUnits(exponent+1), false
	for ; !isFinished; exponent-- {
		partialDividend := 10*remainder + dividend.getDigit(exponent)
		step := Step{
			Action: DivideColumn, Position: Position{AnswerRow, exponent}, CarryPosition: Position{CarryRow, exponent},
			Terms: []int{partialDividend, divisor}, CarryIn: remainder, CarryOut: partialDividend % divisor, Result: partialDividend / divisor,
		}
		remainder = step.CarryOut
		isFinished = exponent == w.MinExponent || exponent <= dividend.minExponent && remainder == 0
		w.writeQuotientDigit(step, isFinished)
	}
	if remainder > 0 {
		if w.Ending != WithRemainder {
			return fmt.Errorf("remainder = %d, expected 0 with Ending %q", remainder, w.Ending)
		}
		w.write(RemainderRow, 0, remainder)
	}
	return nil
}

func (w *Working) validateDivision() error {
	dividend, divisor := w.operands[0], w.operands[1]
	columnCount := w.CountColumns()
	if w.Ending == WithRemainder {
		columnCount++
	}
	switch {
	case !slices.Contains([]Ending{Exact, WithRemainder, AsDecimal}, w.Ending):
		return fmt.Errorf("unknown Ending %q", w.Ending)
	case divisor.minExponent < 0 || divisor.maxExponent > 1 || divisor.countUnits(0) < 2:
		return errors.New("expected a whole divisor from 2 to 99")
	case w.MinExponent < 0 && (w.IsLong() || w.Ending == WithRemainder):
		return errors.New("a long division, or one with a remainder, requires whole numbers")
	case w.IsLong() && (dividend.countUnits(0) < divisor.countUnits(0) || dividend.maxExponent > 3):
		return errors.New("a long division requires a dividend from the divisor to 9999")
	case columnCount > maxDivisionColumnCount:
		return fmt.Errorf("column count = %d, expected at most %d in a division", columnCount, maxDivisionColumnCount)
	}
	return nil
}

func (w *Working) layOutDivision() {
	hasPoint := w.MinExponent < 0
	w.Rows = []RowLayout{{Row: AnswerRow, HasPoint: hasPoint}, {Row: OperandRow, HasPoint: hasPoint}}
	w.writeNumber(OperandRow, w.operands[0], 0)
	for exponent := w.MaxExponent - 1; exponent >= 0 && w.IsLong(); exponent-- {
		row := w.getProductRow(exponent)
		w.Rows = append(w.Rows, RowLayout{Row: row, Sign: Minus, IsUnderlined: true}, RowLayout{Row: row + 1})
	}
}

// getProductRow returns the row of a long division in which the quotient's digit at 10^exponent is multiplied by the
// divisor. The next row has the difference.
func (w *Working) getProductRow(exponent int) Row {
	return PartialRow + Row(2*(w.MaxExponent-1-exponent))
}

// writeQuotientDigit adds step, and passes what it leaves over to the next column unless isLastColumn is set.
func (w *Working) writeQuotientDigit(step Step, isLastColumn bool) {
	w.Steps = append(w.Steps, step)
	w.write(AnswerRow, step.Exponent, step.Result)
	nextExponent := step.Exponent - 1
	if w.IsLong() {
		row, product := w.getProductRow(step.Exponent), step.Terms[0]-step.CarryOut
		w.Steps = append(w.Steps, Step{Action: SubtractProduct, Position: Position{row + 1, step.Exponent}, Terms: []int{step.Terms[0], product}, Result: step.CarryOut})
		w.writeNumber(row, newWholeNumber(product), step.Exponent)
		w.writeNumber(row+1, newWholeNumber(step.CarryOut), step.Exponent)
		if !isLastColumn {
			w.write(row+1, nextExponent, w.operands[0].getDigit(nextExponent))
		}
		return
	}
	if !isLastColumn && step.CarryOut > 0 {
		w.write(CarryRow, nextExponent, step.CarryOut)
		if !w.operands[0].hasDigit(nextExponent) {
			w.writePlaceholder(OperandRow, nextExponent)
		}
	}
}
