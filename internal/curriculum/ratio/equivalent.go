package ratio

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineEquivalentRatios() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "equivalent-ratios", Name: "Equivalent ratios", Topic: item.Ratio, Year: 7,
		Description:    "Scales a ratio up or down by multiplying or dividing, and writes 12:18 in its simplest form, 2:3.",
		Prerequisites:  []item.SkillID{"write-ratios", "simplify-fractions"},
		Codes:          generator.ParseCodes("AC9M7N08", "6.RP.A.3"),
		Misconceptions: []item.MisconceptionID{ScalesByAdding},
		HomeActivity: "Mix 1 spoon of cordial with 4 of water. In a second glass mix 3 with 12, and in a third mix 3 with 6. " +
			"Predict which two will match, then compare their colour and taste.",
		GenerateLesson: generator.NewLesson(declareEquivalentRatiosLesson),
	},
		generator.NewTemplate("missing", "finding a missing number", generateMissingTerm).WithWeight(2),
		generator.NewTemplate("simplify", "simplifying a ratio", generateSimplifyRatio).WithWeight(2),
		generator.NewTemplate("choose", "picking an equivalent ratio", generateEquivalentChoice),
		generator.NewTemplate("units", "ratios with different units", generateRatioOfMeasures).AtLevels(3),
	)
}

func sampleFactor(g *generator.Sampler) int {
	return g.SampleInt(g.SelectByLevel(2, 3, 6), g.SelectByLevel(5, 8, 12))
}

// scaling multiplies a two-term ratio by factor. The term at hiddenIndex of the result is unknown.
type scaling struct {
	ratio               ratio
	factor, hiddenIndex int
}

func (s scaling) formatScaledTerms(unknown string) []string {
	terms := digits.FormatEach(s.ratio.scaleBy(s.factor)...)
	terms[s.hiddenIndex] = unknown
	return terms
}

// explainMethod adds the lines that find the factor and apply it. They continue table, which ends with the row of
// s.ratio at index row.
func (s scaling) explainMethod(d *generator.Draft, table *diagram.Table, row int) *generator.Draft {
	given, other, operation := s.ratio[1-s.hiddenIndex], s.ratio[s.hiddenIndex], fmt.Sprint("× ", s.factor)
	table = table.AddRow("%s", strings.Join(s.formatScaledTerms(diagram.Unknown), "|"))
	edges := []diagram.Edge{diagram.EdgeLeft, diagram.EdgeRight}
	return d.AddSolutionLine("Find what %d was multiplied by: %[1]d × {%d} = %d.", given, s.factor, given*s.factor).
		IllustrateLine(table.AddArrow(edges[1-s.hiddenIndex], row, row+1, operation).AddArrow(edges[s.hiddenIndex], row, row+1, "")).
		AddSolutionLine("Do the same to the other number: %d × %d = {%d}.", other, s.factor, other*s.factor).
		IllustrateLine(table.WithCell(row+1, s.hiddenIndex, generator.FormatWholeNumber(other*s.factor)).
			WithTone(row+1, s.hiddenIndex, diagram.Highlighted).ScaleRows(row, row+1, operation))
}

// generateQuestion asks for the unknown term. headings is the heading row of its table, or "".
func (s scaling) generateQuestion(g *generator.Sampler, headings string) *generator.Draft {
	given, other := s.ratio[1-s.hiddenIndex], s.ratio[s.hiddenIndex]
	table, row := diagram.NewTable(headings).AddRow("%s", s.ratio.formatRow()), min(1, len(headings))
	return s.explainMethod(g.NewTyped(generator.FormatWholeNumber(other*s.factor), generator.MissingNumberPrompt), table, row).
		SetModel(table.AddRow("%s", strings.Join(s.formatScaledTerms(diagram.Unknown), "|")).ScaleRows(row, row+1, "")).
		AddBuggyAnswer(ScalesByAdding, generator.FormatWholeNumber(other+given*s.factor-given)).
		SetFeedback(ScalesByAdding, "Adding %d to both would change the ratio. How many times as big is %d as %d?", given*s.factor-given, given*s.factor, given).
		SetHint("%d was multiplied to make %d. Multiply %d by the same number.", given, given*s.factor, other).
		SetScaffold(generator.FormatWholeNumber(s.factor), "What goes in the box? %d × □ = %d", given, given*s.factor)
}

