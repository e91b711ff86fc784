package fractions

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// listBars returns a labelled bar for each fraction.
func (list fractionList) listBars() (bars []diagram.Bar) {
	for _, f := range list {
		bars = append(bars, f.toLabelledBar())
	}
	return bars
}

// listRenamedBars returns the bars of list cut to its common denominator. From index hiddenStart, the label of a bar
// that was cut hides its numerator.
func (list fractionList) listRenamedBars(hiddenStart int) []diagram.Bar {
	bars, common := list.listBars(), list.commonDenominator()
	for index, f := range list {
		if f.denominator == common {
			continue
		}
		label := f.withDenominator(common).String()
		if index >= hiddenStart {
			label = fmt.Sprintf("□/%d", common)
		}
		bars[index] = f.toBar().CutParts(common / f.denominator).WithLabel(label)
	}
	return bars
}

// highlightBar returns a diagram of bars in which the shaded parts of the one at index are highlighted.
func highlightBar(bars []diagram.Bar, index int) diagram.Diagram {
	bars = slices.Clone(bars)
	bars[index] = bars[index].WithTone(0, bars[index].ShadedCount, diagram.Highlighted)
	return generator.NewBarDiagram(bars...)
}

// listRenamedIndexes returns the index of each fraction that does not have the common denominator.
func (list fractionList) listRenamedIndexes() (indexes []int) {
	common := list.commonDenominator()
	for index, f := range list {
		if f.denominator != common {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// magnitudeRule is a buggy rule that orders fractions by getSortKey. feedbackFormat takes the smaller and the larger
// denominator of a misordered pair.
type magnitudeRule struct {
	id             item.MisconceptionID
	getSortKey     func(fraction) int
	feedbackFormat string
}

var magnitudeRules = []magnitudeRule{
	{buggyrules.BiggerDenominatorIsBigger, func(f fraction) int { return f.denominator },
		"A larger denominator means smaller parts. Cutting a whole into %[2]d gives smaller parts than cutting it into %[1]d."},
	{buggyrules.SmallerDenominatorIsBigger, func(f fraction) int { return -f.denominator },
		"Cutting a whole into %d does give larger parts than cutting it into %d. But the number of parts matters too."},
	{buggyrules.ComparesNumeratorsOnly, func(f fraction) int { return f.numerator },
		"The numerators count parts of different sizes. One whole is cut into %d and another into %d."},
}

// formatFeedback returns the feedback for pair, two fractions with different denominators.
func (rule magnitudeRule) formatFeedback(pair fractionList) string {
	return fmt.Sprintf(rule.feedbackFormat, min(pair[0].denominator, pair[1].denominator), max(pair[0].denominator, pair[1].denominator))
}

// findMisorderedPair returns the buggy and the correct fraction at the first index where the order of rule differs from
// the correct order of list. For an extremum question these are the buggy answer and the key.
func (rule magnitudeRule) findMisorderedPair(list fractionList, direction generator.Direction) (pair fractionList, found bool) {
	sorted := list.sortByValue(direction)
	buggyOrder := slices.SortedStableFunc(slices.Values(sorted), func(a, b fraction) int {
		return int(direction) * cmp.Compare(rule.getSortKey(a), rule.getSortKey(b))
	})
	for index, f := range buggyOrder {
		if f != sorted[index] {
			return fractionList{f, sorted[index]}, true
		}
	}
	return nil, false
}

// explainDenominatorChoice adds the model, hint and scaffold, and the solution line that finds the common denominator.
func (list fractionList) explainDenominatorChoice(d *generator.Draft) *generator.Draft {
	common, denominators := list.commonDenominator(), list.listDenominators()
	maxDenominator := slices.Max(denominators)
	smallerText, cutBars := digits.FormatList(denominators[:len(denominators)-1]...), generator.NewBarDiagram(list.listRenamedBars(0)...)
	d.SetModel(generator.NewBarDiagram(list.listBars()...))
	if maxDenominator != common {
		return d.SetHint("Find a common denominator. List multiples of %d until you reach one that is also a multiple of %s.", maxDenominator, smallerText).
			SetScaffold(generator.FormatWholeNumber(common), "What is the smallest number that is a multiple of %s?", digits.FormatList(denominators...)).
			AddSolutionLine("The first multiple of %d that is also a multiple of %s is {%d}. Use that denominator.", maxDenominator, smallerText, common).IllustrateLine(cutBars)
	}
	first := list[list.listRenamedIndexes()[0]]
	return d.SetHint("Make the parts the same size. Use %d as the denominator of each fraction.", common).
		SetScaffold(generator.FormatWholeNumber(first.withDenominator(common).numerator), "Rename %s with %d as its denominator. What is the new numerator?", first, common).
		IllustrateScaffold(cutBars).
		AddSolutionLine("%d is a multiple of %s, so use %[1]d as the common denominator.", common, smallerText).IllustrateLine(cutBars)
}

// explainRenaming adds the help up to the renaming of every fraction. One or two renamings each have their own line.
func (list fractionList) explainRenaming(d *generator.Draft) *generator.Draft {
	const maxLineCount = 2
	list.explainDenominatorChoice(d)
	common, indexes := list.commonDenominator(), list.listRenamedIndexes()
	if len(indexes) > maxLineCount {
		var equations []string
		for _, index := range indexes {
			equations = append(equations, fmt.Sprintf("%s = %s", list[index], list[index].withDenominator(common)))
		}
		return d.AddSolutionLine("Multiply to rename them: %s.", english.FormatList(equations...)).IllustrateLine(generator.NewBarDiagram(list.listRenamedBars(len(list))...))
	}
	for _, index := range indexes {
		f, numeratorFormat := list[index], "%d"
		if index == slices.Max(indexes) {
			numeratorFormat = "{%d}"
		}
		d.AddSolutionLine("Multiply both numbers in %s by %d to get "+numeratorFormat+"/%d.", f, common/f.denominator, f.withDenominator(common).numerator, common).
			IllustrateLine(generator.NewBarDiagram(list.listRenamedBars(index + 1)...))
	}
	return d
}

// explainRanking adds the help up to the line that puts the renamed fractions in the order of direction.
func (list fractionList) explainRanking(d *generator.Draft, direction generator.Direction) *generator.Draft {
	sorted, common := list.sortByValue(direction), list.commonDenominator()
	var numerators []int
	for _, f := range sorted {
		numerators = append(numerators, f.withDenominator(common).numerator)
	}
	return list.explainRenaming(d).
		AddSolutionLine("The parts are now the same size. From the %s, the numerators are %s.", direction.Superlative(), digits.FormatList(numerators...)).
		IllustrateLine(highlightBar(sorted.listRenamedBars(len(sorted)), 0))
}

// buildDifferenceDiagram returns the renamed bars of list, a pair, with the extra parts of the larger highlighted.
func (list fractionList) buildDifferenceDiagram() diagram.Diagram {
	bars := list.listRenamedBars(len(list))
	sharedCount := min(bars[0].ShadedCount, bars[1].ShadedCount)
	for index, bar := range bars {
		bars[index] = bar.WithTone(sharedCount, bar.ShadedCount-sharedCount, diagram.Highlighted)
	}
	return generator.NewBarDiagram(bars...)
}

// generateSignChoice asks for the sign between the fractions of list, a pair.
func (list fractionList) generateSignChoice(g *generator.Sampler) *generator.Draft {
	d, common := g.NewComparison(list[0].String(), list[1].String()), list.commonDenominator()
	otherSigns := slices.DeleteFunc([]string{"<", "=", ">"}, func(sign string) bool { return sign == d.Key() })
	for _, rule := range magnitudeRules {
		d.SetFeedback(rule.id, "%s", rule.formatFeedback(list))
	}
	return list.explainRenaming(d).
		AddSolutionLine("The parts are now the same size, so compare the numerators: %d and %d.", list[0].withDenominator(common).numerator, list[1].withDenominator(common).numerator).
		IllustrateLine(list.buildDifferenceDiagram()).
		AddSolutionLine("So %s {%s|%s} %s.", list[0], d.Key(), strings.Join(otherSigns, "|"), list[1])
}
