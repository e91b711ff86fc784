package realnumbers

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

func defineIndexLaws() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "index-laws", Name: "Multiplying and dividing powers", Topic: item.PowersAndRoots, Year: 8,
		Description:    "Adds indices to multiply powers of one base and subtracts them to divide, so 3⁴ × 3² is 3⁶.",
		Prerequisites:  []item.SkillID{"powers"},
		Codes:          generator.ParseCodes("AC9M8N02", "8.EE.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.MultipliesIndices, buggyrules.CombinesBases, buggyrules.PowerAsProduct},
		HomeActivity: "List the powers of 2 up to 2¹² by doubling. Race a calculator on products such as 32 × 64: find both numbers in the " +
			"list, add their indices and look up the answer. How would you divide?",
		GenerateLesson: generator.NewLesson(declareIndexLawsLesson),
	},
		generator.NewTemplateFrom("product", "multiplying powers", samplePowerProduct, powerPair.generateIndex),
		generator.NewTemplateFrom("quotient", "dividing powers", samplePowerQuotient, powerPair.generateIndex),
		generator.NewTemplate("single-power", "picking the equal power", generateSinglePowerChoice),
		generator.NewTemplate("value", "using the laws to find a value", generateQuotientValue),
	)
}

// singlePowerPrompt asks for an index. Its argument is the base.
const singlePowerPrompt = "What is the index when this is written as one power of %d?"

// powerPair is base^first × base^second, or their quotient, in which first is the larger index.
type powerPair struct {
	base, first, second int
	isDivision          bool
}

// samplePowerProduct may have an unwritten index of 1 at level 3.
func samplePowerProduct(g *generator.Sampler) powerPair {
	second := g.SampleInt(2, g.SelectByLevel(3, 6, 9))
	if g.Level == item.MaxLevel && g.SampleOneIn(4) {
		second = 1
	}
	first := g.SampleMatching(g.SelectByLevel(3, 4, 7), g.SelectByLevel(5, 7, 11), func(index int) bool { return index != second })
	return powerPair{sampleBase(g, first, second), first, second, false}
}

// sampleBase returns a base from 2 to 9 that is not in indices, so that the help cannot confuse the base with an index.
func sampleBase(g *generator.Sampler, indices ...int) int {
	return g.SampleMatching(2, 9, func(base int) bool { return !slices.Contains(indices, base) })
}

// samplePowerQuotient usually has indices that divide exactly, so that dividing them is tempting.
func samplePowerQuotient(g *generator.Sampler) powerPair {
	second := g.SampleInt(g.SelectByLevel(2, 2, 4), g.SelectByLevel(3, 4, 6))
	first := g.SelectByLevel(g.SampleInt(5, 7), second*g.SampleInt(3, 4), second*g.SampleInt(2, 3)+g.Pick(0, 0, 1))
	return powerPair{sampleBase(g, first, second), first, second, true}
}

// formatPower omits an index of 1.
func formatPower(base, index int) string {
	if index == 1 {
		return strconv.Itoa(base)
	}
	return digits.FormatPower(base, index)
}

func formatFactors(base, count int) string {
	return digits.Join(" × ", slices.Repeat([]int{base}, count)...)
}

func (p powerPair) computeIndex() int {
	if p.isDivision {
		return p.first - p.second
	}
	return p.first + p.second
}

// String returns the calculation: "3⁴ × 3²".
func (p powerPair) String() string {
	if p.isDivision {
		return formatPower(p.base, p.first) + " ÷ " + formatPower(p.base, p.second)
	}
	return formatPower(p.base, p.first) + " × " + formatPower(p.base, p.second)
}

// buildFactors returns a row of count discs, each a factor of base.
func buildFactors(base, count int) diagram.Array {
	return diagram.NewArray(1, count).WithPieceValue(base)
}

// hasDiscs reports whether the factors fit in one legible row. Otherwise a table counts them.
func (p powerPair) hasDiscs() bool {
	const maxDiscCount = 12
	return max(p.first, p.computeIndex()) <= maxDiscCount
}

func (p powerPair) buildFirstCount() *diagram.Table {
	return diagram.NewTable(fmt.Sprintf("power|factors of %d", p.base)).AddRow("%s|%d", formatPower(p.base, p.first), p.first)
}

