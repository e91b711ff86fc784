package patterns

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/intmath"
)

// computeUnitStep is the step that ContinuesByOnes uses in place of step.
func computeUnitStep(step int) int { return selectBySign(step, 1, -1) }

// computeUpwardStep is the step that AlwaysGoesUp uses in place of step.
func computeUpwardStep(step int) int { return intmath.Abs(step) }

// computeStepFromFirstTerm is the step that FirstTermAsStep gives.
func computeStepFromFirstTerm(s sequence) int { return s.first }

// computeScaledFirstTerm is the term at position that ScalesFirstTerm gives.
func computeScaledFirstTerm(s sequence, position int) int { return s.first * position }

// computeTermWithoutConstant is the term at position that OmitsConstant gives.
func computeTermWithoutConstant(s sequence, position int) int { return s.step * position }

// computeTermWithExtraStep is the term at position that AddsStepForEveryTerm gives.
func computeTermWithExtraStep(s sequence, position int) int { return s.first + s.step*position }

// computePositionPlusStep is the term at position that StepAsRule gives.
func computePositionPlusStep(s sequence, position int) int { return position + s.step }

// fitConstantToOnePair is the constant that RuleFromOnePair adds after multiplier, to fit only r.
func fitConstantToOnePair(r machineRun, multiplier int) int { return r.output - multiplier*r.input }

// runOutputForwards is how RunsOutputForwards seeks the input of r.
func runOutputForwards(r machineRun) machineRun { return r.run(r.output) }

// undoFirstStepFirst is how UndoesFirstStepFirst seeks the input of r.
func undoFirstStepFirst(r machineRun) machineRun {
	return machine{r.machine[0].invert(), r.machine[1].invert()}.run(r.output)
}

// formatReversedSubtraction is the false fact that SubtractsInAnyOrder accepts.
func formatReversedSubtraction(f factFamily) string {
	return fmt.Sprintf("%d − %d = %d", f.first, f.whole, f.second)
}

// compensateWrongWay is what CompensatesWrongWay gives when the key is number + change.
func compensateWrongWay(number, change int) int { return number - change }

// followSign is what addsubtract.FollowsTheSign gives for the visible numbers a and b. sign is plus or minus.
func followSign(sign operator, a, b int) int {
	if sign == plus {
		return a + b
	}
	return intmath.Abs(a - b)
}

// computeLeftSide is what expressions.AnswerComesNext gives: the sum of the signed terms before the equals sign.
func computeLeftSide(terms ...int) (sum int) {
	for _, term := range terms {
		sum += term
	}
	return sum
}

// addDecimalPartsSeparately is the sum of the decimals a and b that buggyrules.SeparateNumbers gives: 0.8 + 0.3 is 0.11.
func addDecimalPartsSeparately(a, b string) string {
	var wholeSum, decimalSum, width int
	for _, number := range []string{a, b} {
		wholeDigits, decimalDigits, _ := strings.Cut(number, ".")
		// Atoi returns 0 for the empty decimalDigits of a whole number.
		whole, _ := strconv.Atoi(wholeDigits)
		decimal, _ := strconv.Atoi(decimalDigits)
		wholeSum, decimalSum, width = wholeSum+whole, decimalSum+decimal, max(width, len(decimalDigits))
	}
	return fmt.Sprintf("%d.%0*d", wholeSum, width, decimalSum)
}
