package algebra

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineVaryAFormula() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "vary-a-formula", Name: "Changing the inputs of a formula", Topic: item.AlgebraicExpressions, Year: 7,
		Description:    "Tries values in a table to find how a formula’s result changes when its inputs do.",
		Prerequisites:  []item.SkillID{"use-formulas"},
		Codes:          generator.ParseCodes("AC9M7A06", "6.EE.C.9"),
		Misconceptions: []item.MisconceptionID{AssumesProportion, ReadsProductAsSum},
		HomeActivity: "Lay out a rectangle of crackers, 2 by 3, and count them. Predict the count if you double one side, then both sides, and build each to " +
			"check. If you have a spreadsheet, type the formula in and try bigger changes.",
		GenerateLesson: generator.NewLesson(declareVaryAFormulaLesson),
	},
		generator.NewTemplate("increase", "finding the effect of adding to an input", generateInputIncrease),
		generator.NewTemplate("scale", "finding the effect of multiplying an input", generateInputScaling),
		generator.NewTemplate("spreadsheet", "filling in a spreadsheet", generateSpreadsheetCell),
		generator.NewTemplate("describe", "describing what doubling does", generateDoublingEffect),
	)
}

// variation is a formula with two sets of inputs.
type variation struct {
	equation      string
	before, after []binding
}

func (v variation) subject() string { return v.equation[:1] }

func (v variation) computeOutputs() (before, after int) {
	return newSubstitution(v.equation, v.before...).computeValue(), newSubstitution(v.equation, v.after...).computeValue()
}

// buildTable returns a row for each of trials, with the outputs of the first knownCount.
func (v variation) buildTable(knownCount int, trials ...[]binding) *diagram.Table {
	headings := ""
	for _, b := range v.before {
		headings += b.letter + "|"
	}
	table := diagram.NewTable(headings + v.subject())
	for index, bindings := range trials {
		cells, output := "", diagram.Unknown
		for _, b := range bindings {
			cells += strconv.Itoa(b.value) + "|"
		}
		if index < knownCount {
			output = generator.FormatWholeNumber(newSubstitution(v.equation, bindings...).computeValue())
		}
		table = table.AddRow("%s%s", cells, output)
	}
	return table
}

func (v variation) buildTrials(knownCount int) *diagram.Table {
	return v.buildTable(knownCount, v.before, v.after)
}

// explainTrials adds help that tries both sets of inputs. conclusion is the last line, and change labels its arrow.
func (v variation) explainTrials(d *generator.Draft, change, conclusion string) *generator.Draft {
	before, after := v.computeOutputs()
	return d.SetDisplay("%s", v.equation).SetModel(v.buildTrials(0)).
		SetHint("Try some numbers. Work out %s for %s, and again for %s.", v.subject(), formatBindings(v.before), formatBindings(v.after)).
		SetScaffold(generator.FormatWholeNumber(before), "Find the value of %s when %s.", v.subject(), formatBindings(v.before)).
		AddSolutionLine("Try %s: %s = {%d}.", formatBindings(v.before), newSubstitution(v.equation, v.before...).formatCalculation(), before).IllustrateLine(v.buildTrials(1)).
		AddSolutionLine("Now try %s: %s = {%d}.", formatBindings(v.after), newSubstitution(v.equation, v.after...).formatCalculation(), after).IllustrateLine(v.buildTrials(2)).
		AddSolutionLine("%s", conclusion).IllustrateLine(v.buildTrials(2).AddArrow(diagram.EdgeRight, 1, 2, change))
}

