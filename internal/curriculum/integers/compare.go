package integers

import (
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/condition"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineCompareIntegers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "compare-integers", Name: "Comparing positive and negative numbers", Topic: item.Integers, Year: 6,
		Description:    "Orders numbers on both sides of zero, and knows that −8 is less than −3.",
		Prerequisites:  []item.SkillID{"integers-on-line", "compare-whole"},
		Codes:          generator.ParseCodes("AC9M6N01", "AC9M7N07", "6.NS.C.7"),
		Misconceptions: []item.MisconceptionID{buggyrules.ComparesWithoutSign},
		HomeActivity: "Play with a pack of cards: black cards are positive and red cards are negative. Each turn one over, and " +
			"the higher number wins. Settle any argument by asking which temperature is warmer.",
		GenerateLesson: generator.NewLesson(declareCompareIntegersLesson),
	},
		generator.NewTemplate("sign", "comparing with < and >", generateComparisonOrAnyInteger),
		generator.NewTemplate("extreme", "picking the largest or smallest", generateExtremum).
			WithTrivialCases(hasNonNegativeKey),
		generator.NewTemplate("coldest", "comparing temperatures", generateTemperatureExtremum),
		generator.NewTemplate("order", "putting numbers in order", generateIntegerOrder).WithWeight(2),
	)
}

// sampleIntegers returns count distinct integers in ascending order, at least two of them negative.
func sampleIntegers(g *generator.Sampler, count, maxMagnitude int) []int {
	for {
		numbers := g.SampleDistinct(count, -maxMagnitude, maxMagnitude/2)
		if slices.Sort(numbers); numbers[1] < 0 {
			return numbers
		}
	}
}

func getMaxMagnitude(g *generator.Sampler) int { return g.SelectByLevel(10, 30, 150) }

// newComparisonLine returns the shortest of the number lines for comparison that includes low and high.
func newComparisonLine(low, high int) diagram.JumpLine {
	switch extent := max(-low, 2*high); {
	case extent <= 10:
		return diagram.NewLine(-10, 5, 1).WithLabelStep(5)
	case extent <= 40:
		return diagram.NewLine(-40, 20, 5).WithLabelStep(10)
	}
	return diagram.NewLine(-150, 75, 25).WithLabelStep(75)
}

// describeTrend returns the side of a number line on which the first number in direction lies, and how numbers change
// towards that side.
func describeTrend(direction generator.Direction) (side, comparative string) {
	if direction == generator.SmallestFirst {
		return "left", "smaller"
	}
	return "right", "larger"
}

// explainFirstPosition adds the hint and scaffold that start a comparison on a number line, from the negative number first.
func explainFirstPosition(d *generator.Draft, first string, direction generator.Direction) *generator.Draft {
	distance := strings.TrimPrefix(first, "−")
	side, comparative := describeTrend(direction)
	return d.SetHint("Find each number on a number line, starting with %s. Numbers get %s as you go %s.", first, comparative, side).
		SetChoiceScaffold(generator.ListOptions(distance+" to the left of 0", distance+" to the right of 0"), "Where is %s on a number line?", first)
}

// explainByPosition adds help that marks the ascending numbers texts at positions on line. There are at least three, and
// at least two are negative. So texts[1] is never an extremum, and ComparesWithoutSign always swaps it with texts[0].
func explainByPosition(d *generator.Draft, direction generator.Direction, line diagram.JumpLine, positions []int, texts []string) *generator.Draft {
	last := len(texts) - 1
	marked := line
	for index, position := range positions[:last] {
		marked = marked.MarkAs(position, texts[index], diagram.Primary)
	}
	allMarked := marked.MarkAs(positions[last], texts[last], diagram.Primary)
	explainFirstPosition(d.SetModel(line), texts[1], direction).
		SetFeedback(buggyrules.ComparesWithoutSign, "Look again at %s and %s. The further a number is below zero, the smaller it is.", texts[1], texts[0])
	if direction == generator.LargestFirst {
		return d.AddSolutionLine("Mark each number. Negative numbers go to the {left|right} of 0.").IllustrateLine(allMarked).
			AddSolutionLine("Numbers get {larger|smaller} as you go right, and %s is furthest right.", texts[last]).
			IllustrateLine(marked.MarkAs(positions[last], texts[last], diagram.Highlighted))
	}
	return d.AddSolutionLine("The number furthest below zero is {%s}. It goes furthest left.", texts[0]).
		IllustrateLine(line.MarkAs(positions[0], texts[0], diagram.Highlighted)).
		AddSolutionLine("Mark the others. Numbers get {larger|smaller} as you go right.").IllustrateLine(allMarked)
}

