package measures

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// The misconceptions of measuring. Their functions are in buggy_rules.go.
const (
	AllowsGaps          item.MisconceptionID = "allows-gaps-between-units"
	IgnoresUnitSize     item.MisconceptionID = "counts-units-ignoring-size"
	JudgesByLooks       item.MisconceptionID = "judges-amount-by-looks"
	ReadsFarEnd         item.MisconceptionID = "reads-far-end-of-ruler"
	CountsMarks         item.MisconceptionID = "counts-scale-marks-not-spaces"
	CountsMarksAsOnes   item.MisconceptionID = "counts-scale-marks-as-ones"
	StopsAtNumberedMark item.MisconceptionID = "stops-at-numbered-mark"

	SwapsUnitSizes     item.MisconceptionID = "swaps-small-and-large-units"
	MixesUpAttributes  item.MisconceptionID = "uses-unit-of-other-attribute"
	JoinsUnitDigits    item.MisconceptionID = "joins-mixed-unit-digits"
	ConvertsByHundred  item.MisconceptionID = "converts-every-unit-by-hundred"
	ConvertsBackwards  item.MisconceptionID = "converts-units-backwards"
	IgnoresMetricUnits item.MisconceptionID = "ignores-metric-units"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listMeasuringMisconceptions(), listMetricMisconceptions())
}
