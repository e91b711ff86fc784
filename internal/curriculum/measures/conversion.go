package measures

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// quantity is a number of thousandths of a pair's large unit, written in one of the pair's units.
type quantity struct {
	unitPair
	thousandths   int
	isInSmallUnit bool
}

// decimalPlaces is the power of ten by which thousandths is divided to give the written number.
func (q quantity) decimalPlaces() int {
	if q.isInSmallUnit {
		return 3 - q.places
	}
	return 3
}

func (q quantity) unit() metricUnit {
	if q.isInSmallUnit {
		return q.small
	}
	return q.large
}

// shift is the power of ten that converts q to the pair's other unit.
func (q quantity) shift() int { return q.decimalPlaces() - q.convert().decimalPlaces() }

func (q quantity) convert() quantity { return q.writeInSmallUnit(!q.isInSmallUnit) }

func (q quantity) writeInSmallUnit(isInSmallUnit bool) quantity {
	q.isInSmallUnit = isInSmallUnit
	return q
}

// formatShifted returns the written number times 10^shift.
func (q quantity) formatShifted(shift int) string {
	return generator.FormatDecimal(q.thousandths, q.decimalPlaces()-shift)
}

func (q quantity) formatNumber() string { return q.formatShifted(0) }

func (q quantity) String() string { return q.unit().format(q.formatNumber()) }

// formatOperation returns "× 100" or "÷ 100".
func (q quantity) formatOperation() string {
	return orderOptions(q.isInSmallUnit, "÷", "×")[0] + " " + strconv.Itoa(q.factor())
}

func (q quantity) buildShiftChart() diagram.Source {
	return diagram.NewShiftChart(q.formatNumber(), q.convert().formatNumber(), q.shift())
}

// buildTable has the size of the large unit, in factorLabel, above q and its unknown conversion.
func (q quantity) buildTable(factorLabel string) *diagram.Table {
	cells := orderOptions(q.isInSmallUnit, diagram.Unknown, q.formatNumber())
	return diagram.NewTable(q.large.String()+"|"+q.small.String()).AddRow("1|%s", factorLabel).AddRow("%s|%s", cells[0], cells[1])
}

func (q quantity) generateConversion(g *generator.Sampler) *generator.Draft {
	converted, table := q.convert(), q.buildTable(strconv.Itoa(q.factor()))
	sizes, amounts := orderOptions(q.isInSmallUnit, "larger", "smaller"), orderOptions(q.isInSmallUnit, "fewer", "more")
	d := g.NewTyped(converted.formatNumber(), "Write this in %s.", converted.unit()).SetDisplay("%s", q).SetUnit(converted.unit().symbol).SetModel(table).
		AddBuggyAnswer(ConvertsBackwards, q.formatShifted(convertBackwards(q.shift()))).
		SetFeedback(ConvertsBackwards, "A %s is %s than a %s. Do you need more of them, or fewer?", converted.unit().name, sizes[0], q.unit().name).
		SetHint("Think how many %s make 1 %s. Then decide whether to multiply or divide %s.", q.small, q.large.name, q.formatNumber())
	if q.places != 2 {
		d.AddBuggyAnswer(ConvertsByHundred, q.formatShifted(convertByHundred(q.shift())))
	}
	fromColumn := slices.Index([]bool{false, true}, q.isInSmallUnit)
	return q.explainFactor(d, table.WithRowTone(1, diagram.Highlighted)).
		AddSolutionLine("The new unit is %s, so we need %s of them: %s.", sizes[0], amounts[0], formatChoiceBlank(orderOptions(q.isInSmallUnit, "divide", "multiply"))).
		IllustrateLine(table.AddArrow(diagram.EdgeTop, fromColumn, 1-fromColumn, q.formatOperation())).
		AddSolutionLine("%s %s = {%s}.", q.formatNumber(), q.formatOperation(), converted.formatNumber()).IllustrateLine(q.buildShiftChart()).
		AddSolutionLine("So %s is %s.", q, converted)
}

// conversionStory has sentences with a quantity in the large unit and one in the small, to add and to subtract.
type conversionStory struct {
	unitPair
	sum, difference string
}

// conversionTopic is the units and the words of one conversion skill.
type conversionTopic struct {
	pairs     []unitPair
	stories   []conversionStory
	orderText string
}

