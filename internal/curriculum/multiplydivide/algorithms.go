package multiplydivide

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFollowRules() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "follow-rules", Name: "Following a number rule", Topic: item.MultiplyDivide, Year: 4,
		Description:   "Follows steps such as \"multiply by 3, then add 1\", forwards and backwards, to make sets of numbers.",
		Prerequisites: []item.SkillID{"number-patterns", "division-facts"},
		Codes:         generator.ParseCodes("AC9M4N09", "4.OA.C.5"),
		HomeActivity: "Be a number machine with a secret rule, such as \"double, then add 1\". Your child feeds you numbers " +
			"and writes down what comes out, until they can name the rule. Then swap.",
		GenerateLesson: generator.NewLesson(declareFollowRulesLesson),
	},
		generator.NewTemplateFrom("machine", "following a two-step rule", sampleFunctionMachine, functionMachine.generateForwards).WithWeight(2),
		generator.NewTemplateFrom("backwards", "working a rule backwards",
			sampleFunctionMachine, functionMachine.generateBackwards).AtLevels(3).WithWeight(2),
		generator.NewTemplateFrom("which-rule", "finding the rule", sampleFunctionMachine, functionMachine.generateWhichRule).AtLevels(2, 3),
		generator.NewTemplate("multiplying-pattern", "continuing a multiplying pattern", generateMultiplyingPattern),
	)
}

// functionMachine is the function n*factor + addend.
type functionMachine struct{ factor, addend int }

func sampleFunctionMachine(g *generator.Sampler) functionMachine {
	factor := g.SampleInt(g.SelectByLevel(2, 3, 6), g.SelectByLevel(5, 6, 9))
	return functionMachine{factor, g.SampleMatching(1, 9, func(addend int) bool { return addend != factor })}
}

func (m functionMachine) String() string {
	return fmt.Sprintf("multiply by %d, then add %d", m.factor, m.addend)
}
func (m functionMachine) apply(n int) int { return n*m.factor + m.addend }

func (m functionMachine) formatStatement() string {
	return fmt.Sprintf("A number machine follows this rule: %s.", m)
}

// newFlow returns the machine with a label for its input, its product and its output.
func (m functionMachine) newFlow(input, product, output string) *diagram.Flow {
	return diagram.NewFlow(input).AddStep(fmt.Sprintf("× %d", m.factor), product).AddStep(fmt.Sprintf("+ %d", m.addend), output)
}

func (m functionMachine) newSolvedFlow(n int) *diagram.Flow {
	labels := digits.FormatEach(n, n*m.factor, m.apply(n))
	return m.newFlow(labels[0], labels[1], labels[2]).HighlightValue(2)
}

// formatSteps returns both steps for the input n, with the output as the blank.
func (m functionMachine) formatSteps(n int) string {
	return fmt.Sprintf("%s, then %d + %d = {%d}", formatProductEquation(n, m.factor), n*m.factor, m.addend, m.apply(n))
}

// machineRun is a functionMachine with one input.
type machineRun struct {
	functionMachine
	input int
}

func (m functionMachine) generateForwards(g *generator.Sampler) *generator.Draft {
	if g.Level == 2 && g.SampleOneIn(3) {
		return m.generateOutputMatch(g)
	}
	return machineRun{m, g.SampleInt(g.SelectByLevel(2, 5, 6), g.SelectByLevel(6, 10, 12))}.generateOutput(g)
}

func (r machineRun) generateOutput(g *generator.Sampler) *generator.Draft {
	n, product := r.input, r.input*r.factor
	model := r.newFlow(generator.FormatWholeNumber(n), "", diagram.Unknown)
	return g.NewTyped(generator.FormatWholeNumber(r.apply(n)), "%s What comes out when %d goes in?", r.formatStatement(), n).SetModel(model).
		SetHint("Do one step at a time. Start with %s, then add %d to that answer.", formatProduct(n, r.factor), r.addend).
		SetScaffold(generator.FormatWholeNumber(product), "Do the first step. What is %s?", formatProduct(n, r.factor)).
		AddSolutionLine("First multiply: %s = {%d}.", formatProduct(n, r.factor), product).IllustrateLine(model.WithValue(1, generator.FormatWholeNumber(product))).
		AddSolutionLine("Then add %d to that answer: %d + %d = {%d}.", r.addend, product, r.addend, r.apply(n)).IllustrateLine(r.newSolvedFlow(n)).
		AddSolutionLine("So %d comes out.", r.apply(n))
}

// generateOutputMatch has two distractors: an output without the addition, and one with the steps in reverse order.
func (m functionMachine) generateOutputMatch(g *generator.Sampler) *generator.Draft {
	inputs := g.SampleDistinct(3, 2, 10)
	outputs := []int{m.apply(inputs[0]), m.apply(inputs[1]), m.apply(inputs[2]), inputs[1] * m.factor, (slices.Min(inputs) + m.addend) * m.factor}
	d := g.NewMatch(digits.FormatEach(inputs...), digits.FormatEach(outputs...), "%s Match each number that goes in with what comes out.", m.formatStatement()).
		SetModel(m.newFlow("In", "", "Out")).
		SetHint("Start with %s, then add %d to that answer. Do the same for each number.", formatProduct(inputs[0], m.factor), m.addend).
		SetScaffold(generator.FormatWholeNumber(inputs[0]*m.factor), "Do the first step for %d. What is %s?", inputs[0], formatProduct(inputs[0], m.factor))
	for _, n := range inputs {
		d.AddSolutionLine("Put in %d: %s.", n, m.formatSteps(n)).IllustrateLine(m.newSolvedFlow(n))
	}
	return d
}

