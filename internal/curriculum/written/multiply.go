package written

import "errors"

func (w *Working) workMultiplication() error {
	multiplicand, multiplier := w.operands[0], w.operands[1]
	if multiplier.minExponent < 0 || multiplier.maxExponent > 1 || multiplier.getDigit(0) == 0 || multiplicand.countUnits(minExponent) == 0 {
		return errors.New("expected a multiplicand above 0, and a whole multiplier below 100 that does not end in 0")
	}
	hasPoint := w.MinExponent < 0
	w.MaxExponent = multiplicand.maxExponent + multiplier.maxExponent + 1
	w.Rows = []RowLayout{{Row: SecondCarryRow}, {Row: CarryRow}, {Row: OperandRow, HasPoint: hasPoint}, {Row: OperandRow + 1, Sign: Times, IsUnderlined: true}}
	w.writeNumber(OperandRow, multiplicand, 0)
	w.writeNumber(OperandRow+1, multiplier, w.MinExponent)
	switch {
	case !w.IsLong():
		w.multiplyByDigit(0, AnswerRow, CarryRow)
	case hasPoint:
		return errors.New("a long multiplication requires a whole multiplicand")
	default:
		w.addPartialProducts()
	}
	w.Rows = append(w.Rows, RowLayout{Row: AnswerRow, IsUnderlined: true, HasPoint: hasPoint})
	return nil
}

func (w *Working) addPartialProducts() {
	w.Rows = append(w.Rows, RowLayout{Row: SumCarryRow}, RowLayout{Row: PartialRow}, RowLayout{Row: PartialRow + 1, Sign: Plus, IsUnderlined: true})
	w.multiplyByDigit(0, PartialRow, CarryRow)
	w.Steps = append(w.Steps, Step{Action: HoldPlace, Position: Position{PartialRow + 1, 0}})
	w.write(PartialRow+1, 0, 0)
	// The first row's carries are crossed out, so that they are not added again.
	for index := range w.Cells {
		if w.Cells[index].Row == CarryRow {
			w.Cells[index].CrossedOutStep = len(w.Steps)
		}
	}
	w.multiplyByDigit(1, PartialRow+1, SecondCarryRow)
	w.addColumns([]number{newWholeNumber(w.ComputeRowUnits(PartialRow)), newWholeNumber(w.ComputeRowUnits(PartialRow + 1))}, SumCarryRow)
}

// multiplyByDigit writes in row the product of the multiplicand and the multiplier's digit at 10^multiplierExponent.
func (w *Working) multiplyByDigit(multiplierExponent int, row, carryRow Row) {
	multiplicand, digit, carry := w.operands[0], w.operands[1].getDigit(multiplierExponent), 0
	for exponent := multiplicand.minExponent; exponent <= multiplicand.maxExponent; exponent++ {
		carry = w.writeAndCarry(Step{
			Action: MultiplyDigit, Position: Position{row, exponent + multiplierExponent}, CarryPosition: Position{carryRow, exponent},
			Terms: []int{multiplicand.getDigit(exponent), digit}, CarryIn: carry, Result: multiplicand.getDigit(exponent)*digit + carry,
		}, exponent == multiplicand.maxExponent)
	}
}
