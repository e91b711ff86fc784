package patterns

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineFunctionMachines() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "function-machines", Name: "Function machines", Topic: item.Patterns, Year: 6,
		Description:    "Runs a two-step rule forwards and backwards, finds the rule from a table, and explains the pattern in its outputs.",
		Prerequisites:  []item.SkillID{"follow-rules", "multiply-one-digit", "divide-one-digit"},
		Codes:          generator.ParseCodes("AC9M6A03", "5.OA.B.3"),
		Misconceptions: []item.MisconceptionID{RuleFromOnePair, RunsOutputForwards, UndoesFirstStepFirst},
		HomeActivity: "Think of a secret rule, such as \"double, then add 3\". Your child says numbers and you answer with the rule, until your child can " +
			"name it. Which inputs gave the best clues? Swap roles.",
		GenerateLesson: generator.NewLesson(declareFunctionMachinesLesson),
	},
		generator.NewTemplate("output", "finding a machine's output", generateMachineOutput),
		generator.NewTemplate("input", "working backwards to the input", generateMachineInput).WithWeight(2),
		generator.NewTemplate("rule", "designing a machine to fit a table", generateMachineRule),
		generator.NewTemplate("pattern", "predicting the pattern in the outputs", generateOutputStep),
	)
}

func generateMachineOutput(g *generator.Sampler) *generator.Draft {
	r := sampleMachineRun(g)
	flow := r.buildFlow(strconv.Itoa(r.input), "", diagram.Unknown)
	return g.NewTyped(strconv.Itoa(r.output), "The input of this machine is %d. What is the output?", r.input).SetDiagram(flow).
		SetHint("Follow the arrows in order. Start with %d %s.", r.input, r.machine[0]).
		SetScaffold(strconv.Itoa(r.middle), "What is %d %s?", r.input, r.machine[0]).
		AddSolutionLine("Do the first step: %d %s = {%d}.", r.input, r.machine[0], r.middle).IllustrateLine(flow.WithValue(1, strconv.Itoa(r.middle))).
		AddSolutionLine("Do the second step to that result: %d %s = {%d}.", r.middle, r.machine[1], r.output).IllustrateLine(r.buildSolvedFlow().HighlightValue(2))
}

func generateMachineInput(g *generator.Sampler) *generator.Draft {
	r := sampleMachineRun(g)
	flow, inverse := r.buildFlow(diagram.Unknown, "", strconv.Itoa(r.output)), r.invert()
	d := g.NewTyped(strconv.Itoa(r.input), "The output of this machine is %d. What was the input?", r.output).SetDiagram(flow)
	if forwards := runOutputForwards(r); forwards.isValid {
		d.AddBuggyAnswer(RunsOutputForwards, strconv.Itoa(forwards.output)).SetFeedback(RunsOutputForwards, "%d came out of the machine. Go backwards from it, and undo each step.", r.output)
	}
	if misordered := undoFirstStepFirst(r); misordered.isValid {
		d.AddBuggyAnswer(UndoesFirstStepFirst, strconv.Itoa(misordered.output)).SetFeedback(UndoesFirstStepFirst, "The machine did %s last, so undo that first.", r.machine[1])
	}
	halfway := flow.WithInverse(1, inverse[0].String()).WithValue(1, strconv.Itoa(r.middle))
	return d.SetHint("Start at %d and go backwards. What undoes %s?", r.output, r.machine[1]).
		SetScaffold(strconv.Itoa(r.middle), "What goes in the box? □ %s = %d", r.machine[1], r.output).
		AddSolutionLine("Undo the last step first: %d %s = {%d}.", r.output, inverse[0], r.middle).IllustrateLine(halfway).
		AddSolutionLine("Then undo the first step: %d %s = {%d}.", r.middle, inverse[1], r.input).
		IllustrateLine(halfway.WithInverse(0, inverse[1].String()).WithValue(0, strconv.Itoa(r.input)))
}

