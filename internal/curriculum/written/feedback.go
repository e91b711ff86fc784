package written

import (
	"strconv"

	"foothold/internal/english"
)

// explainStep returns the feedback for step, whose cell at position is incorrect.
func (i inspector) explainStep(stepIndex int, step Step, position Position) Mistake {
	isPartialProduct := step.Row >= PartialRow
	switch {
	case step.Action == DivideColumn:
		return i.explainQuotientDigit(stepIndex, step)
	case isPartialProduct && i.readRow(step.Row) == noValue:
		return newMistake(position, "One row is still empty. It is for %s.", i.FormatPartialProduct(step.Row))
	case step.Action == HoldPlace, step.Row == PartialRow+1 && 10*i.readRow(step.Row) == i.ComputeRowUnits(step.Row) && i.entries[Position{step.Row, 0}] != "":
		return newMistake(Position{step.Row, 0}, "The second row is %s, so it counts tens. What holds its ones place?", i.FormatPartialProduct(step.Row))
	case position != step.Position:
		return newMistake(position, "The %s make 10 or more. Check what that puts in the %s.", FormatColumnName(step.Exponent), FormatColumnName(position.Exponent))
	case i.entries[position] == "":
		return newMistake(position, "The %s box is still empty. Work out that column next.", FormatColumnName(position.Exponent))
	case step.Action == SubtractColumn:
		return i.explainDifferenceDigit(step)
	}
	mistake := i.explainCarriedDigit(step)
	if isPartialProduct {
		mistake.FeedbackText = "Look at the row for " + i.FormatPartialProduct(step.Row) + ". " + mistake.FeedbackText
	} else if i.IsLong() {
		mistake.FeedbackText = "Both rows are right, so check the adding. " + mistake.FeedbackText
	}
	return mistake
}

// explainCarriedDigit explains an incorrect digit of a sum or a product.
func (i inspector) explainCarriedDigit(step Step) Mistake {
	actual, actualCarry := i.readCell(step.Position), i.readCell(step.CarryPosition)
	column, fact := FormatColumnName(step.Exponent), step.FormatTerms(Plus)
	if step.Action == MultiplyDigit {
		fact = step.FormatTerms(Times)
	}
	isCarryOmitted := step.CarryIn > 0 && actual == (step.Result-step.CarryIn)%10
	switch {
	case step.CarryOut > 0 && actual == step.Result:
		return newMistake(step.Position, "The %s box holds just one digit. Write the last digit, and carry the other.", column)
	case actualCarry != noValue && actualCarry != step.CarryIn && step.CarryIn == 0:
		return newMistake(step.Position, "Check the carry in the %s. Did the column before it make 10 or more?", column)
	case actualCarry != noValue && actualCarry != step.CarryIn:
		return newMistake(step.Position, "Check the number that you carried into the %s. What did the %s make?", column, FormatColumnName(step.Exponent-1))
	case isCarryOmitted && actualCarry != noValue:
		return newMistake(step.Position, "Your carry is right. Did you add it in with the %s?", column)
	case isCarryOmitted:
		return newMistake(step.Position, "The %s made 10 or more. Did you add the carry to the %s?", FormatColumnName(step.Exponent-1), column)
	case step.Action == MultiplyDigit && step.CarryIn > 0 && actual == (step.Terms[0]+step.CarryIn)*step.Terms[1]%10:
		return newMistake(step.Position, "Check the %s. Work out %s first, and add the carry after that.", column, fact)
	case step.Result >= 10 && actual == step.Result/10:
		return newMistake(step.Position, "The %s make a two-digit number. Which of its digits stays in the %[1]s?", column)
	case step.Action == AddColumn && len(step.Terms) == 1:
		return newMistake(step.Position, "Check the %s. Is there a carry to add?", column)
	case step.CarryIn > 0:
		return newMistake(step.Position, "Check the %s. What is %s, plus the carry?", column, fact)
	default:
		return newMistake(step.Position, "Check the %s. What is %s?", column, fact)
	}
}

