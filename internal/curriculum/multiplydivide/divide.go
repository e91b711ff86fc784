package multiplydivide

import (
	"strconv"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
	"foothold/internal/english"
)

func defineDivideOneDigit() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "divide-one-digit", Name: "Short division", Topic: item.MultiplyDivide, Year: 5,
		Description:    "Divides a larger number by one digit, a place at a time, trading what is left into the next place.",
		Prerequisites:  []item.SkillID{"division-facts", "multiply-one-digit"},
		Codes:          generator.ParseCodes("AC9M5N07", "AC9M4N06", "4.NBT.B.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.DropsPartialRemainders},
		HomeActivity: "Share $72 in paper tens and ones among 3 toys. Deal the tens first, trade the spare ten for ones, " +
			"and deal those. Write each step as a short division, then try $96 among 4.",
		GenerateLesson: generator.NewLesson(declareDivideOneDigitLesson),
	},
		generator.NewTemplate("quotient", "working out a division", generateShortQuotient).WithWeight(3),
		generator.NewTemplate("missing-factor", "finding a missing factor", generateLongMissingFactor),
	)
}

// sampleQuotient returns a quotient with no 0, and a divisor, whose division trades into the ones. The dividend has one
// more digit than the level's number.
func sampleQuotient(g *generator.Sampler) (quotient, divisor int) {
	for {
		quotient = g.SampleNonRound(g.SelectByLevel(13, 24, 124), g.SelectByLevel(49, 299, 999))
		divisor = g.SampleInt(g.SelectByLevel(2, 3, 4), g.SelectByLevel(4, 6, 9))
		if quotient%10*divisor >= 10 && digits.At(quotient, 1) > 0 && digits.Count(quotient*divisor) == g.Level+1 {
			return quotient, divisor
		}
	}
}

// newWrittenDivision returns the written method of n ÷ divisor, with a remainder if there is one.
func newWrittenDivision(n, divisor int) written.Calculation {
	if n%divisor == 0 {
		return written.Divide(n, divisor, written.Exact)
	}
	return written.Divide(n, divisor, written.WithRemainder)
}

func generateDivision(g *generator.Sampler, quotient, divisor int) *generator.Draft {
	method := blockmethod.NewDivision(quotient*divisor, divisor)
	return method.NewQuestion(g).ConvertToColumns(method.Calculation)
}

func generateShortQuotient(g *generator.Sampler) *generator.Draft {
	quotient, divisor := sampleQuotient(g)
	return generateDivision(g, quotient, divisor)
}

func generateLongMissingFactor(g *generator.Sampler) *generator.Draft {
	quotient, divisor := sampleQuotient(g)
	method := blockmethod.NewDivision(quotient*divisor, divisor)
	d := g.NewMissingNumber(method.Result, "%d × □ = %d", divisor, quotient*divisor).ApplyBuggyRules(method.Calculation.String()).
		AddSolutionLine("Dividing undoes multiplying, so work out %s.", method.Calculation).IllustrateLine(diagram.NewColumns(method.Calculation)).
		ExplainWrittenMethod(method.Calculation)
	return d.SetModel(diagram.NewAreaModel(strconv.Itoa(divisor), diagram.Unknown).WithCell(0, strconv.Itoa(quotient*divisor))).
		SetHint("Dividing undoes multiplying. Work out %s, starting from the left.", method.Calculation)
}

func defineZerosInDivision() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "zeros-in-division", Name: "Division with a zero in the answer", Topic: item.MultiplyDivide, Year: 5,
		Description:    "Writes a zero for a place with too few to share, as in 612 ÷ 6 = 102.",
		Prerequisites:  []item.SkillID{"divide-one-digit"},
		Codes:          generator.ParseCodes("AC9M5N07", "4.NBT.B.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.DropsZeroInQuotient},
		HomeActivity: "Share $312 in paper hundreds, tens and ones among 3 toys. Ask how many tens each toy gets, and how to " +
			"write that. Before the next one, estimate whether each share will be over $100.",
		GenerateLesson: generator.NewLesson(declareZerosInDivisionLesson),
	},
		generator.NewTemplate("zero-in-the-middle", "answers with a zero in the middle", generateZeroInTheMiddle).WithWeight(2),
		generator.NewTemplate("zero-at-the-end", "answers that end in zero", generateZeroAtTheEnd),
	)
}

func sampleZeroQuotientDivisor(g *generator.Sampler) int {
	return g.SampleInt(g.SelectByLevel(2, 4, 6), g.SelectByLevel(4, 6, 9))
}

