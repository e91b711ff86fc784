package measures

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// everydaySize is a measurement that a pupil can picture. description follows "the".
type everydaySize struct {
	description string
	amount      int
	unit        metricUnit
}

// everydayPairs are the units of Year 3.
var everydayPairs = []unitPair{metresAndCentimetres, kilogramsAndGrams, litresAndMillilitres}

func findEverydayPair(u metricUnit) int {
	return slices.IndexFunc(everydayPairs, func(pair unitPair) bool { return pair.large.attribute == u.attribute })
}

// sizesByLevel starts with small amounts of each unit. Later amounts are larger, or further from a benchmark.
var sizesByLevel = [item.MaxLevel][]everydaySize{
	{
		{"length of a crayon", 9, centimetre}, {"length of a house key", 5, centimetre}, {"height of a door", 2, metre}, {"length of a car", 4, metre},
		{"mass of a grape", 5, gram}, {"mass of a pencil", 6, gram}, {"mass of a cat", 4, kilogram}, {"mass of a brick", 3, kilogram},
		{"capacity of a teaspoon", 5, millilitre}, {"capacity of a kettle", 2, litre}, {"capacity of a bucket", 9, litre}, {"capacity of a bottle cap", 7, millilitre},
	},
	{
		{"length of a toothbrush", 18, centimetre}, {"length of a shoe", 22, centimetre}, {"length of a bus", 12, metre}, {"width of a classroom", 8, metre},
		{"mass of an egg", 60, gram}, {"mass of a slice of bread", 35, gram}, {"mass of a bike", 12, kilogram}, {"mass of a full school bag", 4, kilogram},
		{"capacity of an egg cup", 45, millilitre}, {"capacity of a tablespoon", 20, millilitre}, {"capacity of a kitchen sink", 25, litre}, {"capacity of a watering can", 8, litre},
	},
	{
		{"height of a desk", 70, centimetre}, {"height of a fridge", 170, centimetre}, {"length of a netball court", 30, metre}, {"length of an Olympic pool", 50, metre},
		{"mass of an apple", 150, gram}, {"mass of a soccer ball", 400, gram}, {"mass of a grown-up", 70, kilogram}, {"mass of a horse", 500, kilogram},
		{"capacity of a mug", 300, millilitre}, {"capacity of a juice box", 200, millilitre}, {"capacity of a bath", 200, litre}, {"capacity of a wheelie bin", 240, litre},
	},
}

// extremeSizes need the units of Year 5, or are easily confused with them.
var extremeSizes = [item.MaxLevel][]everydaySize{
	{
		{"length of an ant", 5, millimetre}, {"distance from Sydney to Canberra", 290, kilometre}, {"mass of an elephant", 5, tonne},
		{"height of a flagpole", 9, metre}, {"capacity of a medicine cup", 30, millilitre}, {"mass of a watermelon", 7, kilogram},
	},
	{
		{"thickness of a coin", 2, millimetre}, {"length of a marathon", 42, kilometre}, {"mass of a school bus", 11, tonne},
		{"width of a laptop", 32, centimetre}, {"capacity of a car's fuel tank", 55, litre}, {"mass of a tennis ball", 58, gram},
	},
	{
		{"width of a sheet of paper", 210, millimetre}, {"length of the Murray River", 2500, kilometre}, {"mass of a blue whale", 140, tonne}, {"height of Uluru", 348, metre},
		{"capacity of a backyard pool", 40, kilolitre}, {"mass of a grain of rice", 25, milligram}, {"mass of a loaf of bread", 700, gram}, {"capacity of a rainwater tank", 5000, litre},
	},
}

// buildBenchmarkTable gives a benchmark for each of units.
func buildBenchmarkTable(units ...metricUnit) *diagram.Table {
	table := diagram.NewTable("Unit|About the same as")
	for _, u := range units {
		table = table.AddRow("1 %s|%s", u.name, u.benchmark)
	}
	return table
}

// explainUnit adds solution lines that rule out rejected, which is one of units, and then state s.
func (s everydaySize) explainUnit(d *generator.Draft, units []metricUnit, rejected metricUnit, key string) *generator.Draft {
	rejectedIndex, keyIndex := slices.Index(units, rejected), slices.Index(units, s.unit)
	verdicts, table := orderOptions(rejectedIndex > keyIndex, "too much", "too little"), buildBenchmarkTable(units...)
	crossedOut := table.WithRowTone(rejectedIndex+1, diagram.Removed)
	return d.SetChoiceScaffold(verdicts, "1 %s is about %s. Would %d %s be too much or too little?", rejected.name, rejected.benchmark, s.amount, rejected).
		AddSolutionLine("1 %s is about %s. %d %s would be %s.", rejected.name, rejected.benchmark, s.amount, rejected, formatChoiceBlank(verdicts)).IllustrateLine(crossedOut).
		AddSolutionLine("The %s is about %s.", s.description, key).IllustrateLine(crossedOut.WithRowTone(keyIndex+1, diagram.Highlighted))
}
