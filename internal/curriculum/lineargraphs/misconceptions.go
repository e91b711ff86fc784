package lineargraphs

import "foothold/internal/curriculum/item"

// Misconceptions about straight lines and their equations.
const (
	InvertsGradient           item.MisconceptionID = "gradient-as-run-over-rise"
	IgnoresGradientSign       item.MisconceptionID = "ignores-sign-of-gradient"
	SwapsGradientAndIntercept item.MisconceptionID = "swaps-gradient-and-intercept"
	NamesLineByParallelAxis   item.MisconceptionID = "names-line-by-parallel-axis"
	ReadsWrongAxis            item.MisconceptionID = "solves-on-wrong-axis"
)

// Misconceptions about graphs of change over time.
const (
	ReadsGraphAsPicture        item.MisconceptionID = "reads-story-graph-as-picture"
	ConfusesHeightAndSteepness item.MisconceptionID = "takes-highest-part-as-fastest"
	ReadsValueAsChange         item.MisconceptionID = "reads-graph-value-as-change"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineInvertsGradient(), defineIgnoresGradientSign(), defineSwapsGradientAndIntercept(), defineNamesLineByParallelAxis(), defineReadsWrongAxis(),
		defineReadsGraphAsPicture(), defineConfusesHeightAndSteepness(), defineReadsValueAsChange(),
	}
}