func (i inspector) explainDifferenceDigit(step Step) Mistake {
	actual, actualTrade := i.readCell(step.Position), i.readCell(step.CarryPosition)
	original, traded, subtrahend := i.operands[0].getDigit(step.Exponent), step.Terms[0], i.operands[1].getDigit(step.Exponent)
	column, hasReceived, isReduced := FormatColumnName(step.Exponent), traded >= 10, traded%10 != original
	// A pupil may write only the small 1 of a received ten, or only the reduced digit.
	isTradeCorrect := actualTrade == traded || hasReceived && (actualTrade == 1 || actualTrade == traded-10)
	isSwapped := hasReceived && (actual == 0 || actual == subtrahend-original || actual == subtrahend-traded%10)
	switch {
	case actualTrade == traded:
		// The trade is correct, so the fact is not.
	case isReduced && original == 0:
		return newMistake(step.Position, "There were no %s to trade, so trade into the %[1]s first. After one is traded on, how many are left?", column)
	case isReduced && actual == (original+10-subtrahend)%10:
		return newMistake(step.Position, "One of the %s had to be traded for 10 %s. How many %[1]s does that leave?", column, FormatColumnName(step.Exponent-1))
	case isSwapped:
		return newMistake(step.Position, "There are not enough %s to take away %d, and the digits cannot swap. Trade 1 %s first.",
			column, subtrahend, english.FormatPlaceName(step.Exponent+1))
	case actualTrade != noValue && traded == original:
		return newMistake(step.Position, "Look at the %s. Did that column need a trade?", column)
	case actualTrade != noValue && !isTradeCorrect:
		return newMistake(step.Position, "Check your trading. How many %s are there after it?", column)
	}
	if len(step.Terms) == 1 {
		return newMistake(step.Position, "Check the %s. Nothing is taken away there, so how many are left?", column)
	}
	return newMistake(step.Position, "Check the %s. What is %s?", column, step.FormatTerms(Minus))
}

func (i inspector) explainQuotientDigit(stepIndex int, step Step) Mistake {
	if mistake, found := i.findLongDivisionMistake(stepIndex - 1); found {
		return mistake
	}
	actual, actualCarry := i.readCell(step.Position), i.readCell(step.CarryPosition)
	column, partialDividend, divisor := FormatColumnName(step.Exponent), step.Terms[0], step.Terms[1]
	switch {
	case actualCarry != noValue && actualCarry != step.CarryIn:
		return newMistake(step.Position, "Check the number that you traded into the %s. How many %s were left over?", column, FormatColumnName(step.Exponent+1))
	case step.Result == 0:
		return newMistake(step.Position, "Look at the %s. That place needs its own digit, even if there are too few to share among %d.", column, divisor)
	case actual == noValue:
		return newMistake(step.Position, "The %s box is still empty. How many %ds are in %d?", column, divisor, partialDividend)
	case !i.IsLong() && step.CarryIn > 0 && actual == partialDividend%10/divisor:
		return newMistake(step.Position, "The %s did not share out evenly. Did you trade what was left into the %s?", FormatColumnName(step.Exponent+1), column)
	case actual > step.Result:
		return newMistake(step.Position, "Check the %s. Is %d × %d more than %d?", column, actual, divisor, partialDividend)
	default:
		return newMistake(step.Position, "Check the %s. Could more %ds fit into %d?", column, divisor, partialDividend)
	}
}

// findLongDivisionMistake checks the two optional rows of the step at stepIndex, if it is a SubtractProduct.
func (i inspector) findLongDivisionMistake(stepIndex int) (Mistake, bool) {
	if stepIndex < 0 || i.Steps[stepIndex].Action != SubtractProduct {
		return Mistake{}, false
	}
	step, quotientStep := i.Steps[stepIndex], i.Steps[stepIndex-1]
	product, broughtDown := Position{step.Row - 1, step.Exponent}, Position{step.Row, step.Exponent - 1}
	if actual := i.readRow(product.Row); actual != noValue && actual != step.Terms[1] {
		return newMistake(product, "Check the number that you took away. What is %d × %d?", quotientStep.Result, quotientStep.Terms[1]), true
	}
	if actual := parseEntry(i.entries.joinCells(step.Row, i.MaxExponent, step.Exponent)); actual != noValue && actual != step.Result {
		return newMistake(step.Position, "Check the subtraction. What is %s?", step.FormatTerms(Minus)), true
	}
	if text := i.entries[broughtDown]; text != "" && text != strconv.Itoa(i.operands[0].getDigit(broughtDown.Exponent)) {
		return newMistake(broughtDown, "Check the digit that you brought down. Which digit of %s is next?", i.Operands[0]), true
	}
	return Mistake{}, false
}

func (i inspector) explainRemainder(position Position) Mistake {
	if mistake, found := i.findLongDivisionMistake(len(i.Steps) - 1); found {
		return mistake
	}
	lastStep := i.Steps[len(i.Steps)-1]
	return newMistake(position, "The digits before the r are right. How many of the last %d are left over?", lastStep.Terms[0])
}
