package rates

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// Misconceptions about rates and scales.
const (
	InvertsRate            item.MisconceptionID = "divides-rate-in-reverse-order"
	SwapsOperation         item.MisconceptionID = "swaps-rate-operation"
	TotalAsUnitRate        item.MisconceptionID = "total-as-unit-rate"
	ComparesTotals         item.MisconceptionID = "compares-totals-not-rates"
	MinutesAsDecimal       item.MisconceptionID = "minutes-as-decimal-hours"
	AveragesRates          item.MisconceptionID = "averages-two-rates"
	IgnoresScaleUnits      item.MisconceptionID = "scale-ratio-mixes-units"
	LargerNumberLargerPlan item.MisconceptionID = "larger-scale-number-larger-plan"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listRateMisconceptions(), listScaleMisconceptions())
}