// sampleThousandths is whole or a half at level 1, and has tenths at level 2. At level 3 it has hundredths, often with
// a zero as a placeholder.
func sampleThousandths(g *generator.Sampler) int {
	return g.SelectByLevel(500*g.SampleInt(3, 19), 100*g.SampleNonRound(11, 99), 10*g.Pick(g.SampleNonRound(2, 99), 100*g.SampleInt(1, 9)+g.SampleInt(1, 9), g.SampleNonRound(111, 999)))
}

func (t conversionTopic) generateToSmaller(g *generator.Sampler) *generator.Draft {
	return quantity{g.Pick(t.pairs...), sampleThousandths(g), false}.generateConversion(g)
}

func (t conversionTopic) generateToLarger(g *generator.Sampler) *generator.Draft {
	return quantity{g.Pick(t.pairs...), sampleThousandths(g), true}.generateConversion(g)
}

// generateOrder has two quantities in each unit. They are closer together at the highest level.
func (t conversionTopic) generateOrder(g *generator.Sampler) *generator.Draft {
	pair, step := g.Pick(t.pairs...), g.SelectByLevel(100, 100, 50)
	var quantities []quantity
	for index, stepCount := range g.SampleDistinct(4, g.SelectByLevel(3, 3, 14), g.SelectByLevel(29, 29, 28)) {
		quantities = append(quantities, quantity{pair, step * stepCount, index >= 2})
	}
	sortBy := func(getValue func(quantity) int) []string {
		return generator.FormatStringers(slices.SortedFunc(slices.Values(quantities), func(a, b quantity) int { return getValue(a) - getValue(b) }))
	}
	first, second := quantities[0], quantities[1]
	table := diagram.NewTable("Given|In " + pair.small.symbol)
	for _, q := range quantities {
		table = table.AddRow("%s|%s", q, q.writeInSmallUnit(true).formatNumber())
	}
	d := g.NewOrder(sortBy(func(q quantity) int { return q.thousandths }), "Put these in order, from %s.", t.orderText)
	return d.AddBuggyAnswer(IgnoresMetricUnits, strings.Join(sortBy(readNumberAlone), item.PartSeparator)).RequireDiagnostic().
		SetFeedback(IgnoresMetricUnits, "Some are in %s and some in %s. Use one unit before you compare.", pair.large, pair.small).
		SetHint("Change %s and %s into %s, so that all the units match.", first, second, pair.small).
		SetScaffold(first.convert().formatNumber(), "How many %s are in %s?", pair.small, first).
		AddSolutionLine("Multiply by %d: %s is {%s} %s.", pair.factor(), first, first.convert().formatNumber(), pair.small.symbol).IllustrateLine(first.buildShiftChart()).
		AddSolutionLine("In the same way, %s is {%s} %s.", second, second.convert().formatNumber(), pair.small.symbol).IllustrateLine(table).
		AddSolutionLine("From %s: %s.", t.orderText, d.Key())
}

// generateStory accepts its answer in any unit. At the highest level it may subtract.
func (t conversionTopic) generateStory(g *generator.Sampler) *generator.Draft {
	story := g.Pick(t.stories...)
	large := quantity{story.unitPair, g.SelectByLevel(500*g.SampleInt(2, 5), 100*g.SampleNonRound(11, 29), 50*g.SampleInt(21, 59)), false}
	small := quantity{story.unitPair, g.SelectByLevel(100*g.SampleInt(2, 4), 50*g.SampleInt(5, 19), 10*g.SampleNonRound(25, 95)), true}
	sentence, operator, result := story.sum, "+", small
	result.thousandths += large.thousandths
	isDifference := g.Level == item.MaxLevel && g.SampleOneIn(2)
	if isDifference {
		sentence, operator, result.thousandths = story.difference, "−", large.thousandths-small.thousandths
	}
	buildBar := func(largeLabel, resultLabel string) *diagram.BarModel {
		if isDifference {
			return diagram.NewBarModel("").AddPart(result.thousandths, resultLabel, diagram.Primary).AddPart(small.thousandths, small.String(), diagram.Secondary).WithTotal(largeLabel)
		}
		return diagram.NewBarModel("").AddPart(large.thousandths, largeLabel, diagram.Primary).AddPart(small.thousandths, small.String(), diagram.Secondary).WithTotal(resultLabel)
	}
	converted := large.convert()
	d := g.NewTyped(result.String(), sentence+" Answer in %s or %s, and give the unit.", large, small, story.large, story.small).SetFormat(answer.QuantityFormat).
		SetModel(buildBar(large.String(), diagram.Unknown)).
		SetHint("The units are different. Change %s into %s first.", large, story.small).
		SetScaffold(converted.formatNumber(), "How many %s are in %s?", story.small, large)
	if !isDifference {
		bareSum := generator.FormatDecimal(readNumberAlone(large)+readNumberAlone(small), 3)
		d.AddBuggyAnswer(IgnoresMetricUnits, story.small.format(bareSum)).AddBuggyAnswer(IgnoresMetricUnits, story.large.format(bareSum)).
			SetFeedback(IgnoresMetricUnits, "%s and %s are in different units. Make them match before you add.", large, small)
	}
	return d.AddSolutionLine("Use one unit: %s is %s %s = {%s} %s.", large, large.formatNumber(), large.formatOperation(), converted.formatNumber(), story.small.symbol).
		IllustrateLine(buildBar(converted.String(), diagram.Unknown)).
		AddSolutionLine("%s %s %s = {%s}.", converted.formatNumber(), operator, small.formatNumber(), result.formatNumber()).IllustrateLine(buildBar(converted.String(), result.String())).
		AddSolutionLine("That is %s, or %s.", result, result.convert())
}