func explainIntegers(d *generator.Draft, direction generator.Direction, ascending []int) *generator.Draft {
	return explainByPosition(d, direction, newComparisonLine(ascending[0], slices.Max(ascending)), ascending, digits.FormatEach(ascending...))
}

// newExtremumQuestion starts a choice of the first of ascending in direction. Its feedback names only the option that
// ComparesWithoutSign chooses.
func newExtremumQuestion(g *generator.Sampler, direction generator.Direction, ascending []int) *generator.Draft {
	chosen := slices.MinFunc(ascending, func(a, b int) int { return int(direction) * (intmath.Abs(a) - intmath.Abs(b)) })
	side, comparative := describeTrend(direction)
	return explainIntegers(g.NewExtremum(direction, digits.FormatEach(ascending...)...), direction, ascending).
		SetFeedback(buggyrules.ComparesWithoutSign, "Check the minus signs. On a number line, %s numbers are further %s. Is any number to the %[2]s of %[3]s?",
			comparative, side, generator.FormatWholeNumber(chosen))
}

func generateComparisonOrAnyInteger(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(3) {
		return generateAnyInteger(g, -g.SampleInt(g.SelectByLevel(3, 11, 11), getMaxMagnitude(g)))
	}
	return generateComparison(g)
}

func generateComparison(g *generator.Sampler) *generator.Draft {
	low := -g.SampleInt(g.SelectByLevel(2, 11, 31), getMaxMagnitude(g))
	return generatePairComparison(g, low, g.SampleInt(low+1, g.SelectByLevel(-low/2, -low/2, -10)))
}

// generateAnyInteger asks for any negative integer on one side of bound, which must be less than −2.
func generateAnyInteger(g *generator.Sampler, bound int) *generator.Draft {
	boundText, direction := generator.FormatWholeNumber(bound), g.Pick(-1, 1)
	prompt, relation, accepted := "Give any integer that is less than %s.", "less", condition.LessThan(boundText)
	if direction > 0 {
		prompt, relation, accepted = "Give any negative integer that is greater than %s.", "greater", condition.Between(boundText, "0")
	}
	example := bound + 2*direction
	exampleText, line := generator.FormatWholeNumber(example), diagram.NewOpenLine(bound-2, bound, bound+2, 0).Mark(bound, 0)
	return g.NewOpen(exampleText, generator.ListConditions(accepted), prompt, boundText).SetFormat(answer.WholeFormat).SetModel(line).
		AddBuggyAnswer(buggyrules.ComparesWithoutSign, generator.FormatWholeNumber(bound-direction)).
		SetFeedback(buggyrules.ComparesWithoutSign, "The further a number is below zero, the smaller it is. Which side of %s is yours on?", boundText).
		SetHint("Find %s on a number line. Which side of it has the numbers that are %s?", boundText, relation).
		SetChoiceScaffold(generator.ListOptions("To the "+describeDirection(direction), "To the "+describeDirection(-direction)),
			"On a number line, where are the numbers that are %s than %s?", relation, boundText).
		AddSolutionLine("Numbers %s than %s are to the %s of it.", relation, boundText, formatDirectionBlank(direction)).IllustrateLine(line.Highlight(bound)).
		AddSolutionLine("Moving 2 to the %s gives one answer: %s.", describeDirection(direction), exampleText).IllustrateLine(line.Jump(bound, example).Highlight(example))
}

