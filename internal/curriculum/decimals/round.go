package decimals

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineRoundDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "round-decimals", Name: "Rounding decimals", Topic: item.Decimals, Year: 6,
		Description:    "Rounds a decimal to the nearest whole number, tenth or hundredth, and rounds to estimate a total.",
		Prerequisites:  []item.SkillID{"thousandths", "decimals-on-line", "round-whole"},
		Codes:          generator.ParseCodes("AC9M6N08", "AC9M7N05", "5.NBT.A.4"),
		Misconceptions: []item.MisconceptionID{CutsOff, RoundsInStages},
		GenerateLesson: generator.NewLesson(declareRoundDecimalsLesson),
		HomeActivity: "Cover the total on a shopping receipt. Round each price to the nearest dollar and add them in your heads. " +
			"Uncover the total: how close did you get?",
	},
		generator.NewTemplate("round", "rounding to a decimal place", generateRounding).WithWeight(4),
		generator.NewTemplate("which-rounds", "picking the number that rounds to a value", generateWhichRounds).AtLevels(2, 3),
		generator.NewTemplate("estimate", "rounding prices to estimate a total", generateEstimateTotal),
	)
}

func (n number) truncateTo(places int) number {
	return number{n.units / generator.Pow10(n.places-places), places}
}

func (n number) roundTo(places int) number {
	return number{(n.truncateTo(places+1).units + 5) / 10, places}
}

func describePrecision(places int) string {
	if places == 0 {
		return "whole number"
	}
	return english.FormatPlaceName(-places)
}

// buildRoundingLine returns n marked between its two neighbours that have places decimal places.
func buildRoundingLine(n number, places int) diagram.JumpLine {
	low, length := n.truncateTo(places).padTo(n.places).units, generator.Pow10(n.places-places)
	return diagram.NewLine(low, low+length, length/10).AsDecimals(n.places).WithEndLabels().Mark(n.units)
}

// highlightNearerEnd returns line with halfway marked, and the half that holds position shaded up to its highlighted end.
func highlightNearerEnd(line diagram.JumpLine, position int) diagram.JumpLine {
	halfway, end := (line.Min+line.Max)/2, line.Max
	if position < halfway {
		end = line.Min
	}
	return line.WithHalfway().Shade(halfway, end).Highlight(end)
}

func generateRounding(g *generator.Sampler) *generator.Draft {
	places := g.SelectByLevel(0, g.SampleInt(0, 1), g.SampleInt(1, 2))
	n := sampleDecimal(g, 1, 30, g.SelectByLevel(1, 2, 3))
	// A number just below halfway exposes RoundsInStages.
	if g.Level > 1 && g.SampleInt(1, 9) <= 5 {
		places = n.places - 2
		n.units = n.units/100*100 + g.SampleInt(45, 49)
	}
	return generateRoundingTo(g, n, places)
}

func generateRoundingTo(g *generator.Sampler, n number, places int) *generator.Draft {
	low, key, precision := n.truncateTo(places), n.roundTo(places), describePrecision(places)
	high, halfway, line := number{low.units + 1, places}, number{10*low.units + 5, places + 1}, buildRoundingLine(n, places)
	d := g.NewTyped(key.String(), "Round to the nearest %s.", precision).SetDisplay("%s", n).
		SetModel(line.WithHalfway().WithEndLabels().Hide(line.Min).Hide(line.Max)).
		SetHint("Find the %ss on each side of %s. Then find halfway between them.", precision, n).
		SetScaffold(halfway.String(), "Think of the %ss on each side of %s. What number is halfway between them?", precision, n).
		AddSolutionLine("The %ss on each side of %s are %s and {%s}.", precision, n, low, high).IllustrateLine(line).
		AddSolutionLine("Halfway between them is {%s}.", halfway).IllustrateLine(line.WithHalfway())
	switch {
	case key == low:
		d.AddSolutionLine("%s is before halfway, so it rounds to {%s|%s}.", n, low, high)
	case n == halfway:
		d.AddSolutionLine("%s is exactly halfway. We agree to round halfway up, to {%s|%s}.", n, high, low)
	default:
		d.AddSolutionLine("%s is past halfway, so it rounds to {%s|%s}.", n, high, low)
	}
	d.IllustrateLine(highlightNearerEnd(line, n.units))
	if n.places == places+2 && n.roundTo(places+1).roundTo(places) != key {
		return d.AddBuggyAnswer(RoundsInStages, high.String()).
			SetFeedback(RoundsInStages, "Round just once, from the number itself. Has %s reached %s, which is halfway?", n, halfway)
	}
	return d.AddBuggyAnswer(CutsOff, low.String()).RequireDiagnostic().
		SetFeedback(CutsOff, "Rounding is not just cutting digits off. Has %s reached halfway to the next %s?", n, precision)
}