func generateInputIncrease(g *generator.Sampler) *generator.Draft {
	letter, rate, constant, increase := g.Pick("n", "t", "d"), g.SampleInt(3, 9), g.SampleInt(4, 15), g.SelectByLevel(g.SampleInt(1, 2), g.SampleInt(3, 6), g.SampleInt(2, 5))
	v := variation{equation: fmt.Sprintf("C = %d%s + %d", rate, letter, constant), before: []binding{{letter, 10}}, after: []binding{{letter, 10 + increase}}}
	condition := ""
	if g.Level == item.MaxLevel {
		v.equation = fmt.Sprintf(g.Pick("C = %d(%s + w)", "C = %d(2%s + w)", "C = 4w + %d%s"), rate, letter)
		v.before, v.after, condition = append(v.before, binding{"w", 5}), append(v.after, binding{"w", 5}), ", and w stays the same"
	}
	before, after := v.computeOutputs()
	d := g.NewTyped(generator.FormatWholeNumber(after-before), "In this formula, %s goes up by %d%s. By how much does C go up?", letter, increase, condition).
		AddBuggyAnswer(ReadsProductAsSum, generator.FormatWholeNumber(computeIncreaseAsSum(v))).
		SetFeedback(ReadsProductAsSum, "%s is multiplied by %d in this formula, so any change in %[1]s is multiplied too.", letter, rate)
	return v.explainTrials(d, fmt.Sprintf("+ %d", after-before), fmt.Sprintf("C goes up by %d − %d = {%d}.", after, before, after-before))
}

// productFormula is a product of its inputs, some of which are squared.
type productFormula struct {
	noun, equation string
	letters        []string
}

var (
	plainProducts = []productFormula{
		{"the area of a rectangle", "A = lw", []string{"l", "w"}}, {"the distance travelled", "D = vt", []string{"v", "t"}},
		{"the cost of n tickets", "C = np", []string{"n", "p"}}, {"the volume of a box", "V = lwh", []string{"l", "w", "h"}},
		{"the area of a triangle", "A = bh/2", []string{"b", "h"}},
	}
	squareProducts = []productFormula{
		{"the area of a square", "A = x²", []string{"x"}}, {"the surface area of a cube", "S = 6x²", []string{"x"}},
		{"the volume of a box with a square base", "V = x²h", []string{"x", "h"}}, {"the distance that a stone falls", "D = 5t²", []string{"t"}},
	}
)

// scaleInputs returns the variation of equation that multiplies each of letters by the element of factors at its index.
func scaleInputs(equation string, letters []string, factors []int) variation {
	v := variation{equation: equation}
	for index, letter := range letters {
		value, factor := []int{2, 3, 5}[index], 1
		if index < len(factors) {
			factor = factors[index]
		}
		v.before, v.after = append(v.before, binding{letter, value}), append(v.after, binding{letter, value * factor})
	}
	return v
}

func generateInputScaling(g *generator.Sampler) *generator.Draft {
	f := g.Pick(g.SelectByLevel(plainProducts, plainProducts, squareProducts)...)
	factors := []int{g.Pick(2, 3, 4, 5, 10), g.SampleInt(2, 5)}[:min(len(f.letters), g.SelectByLevel(1, 2, g.SampleInt(1, 2)))]
	v := scaleInputs(f.equation, f.letters, factors)
	var changes []string
	proportionalFactor := 1
	for index, factor := range factors {
		changes, proportionalFactor = append(changes, fmt.Sprintf("%s is multiplied by %d", f.letters[index], factor)), scaleInProportion(proportionalFactor, factor)
	}
	before, after := v.computeOutputs()
	d := g.NewTyped(generator.FormatWholeNumber(after/before), "This formula gives %s. If %s, with no other change, what is %s multiplied by?", f.noun, english.FormatList(changes...), v.subject())
	if g.Level == item.MaxLevel {
		d.AddBuggyAnswer(AssumesProportion, generator.FormatWholeNumber(proportionalFactor)).
			SetFeedback(AssumesProportion, "%s² means %[1]s × %[1]s, so the change to %[1]s counts twice. Try some numbers.", f.letters[0])
	}
	return v.explainTrials(d, fmt.Sprintf("× %d", after/before), fmt.Sprintf("%s is multiplied by %d ÷ %d = {%d}.", v.subject(), after, before, after/before))
}