func generateMissingTerm(g *generator.Sampler) *generator.Draft {
	return scaling{sampleNonUnitRatio(g, getMaxTerm(g)), sampleFactor(g), g.SampleInt(0, 1)}.generateEquation(g)
}

func (s scaling) generateEquation(g *generator.Sampler) *generator.Draft {
	return s.generateQuestion(g, "").SetDisplay("%s = %s", s.ratio, strings.Join(s.formatScaledTerms("□"), ":"))
}

func generateSimplification(g *generator.Sampler, r ratio) *generator.Draft {
	return g.NewTyped(r.String(), "Write this ratio in its simplest form.").SetFormat(answer.SimplestRatioFormat)
}

// buildSimplificationTable returns a table of r above a row of unknown terms, with operation on its arrows.
func buildSimplificationTable(r ratio, operation string) *diagram.Table {
	return diagram.NewTable("").AddRow("%s", r.formatRow()).AddRow("%s", strings.Repeat("|"+diagram.Unknown, len(r))[1:]).ScaleRows(0, 1, operation)
}

// explainSimplification adds the lines that divide r × factor by factor.
func explainSimplification(d *generator.Draft, r ratio, factor int) *generator.Draft {
	scaled, operation := r.scaleBy(factor), fmt.Sprint("÷ ", factor)
	table := diagram.NewTable("").AddRow("%s", scaled.formatRow())
	return d.AddSolutionLine("The highest common factor of %s is {%d}.", digits.FormatList(scaled...), factor).
		IllustrateLine(buildSimplificationTable(scaled, operation)).
		AddSolutionLine("Divide each by %d, so %s = {%s}.", factor, scaled, r).
		IllustrateLine(table.AddRow("%s", r.formatRow()).WithRowTone(1, diagram.Highlighted).ScaleRows(0, 1, operation))
}

func generateSimplifyRatio(g *generator.Sampler) *generator.Draft {
	r, factor := sampleSimplestRatio(g, g.SelectByLevel(2, 2, g.SampleInt(2, 3))), sampleFactor(g)
	scaled := r.scaleBy(factor)
	return explainSimplification(generateSimplification(g, r), r, factor).SetDisplay("%s", scaled).
		SetModel(buildSimplificationTable(scaled, "÷ "+diagram.Unknown)).
		SetHint("Find the highest common factor of %s. Divide each by it.", digits.FormatList(scaled...)).
		SetScaffold(generator.FormatWholeNumber(factor), "What is the highest common factor of %s?", digits.FormatList(scaled...))
}

func generateRatioOfMeasures(g *generator.Sampler) *generator.Draft {
	type unitPair struct {
		small, large string
		size, step   int
	}
	u := g.Pick(unitPair{"centimetres", "metre", 100, 5}, unitPair{"grams", "kilogram", 1000, 50},
		unitPair{"millilitres", "litre", 1000, 50}, unitPair{"minutes", "hour", 60, 5})
	small, large := u.step*g.SampleInt(2, u.size/u.step-1), g.SampleInt(1, 3)
	sameUnitRatio := ratio{small, large * u.size}
	factor := sameUnitRatio.commonFactor()
	r := ratio{sameUnitRatio[0] / factor, sameUnitRatio[1] / factor}
	if r[1] > 12 {
		return nil
	}
	second := english.FormatCount(large, u.large)
	d := generateSimplification(g, r).SetPrompt("Write the ratio of %d %s to %s in its simplest form.", small, u.small, second).
		SetHint("Both amounts need the same unit. Change %s into %s first.", second, u.small).
		SetScaffold(generator.FormatWholeNumber(sameUnitRatio[1]), "How many %s are in %s?", u.small, second).
		AddSolutionLine("%s is {%d} %s.", second, sameUnitRatio[1], u.small)
	return explainSimplification(d, r, factor)
}