// generateZeroQuotientDivision is generateDivision with a hint about the place holder in quotient.
func generateZeroQuotientDivision(g *generator.Sampler, quotient, divisor int) *generator.Draft {
	exponent := digits.Count(quotient) - 1
	units := english.FormatCount(quotient*divisor/generator.Pow10(exponent), english.FormatPlaceName(exponent))
	return generateDivision(g, quotient, divisor).SetHint("Start by sharing %s among %d. Every place after that needs a digit in the answer.", units, divisor)
}

// generateZeroInTheMiddle has a dividend of three digits at level 1.
func generateZeroInTheMiddle(g *generator.Sampler) *generator.Draft {
	divisor := sampleZeroQuotientDivisor(g)
	hundreds := g.SampleInt(g.SelectByLevel(1, 1, 5), g.SelectByLevel(9/divisor, 6, 14))
	return generateZeroQuotientDivision(g, 100*hundreds+g.SampleInt(2, 9), divisor)
}

func generateZeroAtTheEnd(g *generator.Sampler) *generator.Draft {
	return generateZeroQuotientDivision(g, 10*g.SampleNonRound(g.SelectByLevel(12, 25, 51), g.SelectByLevel(24, 49, 149)), sampleZeroQuotientDivisor(g))
}

func defineDivideTwoDigit() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "divide-two-digit", Name: "Long division", Topic: item.MultiplyDivide, Year: 6,
		Description:    "Divides by a two-digit number, taking away tens of groups and then single groups.",
		Prerequisites:  []item.SkillID{"remainders", "multiply-two-digit"},
		Codes:          generator.ParseCodes("AC9M5N07", "5.NBT.B.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.StopsDividingEarly},
		HomeActivity: "Ask how many dozen eggs there are in 400. Take away 10 dozen at a time, then single dozens, " +
			"and keep count. Then find how many years there are in 500 months.",
		GenerateLesson: generator.NewLesson(declareDivideTwoDigitLesson),
	},
		generator.NewTemplate("exact", "dividing with no remainder", generateExactLongDivision).WithWeight(2),
		generator.NewTemplate("with-remainder", "dividing with a remainder", generateInexactLongDivision).AtLevels(2, 3).WithWeight(2),
	)
}

// sampleLongDivision returns a quotient of two digits, neither of them 0, and a divisor of two.
func sampleLongDivision(g *generator.Sampler) (quotient, divisor int) {
	divisor = g.SelectByLevel(g.Pick(11, 12, 15, 25), g.Pick(13, 14, 16, 17, 18, 19, 21, 22, 23, 24), g.SampleNonRound(26, 48))
	return 10*g.SampleInt(g.SelectByLevel(1, 2, 3), g.SelectByLevel(3, 3, 7)) + g.SampleInt(2, 9), divisor
}

func generateExactLongDivision(g *generator.Sampler) *generator.Draft {
	quotient, divisor := sampleLongDivision(g)
	return generateLongDivision(g, quotient*divisor, divisor)
}

func generateInexactLongDivision(g *generator.Sampler) *generator.Draft {
	quotient, divisor := sampleLongDivision(g)
	remainder := g.SampleInt(1, divisor-1)
	return generateLongDivision(g, quotient*divisor+remainder, divisor).
		ApplyBuggyRule(buggyrules.StopsDividingEarly, "%d ÷ %d", quotient*divisor+remainder, divisor).
		SetFeedback(buggyrules.StopsDividingEarly, "With %d left over, you can still make another group of %d.", remainder+divisor, divisor)
}

// generateLongDivision requires a quotient of two digits. Its model marks dividend among the multiples of 10 × divisor,
// and its hint marks the first partial dividend among the multiples of divisor.
func generateLongDivision(g *generator.Sampler, dividend, divisor int) *generator.Draft {
	calculation := newWrittenDivision(dividend, divisor)
	stepCount := max(4, dividend/divisor/10+1)
	model := diagram.NewLine(0, 10*stepCount*divisor, 10*divisor).Highlight(dividend).JumpAs(0, 10*divisor, formatProduct(10, divisor))
	multiples := diagram.NewLine(0, stepCount*divisor, divisor).Highlight(dividend/10).JumpBy(0, divisor, 1)
	return g.NewWrittenMethod(calculation).ConvertToColumns(calculation).SetModel(model).IllustrateHint(multiples).IllustrateScaffold(multiples)
}
