package decimals

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineTenths() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "tenths", Name: "Tenths as decimals", Topic: item.Decimals, Year: 4,
		Description:    "Knows that the first place after the point counts tenths, so 1.3 is one whole and three tenths.",
		Prerequisites:  []item.SkillID{"name-fractions", "place-value"},
		Codes:          generator.ParseCodes("AC9M4N01", "4.NF.C.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.SeparateNumbers, buggyrules.DigitsAsFraction},
		GenerateLesson: generator.NewLesson(declareTenthsLesson),
		HomeActivity: "Find the millimetre marks on a ruler: each is a tenth of a centimetre. Take turns measuring small things, " +
			"and say each length both ways: \"4 and 7 tenths\" and \"4.7 centimetres\".",
	},
		generator.NewTemplate("bars", "reading tenths from a picture", generateTenthsOnBars).AtLevels(1, 2),
		generator.NewTemplate("fraction", "writing a mixed number as a decimal", generateTenthsFromFraction),
		generator.NewTemplate("count", "writing more than ten tenths as a decimal", generateTenthsCounted).AtLevels(2, 3),
		generator.NewTemplate("count-on", "counting on in tenths", generateTenthsCountOn).AtLevels(2, 3),
	)
}

// maxBarWholePart is the largest whole part that is drawn as bars of tenths.
const maxBarWholePart = 3

// buildTenthsBars returns n as bars of tenths, with wholeTone on the full bars and partTone on the last bar.
func buildTenthsBars(n number, wholeTone, partTone diagram.Tone) diagram.Diagram {
	bars := slices.Repeat([]diagram.Bar{generator.NewBar(0, 10).AddParts(10, wholeTone)}, n.wholePart())
	return generator.NewBarDiagram(append(bars, generator.NewBar(0, 10).AddParts(n.fractionalDigits(), partTone))...)
}

// explainTenths adds the model and worked solution for writing n. wholesLine and tenthsLine are its first two lines.
func explainTenths(d *generator.Draft, n number, wholesLine, tenthsLine string) *generator.Draft {
	model, wholes, tenths := n.buildNotationModel(), n.highlightPlace(0), n.highlightPlace(1)
	if n.wholePart() <= maxBarWholePart {
		model = buildTenthsBars(n, diagram.Primary, diagram.Primary)
		wholes, tenths = buildTenthsBars(n, diagram.Highlighted, diagram.Primary), buildTenthsBars(n, diagram.Primary, diagram.Highlighted)
	}
	return d.SetModel(model).SetFormat(answer.DecimalFormat).
		AddSolutionLine("%s", wholesLine).IllustrateLine(wholes).
		AddSolutionLine("%s", tenthsLine).IllustrateLine(tenths).
		AddSolutionLine("Wholes go before the point, and tenths go straight after it: {%s}.", n).IllustrateLine(n.buildChart())
}

// formatBlankCount returns count and noun, with count as the blank of a solution line: "{3} tenths".
func formatBlankCount(count int, noun string) string {
	return fmt.Sprintf("{%d} %s", count, english.Pluralize(count, noun))
}

func generateTenthsOnBars(g *generator.Sampler) *generator.Draft {
	if g.Level == 1 && g.SampleOneIn(3) {
		return generateTenthsShading(g, sampleDecimal(g, 0, 1, 1))
	}
	return generateTenthsReading(g, sampleDecimal(g, 2*g.Level-2, 2*g.Level-1, 1))
}

func generateTenthsReading(g *generator.Sampler, n number) *generator.Draft {
	d := g.NewTyped(n.String(), "Each bar is one whole. Write the shaded amount as a decimal.").
		SetDiagram(generator.NewFractionDiagram(n.units, 10)).
		SetHint("A bar with all 10 parts shaded is one whole. Count the wholes, then the tenths left over.").
		SetScaffold(generator.FormatWholeNumber(n.wholePart()), "How many bars are fully shaded?")
	return explainTenths(d, n, fmt.Sprintf("Count the full bars: %s.", formatBlankCount(n.wholePart(), "whole")),
		fmt.Sprintf("Count the shaded parts left over: %s.", formatBlankCount(n.fractionalDigits(), "tenth")))
}

func generateTenthsShading(g *generator.Sampler, n number) *generator.Draft {
	return g.NewBarShading(n.String(), 2, 10, "Each bar is one whole. Shade this amount.").SetDisplay("%s", n).
		SetHint("In %s, the digit before the point counts whole bars. The digit after it counts tenths.", n).
		SetScaffold(generator.FormatWholeNumber(n.wholePart()), "How many wholes does %s have?", n).
		AddSolutionLine("%s has %s and %s.", n, english.FormatCount(n.wholePart(), "whole"), formatBlankCount(n.fractionalDigits(), "tenth")).
		IllustrateLine(n.buildChart()).
		AddSolutionLine("Each part is a tenth, so shade %s to show %s.", formatBlankCount(n.units, "part"), n).IllustrateLineWithKey()
}

// formatAsMixedNumber formats n with a denominator of 10, 100 or 1000: "2 3/10".
func (n number) formatAsMixedNumber() string {
	return strings.TrimPrefix(fmt.Sprintf("%d %d/%d", n.wholePart(), n.fractionalDigits(), generator.Pow10(n.places)), "0 ")
}

