package averages

import (
	"slices"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// measure is a summary of a data set, as an option names it.
type measure string

const (
	mean      measure = "Mean"
	median    measure = "Median"
	mode      measure = "Mode"
	dataRange measure = "Range"
)

// dataList is the values of a measurement, in the order shown.
type dataList struct {
	dataset.Measurement
	values []int
}

// sampleUnsortedList returns count different values, which are small at level 1 and may be decimals at the highest level.
func sampleUnsortedList(g *generator.Sampler, count int) dataList {
	measurement := dataset.SampleMeasurement(g, g.Level == 3 && g.SampleOneIn(2))
	high := measurement.High
	if g.Level == 1 {
		high = measurement.Low + 16
	}
	for {
		if values := g.SampleDistinct(count, measurement.Low, high); !slices.IsSorted(values) {
			return dataList{measurement, values}
		}
	}
}

func (l dataList) buildCards() *diagram.DataCards { return l.BuildCards(l.values) }

func (l dataList) sort() dataList { return dataList{l.Measurement, dataset.Sort(l.values)} }

// newQuestion starts a typed question about the cards of l.
func (l dataList) newQuestion(g *generator.Sampler, key, question string) *generator.Draft {
	return g.NewTyped(key, "The cards show %s. %s", l.Description, question).SetDiagram(l.buildCards())
}

// addOtherAverages adds the buggy answers of AveragesConfused.
func (l dataList) addOtherAverages(d *generator.Draft, asked measure, reminder string) *generator.Draft {
	for _, tenths := range listOtherAverageTenths(asked, l.values) {
		d.AddBuggyAnswer(AveragesConfused, l.FormatTenths(tenths))
	}
	return d.SetFeedback(AveragesConfused, "That is a different kind of average. %s", reminder)
}

// hideValue returns the cards of l with a question mark at index.
func (l dataList) hideValue(index int) *diagram.DataCards {
	labels := dataset.FormatValues(l.values, l.Places)
	labels[index] = diagram.Unknown
	return diagram.NewDataCards(labels...)
}

// findMode returns the first of the most frequent of values.
func findMode(values []int) int {
	modeValue, maxCount := values[0], 0
	for _, value := range values {
		if count := len(dataset.FindIndexes(values, value)); count > maxCount {
			modeValue, maxCount = value, count
		}
	}
	return modeValue
}
