package decimals

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

func defineMultiplyByWhole() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-decimal-by-whole", Name: "Multiplying a decimal by a whole number", Topic: item.Decimals, Year: 6,
		Description:    "Works out products such as 2.4 × 3 in columns, trading 10 tenths for 1 one.",
		Prerequisites:  []item.SkillID{"add-decimals", "multiply-one-digit"},
		Codes:          generator.ParseCodes("AC9M6N06", "AC9M6N09", "AC9M7N06", "5.NBT.B.7"),
		Misconceptions: []item.MisconceptionID{buggyrules.SeparateNumbers, buggyrules.IgnoresPoint},
		GenerateLesson: generator.NewLesson(declareMultiplyByWholeLesson),
		HomeActivity: "Pick something from a catalogue or a receipt. What would one for everyone in the family cost? Estimate in " +
			"whole dollars, work it out on paper, then check on a calculator.",
	},
		generator.NewTemplate("sum", "working out a product", generatePlainProductWithWhole).WithWeight(3),
		generator.NewTemplate("choose", "picking the right product", func(g *generator.Sampler) *generator.Draft {
			return generateProductWithWhole(g, sampleEqualGroups(g)).ConvertToChoice(4)
		}),
		generator.NewTemplate("story", "word problems", generateProductWithWholeStory),
	)
}

// equalGroups is count groups of groupSize: the operands of both a product and its inverse division.
type equalGroups struct {
	groupSize number
	count     int
}

// sampleEqualGroups returns, at level 1, a total from 1 to 10 that is small enough to draw with blocks.
func sampleEqualGroups(g *generator.Sampler) equalGroups {
	if g.Level > 1 {
		return equalGroups{sampleDecimal(g, 3-g.Level, 9, g.Level-1), g.SampleInt(3, 9)}
	}
	count := g.SampleInt(2, 4)
	return equalGroups{number{g.SampleNonRound(10/count+1, min(39, 99/count)), 1}, count}
}

func (product equalGroups) total() number {
	return number{product.groupSize.units * product.count, product.groupSize.places}
}

func (product equalGroups) newMultiplicationMethod() blockmethod.Method {
	size := product.groupSize
	return blockmethod.NewDecimalMethod(written.Multiply(size.String(), product.count), size.places, slices.Repeat([]int{size.units}, product.count)...)
}

func generatePlainProductWithWhole(g *generator.Sampler) *generator.Draft {
	product := sampleEqualGroups(g)
	return sampleColumnsKind(g, generateProductWithWhole(g, product), product.newMultiplicationMethod(), 2)
}

func generateProductWithWhole(g *generator.Sampler, product equalGroups) *generator.Draft {
	size := product.groupSize
	return newBlockQuestion(g, product.newMultiplicationMethod()).
		SetFeedback(buggyrules.SeparateNumbers, "%s × %d makes %s. Check how many ones you can trade those for.",
			number{size.fractionalDigits(), size.places}.formatInUnits(), product.count, number{size.fractionalDigits() * product.count, size.places}.formatInUnits())
}

func generateProductWithWholeStory(g *generator.Sampler) *generator.Draft {
	product := sampleEqualGroups(g)
	size := product.groupSize
	if isUnrealisticMeasurement([]number{size}) {
		return nil
	}
	d := generateProductWithWhole(g, product).ConvertToStory()
	switch {
	case size.wholePart() == 0:
		return d.SetPrompt("Each bottle holds %s L. How much do %d bottles hold?", size, product.count).SetUnit("L")
	case size.places == 1:
		return d.SetPrompt("Each lap of a park is %s km. %s rides %d laps. How far is that?", size, g.SampleName(), product.count).SetUnit("km")
	case size.units%5 != 0: // Cash prices are multiples of 5 cents.
		return nil
	}
	return d.SetFormat(answer.MoneyFormat).
		SetPrompt("Each %s costs $%s. How much do %d of them cost?", g.Pick("notebook", "paintbrush", "bus ticket", "seedling"), size, product.count).
		AddSolutionLine("They cost %s.", generator.FormatMoney(product.total().units))
}

func defineMultiplyDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-decimals", Name: "Multiplying decimals", Topic: item.Decimals, Year: 7,
		Description:    "Multiplies one decimal by another, and knows where the point goes: 0.3 × 0.2 is 0.06.",
		Prerequisites:  []item.SkillID{"multiply-decimal-by-whole", "decimals-powers-of-ten", "multiply-two-digit"},
		Codes:          generator.ParseCodes("AC9M7N06", "5.NBT.B.7", "6.NS.B.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.PointStraightDown, buggyrules.IgnoresPoint},
		GenerateLesson: generator.NewLesson(declareMultiplyDecimalsLesson),
		HomeActivity: "Measure a table or a rug in metres, to one decimal place. Estimate its area, then multiply without the points " +
			"and use your estimate to decide where the point goes.",
	},
		generator.NewTemplate("sum", "working out a product",
			func(g *generator.Sampler) *generator.Draft { return generateDecimalProduct(g, sampleFactors(g)) }).WithWeight(2),
		generator.NewTemplate("place-the-point", "placing the decimal point", generatePlaceThePoint),
		generator.NewTemplate("area", "area problems", generateAreaStory).AtLevels(2, 3),
	)
}

