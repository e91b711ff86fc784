package expressions

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// maxWeightCount is the largest factor that is drawn as that many equal weights.
const maxWeightCount = 6

// formatPan returns the weights of a pan for the binary expression text: one for each addend, one for each of a small
// product's groupCount groups of groupLabel, and otherwise a single one.
func formatPan(text, operator string, groupCount int, groupLabel string) string {
	if operator == "×" && groupCount <= maxWeightCount {
		return strings.Join(slices.Repeat([]string{groupLabel}, groupCount), "|")
	}
	return strings.Replace(text, " + ", "|", 1)
}

// buildBalance returns e on a balance, with unknownLabel in place of the unknown.
func (e equation) buildBalance(unknownLabel string) *diagram.Balance {
	return diagram.NewBalance(
		formatPan(e.left.String(), e.left[1].operator, e.left[0].number, generator.FormatWholeNumber(e.left[2].number)),
		formatPan(e.formatRightSide(unknownLabel), e.getOperator(), e.getKnownOperand(), unknownLabel))
}

// evaluateRight returns the value of the right side with candidate as the unknown. It is not limited to maxResult.
func (e equation) evaluateRight(candidate int) int {
	if e.getOperator() == "×" {
		return candidate * e.getKnownOperand()
	}
	return newBinaryExpression(candidate, e.getOperator(), e.getKnownOperand()).evaluate()
}

// drawAttempt returns the balance with candidate as the unknown, and the value of each side.
func (e equation) drawAttempt(candidate int) diagram.Source {
	return e.buildBalance(generator.FormatWholeNumber(candidate)).
		WithTotals(generator.FormatWholeNumber(e.left.evaluate()), generator.FormatWholeNumber(e.evaluateRight(candidate)))
}