func generateTenthsFromFraction(g *generator.Sampler) *generator.Draft {
	n := sampleDecimal(g, g.SelectByLevel(0, 3, 10), g.SelectByLevel(2, 9, 30), 1)
	display, part := n.formatAsMixedNumber(), n.fractionalPart().formatAsMixedNumber()
	d := g.NewTyped(n.String(), "Write this as a decimal.").SetDisplay("%s", display).
		SetHint("Find the wholes in %s first. They go before the point.", display).
		SetScaffold(generator.FormatWholeNumber(n.wholePart()), "How many wholes are in %s?", display)
	explainTenths(d, n, fmt.Sprintf("%s has %s.", display, formatBlankCount(n.wholePart(), "whole")),
		fmt.Sprintf("%s means %s.", part, n.fractionalPart().formatInUnits()))
	if n.wholePart() == 0 {
		return d.AddBuggyAnswer(buggyrules.DigitsAsFraction, fmt.Sprintf("%d.10", n.fractionalDigits())).
			SetFeedback(buggyrules.DigitsAsFraction, "The fraction bar is not a decimal point. %s is less than one whole.", display)
	}
	return d.AddBuggyAnswer(buggyrules.DigitsAsFraction, fmt.Sprintf("%s10", n)).
		SetFeedback(buggyrules.DigitsAsFraction, "The denominator, 10, names the place. It is not written in the decimal.")
}

func generateTenthsCounted(g *generator.Sampler) *generator.Draft {
	return generateTenthsRegrouping(g, sampleDecimal(g, g.SelectByLevel(1, 1, 4), g.SelectByLevel(3, 3, 9), 1))
}

func generateTenthsRegrouping(g *generator.Sampler, n number) *generator.Draft {
	d := g.NewTyped(n.String(), "Write this as a decimal.").SetDisplay("%s", n.formatInUnits())
	if g.SampleOneIn(2) {
		d.SetDisplay("%d/10", n.units).
			AddBuggyAnswer(buggyrules.DigitsAsFraction, fmt.Sprintf("%d.10", n.units)).
			SetFeedback(buggyrules.DigitsAsFraction, "The fraction bar is not a decimal point. %d/10 means %s.", n.units, n.formatInUnits())
	}
	d.AddBuggyAnswer(buggyrules.SeparateNumbers, fmt.Sprintf("0.%d", n.units)).
		SetFeedback(buggyrules.SeparateNumbers, "Only one digit fits in the tenths place. %s is more than one whole.", n.formatInUnits()).
		SetHint("You have %s. Trade every 10 of them for one whole.", n.formatInUnits()).
		SetScaffold(generator.FormatWholeNumber(n.wholePart()), "How many wholes can you make from %s?", n.formatInUnits())
	return explainTenths(d, n, fmt.Sprintf("10 tenths make a whole, so %s fill %s.", n.formatInUnits(), formatBlankCount(n.wholePart(), "whole")),
		fmt.Sprintf("That leaves %s.", formatBlankCount(n.fractionalDigits(), "tenth")))
}

// generateTenthsCountOn crosses a whole number, where a pupil with buggyrules.SeparateNumbers counts "2.9, 2.10".
func generateTenthsCountOn(g *generator.Sampler) *generator.Draft {
	step := number{g.SampleInt(g.SelectByLevel(1, 1, 2), g.SelectByLevel(1, 2, 3)), 1}
	last := number{10*g.SampleInt(1, 4*g.Level) - g.SampleInt(1, step.units), 1}
	first, second, next := number{last.units - 2*step.units, 1}, number{last.units - step.units, 1}, number{last.units + step.units, 1}
	tenthCount := last.fractionalDigits() + step.units
	line := diagram.NewOpenLine(first.units, second.units, last.units, next.units).AsDecimals(1).Mark(first.units, second.units, last.units).Hide(next.units)
	jumps := line.Jump(first.units, second.units, last.units)
	return g.NewTyped(next.formatTrimmed(), "What number comes next?").SetFormat(answer.DecimalFormat).
		SetDisplay("%s, %s, %s, □", first, second, last).SetModel(line).
		AddBuggyAnswer(buggyrules.SeparateNumbers, fmt.Sprintf("%d.%d", last.wholePart(), tenthCount)).
		SetFeedback(buggyrules.SeparateNumbers, "%d tenths will not fit in the tenths place. Trade 10 tenths for a whole.", tenthCount).
		SetHint("Find the jump from %s to %s. Then make the same jump again.", second, last).
		SetScaffold(generator.FormatWholeNumber(step.units), "How many tenths is the jump from %s to %s?", second, last).
		AddSolutionLine("Each jump adds %s.", formatBlankCount(step.units, "tenth")).IllustrateLine(jumps).
		AddSolutionLine("%s + %s = {%d} tenths", last.fractionalPart().formatInUnits(), step.formatInUnits(), tenthCount).
		IllustrateLine(jumps.Jump(last.units, next.units)).
		AddSolutionLine("Trade 10 tenths for a whole: %s + %s = {%s}.", last, step, next.formatTrimmed()).
		IllustrateLine(jumps.Jump(last.units, next.units).Highlight(next.units))
}
