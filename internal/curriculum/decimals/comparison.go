package decimals

import (
	"cmp"
	"slices"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// comparison is a list of decimals that are compared by one method: pad them to the same number of places, then compare
// digits from the left.
type comparison []number

// countPlaces returns the largest number of decimal places in c.
func (c comparison) countPlaces() int { return slices.MaxFunc(c, comparePlaceCounts).places }

func comparePlaceCounts(a, b number) int { return cmp.Compare(a.places, b.places) }

// compareUpTo compares a and b by their digits up to and including place.
func compareUpTo(a, b number, place int) int {
	return cmp.Compare(a.units*generator.Pow10(place)/generator.Pow10(a.places), b.units*generator.Pow10(place)/generator.Pow10(b.places))
}

// findDecidingPlace returns the first place in which a and b differ. Place 0 is the ones.
func findDecidingPlace(a, b number) (place int, found bool) {
	for place := range max(a.places, b.places) + 1 {
		if compareUpTo(a, b, place) != 0 {
			return place, true
		}
	}
	return 0, false
}

// listPlaceOptions returns the names of the places from first to last, with that of correctPlace first.
func listPlaceOptions(correctPlace, first, last int) []string {
	options := []string{formatPlaceName(correctPlace)}
	for place := first; place <= last; place++ {
		if place != correctPlace {
			options = append(options, formatPlaceName(place))
		}
	}
	return options
}

func (c comparison) buildChart() diagram.PlaceValueChart {
	return diagram.NewPlaceValueChart(generator.FormatStringers(c)...)
}

// buildPaddedChart returns the chart with a ringed zero in each empty decimal place.
func (c comparison) buildPaddedChart() diagram.PlaceValueChart {
	chart := c.buildChart()
	for row, n := range c {
		for place := n.places + 1; place <= c.countPlaces(); place++ {
			chart = chart.MarkPlaceholder(row, -place)
		}
	}
	return chart
}

// explainPadding adds the model, hint, scaffold, feedback and first solution line.
func (c comparison) explainPadding(d *generator.Draft) *generator.Draft {
	c.setFeedback(d)
	list, places := english.FormatList(generator.FormatStringers(c)...), c.countPlaces()
	d.SetModel(c.buildChart()).SetHint("Line up %s by place. Then compare their digits, starting from the left.", list)
	c.setScaffold(d)
	if slices.MinFunc(c, comparePlaceCounts).places == places {
		return d.AddSolutionLine("Line up the places.").IllustrateLine(c.buildChart())
	}
	var padded []string
	for _, n := range c {
		padded = append(padded, n.padTo(places).String())
	}
	return d.AddSolutionLine("Line up the places, with a zero in each empty one: %s.", english.FormatList(padded...)).IllustrateLine(c.buildPaddedChart())
}

// setScaffold asks for the first place in which the numbers differ, or for the padding digit if they are all equal.
func (c comparison) setScaffold(d *generator.Draft) {
	places := c.countPlaces()
	for place := range places + 1 {
		if slices.ContainsFunc(c, func(n number) bool { return compareUpTo(n, c[0], place) != 0 }) {
			d.SetChoiceScaffold(listPlaceOptions(place, 0, max(places, 2)), "Line up the places. From the left, in which place do the digits first differ?")
			return
		}
	}
	d.SetScaffold("0", "Line up the places. Which digit fills the empty %s place of %s?", formatPlaceName(places), slices.MinFunc(c, comparePlaceCounts))
}

func (c comparison) setFeedback(d *generator.Draft) {
	for _, n := range c {
		for _, other := range c {
			setLengthRuleFeedback(d, n, other)
		}
	}
}

// setExtremumFeedback sets feedback that names only the option chosen under each length rule, because naming a pair
// could reveal the key.
func (c comparison) setExtremumFeedback(d *generator.Draft, direction generator.Direction) {
	comparative, lengths := "smaller", []string{"fewer", "more"}
	if direction == generator.LargestFirst {
		comparative, lengths = "larger", []string{"more", "fewer"}
	}
	for index, rule := range []item.MisconceptionID{buggyrules.LongerIsLarger, buggyrules.ShorterIsLarger} {
		lengthSign := 1 - 2*index
		chosen := slices.MinFunc(c, func(a, b number) int {
			return int(direction) * cmp.Or(lengthSign*comparePlaceCounts(a, b), compareUpTo(a, b, c.countPlaces()))
		})
		d.SetFeedback(rule, "Having %s digits does not make %s %s. Compare it with the others one place at a time, from the left.",
			lengths[index], chosen, comparative)
	}
}

func generateComparison(g *generator.Sampler, pair comparison) *generator.Draft {
	a, b, chart := pair[0], pair[1], pair.buildPaddedChart()
	d := pair.explainPadding(g.NewComparison(a.String(), b.String()))
	place, found := findDecidingPlace(a, b)
	if !found {
		for place := range pair.countPlaces() + 1 {
			chart = chart.HighlightColumn(-place)
		}
		return d.AddSolutionLine("The digits match in {every place|only some places}.").IllustrateLine(chart).AddSolutionLine("So %s {=|<|>} %s.", a, b)
	}
	largerRow, words, signs := 0, "more|less", ">|<|="
	if compareUpTo(a, b, place) < 0 {
		largerRow, words, signs = 1, "less|more", "<|>|="
	}
	return d.AddSolutionLine("From the left, the digits first differ in the {%s} place.", strings.Join(listPlaceOptions(place, 0, pair.countPlaces()), "|")).
		IllustrateLine(chart.HighlightColumn(-place)).
		AddSolutionLine("%s is {%s} than %s.", number{a.digitAt(place), place}.formatInUnits(), words, number{b.digitAt(place), place}.formatInUnits()).
		IllustrateLine(chart.WithTone(diagram.Highlighted, largerRow, -place)).
		AddSolutionLine("So %s {%s} %s.", a, signs, b)
}

func generateExtremum(g *generator.Sampler, numbers comparison) *generator.Draft {
	direction := g.SampleDirection()
	numbers = g.Shuffle(numbers...)
	options := generator.FormatStringers(numbers)
	d := numbers.explainPadding(g.NewExtremum(direction, options...).RequireDiagnostic())
	numbers.setExtremumFeedback(d, direction)
	candidates := slices.Clone(numbers)
	for place := 1; place <= numbers.countPlaces() && len(candidates) > 1; place++ {
		best := slices.MinFunc(candidates, func(a, b number) int { return int(direction) * compareUpTo(a, b, place) })
		if name := formatPlaceName(place); place == 1 {
			d.AddSolutionLine("The wholes match. The %s %s digit is {%d}.", direction.Superlative(), name, best.digitAt(place))
		} else {
			d.AddSolutionLine("%s tie so far. Their %s %s digit is {%d}.",
				english.FormatList(generator.FormatStringers(candidates)...), direction.Superlative(), name, best.digitAt(place))
		}
		candidates = slices.DeleteFunc(candidates, func(n number) bool { return compareUpTo(n, best, place) != 0 })
		chart := numbers.buildPaddedChart()
		for _, n := range candidates {
			chart = chart.WithTone(diagram.Highlighted, slices.Index(numbers, n), -place)
		}
		d.IllustrateLine(chart)
	}
	distractors := slices.DeleteFunc(options, func(option string) bool { return option == d.Key() })
	return d.AddSolutionLine("So the %s is {%s|%s}.", direction.Superlative(), d.Key(), strings.Join(distractors, "|"))
}

func generateOrder(g *generator.Sampler, numbers comparison) *generator.Draft {
	direction := g.SampleDirection()
	numbers = g.Shuffle(numbers...)
	// The rows of the model must not be in the order of the key.
	if slices.IsSortedFunc(numbers, func(a, b number) int { return int(direction) * compareUpTo(a, b, numbers.countPlaces()) }) {
		numbers[0], numbers[1] = numbers[1], numbers[0]
	}
	d := numbers.explainPadding(g.NewNumberOrder(direction, generator.FormatStringers(numbers)...).RequireDiagnostic())
	isFirstSort := true
	for place := range numbers.countPlaces() + 1 {
		slices.SortStableFunc(numbers, func(a, b number) int { return int(direction) * compareUpTo(a, b, place) })
		chart, isDeciding := numbers.highlightDecidingDigits(place)
		if !isDeciding {
			continue
		}
		if isFirstSort {
			d.AddSolutionLine("The digits first differ in the %s place, so sort by that digit.", formatPlaceName(place))
		} else {
			d.AddSolutionLine("Where numbers tie so far, sort them by their %s.", formatPlaceName(place))
		}
		d.IllustrateLine(chart)
		isFirstSort = false
	}
	return d.AddSolutionLine("With the %s first: %s.", direction.Superlative(), d.Key())
}

// highlightDecidingDigits highlights place in each row that first differs there from another row, and reports whether
// there is such a row.
func (c comparison) highlightDecidingDigits(place int) (chart diagram.PlaceValueChart, isDeciding bool) {
	chart = c.buildPaddedChart()
	for row, n := range c {
		if slices.ContainsFunc(c, func(other number) bool {
			decidingPlace, found := findDecidingPlace(n, other)
			return found && decidingPlace == place
		}) {
			chart, isDeciding = chart.WithTone(diagram.Highlighted, row, -place), true
		}
	}
	return chart, isDeciding
}

// setLengthRuleFeedback sets feedback that names long and short, only for the misconception that orders that pair
// incorrectly.
func setLengthRuleFeedback(d *generator.Draft, long, short number) {
	switch {
	case long.places <= short.places || long.wholePart() != short.wholePart():
	case short.units == 0:
		d.SetFeedback(buggyrules.BelowOneIsNegative, "%s is part of a whole. Is part of a cake more than no cake, or less?", long)
	case long.units < short.padTo(long.places).units:
		d.SetFeedback(buggyrules.LongerIsLarger, "%s has more digits than %s, but that does not make it larger. Compare them place by place.", long, short)
	default:
		d.SetFeedback(buggyrules.ShorterIsLarger, "%s has fewer digits than %s, but that does not make it larger. Compare them place by place.", short, long)
	}
}
