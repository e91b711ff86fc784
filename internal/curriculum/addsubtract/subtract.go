package addsubtract

import (
	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineSubtractRegroup() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "subtract-regroup", Name: "Subtracting with trading", Topic: item.AddSubtract, Year: 3,
		Description:    "Subtracts two- and three-digit numbers, trading a ten or a hundred when there are not enough.",
		Prerequisites:  []item.SkillID{"add-regroup"},
		Codes:          generator.ParseCodes("AC9M3N03", "3.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.SmallerFromLarger, buggyrules.BorrowsWithoutReducing, buggyrules.BorrowsAcrossZero, buggyrules.ZeroInsteadOfTrade},
		HomeActivity: "Give your child $52 as five paper tens and two ones, and ask to be paid $27. They must trade a ten at " +
			"your bank first. Count what is left, then write the same steps in columns.",
		GenerateLesson: generator.NewLesson(declareSubtractRegroupLesson),
	},
		generator.NewTemplate("sum", "working out a subtraction with trading", smallColumnSizes.generateSubtraction).WithWeight(3),
		generator.NewTemplate("choose", "picking the right answer", smallColumnSizes.generateSubtraction).AsChoice(4),
		generator.NewTemplate("how-many-more", "finding how much more", smallColumnSizes.generateHowManyMore),
		generator.NewTemplate("across-zero", "trading across a zero", smallColumnSizes.generateAcrossZero).AtLevels(3).WithWeight(2),
	)
}

func defineSubtractLarge() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "subtract-large", Name: "Subtracting larger numbers", Topic: item.AddSubtract, Year: 4,
		Description:    "Subtracts numbers in the thousands, including from numbers with zeros such as 5003.",
		Prerequisites:  []item.SkillID{"subtract-regroup", "add-large"},
		Codes:          generator.ParseCodes("AC9M4N06", "4.NBT.B.4"),
		Misconceptions: []item.MisconceptionID{buggyrules.SmallerFromLarger, buggyrules.BorrowsWithoutReducing, buggyrules.BorrowsAcrossZero},
		HomeActivity: "Work out how old people in your family were in the year 2000, or how long before it a landmark was built. " +
			"Talk through each trade, then check by adding the answer back on.",
		GenerateLesson: generator.NewLesson(declareSubtractLargeLesson),
	},
		generator.NewTemplate("sum", "working out a subtraction", largeColumnSizes.generateSubtraction).WithWeight(3),
		generator.NewTemplate("how-many-more", "finding how much more", largeColumnSizes.generateHowManyMore),
		generator.NewTemplate("across-zero", "trading across zeros", largeColumnSizes.generateAcrossZero).AtLevels(2, 3).WithWeight(2),
	)
}

// listRegroupedPowers returns the powers of ten of the columns that need regrouping in a − b.
func listRegroupedPowers(a, b int) []int {
	var powers []int
	for power := range digits.Count(a) {
		if modulus := generator.Pow10(power + 1); a%modulus < b%modulus {
			powers = append(powers, power)
		}
	}
	return powers
}

// allowsSubtraction reports whether a − b is at least 10, and regroups as many columns as the level requires.
func (sizes columnSizes) allowsSubtraction(g *generator.Sampler, a, b int) bool {
	return a-b >= 10 && sizes[g.Level-1].allowsRegroupCount(len(listRegroupedPowers(a, b)))
}

func (sizes columnSizes) sampleSubtractionOperands(g *generator.Sampler) (a, b int) {
	for {
		if a, b = sizes.sampleOperands(g); sizes.allowsSubtraction(g, a, b) {
			return a, b
		}
	}
}

func (sizes columnSizes) generateSubtraction(g *generator.Sampler) *generator.Draft {
	a, b := sizes.sampleSubtractionOperands(g)
	return generateColumnSubtraction(g, a, b)
}

func generateColumnSubtraction(g *generator.Sampler, a, b int) *generator.Draft {
	method := blockmethod.NewSubtraction(a, b)
	return setTradingFeedback(method.NewQuestion(g), a, b).ConvertToColumns(method.Calculation)
}

// generateHowManyMore is typed, because choosing to subtract is part of the question.
func (sizes columnSizes) generateHowManyMore(g *generator.Sampler) *generator.Draft {
	a, b := sizes.sampleSubtractionOperands(g)
	method, larger, smaller := blockmethod.NewSubtraction(a, b), generator.FormatWholeNumber(a), generator.FormatWholeNumber(b)
	prompt := g.Pick("How much more is %s than %s?", "What is the difference between %s and %s?")
	d := g.NewTyped(method.Result, prompt, larger, smaller).ApplyBuggyRules(method.Calculation.String()).
		AddSolutionLine("Subtract to find the difference: %s.", method.Calculation).IllustrateLine(diagram.NewColumns(method.Calculation)).
		ExplainWrittenMethod(method.Calculation)
	return setTradingFeedback(method.AddBlocks(g, d), a, b).SetModel(blockmethod.NewBlocks(a, a, b).WithLabels(larger, smaller)).
		SetHint("Work out %s in columns. There are not enough %s, so you will need to trade.", method.Calculation, digits.FormatColumnName(listRegroupedPowers(a, b)[0]))
}

func (sizes columnSizes) generateAcrossZero(g *generator.Sampler) *generator.Draft {
	a, b := sizes.sampleOperands(g)
	a -= a%generator.Pow10(g.SampleInt(2, digits.Count(a)-1)) - a%10
	if a%10 >= b%10 || !sizes.allowsSubtraction(g, a, b) {
		return nil
	}
	return generateColumnSubtraction(g, a, b)
}

func setTradingFeedback(d *generator.Draft, a, b int) *generator.Draft {
	power := listRegroupedPowers(a, b)[0]
	column, minuend := digits.FormatColumnName(power), generator.FormatWholeNumber(a)
	return d.SetFeedback(buggyrules.SmallerFromLarger, "There are not enough %s to take away %s, and the digits cannot swap. Trade first.",
		column, formatPlaceCount(digits.At(b, power), power)).
		SetFeedback(buggyrules.BorrowsWithoutReducing, "Each trade leaves one less in the column that it came from. Check every column of %s that you traded from.", minuend).
		SetFeedback(buggyrules.BorrowsAcrossZero, "A zero in %s has nothing to trade. Trade into its place first, then out of it.", minuend)
}