// generatePairComparison compares low, which is negative, with the larger number high.
func generatePairComparison(g *generator.Sampler, low, high int) *generator.Draft {
	lowText, highText, line := generator.FormatWholeNumber(low), generator.FormatWholeNumber(high), newComparisonLine(low, high)
	texts, signs := []string{lowText, highText}, "<|>"
	if g.SampleOneIn(2) {
		texts, signs = []string{highText, lowText}, ">|<"
	}
	return explainFirstPosition(g.NewComparison(texts[0], texts[1]).SetModel(line), lowText, generator.SmallestFirst).
		SetFeedback(buggyrules.ComparesWithoutSign, "Check the minus signs. The further a number is below zero, the smaller it is. Where is %s?", lowText).
		AddSolutionLine("%s is %d to the {left|right} of 0.", lowText, -low).IllustrateLine(line.Mark(low)).
		AddSolutionLine("%s is to the {right|left} of %s.", highText, lowText).IllustrateLine(line.Mark(low, high)).
		AddSolutionLine("Further right on the line is larger, so %s {%s} %s.", texts[0], signs, texts[1]).IllustrateLine(line.Mark(low).Highlight(high))
}

func generateExtremum(g *generator.Sampler) *generator.Draft {
	numbers, direction := sampleIntegers(g, 4, getMaxMagnitude(g)), g.SampleDirection()
	d := newExtremumQuestion(g, direction, numbers).RequireDiagnostic()
	return d.AddSolutionLine("So the %s is %s.", direction.Superlative(), d.Key())
}

func generateTemperatureExtremum(g *generator.Sampler) *generator.Draft {
	numbers, direction := sampleIntegers(g, 4, g.SelectByLevel(8, 20, 35)), g.SampleDirection()
	if numbers[3] > 4 {
		return nil
	}
	superlative := "coldest"
	if direction == generator.LargestFirst {
		superlative = "warmest"
	}
	location := g.SelectByLevel("Perisher", "Casey station in Antarctica", "Mawson station in Antarctica")
	d := newExtremumQuestion(g, direction, numbers).
		SetPrompt("These temperatures, in °C, are from %s. Which is the %s?", location, superlative)
	return d.AddSolutionLine("The %s is the %s number: %s.", superlative, direction.Superlative(), d.Key())
}

func generateIntegerOrder(g *generator.Sampler) *generator.Draft {
	numbers, direction := sampleIntegers(g, g.SelectByLevel(3, 4, 5), getMaxMagnitude(g)), g.SampleDirection()
	d := explainIntegers(g.NewNumberOrder(direction, digits.FormatEach(numbers...)...), direction, numbers)
	return d.AddSolutionLine("From the %s: %s.", direction.Superlative(), d.Key())
}

// generateRationalOrder orders decimals, or at the highest level a mix of decimals and fractions.
func generateRationalOrder(g *generator.Sampler) *generator.Draft {
	stepHundredths, direction := g.SelectByLevel(50, 10, 25), g.SampleDirection()
	numbers := sampleIntegers(g, g.SelectByLevel(3, 4, 4), g.SelectByLevel(9, 25, 11))
	if numbers[0]*stepHundredths%100 == 0 {
		return nil
	}
	decimals, texts := make([]string, len(numbers)), make([]string, len(numbers))
	positions := make([]int, len(numbers))
	var conversions []string
	for i, n := range numbers {
		positions[i] = n * stepHundredths
		decimals[i] = generator.FormatDecimal(n*stepHundredths, 2)
		if texts[i] = decimals[i]; g.Level == item.MaxLevel && n*stepHundredths%100 != 0 && g.SampleOneIn(2) {
			texts[i] = generator.FormatMixedNumber(n*stepHundredths, 100)
			conversions = append(conversions, texts[i]+" = "+decimals[i])
		}
	}
	d := g.NewNumberOrder(direction, texts...)
	if len(conversions) > 0 {
		d.AddSolutionLine("Write them all as decimals: %s.", english.FormatList(conversions...))
	}
	line := diagram.NewLine(g.SelectByLevel(-500, -300, -300), 200, g.SelectByLevel(50, 50, 25)).AsDecimals(2).WithLabelStep(100)
	explainByPosition(d, direction, line, positions, texts)
	if index := slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, "/") }); index >= 0 {
		d.SetHint("Write them all as decimals, starting with %s. Then find each on a number line.", texts[index]).
			SetScaffold(decimals[index], "What is %s as a decimal?", texts[index])
	}
	return d.AddSolutionLine("From the %s: %s.", direction.Superlative(), d.Key())
}