func sampleFactors(g *generator.Sampler) []number {
	small := number{g.SampleInt(2, 9), 1}
	return g.Shuffle(g.SelectByLevel(
		[]number{{g.SampleInt(1, 9), 1}, small},
		[]number{sampleDecimal(g, 1, 9, 1), small},
		g.Pick([]number{sampleDecimal(g, 1, 4, 1), sampleDecimal(g, 1, 2, 1)}, []number{sampleDecimal(g, 0, 1, 2), small}))...)
}

// buildProductSquare returns a × b as an overlap in a unit square. Both are tenths below 1, and b may be 0.
func buildProductSquare(a, b number) diagram.Source {
	rowLabel := ""
	if b.units > 0 {
		rowLabel = b.String()
	}
	return diagram.NewUnitSquare(a.units, 10, a.String()).WithRows(b.units, 10, rowLabel)
}

// listProductPlaces returns the name of the smallest place of a × b, then two distractors.
func listProductPlaces(a, b number) []string {
	places := a.places + b.places
	return generator.ListOptions(formatPlaceName(places), formatPlaceName(places-1), formatPlaceName(places-2))
}

// describeFactors returns a sentence that gives a and b as counts of their smallest places.
func describeFactors(a, b number) string {
	if a == b {
		return fmt.Sprintf("Each %s is %s.", a, a.formatInUnits())
	}
	return fmt.Sprintf("%s is %s, and %s is %s.", a, a.formatInUnits(), b, b.formatInUnits())
}

func generateDecimalProduct(g *generator.Sampler, pair []number) *generator.Draft {
	a, b := pair[0], pair[1]
	result, expression := number{a.units * b.units, a.places + b.places}, fmt.Sprintf("%s × %s", a, b)
	count, placeValues := generator.FormatWholeNumber(result.units), fmt.Sprintf("%s × %s", number{1, a.places}, number{1, b.places})
	steps := diagram.NewSteps(expression, fmt.Sprintf("[%d × %d] × %s", a.units, b.units, placeValues), fmt.Sprintf("%s × [%s]", count, placeValues),
		fmt.Sprintf("%s × %s", count, number{1, result.places}), result.formatTrimmed())
	d := g.NewExpression(expression, result.formatTrimmed()).SetModel(diagram.NewPlaceValueChart(a.String(), b.String())).
		SetHint("%s Start with %d × %d.", describeFactors(a, b), a.units, b.units).
		SetChoiceScaffold(listProductPlaces(a, b), "%d × %d = %s. What do %s times %s make?", a.units, b.units, count, formatPlaceName(a.places), formatPlaceName(b.places))
	illustrate := func(visibleSteps diagram.Source) diagram.Source { return visibleSteps }
	if result.places == 2 && max(a.units, b.units) < 10 {
		square := buildProductSquare(a, b)
		d.SetModel(square)
		illustrate = func(visibleSteps diagram.Source) diagram.Source { return diagram.NewSideBySide(square, visibleSteps) }
	}
	conclusion := fmt.Sprintf("As a decimal, that is {%s}.", result)
	if result.units%10 == 0 {
		conclusion = fmt.Sprintf("That is %s, which is the same as %s.", result, result.formatTrimmed())
	}
	return d.AddSolutionLine("%s", describeFactors(a, b)).IllustrateLine(illustrate(steps.AskLine(2))).
		AddSolutionLine("Multiply the whole numbers: %d × %d = {%s}.", a.units, b.units, count).IllustrateLine(illustrate(steps.AskLine(3))).
		AddSolutionLine("Multiplying %s by %s makes {%s}.", formatPlaceName(a.places), formatPlaceName(b.places), strings.Join(listProductPlaces(a, b), "|")).
		IllustrateLine(illustrate(steps.RevealLines(4))).
		AddSolutionLine("So the product is %s. %s", result.formatInUnits(), conclusion).IllustrateLine(illustrate(steps))
}

func generatePlaceThePoint(g *generator.Sampler) *generator.Draft {
	a := number{g.SampleNonRound(g.SelectByLevel(12, 31, 101), g.SelectByLevel(30, 99, 299)), g.SampleInt(1, min(g.Level, 2))}
	b := number{g.SampleNonRound(12, 49), 1}
	count := generator.FormatWholeNumber(a.units * b.units)
	return generateDecimalProduct(g, []number{a, b}).
		SetPrompt("%d × %d = %s. Use that to work this out.", a.units, b.units, count).
		SetHint("%s Work out which place the last digit of %s belongs in.", describeFactors(a, b), count)
}

func generateAreaStory(g *generator.Sampler) *generator.Draft {
	length, width := sampleDecimal(g, 2, 5, 1), sampleDecimal(g, g.Level-2, g.Level-2, 1)
	if width.units < 4 {
		return nil
	}
	return generateDecimalProduct(g, []number{length, width}).ConvertToStory().SetUnit("m²").
		SetModel(diagram.NewAreaModel(width.String(), length.String()).WithCell(0, diagram.Unknown)).
		SetPrompt("A %s is %s m long and %s m wide. Multiply to find its area.", g.Pick("rug", "garden bed", "path", "banner"), length, width)
}