func generateSpreadsheetCell(g *generator.Sampler) *generator.Draft {
	rate, constant, start, factor := g.SampleInt(2, 9), g.SampleInt(3, 15), g.SampleInt(3, 6), g.SelectByLevel(2, g.Pick(2, 3, 10), g.Pick(2, 3))
	equation := fmt.Sprintf(g.SelectByLevel("C = %dn + %d", "C = %d(n + %d)", "C = %dn² + %d"), rate, constant)
	v := variation{equation, []binding{{"n", start}}, []binding{{"n", start * factor}}}
	before, _ := v.computeOutputs()
	s := newSubstitution(equation, v.after...)
	steps, _ := s.listSteps()
	table := v.buildTable(3, []binding{{"n", start - 2}}, []binding{{"n", start - 1}}, v.before, v.after)
	d := g.NewTyped(generator.FormatWholeNumber(s.computeValue()), "A spreadsheet uses this formula. What goes in its last cell?").SetDisplay("%s", equation).SetDiagram(table).
		AddBuggyAnswer(AssumesProportion, generator.FormatWholeNumber(scaleInProportion(before, factor))).
		SetFeedback(AssumesProportion, "n is multiplied by %d, but the %d in the formula is not. Substitute the new value of n.", factor, constant).
		SetHint("Every row uses the same formula. Write %d in place of n.", start*factor).
		SetScaffold(generator.FormatWholeNumber(steps[0].value), "You get %s. To start, what is %s?", s.formatCalculation(), steps[0].formatCalculation())
	return d.AddSolutionLine("Write %d in place of n: %s.", start*factor, s.formatCalculation()).IllustrateLine(table.WithCell(4, 1, s.formatCalculation())).
		AddSolutionLine("Start with %s = {%d}.", steps[0].formatCalculation(), steps[0].value).
		AddSolutionLine("So C = {%d}. That is not %d times the row above.", s.computeValue(), factor).IllustrateLine(table.WithCell(4, 1, d.Key()).WithTone(4, 1, diagram.Highlighted))
}

// The options of generateDoublingEffect.
const (
	doublesOption    = "It doubles"
	halvesOption     = "It halves"
	quadruplesOption = "It is multiplied by 4"
	growsLessOption  = "It grows, but by less than double"
)

func generateDoublingEffect(g *generator.Sampler) *generator.Draft {
	letter, rate, constant := g.Pick("n", "t", "x"), g.SampleInt(3, 9), g.SampleInt(2, 12)
	effects := []struct{ key, expression string }{
		{doublesOption, fmt.Sprintf("%d%s", rate, letter)}, {growsLessOption, fmt.Sprintf("%d%s + %d", rate, letter, constant)},
		{halvesOption, fmt.Sprintf("%d/%s", 20*rate, letter)}, {quadruplesOption, fmt.Sprintf("%d%s²", rate, letter)},
		{growsLessOption, fmt.Sprintf("%d(%s + %d)", rate, letter, constant)}, {doublesOption, fmt.Sprintf("%d%s/2", 2*rate+1, letter)},
	}
	effect := g.Pick(g.SelectByLevel(effects[:2], effects[:4], effects[2:])...)
	v := scaleInputs("y = "+effect.expression, []string{letter}, []int{2})
	before, after := v.computeOutputs()
	distractors := slices.DeleteFunc([]string{doublesOption, halvesOption, quadruplesOption, growsLessOption}, func(option string) bool { return option == effect.key })
	d := g.NewChoice(generator.ListOptions(effect.key, distractors...), "In this formula, %s is a positive number. What happens to y when %[1]s is doubled?", letter).
		AddBuggyAnswer(AssumesProportion, doublesOption).SetFeedback(AssumesProportion, "That is true of only some formulas. Test this one with %s, and then %s.", v.before[0], v.after[0])
	change := map[string]string{doublesOption: "× 2", halvesOption: "÷ 2", quadruplesOption: "× 4", growsLessOption: fmt.Sprintf("+ %d", after-before)}[effect.key]
	return v.explainTrials(d, change, fmt.Sprintf("y goes from %d to %d. %s.", before, after, effect.key))
}
