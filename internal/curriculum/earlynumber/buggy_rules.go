package earlynumber

import (
	"cmp"
	"strconv"
	"strings"

	"foothold/internal/curriculum/digits"
)

// computeReversed is the rule of ReversesDigits, for a number of two digits.
func computeReversed(number int) int { return number%10*10 + number/10 }

// computeBlockCount is the rule of CountsBlocksAsOnes, for the fewest blocks that make number.
func computeBlockCount(number int) int { return number/100 + number/10%10 + number%10 }

// computeNextWithoutTrade is the rule of KeepsTensDigit: step, 1 or -1, changes only the ones digit.
func computeNextWithoutTrade(number, step int) int { return number/10*10 + (number+step)%10 }

// compareLastDigits is the order of ComparesLastDigits.
func compareLastDigits(a, b int) int { return cmp.Compare(a%10, b%10) }

// compareFirstDigits is the order of placevalue.ComparesFirstDigits.
func compareFirstDigits(a, b int) int { return strings.Compare(strconv.Itoa(a), strconv.Itoa(b)) }

// computeUntradedDigit is the rule of IgnoresTrade: it reads the digit at exponent, however number is grouped.
func computeUntradedDigit(number, exponent int) int { return digits.At(number, exponent) }

// formatWithoutZeros is the rule of buggyrules.DropsEmptyPlace.
func formatWithoutZeros(number int) string { return strings.ReplaceAll(strconv.Itoa(number), "0", "") }

// formatAsHeard is the rule of buggyrules.WritesAsHeard: "30047" for 347.
func formatAsHeard(number int) string {
	leadingPart := digits.Expand(number)[0]
	return strconv.Itoa(leadingPart) + strconv.Itoa(number-leadingPart)
}

// computeGapWithStart is the rule of buggyrules.CountsStartNumber for the distance from part up to whole.
func computeGapWithStart(part, whole int) int { return whole - part + 1 }

// computeSumOfShown is the rule of AddsWholeToPart, and of the other misconceptions that add the two numbers shown.
func computeSumOfShown(first, second int) int { return first + second }

// listAddedPartCounts is the rule of HalvingAddsParts: each halving adds one part, or two, to those of the first cut.
func listAddedPartCounts(partCount, halvingCount int) []int {
	if partCount == 1 {
		partCount, halvingCount = 2, halvingCount-1
	}
	return []int{partCount + halvingCount, partCount + 2*halvingCount}
}

// computePieceCount is the rule of CountsCoins.
func computePieceCount(pieces []int) int { return len(pieces) }

// computeFaceTotal is the rule of MixesDollarsAndCents: it adds the numbers of dollars and of cents.
func computeFaceTotal(cents int) int { return cents/100 + cents%100 }

// computeWithoutCentsZero is the rule of DropsZeroInCents: 5 cents are written as .5, which is 50 cents.
func computeWithoutCentsZero(cents int) int {
	if cents%100 >= 10 {
		return cents
	}
	return cents/100*100 + cents%100*10
}
