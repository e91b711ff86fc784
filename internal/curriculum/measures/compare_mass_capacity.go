package measures

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineCompareMassCapacity() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "compare-mass-capacity", Name: "Heavier, lighter and holds more", Topic: item.Measures, Year: 2,
		Description:    "Compares mass with a balance and blocks, and capacity by counting cups.",
		Prerequisites:  []item.SkillID{"informal-lengths"},
		Codes:          generator.ParseCodes("AC9M2M01", "3.MD.A.2"),
		Misconceptions: []item.MisconceptionID{JudgesByLooks},
		HomeActivity: "At the sink, guess whether a tall bottle or a wide bowl holds more. Fill each with the same small cup, and count. Then hang a bag " +
			"on each end of a coat hanger, and compare a big sponge with a small tin.",
		GenerateLesson: generator.NewLesson(declareMassCapacityLesson),
	},
		generator.NewTemplate("balance", "reading a balance", generateBalanceReading),
		generator.NewTemplate("jars", "ordering jars by how much they hold", byCups.generateOrder),
		generator.NewTemplate("boxes", "ordering boxes by how heavy they are", byBlocks.generateOrder),
		generator.NewTemplate("difference", "finding how many more cups or blocks", func(g *generator.Sampler) *generator.Draft { return g.Pick(byCups, byBlocks).generateDifference(g) }),
	)
}

// informalMethod is a way of measuring, with the words for it.
type informalMethod struct {
	method diagram.AmountMethod
	// noun names an item, and verb links it to its count of units.
	noun, verb                                   string
	orderPrompt, differencePrompt, looksFeedback string
}

var (
	byCups = informalMethod{
		diagram.ByCups, "Jar", "holds", "Order the jars. Which holds least? Put it first.", "How many more cups does %s hold?",
		"A tall jar can be thin. Count the cups.",
	}
	byBlocks = informalMethod{
		diagram.ByBlocks, "Box", "balances", "Order the boxes, from lightest to heaviest.", "How many blocks heavier is %s?",
		"Do not go by size. Count the blocks.",
	}
)

// sortIndexes returns the indexes of items in ascending order of getValue.
func sortIndexes(items []diagram.Amount, getValue func(diagram.Amount) int) []int {
	indexes := make([]int, len(items))
	for index := range indexes {
		indexes[index] = index
	}
	slices.SortFunc(indexes, func(a, b int) int { return getValue(items[a]) - getValue(items[b]) })
	return indexes
}

func sortByUnits(items []diagram.Amount) []int {
	return sortIndexes(items, func(amount diagram.Amount) int { return amount.UnitCount })
}

// sampleAmounts returns itemCount items, no two of the same height or amount, and none too thin or too wide to draw.
func (m informalMethod) sampleAmounts(g *generator.Sampler, itemCount int) diagram.Amounts {
	for {
		amounts := diagram.Amounts{Method: m.method}
		heights := g.SampleDistinct(itemCount, 2, diagram.MaxAmountHeight)
		for index, unitCount := range g.SampleDistinct(itemCount, g.SelectByLevel(2, 4, 7), g.SelectByLevel(6, 9, diagram.MaxAmountUnitCount)) {
			if m.method != diagram.ByCups || unitCount >= heights[index]-1 && unitCount <= diagram.MaxCupsPerHeight*heights[index] {
				amounts.Items = append(amounts.Items, diagram.Amount{Height: heights[index], UnitCount: unitCount})
			}
		}
		if len(amounts.Items) == itemCount {
			return amounts
		}
	}
}

func (m informalMethod) listNames(indexes ...int) (names []string) {
	for _, index := range indexes {
		names = append(names, m.noun+" "+diagram.FormatAmountName(index))
	}
	return names
}

// explainCounts adds help that counts the units of each of amounts in turn.
func (m informalMethod) explainCounts(d *generator.Draft, amounts diagram.Amounts) *generator.Draft {
	d.SetDiagram(amounts).SetHint("Count the %ss for each %s.", m.method, strings.ToLower(m.noun)).
		SetScaffold(strconv.Itoa(amounts.Items[0].UnitCount), "Count the %ss for %s. How many are there?", m.method, m.listNames(0)[0])
	for index, amount := range amounts.Items {
		d.AddSolutionLine("%s %s {%d} %ss.", m.listNames(index)[0], m.verb, amount.UnitCount, m.method).IllustrateLine(amounts.Count(index + 1).HighlightAmount(index))
	}
	return d
}