func (m functionMachine) generateBackwards(g *generator.Sampler) *generator.Draft {
	return machineRun{m, g.SampleInt(3, 10)}.generateInput(g)
}

func (r machineRun) generateInput(g *generator.Sampler) *generator.Draft {
	n, product, output := r.input, r.input*r.factor, r.apply(r.input)
	model := r.newFlow(diagram.Unknown, "", generator.FormatWholeNumber(output))
	subtracted := model.WithInverse(1, fmt.Sprintf("− %d", r.addend))
	halfway := subtracted.WithValue(1, generator.FormatWholeNumber(product))
	return g.NewTyped(generator.FormatWholeNumber(n), "%s Out comes %d. What went in?", r.formatStatement(), output).SetModel(model).
		SetHint("Go backwards from %d. The last step added %d, so undo that first.", output, r.addend).IllustrateHint(subtracted).
		SetScaffold(generator.FormatWholeNumber(product), "Undo the adding. What is %d − %d?", output, r.addend).
		AddSolutionLine("Go backwards. Subtract to undo the adding: %d − %d = {%d}.", output, r.addend, product).IllustrateLine(halfway).
		AddSolutionLine("Divide to undo the multiplying: %s = {%d}.", formatDivision(product, r.factor), n).
		IllustrateLine(halfway.WithInverse(0, fmt.Sprintf("÷ %d", r.factor)).WithValue(0, generator.FormatWholeNumber(n))).
		AddSolutionLine("So %d went in.", n)
}

// generateWhichRule offers rules that all agree on the input 1, so that the pupil has to test a second input.
func (m functionMachine) generateWhichRule(g *generator.Sampler) *generator.Draft {
	options, distractor := generator.ListOptions(m.String()), m
	for _, factor := range digits.BuildSequence(max(2, m.factor-g.SampleInt(0, 3)), 1, 4) {
		if factor >= m.apply(1) {
			return nil
		}
		if factor != m.factor {
			distractor = functionMachine{factor, m.apply(1) - factor}
			options = append(options, distractor.String())
		}
	}
	n := g.SampleInt(2, 5)
	table := diagram.NewTable("In|Out").AddRow("1|%d", m.apply(1)).AddRow("%d|%d", n, m.apply(n))
	return g.NewChoice(options, "A number machine turns 1 into %d, and turns %d into %d. What is its rule?", m.apply(1), n, m.apply(n)).SetModel(table).
		SetHint("The rule has to work for both numbers. Try each rule on %d, and look for %d.", n, m.apply(n)).
		SetScaffold(generator.FormatWholeNumber(distractor.apply(n)), "Test one rule. Start with %d, %s. What do you get?", n, distractor).
		IllustrateScaffold(distractor.newFlow(generator.FormatWholeNumber(n), "", diagram.Unknown)).
		AddSolutionLine("Every one of the rules turns 1 into %d, so test them on %d.", m.apply(1), n).IllustrateLine(table.WithRowTone(2, diagram.Highlighted)).
		AddSolutionLine("Try one: %s. That is not %d.", distractor.formatSteps(n), m.apply(n)).IllustrateLine(distractor.newSolvedFlow(n)).
		AddSolutionLine("Try another: %s. That fits.", m.formatSteps(n)).IllustrateLine(m.newSolvedFlow(n)).
		AddSolutionLine("The rule is: %s.", m)
}

// newChain returns a flow through values, with operation on every arrow.
func newChain(operation string, values ...string) *diagram.Flow {
	flow := diagram.NewFlow(values[0])
	for _, value := range values[1:] {
		flow = flow.AddStep(operation, value)
	}
	return flow
}

func generateMultiplyingPattern(g *generator.Sampler) *generator.Draft {
	start := g.SampleInt(g.SelectByLevel(3, 2, 2), g.SelectByLevel(10, 9, 6))
	return generateNextTerm(g, start, g.SelectByLevel(2, g.Pick(3, 3, 10), g.Pick(4, 5)))
}

func generateNextTerm(g *generator.Sampler, start, factor int) *generator.Draft {
	terms := []int{start}
	for range 3 {
		terms = append(terms, factor*terms[len(terms)-1])
	}
	labels, key := append(digits.FormatEach(terms[:3]...), diagram.Unknown), generator.FormatWholeNumber(terms[3])
	chain := newChain(fmt.Sprintf("× %d", factor), labels...)
	return g.NewTyped(key, "This pattern multiplies by the same number each time. What comes next?").
		SetDisplay("%s, □", digits.Join(", ", terms[:3]...)).SetModel(newChain("× ?", labels...)).
		SetHint("Work out what %d was multiplied by to get %d.", terms[0], terms[1]).
		SetScaffold(generator.FormatWholeNumber(factor), "What goes in the box? %d × □ = %d", terms[0], terms[1]).
		AddSolutionLine("Find the rule: %d × {%d} = %d.", terms[0], factor, terms[1]).IllustrateLine(chain.HighlightValue(1)).
		AddSolutionLine("Check it on the next pair: %s.", formatProductEquation(terms[1], factor)).IllustrateLine(chain.HighlightValue(2)).
		AddSolutionLine("Use it once more: %s = {%s}.", formatProduct(terms[2], factor), key).IllustrateLine(chain.WithValue(3, key))
}
