package factors

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func definePowers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "powers", Name: "Powers and index notation", Topic: item.Factors, Year: 7,
		Description:    "Writes 2 × 2 × 2 × 2 as 2⁴, and works out powers.",
		Prerequisites:  []item.SkillID{"square-numbers"},
		Codes:          generator.ParseCodes("AC9M7N02", "6.EE.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.PowerAsProduct, buggyrules.AddsIndex, buggyrules.JoinsDigitsForPower},
		GenerateLesson: generator.NewLesson(declarePowersLesson),
		HomeActivity: "Fold a sheet of paper in half again and again, counting the layers: 2, 4, 8. Write each as a power of 2. " +
			"Ask how many layers ten folds would make, and compare that with 2 × 10.",
	},
		generator.NewTemplate("work-out", "working out a power", generateEvaluatePower).WithWeight(2).
			WithTrivialCases(generator.HasNumber("10")),
		generator.NewTemplate("write-as-power", "writing repeated multiplying as a power", generateWriteAsPower).AtLevels(1, 2),
		generator.NewTemplate("two-powers", "multiplying two powers", generateTwoPowers).AtLevels(2, 3),
		generator.NewTemplate("order", "putting powers in order", generateOrderPowers).AtLevels(3),
	)
}

// power is base raised to exponent, with its value.
type power struct{ base, exponent, value int }

func newPower(base, exponent int) power {
	p := power{base, exponent, 1}
	for range exponent {
		p.value *= base
	}
	return p
}

func samplePower(g *generator.Sampler, maxValue int) power {
	for {
		if p := newPower(g.SampleInt(2, 10), g.SampleInt(2, 6)); p.value <= maxValue && p.value > 4 {
			return p
		}
	}
}

func (p power) String() string { return digits.FormatPower(p.base, p.exponent) }

func (p power) formatExpanded() string {
	return formatProduct(digits.BuildSequence(p.base, 0, p.exponent)...)
}

func (p power) toTerm() term {
	return term{p.String(), fmt.Sprintf("%s = %s = {%d}", p, p.formatExpanded(), p.value), p.value}
}

// buildFlow returns the chain of multiplications that evaluates p, with its first knownCount values shown.
func (p power) buildFlow(knownCount int) *diagram.Flow {
	flow := diagram.NewFlow(generator.FormatWholeNumber(p.base))
	for exponent := 2; exponent <= p.exponent; exponent++ {
		value := diagram.Unknown
		if exponent <= knownCount {
			value = generator.FormatWholeNumber(newPower(p.base, exponent).value)
		}
		flow = flow.AddStep(fmt.Sprintf("× %d", p.base), value)
	}
	return flow.HighlightValue(knownCount - 1)
}

func (p power) setPowerAsProductFeedback(d *generator.Draft) *generator.Draft {
	return d.SetFeedback(buggyrules.PowerAsProduct, "%s does not mean %s. The index counts how many %ds are multiplied together.",
		p, formatProduct(p.base, p.exponent), p.base)
}

func generateEvaluatePower(g *generator.Sampler) *generator.Draft {
	p := samplePower(g, g.SelectByLevel(125, 350, 1000))
	if p.exponent == 2 || p.base == p.exponent || p.value < g.SelectByLevel(0, 64, 200) {
		return nil
	}
	return draftEvaluatePower(g, p)
}

func draftEvaluatePower(g *generator.Sampler, p power) *generator.Draft {
	square, product := p.base*p.base, formatProduct(p.base, p.base)
	d := p.setPowerAsProductFeedback(g.NewExpression(p.String(), generator.FormatWholeNumber(p.value))).SetModel(p.buildFlow(0)).
		SetHint("%s means %s. Multiply one step at a time.", p, p.formatExpanded()).
		SetScaffold(generator.FormatWholeNumber(square), "Start with the first two. What is %s?", product).
		AddSolutionLine("%s means {%s|%s}.", p, p.formatExpanded(), formatProduct(p.base, p.exponent)).IllustrateLine(p.buildFlow(1)).
		AddSolutionLine("Start with the first two: %s = {%d}.", product, square).IllustrateLine(p.buildFlow(2))
	if p.exponent > 3 {
		var values []int
		for value := square; value < p.value; value *= p.base {
			values = append(values, value)
		}
		d.AddSolutionLine("Keep multiplying by %d: %s.", p.base, formatListWithBlank(values, len(values)-1)).IllustrateLine(p.buildFlow(p.exponent - 1))
	}
	return d.AddSolutionLine("Multiply by %d once more: %s = {%d}.", p.base, formatProduct(p.value/p.base, p.base), p.value).IllustrateLine(p.buildFlow(p.exponent))
}

