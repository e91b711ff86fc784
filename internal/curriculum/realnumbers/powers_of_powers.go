package realnumbers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func definePowersOfPowers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "powers-of-powers", Name: "Powers of powers, and the zero index", Topic: item.PowersAndRoots, Year: 8,
		Description:    "Multiplies indices for a power of a power, so (5²)³ is 5⁶, and knows why 5⁰ is 1.",
		Prerequisites:  []item.SkillID{"index-laws"},
		Codes:          generator.ParseCodes("AC9M8N02", "8.EE.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.AddsOuterIndex, buggyrules.ZeroIndexGivesZero},
		HomeActivity: "Fold a sheet of paper in half again and again, and write the layers as a power of 2. How many layers are there after " +
			"zero folds? Then predict (2³)² and (2²)³, and check both on a calculator.",
		GenerateLesson: generator.NewLesson(declarePowersOfPowersLesson),
	},
		generator.NewTemplateFrom("index", "raising a power to a power", sampleNestedPower, nestedPower.generateIndex),
		generator.NewTemplate("zero-index", "using the zero index", generateZeroIndex),
		generator.NewTemplateFrom("combined", "using two index laws together", sampleNestedPower, nestedPower.generateCombined).AtLevels(2, 3),
		generator.NewTemplateFrom("equal", "spotting equal powers", sampleNestedPower, nestedPower.generateEqualSelection),
	)
}

// nestedPower is (base^inner)^outer.
type nestedPower struct{ base, inner, outer int }

func sampleNestedPower(g *generator.Sampler) nestedPower {
	outer := g.SampleInt(g.SelectByLevel(2, 2, 3), g.SelectByLevel(3, 4, 5))
	inner := g.SampleMatching(g.SelectByLevel(2, 3, 5), g.SelectByLevel(5, 6, 9), func(index int) bool { return index != outer })
	return nestedPower{sampleBase(g, inner, outer), inner, outer}
}

// String returns the power: "(5²)³".
func (p nestedPower) String() string {
	return "(" + formatPower(p.base, p.inner) + ")" + answer.FormatSuperscript(strconv.Itoa(p.outer))
}

func (p nestedPower) computeIndex() int { return p.inner * p.outer }

// buildRows returns a labelled row of factors for each copy of the inner power.
func (p nestedPower) buildRows() diagram.Array {
	rows := diagram.NewArray(p.outer, p.inner).WithPieceValue(p.base)
	for range p.outer {
		rows = rows.ShadeRows(1, diagram.Primary, formatPower(p.base, p.inner))
	}
	return rows
}

// addHelp adds the help that finds the index of p as one power.
func (p nestedPower) addHelp(d *generator.Draft) *generator.Draft {
	innerPower := formatPower(p.base, p.inner)
	copies := diagram.NewSteps(p.String(), strings.Join(slices.Repeat([]string{innerPower}, p.outer), " × "))
	return d.SetModel(diagram.NewTable("").AddRow("%s|%s", innerPower, formatFactors(p.base, p.inner)).WithRowHeadings()).
		SetHint("%s means copies of %s multiplied together. Count all their factors.", p, innerPower).
		SetFeedback(buggyrules.AddsOuterIndex, "That adds %d and %d. But each of the %[2]d copies of %s has %[1]d factors.", p.inner, p.outer, innerPower).
		SetScaffold(strconv.Itoa(p.outer), "How many copies of %s are multiplied in %s?", innerPower, p).
		AddSolutionLine("%s is {%d} copies of %s multiplied together.", p, p.outer, innerPower).IllustrateLine(copies).
		AddSolutionLine("Each copy has %d factors: %d × %[1]d = {%[3]d}.", p.inner, p.outer, p.computeIndex()).IllustrateLine(p.buildRows())
}