func (p powerPair) buildFirstFactors() diagram.Source {
	if !p.hasDiscs() {
		return p.buildFirstCount()
	}
	return buildFactors(p.base, p.first).ShadeColumns(p.first, diagram.Primary, formatPower(p.base, p.first))
}

// buildCombinedFactors returns the factors of both powers, or those of the first with the cancelled ones crossed out.
func (p powerPair) buildCombinedFactors() diagram.Source {
	if !p.hasDiscs() {
		return p.buildFirstCount().AddRow("%s|%d", formatPower(p.base, p.second), p.second).AddRow("%s|%d", p, p.computeIndex()).WithRowTone(3, diagram.Highlighted)
	}
	if p.isDivision {
		return buildFactors(p.base, p.first).ShadeColumns(p.computeIndex(), diagram.Primary, formatPower(p.base, p.computeIndex())).
			ShadeColumns(p.second, diagram.Removed, "÷ "+formatPower(p.base, p.second))
	}
	return buildFactors(p.base, p.computeIndex()).ShadeColumns(p.first, diagram.Primary, formatPower(p.base, p.first)).
		ShadeColumns(p.second, diagram.Secondary, formatPower(p.base, p.second))
}

// addHelp adds the help that counts factors, up to the single power.
func (p powerPair) addHelp(d *generator.Draft) *generator.Draft {
	const maxWrittenFactorCount = 7
	firstPower, secondPower := formatPower(p.base, p.first), formatPower(p.base, p.second)
	d.SetScaffold(strconv.Itoa(p.first), "How many factors of %d are multiplied in %s?", p.base, firstPower).
		AddSolutionLine("In %s, the factor %[3]d appears {%[2]d} times.", firstPower, p.first, p.base).IllustrateLine(p.buildFirstFactors())
	if max(p.first, p.second) <= maxWrittenFactorCount {
		d.SetModel(diagram.NewTable("").AddRow("%s|%s", firstPower, formatFactors(p.base, p.first)).AddRow("%s|%s", secondPower, formatFactors(p.base, p.second)).WithRowHeadings())
	}
	if p.isDivision {
		return d.SetHint("Think of %s written out in factors. Dividing by %s cancels some of them.", firstPower, secondPower).
			SetFeedback(buggyrules.MultipliesIndices, "That divides %d by %d. Each factor of %s cancels just one factor of %s.", p.first, p.second, secondPower, firstPower).
			AddSolutionLine("Dividing by %s cancels %d of them: %d − %[2]d = {%[4]d}.", secondPower, p.second, p.first, p.computeIndex()).IllustrateLine(p.buildCombinedFactors())
	}
	return d.SetHint("Think of %s and %s written out in factors. Count them all.", firstPower, secondPower).
		SetFeedback(buggyrules.MultipliesIndices, "That multiplies the indices. %s brings just %d more to the factors of %s.", secondPower, p.second, firstPower).
		AddSolutionLine("Multiplying by %s brings %d more: %d + %[2]d = {%[4]d}.", secondPower, p.second, p.first, p.computeIndex()).IllustrateLine(p.buildCombinedFactors())
}

func (p powerPair) generateIndex(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(strconv.Itoa(p.computeIndex()), singlePowerPrompt, p.base).SetDisplay("%s", p)
	if index, isWhole := computeOperatedIndex(p.first, p.second, p.isDivision); isWhole {
		d.AddBuggyAnswer(buggyrules.MultipliesIndices, strconv.Itoa(index))
	}
	p.addHelp(d).AddSolutionLine("So %s = %s. The index is %d.", p, formatPower(p.base, p.computeIndex()), p.computeIndex())
	if p.second == 1 {
		d.SetScaffold("1", "%d has no index written. What is its index?", p.base)
	}
	return d
}

