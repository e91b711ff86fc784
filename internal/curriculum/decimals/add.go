package decimals

import (
	"slices"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/written"
)

func defineAddDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-decimals", Name: "Adding decimals", Topic: item.Decimals, Year: 6,
		Description:    "Adds decimals by lining up their places, even when they have different lengths, as in 5.61 + 2.3.",
		Prerequisites:  []item.SkillID{"hundredths", "add-regroup"},
		Codes:          generator.ParseCodes("AC9M6N04", "5.NBT.B.7", "6.NS.B.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.SeparateNumbers, buggyrules.LinesUpLastDigits, buggyrules.AddsDecimalPlaces},
		GenerateLesson: generator.NewLesson(declareAddDecimalsLesson),
		HomeActivity: "Pick two things from the pantry or fridge with decimal labels, such as 1.25 L and 0.6 L. Guess the total " +
			"to the nearest whole, then add them on paper with the points lined up.",
	},
		generator.NewTemplate("sum", "working out a sum", generatePlainAddition).WithWeight(3),
		generator.NewTemplate("choose", "picking the right total", generatePlainAddition).AsChoice(4),
		generator.NewTemplate("story", "word problems", generateAdditionStory),
	)
}

// sampleOperands returns two operands with the same number of decimal places at level 1, and usually different numbers
// above it.
func sampleOperands(g *generator.Sampler) []number {
	places := g.Shuffle(g.SelectByLevel(
		[]int{1, 1},
		g.Pick([]int{1, 2}, []int{1, 2}, []int{2, 2}),
		g.Pick([]int{0, 2}, []int{1, 2}, []int{1, 3}, []int{2, 3}))...)
	maxWholePart := g.SelectByLevel(4, 9, 30)
	return []number{sampleDecimal(g, 1, maxWholePart, places[0]), sampleDecimal(g, 0, maxWholePart, places[1])}
}

func newAdditionMethod(pair []number) blockmethod.Method {
	a, b := alignPlaces(pair[0], pair[1])
	return blockmethod.NewDecimalMethod(written.Add(pair[0].String(), pair[1].String()), a.places, a.units, b.units)
}

func generatePlainAddition(g *generator.Sampler) *generator.Draft {
	pair := sampleOperands(g)
	d := generateAddition(g, pair)
	if pair[0].places != pair[1].places {
		return d
	}
	return sampleColumnsKind(g, d, newAdditionMethod(pair), 3)
}

func generateAddition(g *generator.Sampler, pair []number) *generator.Draft {
	method := newAdditionMethod(pair)
	d := newBlockQuestion(g, method)
	if pair[0].places == pair[1].places {
		return d
	}
	top, bottom, _ := findFirstSharedColumn(pair)
	return setAlignmentScaffold(setAlignmentHint(d, method, pair), method, pair, "+", top+bottom)
}

// isUnrealisticMeasurement reports whether either operand has more than 2 decimal places or is below 0.2, which does not
// suit a household measurement.
func isUnrealisticMeasurement(pair []number) bool {
	return slices.ContainsFunc(pair, func(n number) bool { return n.places > 2 || n.padTo(2).units < 20 })
}

func generateAdditionStory(g *generator.Sampler) *generator.Draft {
	pair, name := sampleOperands(g), g.SampleName()
	if isUnrealisticMeasurement(pair) {
		return nil
	}
	d := generateAddition(g, pair).ConvertToStory()
	switch g.SampleInt(1, 3) {
	case 1:
		return d.SetPrompt("%s rides %s km on Saturday and %s km on Sunday. How far is that altogether?", name, pair[0], pair[1]).SetUnit("km")
	case 2:
		return d.SetPrompt("One box weighs %s kg and another weighs %s kg. How much do they weigh altogether?", pair[0], pair[1]).SetUnit("kg")
	}
	return d.SetPrompt("%s pours %s L of water on the beans and %s L on the tomatoes. How much is that altogether?", name, pair[0], pair[1]).SetUnit("L")
}
