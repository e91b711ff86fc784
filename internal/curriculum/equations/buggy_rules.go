package equations

import (
	"fmt"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/english"
)

// repeatOperation is RepeatsOperation: it applies operation to value again, in place of its inverse.
func repeatOperation(operation algebra.Operation, value int) string {
	if operation.Operator == algebra.DividedBy {
		return generator.FormatSimplestFraction(value, operation.Operand)
	}
	return generator.FormatWholeNumber(operation.Apply(value))
}

// subtractCoefficient is SubtractsCoefficient: 3x = 12 gives 12 − 3.
func subtractCoefficient(coefficient, value int) string {
	return generator.FormatWholeNumber(value - coefficient)
}

// undoFirstOperation is UndoesInWrongOrder. It returns the rule without its first operation, and value with that undone.
func undoFirstOperation(rule algebra.Rule, value int) (algebra.Rule, string) {
	return algebra.Rule{Letter: rule.Letter, Operations: rule.Operations[1:]}, repeatOperation(rule.Operations[0].Invert(), value)
}

// multiplyDividend is DividesInAnyOrder for dividend ÷ □ = quotient, which it solves as □ ÷ dividend = quotient.
func multiplyDividend(dividend, quotient int) int { return dividend * quotient }

// reverseDivision is DividesInAnyOrder for the fact dividend ÷ divisor = quotient.
func reverseDivision(dividend, divisor, quotient int) string {
	return formatFact(divisor, algebra.DividedBy, dividend, quotient)
}

func formatCoefficientFeedback(term generator.Term) string {
	return fmt.Sprintf("%s means %s × %s. Undo a multiplication by dividing, not by subtracting.", term, generator.FormatWholeNumber(term.Coefficient), term.Letters)
}

// listBuggyLines returns what each misconception writes in place of undoing the last operation of e.
func (e ruleEquation) listBuggyLines() []buggyLine {
	last, rest, value := e.getLastOperation(), e.undoLast().rule, e.computeValue()
	lines := []buggyLine{{RepeatsOperation, e.formatLine(rest, repeatOperation(last, value)),
		fmt.Sprintf("%s again does not undo it. Use the opposite operation.", english.Capitalize(last.FormatGerund()))}}
	if len(rest.Operations) == 0 {
		if last.Operator == algebra.Times {
			lines = append(lines, buggyLine{SubtractsCoefficient, e.formatLine(rest, subtractCoefficient(last.Operand, value)),
				formatCoefficientFeedback(generator.NewTerm(last.Operand, rest.Letter))})
		}
		return lines
	}
	remaining, undone := undoFirstOperation(e.rule, value)
	return append(lines,
		buggyLine{ChangesOneSide, e.formatLine(rest, generator.FormatWholeNumber(value)),
			fmt.Sprintf("You undid %s on one side only. Do the same to the %d.", last.FormatGerund(), value)},
		buggyLine{UndoesInWrongOrder, e.formatLine(remaining, undone),
			fmt.Sprintf("Undo the steps in reverse order. %s came last, so undo that first.", english.Capitalize(last.FormatGerund()))})
}

// listBuggyExpansions applies algebra.MultipliesFirstTermOnly and algebra.KeepsSignInBrackets to each side of e.
func (e linearEquation) listBuggyExpansions() []continuation {
	rewrite := func(computeConstant func(side linear) int) linearEquation {
		rewritten := e
		for _, side := range []*linear{&rewritten.left, &rewritten.right} {
			*side = linear{coefficient: side.expand().coefficient, constant: computeConstant(*side)}
		}
		return rewritten
	}
	product := fmt.Sprintf("%s × %s", generator.FormatWholeNumber(e.left.factor), generator.NewTerm(e.left.constant, "").FormatFactor())
	continuations := []continuation{{algebra.MultipliesFirstTermOnly, rewrite(func(side linear) int { return side.constant }),
		fmt.Sprintf("The number outside multiplies everything in the brackets, so work out %s too.", product)}}
	if e.left.factor < 0 {
		continuations = append(continuations, continuation{algebra.KeepsSignInBrackets,
			rewrite(func(side linear) int { return max(side.factor, -side.factor, 1) * side.constant }),
			fmt.Sprintf("The number outside the brackets is negative. Check the sign of %s.", product)})
	}
	return continuations
}

// listBuggyRemovals applies RepeatsOperation and ChangesOneSide to the step that removes removed, which is written as
// term, from the left side of e if isOnLeft, and otherwise from the right.
func (e linearEquation) listBuggyRemovals(removed linear, term generator.Term, isOnLeft bool) []continuation {
	rewrite := func(addedToOtherSide linear) linearEquation {
		o := e.swapSidesIf(!isOnLeft)
		o.left, o.right = o.left.add(removed.negate()), o.right.add(addedToOtherSide)
		return o.swapSidesIf(!isOnLeft)
	}
	operation := "subtract"
	if term.Coefficient < 0 {
		operation = "add"
	}
	return []continuation{
		{RepeatsOperation, rewrite(removed), fmt.Sprintf("To remove the %s, you %s %s. The other side needs that same operation.", term, operation, term.Abs())},
		{ChangesOneSide, rewrite(linear{}), fmt.Sprintf("You removed the %s from one side only. You need to %s %s on the other side too.", term, operation, term.Abs())},
	}
}

// listBuggyDivisions applies SubtractsCoefficient and KeepsInequalitySign to the last step of e, whose letter is on the left.
func (e linearEquation) listBuggyDivisions() (lines []buggyLine) {
	coefficient, value := e.left.coefficient, e.right.constant
	if e.sign == symbolic.Equal {
		return []buggyLine{{SubtractsCoefficient, line{e.letter, e.sign, subtractCoefficient(coefficient, value)}, formatCoefficientFeedback(generator.NewTerm(coefficient, e.letter))}}
	}
	if coefficient < 0 {
		lines = append(lines, buggyLine{KeepsInequalitySign, line{e.letter, e.sign, generator.FormatSimplestFraction(value, coefficient)},
			fmt.Sprintf("Dividing by %s, a negative number, changes which side is greater. Test a number from your answer.", generator.FormatWholeNumber(coefficient))})
	}
	return lines
}

// readSignBackwards is ReadsInequalityBackwards.
func readSignBackwards(sign symbolic.Sign) symbolic.Sign { return sign.Reverse() }
