package earlynumber

import (
	"strconv"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// numeral is a whole number below 1000 that is read, written or built. It has at least two digits that are not zero.
type numeral int

func (n numeral) buildBlocks() diagram.Blocks { return diagram.NewBlocks(int(n)) }

func (n numeral) leadingExponent() int { return digits.Count(int(n)) - 1 }

// formatPlaceCount returns "3 tens" for a count of 3 at exponent 1.
func formatPlaceCount(count, exponent int) string {
	return english.FormatCount(count, english.FormatPlaceName(exponent))
}

// formatPlaces returns "3 hundreds, 0 tens and 5 ones" for 305.
func (n numeral) formatPlaces() string {
	var phrases []string
	for exponent := n.leadingExponent(); exponent >= 0; exponent-- {
		phrases = append(phrases, formatPlaceCount(digits.At(int(n), exponent), exponent))
	}
	return english.FormatList(phrases...)
}

func (n numeral) formatSum() string { return digits.Join(" + ", digits.Expand(int(n))...) }

// addReversedAnswer adds the buggy answer of ReversesDigits, if n has two digits.
func (n numeral) addReversedAnswer(d *generator.Draft) *generator.Draft {
	if n >= 100 {
		return d
	}
	return d.AddBuggyAnswer(ReversesDigits, strconv.Itoa(computeReversed(int(n)))).
		SetFeedback(ReversesDigits, "That has %s. The tens digit comes first.", formatPlaceCount(int(n)%10, 1))
}

// addEmptyPlaceAnswer adds the buggy answer of buggyrules.DropsEmptyPlace, if n has a zero.
func (n numeral) addEmptyPlaceAnswer(d *generator.Draft) *generator.Draft {
	if !strings.Contains(strconv.Itoa(int(n)), "0") {
		return d
	}
	return d.AddBuggyAnswer(buggyrules.DropsEmptyPlace, formatWithoutZeros(int(n))).
		SetFeedback(buggyrules.DropsEmptyPlace, "That has no hundreds. A zero keeps an empty place.")
}

// addHeardAnswer adds the buggy answer of buggyrules.WritesAsHeard.
func (n numeral) addHeardAnswer(d *generator.Draft) *generator.Draft {
	return d.AddBuggyAnswer(buggyrules.WritesAsHeard, formatAsHeard(int(n))).
		SetFeedback(buggyrules.WritesAsHeard, "That has too many digits. Each place gets just one.")
}

// addWritingAnswers adds the buggy answers of writing n in digits.
func (n numeral) addWritingAnswers(d *generator.Draft) *generator.Draft {
	if n < 100 {
		return n.addReversedAnswer(d)
	}
	return n.addHeardAnswer(n.addEmptyPlaceAnswer(d))
}

func (n numeral) generateBlockCount(g *generator.Sampler) *generator.Draft {
	blocks, leadingExponent := n.buildBlocks(), n.leadingExponent()
	leadingName := digits.FormatColumnName(leadingExponent)
	d := n.addWritingAnswers(g.NewTyped(strconv.Itoa(int(n)), "What number is this?")).SetDiagram(blocks).
		AddBuggyAnswer(CountsBlocksAsOnes, strconv.Itoa(computeBlockCount(int(n)))).
		SetFeedback(CountsBlocksAsOnes, "That counts each block as one. Each of the biggest blocks is worth %d.", generator.Pow10(leadingExponent)).
		SetHint("Start with the %s. Count them by %ds.", leadingName, generator.Pow10(leadingExponent)).IllustrateHint(blocks.HighlightColumn(leadingExponent)).
		SetScaffold(strconv.Itoa(digits.Expand(int(n))[0]), "Count just the %s. What are they worth?", leadingName)
	for exponent := leadingExponent; exponent >= 1; exponent-- {
		if count := digits.At(int(n), exponent); count > 0 {
			d.AddSolutionLine("Count the %s: %s = {%d}.", digits.FormatColumnName(exponent), formatPlaceCount(count, exponent), count*generator.Pow10(exponent)).
				IllustrateLine(blocks.HighlightColumn(exponent))
		} else {
			d.AddSolutionLine("There are no tens. The tens digit is {0}.").IllustrateLine(blocks.WithLabels("no tens"))
		}
	}
	if n%10 == 0 {
		return d.AddSolutionLine("There are no ones. %s = {%d}.", n.formatSum(), n).IllustrateLine(blocks.WithLabels(n.formatSum()))
	}
	return d.AddSolutionLine("Count on the ones: %s = {%d}.", n.formatSum(), n).IllustrateLine(blocks.HighlightColumn(0))
}

func (n numeral) generateBuilding(g *generator.Sampler) *generator.Draft {
	leadingExponent := n.leadingExponent()
	leadingName := digits.FormatColumnName(leadingExponent)
	d := g.NewBlockBuilding(strconv.Itoa(int(n)), leadingExponent, 0, "Make this number with blocks.").SetDisplay("%d", n).
		SetHint("The first digit of %d counts the %s.", n, leadingName).
		SetScaffold(strconv.Itoa(digits.At(int(n), leadingExponent)), "How many %s are in %d?", leadingName, n)
	for exponent := leadingExponent; exponent >= 0; exponent-- {
		if count, placeValue := digits.At(int(n), exponent), generator.Pow10(exponent); count > 0 {
			d.AddSolutionLine("The %s digit is {%d}. Take %s.", digits.FormatColumnName(exponent), count, formatPlaceCount(count, exponent)).
				IllustrateLine(diagram.NewBlocks(int(n) / placeValue * placeValue).HighlightColumn(exponent))
		}
	}
	return n.addReversedAnswer(n.addEmptyPlaceAnswer(d)).AddSolutionLine("%s make %d.", n.formatPlaces(), n).IllustrateLineWithKey()
}

func (n numeral) generateFromWords(g *generator.Sampler) *generator.Draft {
	leadingPart := digits.Expand(int(n))[0]
	rest := int(n) - leadingPart
	d := n.addWritingAnswers(g.NewTyped(strconv.Itoa(int(n)), "Write this number.")).SetDisplay("%s", digits.FormatWords(int(n))).SetModel(n.buildBlocks())
	if n < 20 {
		return d.SetHint("“%s” is ten and some more.", digits.FormatWords(int(n))).
			SetScaffold(strconv.Itoa(rest), "“%s” is ten and how many more?", digits.FormatWords(int(n))).
			AddSolutionLine("“%s” is 1 ten and {%d} more.", digits.FormatWords(int(n)), rest).IllustrateLine(n.buildBlocks().HighlightColumn(0)).
			AddSolutionLine("The ten comes first: %s = {%d}.", n.formatSum(), n)
	}
	return d.SetHint("Start with “%s”.", digits.FormatWords(leadingPart)).
		SetScaffold(strconv.Itoa(leadingPart), "What number is “%s”?", digits.FormatWords(leadingPart)).
		AddSolutionLine("“%s” is {%d}.", digits.FormatWords(leadingPart), leadingPart).IllustrateLine(diagram.NewBlocks(leadingPart)).
		AddSolutionLine("“%s” is {%d} more.", digits.FormatWords(rest), rest).IllustrateLine(n.buildBlocks()).
		AddSolutionLine("%d + %d = {%d}", leadingPart, rest, n)
}

// countingStep is one step of counting from start. step is 1 or -1.
type countingStep struct{ start, step int }

func (c countingStep) generateHiddenNumber(g *generator.Sampler) *generator.Draft {
	const shownCount = 3
	next, first := c.start+c.step, c.start-c.step*(shownCount-1)
	strip := diagram.NewNumberChart(min(first, next), max(first, next))
	blocks := diagram.NewBlocks(c.start).WithMaxExponent(digits.Count(next) - 1)
	d := g.NewTyped(strconv.Itoa(next), "What number is hidden?").SetDiagram(strip.Hide(next))
	if next/10 != c.start/10 {
		d.AddBuggyAnswer(KeepsTensDigit, strconv.Itoa(computeNextWithoutTrade(c.start, c.step))).
			SetFeedback(KeepsTensDigit, "The ones digit is right. Next to %d, the tens change too.", c.start)
	}
	if c.step < 0 {
		blocks = blocks.TradeDown(0, 1)
		d.SetHint("Count back. Find 1 less than %d.", c.start).
			SetScaffold(strconv.Itoa(digits.At(c.start, 1)-1), "Swap one ten of %d for ones. How many tens rods are left?", c.start).IllustrateScaffold(blocks).
			AddSolutionLine("%d has no loose ones. Swap 1 ten for {10} ones.", c.start).IllustrateLine(blocks).
			AddSolutionLine("Take 1 away. That leaves {9} ones.").IllustrateLine(blocks.ClearMarks().Remove(0, 0, 1))
		return d.AddSolutionLine("1 less than %d is {%d}.", c.start, next).IllustrateLine(strip.Shade(diagram.Highlighted, next))
	}
	blocks = blocks.Add(0, 0, 1)
	d.SetHint("Count on. Find 1 more than %d.", c.start).
		SetScaffold(strconv.Itoa(c.start%10+1), "Add 1 to the ones of %d. How many ones are there now?", c.start).IllustrateScaffold(blocks).
		AddSolutionLine("Add 1 to %d. Now there are {%d} ones.", c.start, c.start%10+1).IllustrateLine(blocks)
	for exponent := 0; next%generator.Pow10(exponent+1) == 0; exponent++ {
		blocks = blocks.ClearMarks().TradeUp(0, exponent)
		d.AddSolutionLine("Swap 10 %s for {1} %s.", digits.FormatColumnName(exponent), english.FormatPlaceName(exponent+1)).IllustrateLine(blocks)
	}
	return d.AddSolutionLine("1 more than %d is {%d}.", c.start, next).IllustrateLine(strip.Shade(diagram.Highlighted, next))
}