func (p nestedPower) generateIndex(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(strconv.Itoa(p.computeIndex()), singlePowerPrompt, p.base).SetDisplay("%s", p).
		AddBuggyAnswer(buggyrules.AddsOuterIndex, strconv.Itoa(computeIndexSum(p.inner, p.outer))).RequireDiagnostic()
	return p.addHelp(d).AddSolutionLine("So %s = %s. The index is %d.", p, formatPower(p.base, p.computeIndex()), p.computeIndex())
}

func (p nestedPower) generateCombined(g *generator.Sampler) *generator.Draft {
	indexSum := computeIndexSum(p.inner, p.outer)
	pair := powerPair{p.base, p.computeIndex(), g.SampleInt(2, indexSum-2), g.SampleOneIn(2)}
	buggyPair := powerPair{p.base, indexSum, pair.second, pair.isDivision}
	rest, action := strings.TrimPrefix(pair.String(), formatPower(p.base, pair.first)), fmt.Sprintf("multiply, add the indices: %d + %d", pair.first, pair.second)
	if pair.isDivision {
		action = fmt.Sprintf("divide, subtract the indices: %d − %d", pair.first, pair.second)
	}
	d := g.NewTyped(strconv.Itoa(pair.computeIndex()), singlePowerPrompt, p.base).SetDisplay("%s%s", p, rest).
		AddBuggyAnswer(buggyrules.AddsOuterIndex, strconv.Itoa(buggyPair.computeIndex()))
	return p.addHelp(d).SetHint("Start with %s, and write it as one power of %d.", p, p.base).
		SetScaffold(strconv.Itoa(pair.first), "Write %s as one power of %d. What is its index?", p, p.base).
		AddSolutionLine("To %s = {%d}.", action, pair.computeIndex()).
		IllustrateLine(diagram.NewSteps("["+p.String()+"]"+rest, pair.String(), formatPower(p.base, pair.computeIndex())))
}

func (p nestedPower) generateEqualSelection(g *generator.Sampler) *generator.Draft {
	index := p.computeIndex()
	if index <= 4 {
		return nil
	}
	split := g.SampleInt(2, index-2)
	product, sum := powerPair{p.base, split, index - split, false}, nestedPower{p.base, index - 2, 2}
	withZero, factors := powerPair{p.base, index, 0, false}, powerPair{p.base, p.inner, p.outer, false}
	correct := []string{p.String(), product.String(), withZero.String()}
	incorrect := []string{sum.String(), factors.String()}
	table := diagram.NewTable("expression|index").AddRow("%s|%d × %d = %d", p, p.inner, p.outer, index).AddRow("%s|%d × 2 = %d", sum, sum.inner, sum.computeIndex())
	fullTable := table
	for _, pair := range []powerPair{product, factors, withZero} {
		fullTable = fullTable.AddRow("%s|%d + %d = %d", pair, pair.first, pair.second, pair.computeIndex())
	}
	return g.NewSelectAll(correct, incorrect, "Tick all that are equal to %s.", formatPower(p.base, index)).
		AddBuggySelection(buggyrules.AddsOuterIndex, sum.String(), product.String(), withZero.String()).
		SetFeedback(buggyrules.AddsOuterIndex, "Check %s. How many factors of %d are in its 2 copies?", sum, p.base).
		AddBuggySelection(buggyrules.ZeroIndexGivesZero, correct[:2]...).
		SetFeedback(buggyrules.ZeroIndexGivesZero, "Check %s. A zero index brings no more factors, and takes none away.", withZero).
		SetHint("Count the factors of %d in each one. You need %d of them.", p.base, index).
		SetScaffold(strconv.Itoa(index), "Write %s as one power of %d. What is its index?", p, p.base).
		AddSolutionLine("For a power of a power, multiply the indices.").IllustrateLine(table).
		AddSolutionLine("For a product of powers, add the indices.").IllustrateLine(fullTable).
		AddSolutionLine("Tick %s.", english.FormatList(correct...))
}

