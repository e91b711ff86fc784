package written

func (w *Working) workAddition() {
	w.alignOperands()
	w.addColumns(w.operands, CarryRow)
	w.MaxExponent++
}

// addColumns writes the total of addends in AnswerRow, and its carries in carryRow.
func (w *Working) addColumns(addends []number, carryRow Row) {
	lastExponent, carry := 0, 0
	for _, addend := range addends {
		lastExponent = max(lastExponent, addend.maxExponent)
	}
	for exponent := w.MinExponent; exponent <= lastExponent; exponent++ {
		step := Step{Action: AddColumn, Position: Position{AnswerRow, exponent}, CarryIn: carry, CarryPosition: Position{carryRow, exponent}, Result: carry}
		for _, addend := range addends {
			if exponent <= addend.maxExponent {
				step.Terms, step.Result = append(step.Terms, addend.getDigit(exponent)), step.Result+addend.getDigit(exponent)
			}
		}
		carry = w.writeAndCarry(step, exponent == lastExponent)
	}
}

// writeAndCarry adds step, writes the last digit of its Result, and returns the carry. The last column writes its
// whole Result instead.
func (w *Working) writeAndCarry(step Step, isLastColumn bool) (carry int) {
	if !isLastColumn {
		step.CarryOut = step.Result / 10
	}
	w.Steps = append(w.Steps, step)
	w.writeNumber(step.Row, newWholeNumber(step.Result-10*step.CarryOut), step.Exponent)
	if step.CarryOut > 0 {
		w.write(step.CarryPosition.Row, step.CarryPosition.Exponent+1, step.CarryOut)
	}
	return step.CarryOut
}