func generateSinglePowerChoice(g *generator.Sampler) *generator.Draft {
	p := g.Pick(samplePowerProduct, samplePowerProduct, samplePowerQuotient)(g)
	index, base := p.computeIndex(), computeOperatedBase(p.base, p.isDivision)
	buggyIndex, isWhole := computeOperatedIndex(p.first, p.second, p.isDivision)
	if !isWhole || buggyIndex == index || 2*buggyIndex == index || p.second == 1 {
		return nil
	}
	options := generator.ListOptions(formatPower(p.base, index), formatPower(p.base, buggyIndex), formatPower(base, index), formatPower(base, buggyIndex))
	if p.isDivision {
		options[3] = formatPower(p.base, p.first+p.second)
	}
	d := g.NewChoice(options, "Which power is equal to this?").SetDisplay("%s", p).
		AddBuggyAnswer(buggyrules.MultipliesIndices, options[1]).AddBuggyAnswer(buggyrules.CombinesBases, options[2]).
		SetFeedback(buggyrules.CombinesBases, "Every factor is still %d, so the base does not change.", p.base)
	return p.addHelp(d).AddSolutionLine("So %s = %s.", p, options[0])
}

// generateQuotientValue has powers that are too large to work out, and a quotient that is not.
func generateQuotientValue(g *generator.Sampler) *generator.Draft {
	base, index := g.SampleInt(3, 9), 2
	if g.Level > 1 {
		base = g.Pick(2, 2, 3, 4, 5, 10)
		index = 3 + g.SampleInt(0, 4/base)
	}
	second := g.SampleInt(g.SelectByLevel(3, 4, 8), g.SelectByLevel(5, 7, 12))
	p, value := powerPair{base, second + index, second, true}, 1
	for range index {
		value *= base
	}
	d := g.NewTyped(strconv.Itoa(value), "Use an index law to find the value.").SetDisplay("%s", p).
		ApplyBuggyRule(buggyrules.CombinesBases, "%s", p).
		SetFeedback(buggyrules.CombinesBases, "Only some of the factors cancel. Those that are left are each %d.", base).
		ApplyBuggyRule(buggyrules.PowerAsProduct, "%s", formatPower(base, index)).
		SetFeedback(buggyrules.PowerAsProduct, "%s does not mean %d × %d. The index counts the factors.", formatPower(base, index), base, index)
	return p.addHelp(d).SetScaffold(strconv.Itoa(index), "How many factors of %d are left after cancelling?", base).
		AddSolutionLine("%s = %s = {%d}", formatPower(base, index), formatFactors(base, index), value)
}

func declareIndexLawsLesson(l *generator.LessonDraft) {
	base := l.Pick(4, 6, 9)
	buildView := func(p powerPair, caption string) item.ModelView {
		label := strings.TrimPrefix(p.String(), formatPower(base, p.first)+" ")
		return generator.NewView(label, p.buildCombinedFactors(), "%s: %s = %s.", caption, p, formatPower(base, p.computeIndex()))
	}
	generateProduct := func(g *generator.Sampler) *generator.Draft { return samplePowerProduct(g).generateIndex(g) }
	generateQuotient := func(g *generator.Sampler) *generator.Draft { return samplePowerQuotient(g).generateIndex(g) }
	l.AddMeaning("An index counts factors.").
		Explore(fmt.Sprintf("Start with %s. Each disc is one factor. Multiply or divide, and count the discs.", formatPower(base, 5)),
			buildView(powerPair{base, 5, 2, false}, "Two more factors"), buildView(powerPair{base, 5, 3, false}, "Three more factors"),
			buildView(powerPair{base, 5, 2, true}, "Two factors cancel"), buildView(powerPair{base, 5, 3, true}, "Three factors cancel")).
		AddLine("With the same base, add the indices to multiply. Subtract them to divide.").
		AskAndConclude(generateProduct)
	l.AddWorkedExample(generateQuotient)

	p := powerPair{l.Pick(2, 5, 9), 4, 3, false}
	product := p.first * p.second
	l.AddMisconception(buggyrules.MultipliesIndices, "Write %s as one power.", p).
		Contrast(
			generator.NewClaim(p.buildCombinedFactors(), "I added the indices. It is %s.", formatPower(p.base, p.computeIndex())),
			generator.NewClaim(diagram.NewArray(p.second, p.first).WithPieceValue(p.base), "I multiplied the indices. It is %s.", formatPower(p.base, product))).
		AddLine("There are %d factors and then %d more, not %d.", p.first, p.second, product).
		AddLine("%s = %s", p, formatPower(p.base, p.computeIndex()))
	l.Level = 2
	l.AddFadedExample(generateProduct, 1)
	l.AddFadedExample(generateQuotientValue, 2)
}