// buildDescendingPowers returns base³ down to base⁰, whose value is shown as zeroValue.
func buildDescendingPowers(base int, zeroValue string) *diagram.Table {
	table := diagram.NewTable("").AddRow("%d³|%[1]d²|%[1]d¹|%[1]d⁰", base).AddRow("%d|%d|%d|%s", base*base*base, base*base, base, zeroValue)
	for column := range 3 {
		table = table.AddArrow(diagram.EdgeBottom, column, column+1, fmt.Sprintf("÷ %d", base))
	}
	return table.WithTone(1, 3, diagram.Highlighted)
}

// generateZeroIndex adds to base⁰ at level 1, multiplies it too at level 2, and at level 3 does both.
func generateZeroIndex(g *generator.Sampler) *generator.Draft {
	numbers := g.SampleDistinct(3, 2, 9)
	base, multiplier, addend := numbers[0], 1, numbers[2]
	format := fmt.Sprintf("%%s + %d", addend)
	if g.Level == item.MaxLevel || g.Level == 2 && g.SampleOneIn(2) {
		multiplier = numbers[1]
		format = fmt.Sprintf("%d × %s", multiplier, format)
	}
	power, value := digits.FormatPower(base, 0), multiplier+addend
	return g.NewExpression(fmt.Sprintf(format, power), strconv.Itoa(value)).SetModel(buildDescendingPowers(base, diagram.Unknown)).
		SetFeedback(buggyrules.ZeroIndexGivesZero, "%s is not zero. It is one step down from %d¹, so divide %[2]d by %[2]d.", power, base).
		SetHint("Find %s first. Each time the index goes down by one, divide by %d.", power, base).
		SetScaffold("1", "%d¹ is %[1]d. What is %s?", base, power).
		AddSolutionLine("One step down from %d¹ divides by %[1]d: %s = %[1]d ÷ %[1]d = {1}.", base, power).IllustrateLine(buildDescendingPowers(base, "1")).
		AddSolutionLine("%s = {%d}", fmt.Sprintf(format, "1"), value).
		IllustrateLine(diagram.NewSteps(fmt.Sprintf(format, "["+power+"]"), fmt.Sprintf(format, "1"), strconv.Itoa(value)))
}

func declarePowersOfPowersLesson(l *generator.LessonDraft) {
	base, inner := l.Pick(2, 5, 7), l.SampleInt(3, 4)
	var views []item.ModelView
	for outer := 2; outer <= 4; outer++ {
		p := nestedPower{base, inner, outer}
		views = append(views, generator.NewView(p.String(), p.buildRows(), "%d rows of %d factors: %s = %s.", outer, inner, p, formatPower(base, p.computeIndex())))
	}
	views = append(views, generator.NewView("Zero index", buildDescendingPowers(base, "1"), "Each step down divides by %d, so %[1]d⁰ = 1.", base))
	generateIndex := func(g *generator.Sampler) *generator.Draft { return sampleNestedPower(g).generateIndex(g) }
	l.Level = 2
	l.AddMeaning("A power of a power repeats a whole row of factors.").
		Explore("Each disc is one factor. Change the outside index.", views...).
		AddLine("For a power of a power, multiply the indices.").
		AddLine("Any number except zero, to the power of zero, is 1.").
		AskAndConclude(generateIndex)

	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleNestedPower(g).generateCombined(g) })
	shown := l.Pick(3, 4, 10)
	l.AddMisconception(buggyrules.ZeroIndexGivesZero, "What is %d⁰?", shown).
		Contrast(
			generator.NewClaim(buildDescendingPowers(shown, "1"), "I kept dividing by %d. It is 1.", shown),
			generator.NewClaim(diagram.AsMistake(buildDescendingPowers(shown, "0")), "There are no factors, so it is 0.")).
		AddLine("The last arrow is %d ÷ %[1]d, and that is not 0.", shown).
		AddLine("The dividing law agrees: %d² ÷ %[1]d² = %[1]d⁰ = 1.", shown)
	l.AddFadedExample(generateIndex, 1)
	l.AddFadedExample(generateZeroIndex, 2)
}
