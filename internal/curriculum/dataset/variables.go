package dataset

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// CountVariable is something that is counted for each member of a group, and takes a few small values from Min.
// Subject, Verb and Noun make a phrase, "games had 3 goals". Subject and Noun are as english.Pluralize takes them.
type CountVariable struct {
	Title, Subject, Verb, Noun string
	Min                        int
}

var countVariables = []CountVariable{
	{"Goals in each game", "game", "had", "goal", 0},
	{"Books read in May", "child|children", "read", "book", 0},
	{"Fish caught", "person|people", "caught", "fish|fish", 0},
	{"Shells found", "child|children", "found", "shell", 2},
	{"Peas in each pod", "pod", "held", "pea", 3},
	{"Points in a quiz", "team", "scored", "point", 3},
	{"Flowers on each plant", "plant", "grew", "flower", 1},
	{"Laps of the oval", "child|children", "ran", "lap", 1},
	{"Pins knocked over", "player", "knocked over", "pin", 2},
	{"Eggs in each nest", "nest", "held", "egg", 1},
}

// FormatSubjects returns the plural of v.Subject.
func (v CountVariable) FormatSubjects() string { return english.Pluralize(2, v.Subject) }

// Frequencies is how many members of a group have each value of a variable, from its Min.
type Frequencies struct {
	CountVariable
	Counts []int
}

// SampleFrequencies returns valueCount frequencies of at most maxCount. The first and last are not 0, and one is higher
// than all the others.
func SampleFrequencies(g *generator.Sampler, valueCount, maxCount int) Frequencies {
	counts := SampleValues(g, valueCount, 1, maxCount-1)
	if valueCount > 4 && g.SampleOneIn(2) {
		counts[g.SampleInt(1, valueCount-2)] = 0
	}
	counts[g.SampleInt(0, valueCount-1)] = g.SampleInt(slices.Max(counts)+1, maxCount)
	return Frequencies{SampleCountVariable(g), counts}
}

// SampleCountVariable returns a context for small counts.
func SampleCountVariable(g *generator.Sampler) CountVariable { return g.Pick(countVariables...) }

// ListLevels returns the value that each of Counts is the frequency of.
func (f Frequencies) ListLevels() []int {
	levels := make([]int, len(f.Counts))
	for index := range levels {
		levels[index] = f.Min + index
	}
	return levels
}

// ListValues returns the data in ascending order.
func (f Frequencies) ListValues() []int { return RepeatByCounts(f.ListLevels(), f.Counts) }

// BuildDotPlot returns the dot plot of f.
func (f Frequencies) BuildDotPlot() *diagram.DotPlot {
	return diagram.NewDotPlot(f.Title, f.Min, f.Counts)
}

// Measurement is a variable whose realistic values are from Low to High, in units of 10^−Places.
type Measurement struct {
	// Description completes "The cards show ...".
	Description, Title, Unit string
	Low, High, Places        int
}

var wholeMeasurements = []Measurement{
	{"the minutes that some children take to get to school", "Time to get to school", "minutes", 4, 45, 0},
	{"the points that a basketball team scored in its games", "Basketball scores", "points", 20, 69, 0},
	{"the heights of some seedlings, in centimetres", "Heights of seedlings", "cm", 3, 42, 0},
	{"the runs that a batter scored in each innings", "Runs in each innings", "runs", 2, 58, 0},
	{"the ages of the people in a choir", "Ages in a choir", "years", 18, 67, 0},
	{"how many sit-ups some children did in a minute", "Sit-ups in a minute", "sit-ups", 10, 49, 0},
	{"how many pages some children read last night", "Pages read last night", "pages", 3, 48, 0},
	{"the lengths of some fish, in centimetres", "Lengths of fish", "cm", 15, 59, 0},
	{"how many birds were counted at a lake each day", "Birds at the lake", "birds", 5, 55, 0},
}

var decimalMeasurements = []Measurement{
	{"the lengths of some long jumps, in metres", "Long jumps", "m", 20, 49, 1},
	{"the masses of some puppies, in kilograms", "Masses of puppies", "kg", 12, 58, 1},
	{"the lengths of some bushwalks, in kilometres", "Lengths of bushwalks", "km", 25, 69, 1},
	{"the masses of some pumpkins, in kilograms", "Masses of pumpkins", "kg", 15, 59, 1},
}

// SampleMeasurement returns a context whose values are in tenths if isDecimal is set, and otherwise whole.
func SampleMeasurement(g *generator.Sampler, isDecimal bool) Measurement {
	if isDecimal {
		return g.Pick(decimalMeasurements...)
	}
	return g.Pick(wholeMeasurements...)
}

// Format returns value with m.Places decimal places.
func (m Measurement) Format(value int) string { return generator.FormatFixedPoint(value, m.Places) }

// FormatTenths formats a value that is ten times too large, such as a median, without trailing zeros.
func (m Measurement) FormatTenths(tenths int) string {
	return generator.FormatDecimal(tenths, m.Places+1)
}

// BuildCards returns a card for each of values.
func (m Measurement) BuildCards(values []int) *diagram.DataCards {
	return diagram.NewDataCards(FormatValues(values, m.Places)...)
}

// FormatSubject returns the singular of v.Subject.
func (v CountVariable) FormatSubject() string { return english.Pluralize(1, v.Subject) }

// FormatTitleInSentence returns v.Title without its initial capital.
func (v CountVariable) FormatTitleInSentence() string {
	return strings.ToLower(v.Title[:1]) + v.Title[1:]
}

// FormatNounHeading returns the plural of v.Noun as the heading of a table's column.
func (v CountVariable) FormatNounHeading() string {
	nouns := english.Pluralize(2, v.Noun)
	return english.Capitalize(nouns)
}
