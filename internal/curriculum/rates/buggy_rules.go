package rates

import "slices"

// The rules that return a float64 take hundredths and return whole units.

// computeInvertedRate is the rule of InvertsRate.
func computeInvertedRate(dividend, divisor int) float64 { return float64(divisor) / float64(dividend) }

// multiplyInsteadOfDividing is the rule of SwapsOperation for a quotient.
func multiplyInsteadOfDividing(dividend, divisor int) float64 {
	return float64(dividend*divisor) / (one * one)
}

// divideInsteadOfMultiplying is the rule of SwapsOperation for a product.
func divideInsteadOfMultiplying(multiplicand, multiplier int) float64 {
	return float64(multiplicand) / float64(multiplier)
}

// scaleTotalAsUnitRate is the rule of TotalAsUnitRate: it multiplies total, which is for several units, by count.
func scaleTotalAsUnitRate(total, count int) int { return total * count / one }

// scaleByAdding is the rule of ratio.ScalesByAdding.
func scaleByAdding(amount, fromCount, toCount int) int { return amount + toCount - fromCount }

// orderByTotal is the rule of ComparesTotals. It returns the names of records, from the largest amount to the smallest.
func orderByTotal(records []rateRecord) []string {
	return sortNamesDescending(records, func(record rateRecord) int { return record.computeAmount(record.count) })
}

// readMinutesAsDecimal is the rule of MinutesAsDecimal: it converts 75 whole minutes to 1.15 hours.
func readMinutesAsDecimal(minuteCount int) int {
	return minuteCount/minutesPerHour*one + minuteCount%minutesPerHour
}

// readDecimalAsMinutes is the inverse of readMinutesAsDecimal: it converts 1.25 hours to 85 whole minutes.
func readDecimalAsMinutes(hourCount int) int { return hourCount/one*minutesPerHour + hourCount%one }

// averageRates is the rule of AveragesRates.
func averageRates(first, second int) int { return (first + second) / 2 }

// readScaleAsMetres is the rule of IgnoresScaleUnits: it returns the metres that it takes 1 cm to stand for at 1:denominator.
func readScaleAsMetres(denominator int) int { return denominator * one }

// computeScaleWithoutConverting is the rule of IgnoresScaleUnits for finding a scale's denominator.
func computeScaleWithoutConverting(realMetres, planCentimetres int) float64 {
	return float64(realMetres) / float64(planCentimetres)
}

// selectLargestDenominator is the rule of LargerNumberLargerPlan.
func selectLargestDenominator(denominators []int) int { return slices.Max(denominators) }