// generateMachineRule offers four rules with consecutive multipliers, all of which fit the table's first column.
func generateMachineRule(g *generator.Sampler) *generator.Draft {
	const optionCount = 4
	minMultiplier := g.SampleInt(2, g.SelectByLevel(2, 4, 6))
	multiplier, constant := minMultiplier+g.SampleInt(0, optionCount-1), g.SampleInt(1, 9)
	inputs := sequence{first: g.SampleInt(g.SelectByLevel(1, 2, 3), g.SelectByLevel(2, 5, 6)), step: g.SelectByLevel(1, 1, 2)}
	m := machine{{times, multiplier}, {plus, constant}}
	if g.Level > 1 && g.SampleOneIn(2) {
		m[1].operator, constant = minus, -constant
	}
	first, second := m.run(inputs.first), m.run(inputs.computeTerm(2))
	if !first.isValid {
		return nil
	}
	key, distractors := formatWordRule(multiplier, constant), []string(nil)
	for other := minMultiplier; other < minMultiplier+optionCount; other++ {
		if other != multiplier {
			distractors = append(distractors, formatWordRule(other, fitConstantToOnePair(first, other)))
		}
	}
	table, rise := m.buildTable(inputs, 4), second.output-first.output
	d := g.NewChoice(generator.ListOptions(key, distractors...), "Which machine makes this whole table?").SetDiagram(table)
	for _, distractor := range distractors {
		d.AddBuggyAnswer(RuleFromOnePair, distractor)
	}
	return d.SetFeedback(RuleFromOnePair, "That turns %d into %d. Does it also turn %d into %d?", first.input, first.output, second.input, second.output).
		SetHint("See how far the output jumps when the input goes from %d to %d.", first.input, second.input).
		SetScaffold(strconv.Itoa(rise), "How big is the jump from %d to %d?", first.output, second.output).
		AddSolutionLine("Inputs go up by %d and outputs go up by %d, so the machine multiplies by {%d}.", inputs.step, rise, multiplier).
		IllustrateLine(table.AddArrow(diagram.EdgeBottom, 1, 2, formatSigned(rise))).
		AddSolutionLine("%d × %d = %d, and the output is {%d} %s than that.", first.input, multiplier, first.middle, intmath.Abs(constant), selectBySign(constant, "more", "less")).
		IllustrateLine(first.buildSolvedFlow()).
		AddSolutionLine("%s. It works for %d too.", key, second.input).IllustrateLine(second.buildSolvedFlow())
}

func generateOutputStep(g *generator.Sampler) *generator.Draft {
	first := sampleMachineRun(g)
	scalingIndex := slices.IndexFunc(first.machine[:], func(o operation) bool { return o.operator == times })
	if scalingIndex < 0 {
		return nil
	}
	inputs, scaling := sequence{first: first.input, step: g.SampleInt(2, g.SelectByLevel(2, 3, 5))}, first.machine[scalingIndex]
	second := first.run(inputs.computeTerm(2))
	rise := second.output - first.output
	return g.NewTyped(strconv.Itoa(rise), "The inputs %s go into this machine. By how much do the outputs go up each time?", english.FormatList(inputs.listTerms(3)...)).
		SetDiagram(first.buildFlow("Input", "", "Output")).
		SetHint("Find the outputs for %d and %d. Then compare them.", first.input, second.input).
		SetScaffold(strconv.Itoa(first.output), "What is the output when the input is %d?", first.input).
		AddSolutionLine("The input %d gives the output {%d}.", first.input, first.output).IllustrateLine(first.buildSolvedFlow()).
		AddSolutionLine("The input %d gives the output {%d}.", second.input, second.output).IllustrateLine(second.buildSolvedFlow()).
		AddSolutionLine("The outputs go up by %d − %d = {%d}.", second.output, first.output, rise).
		IllustrateLine(first.buildTable(inputs, 3).AddArrow(diagram.EdgeBottom, 1, 2, formatSigned(rise)).AddArrow(diagram.EdgeBottom, 2, 3, formatSigned(rise))).
		AddSolutionLine("This is because the machine multiplies the gap between the inputs: %d %s = %d.", inputs.step, scaling, rise)
}

func declareFunctionMachinesLesson(l *generator.LessonDraft) {
	m := machine{{times, l.SampleInt(3, 5)}, {plus, l.SampleInt(1, 2)}}
	var views []item.ModelView
	for input := 1; input <= 3; input++ {
		r := m.run(input)
		views = append(views, generator.NewView(fmt.Sprintf("Put in %d", input), r.buildSolvedFlow(), "The input %d gives the output %d.", input, r.output))
	}
	views = append(views, generator.NewView("Table", m.buildTable(sequence{first: 1, step: 1}, 4), "Each extra 1 is multiplied by %d, so the outputs go up by %[1]d.", m[0].operand))
	l.AddMeaning("A function machine does the same steps to every number.").
		Explore("Put numbers into the machine. Watch what comes out.", views...).
		AddLine("The number that goes in is the input. The number that comes out is the output.").
		AskAndConclude(generateMachineOutput)

	l.AddWorkedExample(generateMachineInput)

	multiplier := l.SampleInt(3, 5)
	r := machine{{times, multiplier}, {plus, multiplier * l.SampleInt(1, 2)}}.run(l.SampleInt(9, 12))
	misordered := undoFirstStepFirst(r)
	l.AddMisconception(UndoesFirstStepFirst, "A machine does %s, then %s. Which input gives %d?", r.machine[0], r.machine[1], r.output).
		Contrast(
			generator.NewClaim(r.invert().run(r.output).buildSolvedFlow(), "I undid the adding first. It is %d.", r.input),
			generator.NewClaim(misordered.buildSolvedFlow(), "I undid the multiplying first. It is %d.", misordered.output)).
		AddLine("Put each answer into the machine: %d gives %d, but %d gives %d.", r.input, r.output, misordered.output, r.run(misordered.output).output).
		AddLine("Going backwards, the last step is the first one that you undo.")

	l.AddFadedExample(generateMachineInput, 1)
	l.AddFadedExample(generateMachineRule, 2)
}
