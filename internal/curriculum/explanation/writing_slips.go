package explanation

import (
	"iter"
	"math"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/intmath"
)

// The prior odds of each way of miswriting a result.
const (
	swappedDigitsOdds = .003
	missedDigitOdds   = .003
	simplifyingOdds   = .008
	mixedNumberOdds   = .006
	roundedOdds       = .03
	// miscopiedOperandShare scales swappedDigitsOdds for a number of the question.
	miscopiedOperandShare = .5
	// maxRoundedPlaces is the most decimal places that a result is rounded to.
	maxRoundedPlaces = 4
	// maxCancelledFactor is the largest factor that is tried in simplifying a fraction.
	maxCancelledFactor = 12
)

// listWritingSlips yields the ways of miscopying, simplifying or converting result incorrectly.
func listWritingSlips(result buggyrules.Number) iter.Seq[slipVariant] {
	return func(yield func(slipVariant) bool) {
		_ = isSmall(result) && yieldSwappedDigits(result, yield) && yieldMissedDigits(result, yield) &&
			yieldSimplifyingSlips(result, yield) && yieldMixedNumberSlips(result, yield) && yieldRoundings(result, yield)
	}
}

// yieldSwappedDigits yields n with each pair of adjacent digits swapped. It reports whether to continue.
func yieldSwappedDigits(n buggyrules.Number, yield func(slipVariant) bool) bool {
	significand, _ := n.Terms()
	for unit := int64(1); isPositional(n) && unit <= intmath.Abs(significand)/10; unit *= 10 {
		low, high := significand/unit%10, significand/unit/10%10
		swapped := significand + 9*unit*(low-high)
		if low != high && countDigits(swapped) == countDigits(significand) &&
			!yield(slipVariant{cause: swappedDigitsSlip, odds: swappedDigitsOdds, result: buggyrules.NewDecimal(swapped, n.DecimalPlaces())}) {
			return false
		}
	}
	return true
}

// yieldMissedDigits yields n, if it has three digits or more, without each of them. It reports whether to continue.
func yieldMissedDigits(n buggyrules.Number, yield func(slipVariant) bool) bool {
	significand, _ := n.Terms()
	if !isPositional(n) || intmath.Abs(significand) < 100 {
		return true
	}
	for index, unit := 0, int64(1); unit <= intmath.Abs(significand); index, unit = index+1, unit*10 {
		places := n.DecimalPlaces()
		if index < places {
			places--
		}
		shortened := buggyrules.NewDecimal(significand/unit/10*unit+significand%unit, places)
		if !shortened.HasSameValue(n) && !yield(slipVariant{cause: missedDigitSlip, odds: missedDigitOdds, result: shortened}) {
			return false
		}
	}
	return true
}

// yieldSimplifyingSlips yields the fraction n with a common factor cancelled from only one term, or with a neighbouring
// quotient in one. It reports whether to continue.
func yieldSimplifyingSlips(n buggyrules.Number, yield func(slipVariant) bool) bool {
	numerator, denominator := n.Terms()
	for factor := int64(2); isFraction(n) && numerator != 0 && factor <= maxCancelledFactor; factor++ {
		if numerator%factor != 0 || denominator%factor != 0 {
			continue
		}
		top, bottom := numerator/factor, denominator/factor
		for _, terms := range [...][2]int64{{top, denominator}, {numerator, bottom}, {top + 1, bottom}, {top - 1, bottom}, {top, bottom + 1}, {top, bottom - 1}} {
			v := slipVariant{cause: simplifyingSlip, odds: simplifyingOdds, result: buggyrules.NewFraction(terms[0], terms[1])}
			if terms[0] != 0 && terms[1] > 1 && !yield(v) {
				return false
			}
		}
	}
	return true
}

// yieldMixedNumberSlips yields the improper fraction n as a mixed number with a part out by 1, or with its whole and
// numerator swapped. It reports whether to continue.
func yieldMixedNumberSlips(n buggyrules.Number, yield func(slipVariant) bool) bool {
	numerator, denominator := n.Terms()
	if !isFraction(n) || numerator < denominator || numerator%denominator == 0 {
		return true
	}
	whole, remainder := numerator/denominator, numerator%denominator
	for _, parts := range [...][2]int64{{whole + 1, remainder}, {whole - 1, remainder}, {whole, remainder + 1}, {whole, remainder - 1}, {remainder, whole}} {
		v := slipVariant{cause: mixedNumberSlip, odds: mixedNumberOdds, result: buggyrules.NewMixedNumber(parts[0], parts[1], denominator)}
		if parts[1] > 0 && parts[1] < denominator && !v.result.HasSameValue(n) && !yield(v) {
			return false
		}
	}
	return true
}

// yieldRoundings yields n rounded, and truncated, to each number of decimal places that changes it. It reports whether
// to continue.
func yieldRoundings(n buggyrules.Number, yield func(slipVariant) bool) bool {
	numerator, denominator := n.Terms()
	for places := 0; places <= maxRoundedPlaces; places++ {
		scaled := numerator * int64(math.Pow10(places))
		if scaled%denominator == 0 {
			break
		}
		truncated, rounded := scaled/denominator, (2*scaled+sign(scaled)*denominator)/(2*denominator)
		v := slipVariant{cause: roundedSlip, odds: roundedOdds, result: buggyrules.NewDecimal(truncated, places)}
		if isPositional(n) {
			// A decimal that ends gives no reason to round.
			v.odds = missedDigitOdds
		}
		if truncated != 0 && !yield(v) {
			return false
		}
		if v.result = buggyrules.NewDecimal(rounded, places); rounded != truncated && !yield(v) {
			return false
		}
	}
	return true
}