// buildDoubleLine lines up 0 to 2 large units with small ones, and highlights q.
func (q quantity) buildDoubleLine() diagram.Source {
	line := diagram.NewDoubleNumberLine(q.large.symbol, q.small.symbol, 2000).WithSteps(20)
	for _, thousandths := range []int{1000, 2000, q.thousandths} {
		pair := quantity{q.unitPair, thousandths, false}
		line = line.WithPair(thousandths, pair.formatNumber(), pair.convert().formatNumber())
	}
	return line.HighlightPair(q.thousandths)
}

// declareLesson explores pair, names the other factors in facts, and then works examples of the whole topic.
func (t conversionTopic) declareLesson(l *generator.LessonDraft, pair unitPair, prefixLine string, facts *diagram.Table) {
	var views []item.ModelView
	for _, thousandths := range []int{1000, 2000, 500, 100 * l.SampleInt(13, 17)} {
		q := quantity{pair, thousandths, false}
		views = append(views, generator.NewView(q.String(), q.buildDoubleLine(), "%s %s = %s, so %s is %s.", q.formatNumber(), q.formatOperation(), q.convert().formatNumber(), q, q.convert()))
	}
	l.AddMeaning("One amount can be written in different units.").
		Explore(fmt.Sprintf("Choose an amount in %s. See it in %s.", pair.large, pair.small), views...).
		AddLine("To change to a smaller unit, multiply. To change to a larger unit, divide.").
		Ask(quantity{pair, 1000 * l.SampleInt(3, 9), false}.generateConversion).
		AddLine("%s", prefixLine).Illustrate(facts)
	l.Level = 2
	l.AddWorkedExample(t.generateToSmaller)

	shown := quantity{pair, 1000 * l.SampleInt(2, 6), true}
	buggy := shown.formatShifted(convertBackwards(shown.shift()))
	buildClaim := func(operator, result string) diagram.Source {
		return diagram.NewTable(pair.small.String()+"|"+pair.large.String()).AddRow("%d|1", pair.factor()).AddRow("%s|%s", shown.formatNumber(), result).
			AddArrow(diagram.EdgeBottom, 0, 1, operator+" "+strconv.Itoa(pair.factor()))
	}
	l.AddMisconception(ConvertsBackwards, "Write %s in %s.", shown, pair.large).
		Contrast(
			generator.NewClaim(buildClaim("÷", shown.convert().formatNumber()), "A %s is larger, so I need fewer. It is %s.", pair.large.name, shown.convert()),
			generator.NewClaim(buildClaim("×", buggy), "A %s is larger, so I multiply. It is %s.", pair.large.name, pair.large.format(buggy))).
		AddLine("The amount has not changed. It takes fewer large units to make it.").
		AddLine("Every %s makes just 1 %s, so divide.", pair.small.formatCount(pair.factor()), pair.large.symbol)
	l.AddFadedExample(t.generateToSmaller, 1)
	l.AddFadedExample(t.generateToLarger, 2)
}
