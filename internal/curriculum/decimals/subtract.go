package decimals

import (
	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/written"
)

func defineSubtractDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "subtract-decimals", Name: "Subtracting decimals", Topic: item.Decimals, Year: 6,
		Description:    "Subtracts decimals by lining up their places and trading, as in 5.3 − 2.75 or 4 − 0.6.",
		Prerequisites:  []item.SkillID{"add-decimals", "subtract-regroup"},
		Codes:          generator.ParseCodes("AC9M6N04", "5.NBT.B.7", "6.NS.B.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.SeparateNumbers, buggyrules.LinesUpLastDigits},
		GenerateLesson: generator.NewLesson(declareSubtractDecimalsLesson),
		HomeActivity: "Measure everyone's height in metres, such as 1.42 m and 1.7 m. Work out the differences on paper, with the " +
			"points lined up. How far is each person from 2 m?",
	},
		generator.NewTemplate("sum", "working out a subtraction", generatePlainSubtraction).WithWeight(3),
		generator.NewTemplate("choose", "picking the right answer", generatePlainSubtraction).AsChoice(4),
		generator.NewTemplate("story", "word problems", generateSubtractionStory),
	)
}

// requiresTrade reports whether any digit of subtrahend exceeds the digit of minuend in the same place.
func requiresTrade(minuend, subtrahend number) bool {
	for place := range max(minuend.places, subtrahend.places) + 1 {
		if subtrahend.digitAt(place) > minuend.digitAt(place) {
			return true
		}
	}
	return false
}

// sampleDescendingOperands returns a minuend and a subtrahend, each below 100. At item.MaxLevel they require a trade.
func sampleDescendingOperands(g *generator.Sampler) []number {
	for {
		if pair := sampleOperands(g); pair[0].wholePart() > pair[1].wholePart() && (g.Level < item.MaxLevel || requiresTrade(pair[0], pair[1])) {
			return pair
		}
	}
}

func newSubtractionMethod(pair []number) blockmethod.Method {
	minuend, _ := alignPlaces(pair[0], pair[1])
	return blockmethod.NewDecimalMethod(written.Subtract(pair[0].String(), pair[1].String()), minuend.places, minuend.units)
}

func generatePlainSubtraction(g *generator.Sampler) *generator.Draft {
	pair := sampleDescendingOperands(g)
	d := generateSubtraction(g, pair)
	if pair[0].places != pair[1].places {
		return d
	}
	return sampleColumnsKind(g, d, newSubtractionMethod(pair), 2)
}

func generateSubtraction(g *generator.Sampler, pair []number) *generator.Draft {
	method := newSubtractionMethod(pair)
	d := newBlockQuestion(g, method)
	if pair[0].places == pair[1].places {
		return d
	}
	// If the minuend is longer, the first column only subtracts 0.
	top, bottom, _ := findFirstSharedColumn(pair)
	if pair[0].places > pair[1].places && top >= bottom {
		return setAlignmentScaffold(setAlignmentHint(d, method, pair), method, pair, "−", top-bottom)
	}
	// The scaffold of method follows a trade, so the hint has to lead to one.
	shorter, longer := sortByPlaceCount(pair)
	return setAlignmentHint(d, method, pair).
		SetHint("Line up the points, and write %s as %s. Work from the right. When a column has too few, trade from the next one that has some.",
			shorter, shorter.padTo(longer.places))
}

func generateSubtractionStory(g *generator.Sampler) *generator.Draft {
	pair, name := sampleDescendingOperands(g), g.SampleName()
	if isUnrealisticMeasurement(pair) {
		return nil
	}
	d := generateSubtraction(g, pair).ConvertToStory()
	switch g.SampleInt(1, 3) {
	case 1:
		return d.SetPrompt("A bike track is %s km long. %s has ridden %s km of it. How far is left?", pair[0], name, pair[1]).SetUnit("km")
	case 2:
		return d.SetPrompt("A rope is %s m long. %s cuts off %s m. How much rope is left?", pair[0], name, pair[1]).SetUnit("m")
	}
	return d.SetPrompt("A bakery has %s kg of flour and uses %s kg. How much flour is left?", pair[0], pair[1]).SetUnit("kg")
}