func (m informalMethod) generateOrder(g *generator.Sampler) *generator.Draft {
	amounts := m.sampleAmounts(g, 3)
	d := g.NewOrder(m.listNames(sortByUnits(amounts.Items)...), "%s", m.orderPrompt).
		AddBuggyAnswer(JudgesByLooks, strings.Join(m.listNames(sortByLooks(amounts.Items)...), item.PartSeparator)).SetFeedback(JudgesByLooks, "%s", m.looksFeedback)
	return m.explainCounts(d, amounts).AddSolutionLine("Fewest %ss first: %s.", m.method, d.Key())
}

func (m informalMethod) generateDifference(g *generator.Sampler) *generator.Draft {
	amounts := m.sampleAmounts(g, 2)
	order := sortByUnits(amounts.Items)
	less, more := amounts.Items[order[0]].UnitCount, amounts.Items[order[1]].UnitCount
	d := g.NewTyped(strconv.Itoa(more-less), m.differencePrompt, m.listNames(order[1])[0])
	return m.explainCounts(d, amounts).AddSolutionLine("%d − %d = {%d} more %s.", more, less, more-less, english.Pluralize(more-less, string(m.method)))
}

// generateBalanceReading asks for the heavier box at level 1, and for the lighter at the highest level.
func generateBalanceReading(g *generator.Sampler) *generator.Draft {
	amounts := byBlocks.sampleAmounts(g, 2)
	amounts.Method = diagram.ByBalance
	isHeavier := g.SelectByLevel(true, g.SampleOneIn(2), false)
	order, looks := sortByUnits(amounts.Items), sortByLooks(amounts.Items)
	if isHeavier {
		slices.Reverse(order)
		slices.Reverse(looks)
	}
	adjective, directions := orderOptions(isHeavier, "heavier", "lighter")[0], orderOptions(isHeavier, "down", "up")
	return g.NewChoice(byBlocks.listNames(order...), "Which box is %s?", adjective).SetDiagram(amounts).
		AddBuggyAnswer(JudgesByLooks, byBlocks.listNames(looks...)[0]).SetFeedback(JudgesByLooks, "A big box can be light. Look at the balance.").RequireDiagnostic().
		SetHint("Look at which side is down, and which is up.").
		SetChoiceScaffold(directions, "Does the %s side go up or down?", adjective).
		AddSolutionLine("The %s side goes %s.", adjective, formatChoiceBlank(directions)).IllustrateLine(amounts.HighlightAmount(order[0])).
		AddSolutionLine("%s is %s.", byBlocks.listNames(order...)[0], adjective)
}

func declareMassCapacityLesson(l *generator.LessonDraft) {
	boxes := diagram.Amounts{Method: diagram.ByBlocks, Items: []diagram.Amount{{Height: 5, UnitCount: l.SampleInt(2, 4)}, {Height: 2, UnitCount: l.SampleInt(6, 8)}}}
	tilted := boxes
	tilted.Method = diagram.ByBalance
	jar := diagram.Amounts{Method: diagram.ByCups, Items: []diagram.Amount{{Height: 3, UnitCount: l.SampleInt(4, 7)}}}
	l.AddMeaning("Measure to find out. Do not just look.").
		Explore("Tap each way to measure.",
			generator.NewView("Balance", tilted.HighlightAmount(1), "The heavier side goes down. Box B is heavier."),
			generator.NewView("Blocks", boxes.Count(2), "Add blocks until it is level. Heavier boxes need more."),
			generator.NewView("Cups", jar.Count(1), "Fill the jar, one cup at a time. It holds %d cups.", jar.Items[0].UnitCount)).
		AddLine("Mass is how heavy it is. Capacity is how much it holds.").
		Ask(generateBalanceReading).
		AddLine("The heavier side goes down.")
	l.AddWorkedExample(byCups.generateDifference)

	jars := diagram.Amounts{Method: diagram.ByCups, Items: []diagram.Amount{{Height: 6, UnitCount: l.SampleInt(4, 5)}, {Height: 2, UnitCount: l.SampleInt(7, 8)}}}
	l.AddMisconception(JudgesByLooks, "Which jar holds more?").
		Contrast(
			generator.NewClaim(jars.Count(2).HighlightAmount(1), "Jar B. It takes more cups."),
			generator.NewClaim(jars.HighlightAmount(0), "Jar A. It is taller.")).
		AddLine("Jar A is tall, but thin. It holds only %d cups.", jars.Items[0].UnitCount).
		AddLine("Jar B holds %d cups. That is more.", jars.Items[1].UnitCount)
	l.AddFadedExample(byBlocks.generateDifference, 1)
	l.Level = 2
	l.AddFadedExample(byCups.generateDifference, 2)
}
