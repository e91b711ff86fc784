package decimals

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
	"foothold/internal/intmath"
)

func defineDivideByWhole() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "divide-decimal-by-whole", Name: "Dividing a decimal by a whole number", Topic: item.Decimals, Year: 6,
		Description:    "Shares decimals equally, as in 7.2 ÷ 3, and carries on past the point in divisions such as 13 ÷ 4.",
		Prerequisites:  []item.SkillID{"multiply-decimal-by-whole", "divide-one-digit"},
		Codes:          generator.ParseCodes("AC9M6N06", "AC9M6N09", "AC9M7N06", "5.NBT.B.7"),
		Misconceptions: []item.MisconceptionID{buggyrules.SeparateNumbers, buggyrules.IgnoresPoint, buggyrules.RemainderAsDecimal, buggyrules.LargerBySmaller},
		GenerateLesson: generator.NewLesson(declareDivideByWholeLesson),
		HomeActivity: "Find a multipack and its price, or a bill to split. Work out the cost of one. Share the dollars first, then " +
			"trade what is left for 10c coins and share those.",
	},
		generator.NewTemplate("sum", "working out a division", generateDivisionExpression).WithWeight(2),
		generator.NewTemplate("zero-inside", "answers with a zero inside", generateZeroInside).AtLevels(2, 3),
		generator.NewTemplate("past-the-point", "dividing on past the decimal point", generateDecimalQuotient).AtLevels(2, 3),
		generator.NewTemplate("story", "word problems", generateDivisionStory),
	)
}

// newDivisionMethod returns the short division of the total by count. It continues past the dividend's last digit if
// the total has trailing zeros.
func (product equalGroups) newDivisionMethod() blockmethod.Method {
	total, ending := product.total(), written.Exact
	if total.units%10 == 0 {
		ending = written.AsDecimal
	}
	return blockmethod.NewDecimalMethod(written.Divide(total.formatTrimmed(), product.count, ending), total.places,
		append([]int{total.units}, make([]int, product.count)...)...)
}

func generateDivisionByWhole(g *generator.Sampler, product equalGroups) *generator.Draft {
	total := product.total()
	d := newBlockQuestion(g, product.newDivisionMethod())
	if product.groupSize.wholePart() > 0 {
		return d
	}
	return d.SetHint("%s has too few ones to share among %d. Write 0 in the ones, and share tenths instead.", total.formatTrimmed(), product.count).
		SetScaffold(generator.FormatWholeNumber(10*total.wholePart()+total.digitAt(1)), "One whole is 10 tenths. How many full tenths are in %s?", total.formatTrimmed())
}

// generateDivisionExpression always has a decimal dividend, because 36 ÷ 8 could also be answered 4 r 4.
func generateDivisionExpression(g *generator.Sampler) *generator.Draft {
	product := sampleEqualGroups(g)
	if product.total().fractionalDigits() == 0 {
		return nil
	}
	return sampleColumnsKind(g, generateDivisionByWhole(g, product), product.newDivisionMethod(), 2)
}

// generateZeroInside has a key such as 2.04, which a pupil who divides each side of the point separately writes as 2.4.
func generateZeroInside(g *generator.Sampler) *generator.Draft {
	return generateDivisionByWhole(g, equalGroups{number{100*g.SampleInt(1, 3*g.Level) + g.SampleInt(2, 9), 2}, g.SampleInt(2, 9)})
}

func generateDecimalQuotient(g *generator.Sampler) *generator.Draft {
	divisor := g.Pick(g.SelectByLevel(2, 2, 4), 4, 5, g.SelectByLevel(2, 5, 8))
	dividend := g.SampleInt(divisor+1, 20*g.Level)
	if g.SampleOneIn(3) {
		// A pupil who divides the larger by the smaller gets a terminating decimal too.
		dividend = g.Pick(slices.DeleteFunc([]int{1, 2, 4, 5}, func(n int) bool { return n >= divisor })...)
	} else if intmath.GCD(dividend, divisor) > 1 {
		return nil
	}
	return g.NewWrittenMethod(written.Divide(dividend, divisor, written.AsDecimal)).RequireDiagnostic()
}

func generateDivisionStory(g *generator.Sampler) *generator.Draft {
	product := sampleEqualGroups(g)
	if isUnrealisticMeasurement([]number{product.groupSize}) {
		return nil
	}
	d := generateDivisionByWhole(g, product).ConvertToStory()
	// A bag of apples weighs less than 6 kg, in whole tenths of a kilogram.
	if size := product.groupSize; size.places > 1 || size.wholePart() > 5 || g.SampleOneIn(2) {
		return d.SetPrompt("%s cuts %s m of rope into %d equal pieces. How long is each piece?", g.SampleName(), product.total().formatTrimmed(), product.count).
			SetUnit("m")
	}
	return d.SetPrompt("A grocer packs %s kg of apples into %d equal bags. How much does each bag weigh?", product.total().formatTrimmed(), product.count).SetUnit("kg")
}

func defineDivideByDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "divide-by-decimals", Name: "Dividing by a decimal", Topic: item.Decimals, Year: 7,
		Description:    "Works out divisions such as 4.8 ÷ 0.6 by scaling both numbers until the divisor is whole.",
		Prerequisites:  []item.SkillID{"divide-decimal-by-whole", "decimals-powers-of-ten", "size-of-answers"},
		Codes:          generator.ParseCodes("AC9M7N06", "5.NBT.B.7", "6.NS.B.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.DividingMakesSmaller},
		GenerateLesson: generator.NewLesson(declareDivideByDecimalsLesson),
		HomeActivity: "Fill a 2 L bottle with water. Guess how many 0.25 L cups it will fill, then pour and count. Write the " +
			"division. Why is the answer bigger than 2?",
	},
		generator.NewTemplate("sum", "working out a division", func(g *generator.Sampler) *generator.Draft {
			return generateDivisionByDecimal(g, sampleDivisor(g), sampleQuotient(g))
		}).WithWeight(3),
		generator.NewTemplate("choose", "picking the right answer", generateQuotientChoice),
		generator.NewTemplate("story", "word problems", generateHowManyFit),
	)
}

// maxDrawnPieceCount is the most pieces whose labels fit in one bar.
const maxDrawnPieceCount = 12

func sampleDivisor(g *generator.Sampler) number {
	return g.SelectByLevel(
		number{g.SampleInt(2, 9), 1},
		g.Pick(number{g.SampleInt(2, 9), 1}, number{g.SampleInt(2, 9), 2}, number{25, 2}),
		g.Pick(number{g.SampleInt(2, 9), 1}, number{g.SampleInt(2, 9), 2}, number{g.Pick(12, 15, 25), g.SampleInt(1, 2)}))
}

func sampleQuotient(g *generator.Sampler) number {
	tens := number{10 * g.SampleInt(2, 9), 0}
	return g.SelectByLevel(sampleDecimal(g, 2, 12, 0), g.Pick(sampleDecimal(g, 3, 25, 0), tens), g.Pick(sampleDecimal(g, 1, 6, 1), tens))
}

// buildFirstPieceBar returns a bar of length total, with only its first piece marked. piece must be less than total.
func buildFirstPieceBar(total, piece number) *diagram.BarModel {
	alignedTotal, alignedPiece := alignPlaces(total, piece)
	return diagram.NewBarModel("").AddPart(alignedPiece.units, piece.formatTrimmed(), diagram.Primary).
		AddPart(alignedTotal.units-alignedPiece.units, "", diagram.Blank).WithTotal(total.formatTrimmed())
}

// buildPiecesBar returns a bar of the groups, with their total above it.
func (product equalGroups) buildPiecesBar() *diagram.BarModel {
	return diagram.NewBarModel("").AddUnits(product.count, product.groupSize.units, product.groupSize.formatTrimmed(), diagram.Primary).
		WithTotal(product.total().formatTrimmed())
}

func generateDivisionByDecimal(g *generator.Sampler, divisor, result number) *generator.Draft {
	dividend := number{divisor.units * result.units, divisor.places + result.places}
	scale, scaled := generator.Pow10(divisor.places), generator.FormatDecimal(dividend.units, result.places)
	dividendText := dividend.formatTrimmed()
	expression := fmt.Sprintf("%s ÷ %s", dividendText, divisor)
	table := diagram.NewTable("Dividend|Divisor").AddRow("%s|%s", dividendText, divisor).AddRow("?|%d", divisor.units).ScaleRows(1, 2, fmt.Sprintf("× %d", scale))
	var solved diagram.Source = diagram.NewSteps(expression, fmt.Sprintf("%s ÷ %d", scaled, divisor.units), result.String())
	if result.places == 0 && result.units <= maxDrawnPieceCount {
		solved = equalGroups{divisor, result.units}.buildPiecesBar()
	}
	return g.NewExpression(expression, result.String()).SetModel(buildFirstPieceBar(dividend, divisor)).
		SetHint("Multiply %s by %d to make it a whole number. Multiply %s by %[2]d too.", divisor, scale, dividendText).IllustrateHint(table).
		SetScaffold(scaled, "%s × %d = %d. What is %s × %d?", divisor, scale, divisor.units, dividendText, scale).IllustrateScaffold(table).
		AddSolutionLine("Make the divisor a whole number: %s × {%d} = %d.", divisor, scale, divisor.units).IllustrateLine(table.WithTone(2, 1, diagram.Highlighted)).
		AddSolutionLine("Do the same to the dividend: %s × %d = {%s}.", dividendText, scale, scaled).
		IllustrateLine(table.WithCell(2, 0, scaled).WithTone(2, 0, diagram.Highlighted)).
		AddSolutionLine("The quotient stays the same: %s ÷ %d = {%s}.", scaled, divisor.units, result).IllustrateLine(solved).
		AddSolutionLine("So %s = %s.", expression, result)
}

func generateQuotientChoice(g *generator.Sampler) *generator.Draft {
	result := sampleQuotient(g)
	formatShifted := func(places int) string { return generator.FormatDecimal(result.units, result.places+places) }
	return generateDivisionByDecimal(g, sampleDivisor(g), result).ConvertToChoice(4, formatShifted(-1), formatShifted(1), formatShifted(g.Pick(-2, 2)))
}

func generateHowManyFit(g *generator.Sampler) *generator.Draft {
	each, count := sampleDivisor(g), sampleDecimal(g, g.SelectByLevel(3, 6, 13), 12*g.Level, 0)
	if isUnrealisticMeasurement([]number{each}) {
		return nil
	}
	total := equalGroups{each, count.units}.total().formatTrimmed()
	d := generateDivisionByDecimal(g, each, count).ConvertToStory()
	if g.SampleOneIn(2) {
		return d.SetPrompt("A stall has %s L of juice. How many %s L bottles will that fill?", total, each)
	}
	return d.SetPrompt("%s has %s m of ribbon. How many pieces %s m long can be cut from it?", g.SampleName(), total, each)
}
