package decimals

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineHundredths() item.Skill {
	const places = placeCount(2)
	return generator.NewSkill(item.Skill{
		ID: "hundredths", Name: "Hundredths as decimals", Topic: item.Decimals, Year: 4,
		Description:    "Reads and writes decimals with two places, including money, and knows that 3.05 is not 3.5.",
		Prerequisites:  []item.SkillID{"tenths"},
		Codes:          generator.ParseCodes("AC9M4N01", "4.NF.C.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.ZerosMisread, PlacesMirrored},
		GenerateLesson: generator.NewLesson(declareHundredthsLesson),
		HomeActivity: "Call out amounts such as \"three dollars fifty\" and \"three dollars and five cents\". Your child writes each " +
			"with a decimal point, then makes it with coins. Which digit counts the 10c coins?",
	},
		generator.NewTemplate("grid", "reading hundredths from a grid", generateHundredthsOnGrid).AtLevels(1, 2),
		generator.NewTemplate("fraction", "writing a fraction as a decimal", places.generateFromFraction),
		generator.NewTemplate("digit", "saying what a digit is worth", places.generateDigitValue),
		generator.NewTemplate("parts", "building a decimal from its places", places.generateFromParts).AtLevels(2, 3),
		generator.NewTemplate("money", "writing money as a decimal", generateDollarsAndCents),
		generator.NewTemplate("measure", "writing lengths as decimals", places.generateMeasurement).AtLevels(3),
	)
}

func defineThousandths() item.Skill {
	const places = placeCount(3)
	return generator.NewSkill(item.Skill{
		ID: "thousandths", Name: "Thousandths as decimals", Topic: item.Decimals, Year: 5,
		Description:    "Reads and writes decimals with three places, and knows what each digit is worth.",
		Prerequisites:  []item.SkillID{"hundredths"},
		Codes:          generator.ParseCodes("AC9M5N01", "5.NBT.A.1", "5.NBT.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.ZerosMisread, PlacesMirrored, buggyrules.TruncatesToCents},
		GenerateLesson: generator.NewLesson(declareThousandthsLesson),
		HomeActivity: "Find packets marked in grams or millilitres. A gram is a thousandth of a kilogram, so 375 g is 0.375 kg. " +
			"Write each packet the new way. Look for a small one, such as 85 g, that needs a zero after the point.",
	},
		generator.NewTemplate("fraction", "writing a fraction as a decimal", places.generateFromFraction),
		generator.NewTemplate("digit", "saying what a digit is worth", places.generateDigitValue),
		generator.NewTemplate("parts", "building a decimal from its places", places.generateFromParts),
		generator.NewTemplate("measure", "writing measurements as decimals", places.generateMeasurement).AtLevels(2, 3),
		generator.NewTemplate("third-place", "comparing by the third decimal place", generateThirdPlaceDecides),
	)
}

// placeCount is the number of decimal places in an item template's numbers.
type placeCount int

// sampleNumber often returns a number whose tenths digit is 0, because that exposes the misconceptions.
func (p placeCount) sampleNumber(g *generator.Sampler, minWholePart, maxWholePart int) number {
	places := int(p)
	digitCount := g.Pick(places, g.SampleInt(1, places-1))
	return number{g.SampleInt(minWholePart, maxWholePart)*generator.Pow10(places) + g.SampleNonRound(generator.Pow10(digitCount-1),
		generator.Pow10(digitCount)), places}
}

// addNotationErrors adds the buggy answers for writing n from its whole part and its count of fractional units.
func addNotationErrors(d *generator.Draft, n number) *generator.Draft {
	if n.digitAt(1) == 0 {
		d.AddBuggyAnswer(buggyrules.ZerosMisread, fmt.Sprintf("%d.%d", n.wholePart(), n.fractionalDigits())).
			SetFeedback(buggyrules.ZerosMisread, "There are no whole tenths here. A zero must hold the tenths place.")
	}
	return d.AddBuggyAnswer(PlacesMirrored, fmt.Sprintf("%d.%0*d", n.wholePart(), n.places+1, n.fractionalDigits())).
		SetFeedback(PlacesMirrored, "Tenths come straight after the point, so %s need only %d places.", formatPlaceName(n.places), n.places)
}

// explainDigits adds help for writing n: regroup its count of fractional units into one digit per place, from the left.
func explainDigits(d *generator.Draft, n number) *generator.Draft {
	part := n.fractionalPart()
	addNotationErrors(d, n).SetModel(n.buildNotationModel()).SetFormat(answer.DecimalFormat).
		SetHint("%s make a tenth. See whether you can make any tenths from %s.", number{generator.Pow10(n.places - 1), n.places}.formatInUnits(), part.formatInUnits()).
		SetScaffold(generator.FormatWholeNumber(n.digitAt(1)), "How many full tenths can you make from %s?", part.formatInUnits())
	for place := 1; place <= n.places; place++ {
		remainder := number{part.units % generator.Pow10(n.places-place+1), n.places}
		switch digit, name := n.digitAt(place), english.FormatPlaceName(-place); {
		case place == n.places && remainder == part:
			d.AddSolutionLine("The %d goes in the %ss place.", digit, name)
		case place == n.places:
			d.AddSolutionLine("That leaves %s.", formatBlankCount(digit, name))
		case digit == 0:
			d.AddSolutionLine("%s is less than a %s, so the %[2]ss digit is {0}.", remainder.formatInUnits(), name)
		default:
			source := remainder.formatInUnits()
			if remainder != part {
				source = "the other " + source
			}
			d.AddSolutionLine("%s make a %s. From %s, you can make %s.",
				number{generator.Pow10(n.places - place), n.places}.formatInUnits(), name, source, formatBlankCount(digit, name))
		}
		d.IllustrateLine(n.highlightPlace(place))
	}
	return d
}

func generateHundredthsOnGrid(g *generator.Sampler) *generator.Draft {
	n := number{g.SampleNonRound(11, 99), 2}
	if g.Level == 1 && g.SampleOneIn(3) {
		return generateHundredthsShading(g, n)
	}
	if g.SampleOneIn(g.SelectByLevel(5, 2, 2)) {
		n.units %= 10
	}
	return generateHundredthsReading(g, n)
}

func generateHundredthsReading(g *generator.Sampler, n number) *generator.Draft {
	return addNotationErrors(g.NewTyped(n.String(), "The big square is one whole. Write the shaded amount as a decimal."), n).
		SetDiagram(n.buildGrid()).SetFormat(answer.DecimalFormat).
		SetHint("A full column of 10 squares is a tenth. Count the full columns first.").
		SetScaffold(generator.FormatWholeNumber(n.digitAt(1)), "How many full columns are shaded?").
		AddSolutionLine("Count the full columns: %s.", formatBlankCount(n.digitAt(1), "tenth")).IllustrateLine(n.highlightPlace(1)).
		AddSolutionLine("Count the squares left over: %s.", formatBlankCount(n.digitAt(2), "hundredth")).IllustrateLine(n.highlightPlace(2)).
		AddSolutionLine("After the point, write the tenths and then the hundredths: {%s}.", n).IllustrateLine(n.buildPlaceholderChart())
}

func generateHundredthsShading(g *generator.Sampler, n number) *generator.Draft {
	return g.NewGridShading(n.String(), "The big square is one whole. Shade this amount.").SetDisplay("%s", n).
		SetHint("In %s, the first digit after the point counts full columns. The next counts single squares.", n).
		SetScaffold(generator.FormatWholeNumber(n.digitAt(1)), "Which digit of %s is in the tenths place?", n).
		AddSolutionLine("For the tenths, shade %s.", formatBlankCount(n.digitAt(1), "full column")).IllustrateLine(diagram.NewHundredGrid(10*n.digitAt(1))).
		AddSolutionLine("For the hundredths, shade %s. That shows %s.", formatBlankCount(n.digitAt(2), "more square"), n).IllustrateLineWithKey()
}

func (p placeCount) generateFromFraction(g *generator.Sampler) *generator.Draft {
	return generateFromPlaceFraction(g, p.sampleNumber(g, min(g.Level-1, 1), g.SelectByLevel(0, 9, 9)))
}

// generateFromPlaceFraction shows n as a mixed number, or as an improper fraction at item.MaxLevel.
func generateFromPlaceFraction(g *generator.Sampler, n number) *generator.Draft {
	display, one := n.formatAsMixedNumber(), number{generator.Pow10(n.places), n.places}
	if g.Level == item.MaxLevel {
		display = generator.FormatFraction(n.units, one.units)
	}
	d := g.NewTyped(n.String(), "Write this as a decimal.").SetDisplay("%s", display)
	if n.wholePart() > 0 {
		d.AddSolutionLine("%s is %s and %s.", display, formatBlankCount(n.wholePart(), "whole"), n.fractionalPart().formatInUnits()).IllustrateLine(n.highlightPlace(0))
	}
	explainDigits(d, n).AddSolutionLine("As a decimal, %s is {%s}.", display, n).IllustrateLine(n.buildPlaceholderChart())
	if g.Level == item.MaxLevel {
		d.SetHint("%s make one whole. Make as many wholes as you can from %s.", one.formatInUnits(), display).
			SetScaffold(generator.FormatWholeNumber(n.wholePart()), "How many wholes are in %s?", display)
	}
	return d
}

func (p placeCount) generateFromParts(g *generator.Sampler) *generator.Draft {
	n := p.sampleNumber(g, 1, 9)
	parts := n.listParts()
	if g.Level == item.MaxLevel {
		parts = g.Shuffle(parts...)
	}
	return addNotationErrors(generatePartsQuestion(g, n, parts), n)
}

// listParts returns the whole part of n and its non-zero decimal digits, in words: "3 ones", "7 hundredths".
func (n number) listParts() []string {
	parts := []string{english.FormatCount(n.wholePart(), "one")}
	for place := 1; place <= n.places; place++ {
		if digit := (number{n.digitAt(place), place}); digit.units > 0 {
			parts = append(parts, digit.formatInUnits())
		}
	}
	return parts
}

// generatePartsQuestion asks for n, given parts, which is n.listParts in any order.
func generatePartsQuestion(g *generator.Sampler, n number, parts []string) *generator.Draft {
	chart, lastDigit := n.buildPlaceholderChart(), number{n.digitAt(n.places), n.places}
	d := g.NewTyped(n.String(), "Write the decimal that has %s.", english.FormatList(parts...)).SetFormat(answer.DecimalFormat).SetModel(n.buildBlankChart()).
		SetHint("Find the place for %s. Put the other digits in their places, and a zero in any empty place.", lastDigit.formatInUnits()).
		SetScaffold(generator.FormatWholeNumber(n.places), "How many places after the point is the %s place?", formatPlaceName(n.places)).
		AddSolutionLine("The %s place is {%d} places after the point.", formatPlaceName(n.places), n.places).
		IllustrateLine(n.buildBlankChart().HighlightColumn(-n.places)).
		AddSolutionLine("Put %s in their places.", english.FormatList(n.listParts()...)).IllustrateLine(chart.ClearPlaceholders())
	if len(parts) <= n.places {
		return d.AddSolutionLine("A zero holds each empty place, so the decimal is {%s}.", n).IllustrateLine(chart)
	}
	return d.AddSolutionLine("The point comes after the ones, so the decimal is %s.", n)
}

func (p placeCount) generateDigitValue(g *generator.Sampler) *generator.Draft {
	n := number{places: int(p)}
	for _, digit := range g.SampleDistinct(n.places+g.Level, 1, 9) {
		n.units = 10*n.units + digit
	}
	place := g.SampleInt(1, n.places)
	digit := n.digitAt(place)
	if digit == place {
		return nil
	}
	formatValue := func(power int) string { return english.FormatCount(digit, english.FormatPlaceName(power)) }
	distractors := slices.DeleteFunc([]string{formatValue(-1), formatValue(-2), formatValue(-3), formatValue(place)},
		func(option string) bool { return option == formatValue(-place) })
	d := g.NewChoice(generator.ListOptions(formatValue(-place), distractors...), "What is the %d worth in this number?", digit).SetDisplay("%s", n).
		SetModel(n.buildBlankChart()).
		SetHint("Start at the point in %s. Name each place until you reach the %d.", n, digit).
		SetScaffold(generator.FormatWholeNumber(place), "How many places after the point is the %d?", digit).
		AddSolutionLine("The %d is %s after the point.", digit, formatBlankCount(place, "place")).IllustrateLine(n.buildChart()).
		AddSolutionLine("That is the %s place, so it is worth %s.", formatPlaceName(place), formatValue(-place)).IllustrateLine(n.buildChart().HighlightColumn(-place))
	if place > 1 {
		d.AddBuggyAnswer(PlacesMirrored, formatValue(1-place))
	}
	return d
}

// explainSmallUnits adds help for writing the fractional part of n, which is the quantity amount, such as "5 cents".
// relation says what fraction of the large unit the small unit is.
func explainSmallUnits(d *generator.Draft, n number, relation, amount string) *generator.Draft {
	addNotationErrors(d, n).SetModel(n.buildNotationModel()).
		SetScaffold(generator.FormatWholeNumber(n.places), "%s. How many places after the point do they fill?", relation).
		AddSolutionLine("%s, so they fill {%d} places after the point.", relation, n.places).IllustrateLine(n.highlightPlace(n.places))
	if n.digitAt(1) == 0 {
		d.AddSolutionLine("%s does not fill them all, so a {0} holds each empty place after the point.", amount).IllustrateLine(n.highlightPlace(1))
	}
	return d
}

func generateDollarsAndCents(g *generator.Sampler) *generator.Draft {
	n := number{100*g.SampleInt(g.SelectByLevel(1, 6, 21), g.SelectByLevel(5, 20, 60)) + g.Pick(5, 10*g.SampleInt(1, 9)+5), 2}
	key, cents := generator.FormatMoney(n.units), n.fractionalDigits()
	amount := fmt.Sprintf("%s and %d cents", english.FormatCount(n.wholePart(), "dollar"), cents)
	d := g.NewTyped(key, "%s has %s. Write that with a decimal point.", g.SampleName(), amount).
		AddSolutionLine("Dollars are wholes, so the %d goes {before|after} the point.", n.wholePart()).IllustrateLine(n.highlightPlace(0))
	return explainSmallUnits(d, n, "Cents are hundredths of a dollar", fmt.Sprintf("%d cents", cents)).SetFormat(answer.MoneyFormat).
		SetHint("Write the %s before the point. Cents are hundredths of a dollar, so they go after it.", english.FormatCount(n.wholePart(), "dollar")).
		SetFeedback(PlacesMirrored, "Cents are hundredths of a dollar, so they need only 2 places after the point.").
		SetFeedback(buggyrules.ZerosMisread, "A 5 straight after the point means 50 cents. What should hold the tenths place?").
		AddSolutionLine("So %s is %s.", amount, key).IllustrateLine(n.buildPlaceholderChart())
}

// measurement is the sentence and units of a word problem with mixed units.
type measurement struct{ sentence, largeUnit, smallUnit, largeUnitName, smallUnitName string }

func (p placeCount) generateMeasurement(g *generator.Sampler) *generator.Draft {
	m := g.Pick(measurement{"A rope is %s long.", "m", "cm", "metres", "centimetres"}, measurement{"A tree is %s tall.", "m", "cm", "metres", "centimetres"})
	if p == 3 {
		m = g.Pick(measurement{"A pumpkin weighs %s.", "kg", "g", "kilograms", "grams"},
			measurement{"A bush walk is %s long.", "km", "m", "kilometres", "metres"}, measurement{"A pot holds %s.", "L", "mL", "litres", "millilitres"})
	}
	n := p.sampleNumber(g, 1, 8)
	amount := fmt.Sprintf("%d %s and %d %s", n.wholePart(), m.largeUnit, n.fractionalDigits(), m.smallUnit)
	conversion := fmt.Sprintf("There are %d %s in 1 %s, so %d %[2]s is %[5]s of 1 %[3]s.",
		generator.Pow10(n.places), m.smallUnit, m.largeUnit, n.fractionalDigits(), n.fractionalPart().formatInUnits())
	d := g.NewTyped(n.String(), "%s Write that in %s, as a decimal.", fmt.Sprintf(m.sentence, amount), m.largeUnitName).
		AddSolutionLine("%s", conversion).IllustrateLine(n.highlightPlace(0))
	relation := fmt.Sprintf("The %s count %s", m.smallUnitName, formatPlaceName(n.places))
	return explainSmallUnits(d, n, relation, fmt.Sprintf("%d %s", n.fractionalDigits(), m.smallUnit)).
		SetFormat(answer.DecimalFormat).SetUnit(m.largeUnit).SetHint("%s", conversion).
		AddSolutionLine("So %s is %s %s.", amount, n, m.largeUnit).IllustrateLine(n.buildPlaceholderChart())
}

// generateThirdPlaceDecides compares numbers that are equal when truncated to cents.
func generateThirdPlaceDecides(g *generator.Sampler) *generator.Draft {
	cents := sampleDecimal(g, g.SelectByLevel(0, 1, 10), g.SelectByLevel(0, 9, 30), 2)
	if g.SampleOneIn(2) {
		return generateThirdPlaceSelection(g, cents)
	}
	lastDigits := g.SampleDistinct(2, 1, 9)
	a, b := number{10*cents.units + lastDigits[0], 3}, number{10*cents.units + lastDigits[1], 3}
	return generateComparison(g, g.Shuffle(a, g.Pick(b, cents))).
		SetFeedback(buggyrules.TruncatesToCents, "They match for two places, but the places keep going. Look at the thousandths.")
}

// generateThirdPlaceSelection asks which numbers are more than one that starts with cents. Three of them start so too.
func generateThirdPlaceSelection(g *generator.Sampler, cents number) *generator.Draft {
	if cents.digitAt(2) == 0 || cents.digitAt(2) == 9 {
		return nil
	}
	lastDigits := slices.Sorted(slices.Values(g.SampleDistinct(4, 1, 9)))
	extend := func(index int) number { return number{10*cents.units + lastDigits[index], 3} }
	limit, nextCent, previousCent := extend(1), number{cents.units + 1, 2}, number{10*(cents.units-1) + g.SampleInt(1, 9), 3}
	larger := []string{extend(2).String(), extend(3).String(), nextCent.String()}
	return g.NewSelectAll(larger, []string{extend(0).String(), previousCent.String()}, "Tick every number that is more than %s.", limit).
		AddBuggySelection(buggyrules.TruncatesToCents, nextCent.String()).
		SetFeedback(buggyrules.TruncatesToCents, "Some match %s for two places, but the places keep going. Look at the thousandths.", limit).
		SetHint("Compare each number with %s, one place at a time from the left.", limit).
		SetScaffold(strconv.Itoa(lastDigits[1]), "What is the thousandths digit of %s?", limit).
		AddSolutionLine("%s has more hundredths, and %s has fewer.", nextCent, previousCent).
		IllustrateLine(comparison{limit, nextCent, previousCent}.buildPaddedChart().HighlightColumn(-2)).
		AddSolutionLine("The others match for two places. They need more than {%d} in the thousandths.", lastDigits[1]).
		IllustrateLine(comparison{limit, extend(0), extend(2), extend(3)}.buildPaddedChart().HighlightColumn(-3)).
		AddSolutionLine("Tick %s.", english.FormatList(larger...))
}