func generateEquivalentChoice(g *generator.Sampler) *generator.Draft {
	r, factor := sampleNonUnitRatio(g, getMaxTerm(g)), sampleFactor(g)
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateEquivalentSelection(g, r)
	}
	scaled := r.scaleBy(factor)
	additiveAnswer := ratio{scaled[0], r[1] + scaled[0] - r[0]}
	options := generator.ListOptions(scaled.String(), additiveAnswer.String(),
		ratio{scaled[1], scaled[0]}.String(), ratio{additiveAnswer[1], additiveAnswer[0]}.String())
	d := g.NewChoice(options, "Which ratio is equivalent to %s?", r).SetModel(diagram.NewGroupsOf(1, r[0], r[1])).
		AddBuggyAnswer(ScalesByAdding, additiveAnswer.String()).
		SetFeedback(ScalesByAdding, "That adds %d to both numbers, which changes the ratio. Multiply both by the same number.", scaled[0]-r[0]).
		SetHint("Look for %d and %d multiplied by the same number, and kept in that order.", r[0], r[1]).
		SetScaffold(generator.FormatWholeNumber(factor), "Try a ratio that starts with %d. What goes in the box? %d × □ = %[1]d", scaled[0], r[0]).
		AddSolutionLine("Try a ratio that starts with %d.", scaled[0])
	return scaling{r, factor, 1}.explainMethod(d, diagram.NewTable("").AddRow("%s", r.formatRow()), 0).AddSolutionLine("So %s = %s.", r, scaled)
}

// generateEquivalentSelection offers multiples of r, among ratios that add one number to both terms or reverse them.
func generateEquivalentSelection(g *generator.Sampler, r ratio) *generator.Draft {
	factors := g.SampleDistinct(g.SampleInt(2, 3), 2, g.SelectByLevel(5, 8, 8))
	slices.Sort(factors)
	var equivalents, additiveAnswers []string
	for _, factor := range factors {
		equivalents = append(equivalents, r.scaleBy(factor).String())
	}
	for _, addend := range g.SampleDistinct(2, 1, 9) {
		additiveAnswers = append(additiveAnswers, ratio{r[0] + addend, r[1] + addend}.String())
	}
	reversed := ratio{r[1], r[0]}.scaleBy(g.Pick(factors...))
	d := g.NewSelectAll(equivalents, append([]string{reversed.String()}, additiveAnswers...), "Which of these ratios are equivalent to %s?", r).
		SetModel(diagram.NewGroupsOf(1, r[0], r[1])).
		AddBuggySelection(ScalesByAdding, additiveAnswers...).
		AddBuggySelection(ScalesByAdding, slices.Concat(equivalents, additiveAnswers)...).
		SetFeedback(ScalesByAdding, "Adding the same number to %d and %d changes the ratio. Multiply both by the same number.", r[0], r[1]).
		SetHint("Look for %d and %d multiplied by the same number, and kept in that order.", r[0], r[1]).
		SetScaffold(generator.FormatWholeNumber(r[1]*factors[0]), "Multiply both numbers by %d. The %d becomes %d. What does the %d become?",
			factors[0], r[0], r[0]*factors[0], r[1])
	table := diagram.NewTable("").AddRow("%s", r.formatRow())
	for _, factor := range factors {
		d.AddSolutionLine("Multiply both numbers by %d: %s = {%s}.", factor, r, r.scaleBy(factor)).
			IllustrateLine(table.AddRow("%s", r.scaleBy(factor).formatRow()).ScaleRows(0, 1, fmt.Sprint("× ", factor)))
	}
	return d.AddSolutionLine("No multiplier gives the others, so only %s are equivalent to %s.", english.FormatList(equivalents...), r)
}
