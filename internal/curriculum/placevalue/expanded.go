package placevalue

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineExpandedNotation() item.Skill {
	digitCounts := levelDigitCounts{4, 5, 6}
	return generator.NewSkill(item.Skill{
		ID: "expanded-notation", Name: "Expanded notation with powers of 10", Topic: item.PlaceValue, Year: 7,
		Description:    "Writes 40 300 as 4 × 10⁴ + 3 × 10², and back again.",
		Prerequisites:  []item.SkillID{"large-numbers", "multiply-by-tens", "powers"},
		Codes:          generator.ParseCodes("AC9M7N03", "5.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.PowerAsProduct, buggyrules.DropsEmptyPlace},
		GenerateLesson: generator.NewLesson(declareExpandedNotationLesson),
		HomeActivity: "Head the columns of a chart 10⁵, 10⁴, 10³, 10², 10 and 1. Write in a postcode or the car's odometer " +
			"reading, and say it as a sum of powers of 10. Then give a sum and ask for the number.",
	},
		generator.NewTemplate("one-term", "multiplying a digit by a power of 10", generateOneTerm),
		generator.NewTemplate("from-powers", "joining powers of 10 into one number", digitCounts.generateFromPowers).WithWeight(2),
		generator.NewTemplate("which-power", "finding a missing power of 10", digitCounts.generateWhichPower),
	)
}

// formatTerm formats part, the value of one digit, as a multiple of a power of ten: "4 × 10²".
func formatTerm(part int) string {
	switch digit := part / digits.GetLeadingPlaceValue(part); digits.Count(part) {
	case 1:
		return generator.FormatWholeNumber(digit)
	case 2:
		return fmt.Sprintf("%d × 10", digit)
	default:
		return fmt.Sprintf("%d × %s", digit, digits.FormatPower(10, digits.Count(part)-1))
	}
}

func formatTerms(n int) []string {
	var terms []string
	for _, part := range digits.Expand(n) {
		terms = append(terms, formatTerm(part))
	}
	return terms
}

func formatRepeatedProduct(exponent int) string {
	return digits.Join(" × ", digits.BuildSequence(10, 0, exponent)...)
}

// buildPowerTable returns a table that is headed by powers of 10, with a cell for each character of digitText. A space
// is an empty cell.
func buildPowerTable(digitText string) *diagram.Table {
	headings := []string{"10", "1"}
	for exponent := 2; exponent < len(digitText); exponent++ {
		headings = slices.Insert(headings, 0, digits.FormatPower(10, exponent))
	}
	return diagram.NewTable(strings.Join(headings, "|")).AddRow("%s", strings.ReplaceAll(strings.Join(strings.Split(digitText, ""), "|"), " ", ""))
}

// formatIndexFeedback returns the feedback for evaluating 10^exponent as 10 × exponent.
func formatIndexFeedback(exponent int) string {
	return fmt.Sprintf("%s does not mean 10 × %d. The index counts how many tens are multiplied together.", digits.FormatPower(10, exponent), exponent)
}

func generateOneTerm(g *generator.Sampler) *generator.Draft {
	digit, exponent := g.SampleInt(2, 9), g.SampleInt(g.Level+1, 2*g.Level+1)
	unit, power := generator.Pow10(exponent), digits.FormatPower(10, exponent)
	return g.NewExpression(formatTerm(digit*unit), generator.FormatWholeNumber(digit*unit)).SetModel(buildPowerTable(formatPartialDigits(unit, 0))).
		SetFeedback(buggyrules.PowerAsProduct, "%s", formatIndexFeedback(exponent)).
		SetHint("%s means %s.", power, formatRepeatedProduct(exponent)).
		SetScaffold(generator.FormatWholeNumber(unit), "What is %s?", power).
		AddSolutionLine("%s = %s = {%s}", power, formatRepeatedProduct(exponent), generator.FormatWholeNumber(unit)).
		IllustrateLine(buildPowerTable(strconv.Itoa(unit)).WithColumnTone(0, diagram.Highlighted)).
		AddSolutionLine("%d × %s = {%s}", digit, generator.FormatWholeNumber(unit), generator.FormatWholeNumber(digit*unit)).
		IllustrateLine(buildPowerTable(strconv.Itoa(digit*unit)).WithColumnTone(0, diagram.Highlighted))
}

func (c levelDigitCounts) generateFromPowers(g *generator.Sampler) *generator.Draft {
	n := c.sampleWithZeroDigit(g)
	exponent, firstPart := digits.Count(n)-1, digits.Expand(n)[0]
	completeTable := buildPowerTable(strconv.Itoa(n))
	for _, power := range listZeroPowers(n) {
		completeTable = completeTable.WithTone(1, exponent-power, diagram.Highlighted)
	}
	d := g.NewExpression(strings.Join(formatTerms(n), " + "), generator.FormatWholeNumber(n)).SetPrompt("Write this as one number.")
	return addDropsEmptyPlaceAnswer(d, n).SetModel(buildPowerTable(formatPartialDigits(n, 0))).
		SetFeedback(buggyrules.PowerAsProduct, "%s", formatIndexFeedback(exponent)).
		SetHint("Each power of 10 names a place. Start with %s.", formatTerm(firstPart)).
		SetScaffold(generator.FormatWholeNumber(firstPart), "What is %s?", formatTerm(firstPart)).
		AddSolutionLine("Start with the largest place: %s = {%s}.", formatTerm(firstPart), generator.FormatWholeNumber(firstPart)).
		IllustrateLine(buildPowerTable(formatPartialDigits(n, firstPart))).
		AddSolutionLine("Write the other digits in their places.").IllustrateLine(buildPowerTable(formatPartialDigits(n, n))).
		AddSolutionLine("A zero holds each empty place. The number is {%s}.", generator.FormatWholeNumber(n)).IllustrateLine(completeTable)
}

func (c levelDigitCounts) generateWhichPower(g *generator.Sampler) *generator.Draft {
	n := c.sampleWithZeroDigit(g)
	parts, termTexts := digits.Expand(n), formatTerms(n)
	hiddenIndex := g.SampleInt(0, 1)
	part := parts[hiddenIndex]
	digit, exponent := part/digits.GetLeadingPlaceValue(part), digits.Count(part)-1
	if exponent < 2 || digit == 1 {
		return nil
	}
	termTexts[hiddenIndex] = fmt.Sprintf("%d × □", digit)
	options := generator.ListOptions(digits.FormatPower(10, exponent))
	for _, other := range digits.BuildSequence(max(1, exponent-g.SampleInt(0, 3)), 1, 4) {
		if other != exponent {
			options = append(options, digits.FormatPower(10, other))
		}
	}
	return g.NewChoice(options, "Which power of 10 goes in the box?").SetDisplay("%s = %s", generator.FormatWholeNumber(n), strings.Join(termTexts, " + ")).
		SetModel(buildChart(n)).
		SetHint("Find what the %d is worth in %s.", digit, generator.FormatWholeNumber(n)).
		SetScaffold(generator.FormatWholeNumber(part), "What is the %d worth in %s?", digit, generator.FormatWholeNumber(n)).
		AddSolutionLine("The %d is worth %d × {%s}.", digit, digit, generator.FormatWholeNumber(generator.Pow10(exponent))).IllustrateLine(buildChart(n).HighlightColumn(exponent)).
		AddSolutionLine("%s = %s = %s", generator.FormatWholeNumber(generator.Pow10(exponent)), formatRepeatedProduct(exponent), formatChoiceBlank(options...)).
		IllustrateLine(buildPowerTable(strconv.Itoa(n)).WithColumnTone(digits.Count(n)-1-exponent, diagram.Highlighted))
}