func generateWriteAsPower(g *generator.Sampler) *generator.Draft {
	p := power{base: g.SampleInt(g.SelectByLevel(2, 6, 6), g.SelectByLevel(10, 15, 15)), exponent: g.SampleInt(3, 6)}
	asProduct, swapped := formatProduct(p.base, p.exponent), digits.FormatPower(p.exponent, p.base)
	options := generator.ListOptions(p.String(), asProduct, swapped, digits.FormatPower(p.base, p.exponent+g.Pick(-1, 1)))
	if p.base == 2 && p.exponent == 4 {
		return nil // 2⁴ and 4² are equal.
	}
	factorRow := diagram.NewTable("").AddRow("Factor|%s", digits.Join("|", digits.BuildSequence(p.base, 0, p.exponent)...)).WithRowHeadings()
	uncounted := factorRow.AddRow("Count|1%s?", strings.Repeat("|", p.exponent-1))
	counted := factorRow.AddRow("Count|%s", digits.Join("|", listMultiples(1, p.exponent)...))
	return g.NewChoice(options, "Which one means the same as this?").SetDisplay("%s", p.formatExpanded()).SetModel(uncounted).
		AddBuggyAnswer(buggyrules.PowerAsProduct, asProduct).
		SetFeedback(buggyrules.PowerAsProduct, "%s would be %d lots of %d added together. Here they are multiplied.", asProduct, p.exponent, p.base).
		SetHint("The repeated factor, %d, is the base. Count the %[1]ds to find the index.", p.base).
		SetScaffold(generator.FormatWholeNumber(p.exponent), "How many %ds are multiplied together?", p.base).
		AddSolutionLine("The repeated factor is %d, so that is the base.", p.base).IllustrateLine(uncounted.WithRowTone(0, diagram.Highlighted)).
		AddSolutionLine("Count the %ds. The index is {%d}.", p.base, p.exponent).IllustrateLine(counted.WithTone(1, p.exponent, diagram.Highlighted)).
		AddSolutionLine("Write the index small and raised: {%s|%s}.", p, swapped)
}

func generateTwoPowers(g *generator.Sampler) *generator.Draft {
	a, b := samplePower(g, g.SelectByLevel(0, 81, 32)), samplePower(g, g.SelectByLevel(0, 32, 27))
	operator, key := g.SelectByLevel("", "+", "×"), g.SelectByLevel(0, a.value+b.value, a.value*b.value)
	if a.base == b.base {
		return nil
	}
	return a.setPowerAsProductFeedback(draftTwoTerms(g, a.toTerm(), operator, b.toTerm(), key))
}

func generateOrderPowers(g *generator.Sampler) *generator.Draft {
	a, b, c := samplePower(g, 125), samplePower(g, 125), samplePower(g, 125)
	// If the bases were in ascending order too, the pupil could answer without evaluating the powers.
	if a.value >= b.value || b.value >= c.value || a.base <= b.base && b.base <= c.base {
		return nil
	}
	powers := g.Shuffle(a, b, c)
	table := buildUnknownTable("Power|Value", []string{powers[0].String(), powers[1].String(), powers[2].String()})
	d := g.NewOrder([]string{a.String(), b.String(), c.String()}, "Put these in order, smallest first.").SetModel(table).
		SetHint("Work out each value before you compare. Start with %s, which means %s.", powers[0], powers[0].formatExpanded()).
		SetScaffold(generator.FormatWholeNumber(powers[0].value), "What is %s?", powers[0])
	for index, p := range powers {
		table = table.WithCell(index+1, 1, generator.FormatWholeNumber(p.value))
		d.AddSolutionLine("%s", p.toTerm().solutionLine).IllustrateLine(table.WithRowTone(index+1, diagram.Highlighted))
	}
	return d.AddSolutionLine("%s, so the order is %s.", digits.Join(" < ", a.value, b.value, c.value), d.Key()).IllustrateLine(table)
}