func generateWhichRounds(g *generator.Sampler) *generator.Draft {
	target := sampleDecimal(g, 1, 20, g.Level-1)
	addOffset := func(offset int) number { return number{10*target.units + offset, target.places + 1} }
	key, truncationDistractor := addOffset(g.Pick(-g.SampleInt(1, 5), g.SampleInt(1, 4))), addOffset(g.SampleInt(6, 9))
	options := generator.ListOptions(key.String(), truncationDistractor.String(),
		addOffset(-g.SampleInt(6, 9)).String(), addOffset(g.Pick(-1, 1)*g.SampleInt(11, 14)).String())
	previous, next, low, high := number{target.units - 1, target.places}, number{target.units + 1, target.places}, addOffset(-5), addOffset(5)
	line := diagram.NewLine(addOffset(-10).units, addOffset(10).units, 1).AsDecimals(key.places).WithLabelStep(10)
	bounds := line.Mark(low.units, high.units)
	return g.NewChoice(options, "Which number rounds to %s, to the nearest %s?", target, describePrecision(target.places)).SetModel(line).
		AddBuggyAnswer(CutsOff, truncationDistractor.String()).
		SetFeedback(CutsOff, "%s starts with the same digits, but is it before or past halfway to %s?", truncationDistractor, next).
		SetHint("Find halfway from %s up to %s, and halfway down to %s.", target, next, previous).
		SetScaffold(high.String(), "What number is halfway between %s and %s?", target, next).
		AddSolutionLine("Halfway from %s up to %s is {%s}.", target, next, high).IllustrateLine(line.Mark(high.units)).
		AddSolutionLine("Halfway from %s down to %s is {%s}.", target, previous, low).IllustrateLine(bounds).
		AddSolutionLine("Numbers from %s to just under %s round to %s.", low, high, target).IllustrateLine(bounds.Shade(low.units, high.units)).
		AddSolutionLine("The only one of those here is %s.", key).IllustrateLine(line.Shade(low.units, high.units).Highlight(key.units))
}

func generateEstimateTotal(g *generator.Sampler) *generator.Draft {
	minWholePart, maxWholePart := g.SelectByLevel(2, 5, 15), g.SelectByLevel(9, 20, 50)
	a, b := sampleDecimal(g, minWholePart, maxWholePart, 2), sampleDecimal(g, minWholePart, maxWholePart, 2)
	first, second := a.roundTo(0).units, b.roundTo(0).units
	buildPriceLine := func(price number) diagram.JumpLine {
		return buildRoundingLine(price, 0).AsMoney().WithHalfway().Mark(price.units)
	}
	d := g.NewTyped(generator.FormatDollars(first+second), "Round each price to the nearest dollar, then add to estimate the total.").
		SetDisplay("$%s + $%s", a, b).SetFormat(answer.MoneyFormat).SetModel(diagram.NewStack(buildPriceLine(a), buildPriceLine(b))).
		AddBuggyAnswer(CutsOff, generator.FormatDollars(a.wholePart()+b.wholePart())).
		SetFeedback(CutsOff, "The cents still count when you round. From 50 cents up, a price rounds to the next dollar.").
		SetHint("Start with $%s. Is it before or past halfway, which is $%d.50?", a, a.wholePart()).
		SetScaffold(generator.FormatDollars(first), "What is $%s, to the nearest dollar?", a)
	lines := []diagram.Source{buildPriceLine(a), buildPriceLine(b)}
	for index, price := range []number{a, b} {
		side := "past"
		if price.fractionalDigits() < 50 {
			side = "before"
		}
		lines[index] = highlightNearerEnd(buildPriceLine(price), price.units)
		d.AddSolutionLine("$%s is %s halfway, so it rounds to {$%d}.", price, side, price.roundTo(0).units).IllustrateLine(diagram.NewStack(lines...))
	}
	return d.AddSolutionLine("$%d + $%d = {$%d}", first, second, first+second)
}
