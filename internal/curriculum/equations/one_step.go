package equations

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineOneStepEquations() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "one-step-equations", Name: "Solving one-step equations", Topic: item.Equations, Year: 7,
		Description:    "Solves an equation such as x + 7 = 12 or 4x = 36 by doing the inverse operation to both sides, and checks it.",
		Prerequisites:  []item.SkillID{"substitute-values", "fact-families", "equals-sign"},
		Codes:          generator.ParseCodes("AC9M7A03", "6.EE.B.7", "6.EE.B.5"),
		Misconceptions: []item.MisconceptionID{RepeatsOperation, SubtractsCoefficient},
		HomeActivity: "Hide some coins under a cup and put 4 beside it. On the other side of a pencil, put the same total in plain view. Your child may " +
			"only make the same move on both sides. How many are hidden? Then try three cups with the same number under each.",
		GenerateLesson: generator.NewLesson(declareOneStepLesson),
	},
		generator.NewTemplate("solve", "solving with one inverse operation", generateOneStepSolving).WithWeight(3),
		generator.NewTemplate("inverse", "choosing the step that solves it", generateInverseChoice),
		generator.NewTemplate("check", "checking a solution by substituting", func(g *generator.Sampler) *generator.Draft { return generateSolutionSelection(g, sampleOneStepRule) }),
	)
}

func sampleOneStepRule(g *generator.Sampler) algebra.Rule {
	operators := []algebra.Operator{algebra.Plus, algebra.Minus, algebra.Times, algebra.DividedBy}
	return algebra.SampleRule(g, g.Pick(operators[:g.SelectByLevel(3, 4, 4)]...))
}

func sampleOneStepEquation(g *generator.Sampler) ruleEquation {
	rule := sampleOneStepRule(g)
	low, high := g.SelectByLevel(3, 8, 13), g.SelectByLevel(12, 20, 45)
	switch operation := &rule.Operations[0]; {
	case operation.Operator == algebra.DividedBy:
		low, high = low*operation.Operand/2, high*operation.Operand/2
	case operation.Operator.IsAdditive() && g.Level > 1:
		operation.Operand = g.SampleInt(high/2, 2*high)
		low, high = 2*low, 4*high
	}
	return ruleEquation{rule, rule.SampleInput(g, low, high), g.Level == item.MaxLevel && g.SampleOneIn(2)}
}

// listInverseOptions returns the step that solves e, the same operation again, and the other two operations.
func (e ruleEquation) listInverseOptions() (options []string) {
	operation := e.getLastOperation()
	other := algebra.Operation{Operator: algebra.Minus, Operand: operation.Operand}
	if operation.Operator.IsAdditive() {
		other.Operator = algebra.Times
	}
	for _, option := range []algebra.Operation{operation.Invert(), operation, other, other.Invert()} {
		options = append(options, english.Capitalize(option.FormatCommand()))
	}
	return options
}

// explainOneStep sets the hint of e, which has one operation, and adds the lines that solve it.
func (e ruleEquation) explainOneStep(d *generator.Draft) *generator.Draft {
	w, operation, options := e.buildWorking(), e.getLastOperation(), e.listInverseOptions()
	unknownCell := 2
	if e.isReversed {
		unknownCell = 0
	}
	return d.SetModel(w.model).SetHint("To get %s by itself, you need to undo %s. Do the opposite to both sides.", e.rule.Letter, operation.FormatGerund()).
		AddSolutionLine("To undo %s, {%s|%s} on both sides.", operation.FormatGerund(), strings.ToLower(options[0]), strings.ToLower(options[1])).
		IllustrateLine(w.buildTable(1).WithCell(1, unknownCell, diagram.Unknown)).
		AddSolutionLine("That leaves %s = %d %s = {%d}.", e.rule.Letter, e.computeValue(), operation.Invert(), e.solution).IllustrateLine(w.buildTable(1))
}

func generateOneStepSolving(g *generator.Sampler) *generator.Draft {
	e := sampleOneStepEquation(g)
	w := e.buildWorking()
	return e.explainOneStep(w.draftSolving(g)).SetChoiceScaffold(e.listInverseOptions()[:3], "What should you do to both sides of %s?", w.problem).AddSolutionLine("%s", w.check)
}

func generateInverseChoice(g *generator.Sampler) *generator.Draft {
	e := sampleOneStepEquation(g)
	operation, options := e.getLastOperation(), e.listInverseOptions()
	d := g.NewChoice(options, "Which step, done to both sides, leaves %s by itself?", e.rule.Letter).SetDisplay("%s", e.toLine()).
		AddBuggyAnswer(RepeatsOperation, options[1]).SetFeedback(RepeatsOperation, "That has already been done to %s. Doing it again does not undo it.", e.rule.Letter).
		SetChoiceScaffold(generator.ListOptions(english.Capitalize(operation.FormatGerund()), english.Capitalize(operation.Invert().FormatGerund())), "What has been done to %s in %s?", e.rule.Letter, e.rule)
	if operation.Operator == algebra.Times {
		d.AddBuggyAnswer(SubtractsCoefficient, options[2]).SetFeedback(SubtractsCoefficient, "%s means %d × %s. Subtracting does not undo a multiplication.", e.rule, operation.Operand, e.rule.Letter)
	}
	return e.explainOneStep(d).AddSolutionLine("So the step is to %s.", operation.Invert().FormatCommand())
}

func declareOneStepLesson(l *generator.LessonDraft) {
	solution, added := l.SampleInt(6, 9), l.SampleInt(2, 5)
	total := solution + added
	l.AddMeaning("An equation is like a balance.").
		Explore("We want x alone on its pan, with the balance level. Try each move.",
			generator.NewView("Start", buildBalance("x", linear{coefficient: 1, constant: added}, linear{constant: total}), "Both sides weigh the same: x + %d = %d.", added, total),
			generator.NewView(fmt.Sprintf("Take %d from the left", added), diagram.NewBalance(fmt.Sprintf("x|%d", added), strconv.Itoa(total)).WithTone(diagram.Removed, 1).WithTilt(diagram.TiltRight),
				"The left is now lighter. The sides are no longer equal."),
			generator.NewView(fmt.Sprintf("Take %d from both", added), diagram.NewBalance(fmt.Sprintf("x|%d", added), fmt.Sprintf("%d|%d", solution, added)).WithTone(diagram.Removed, 1, 3),
				"It stays level, and x is alone. So x = %d.", solution)).
		AddLine("Finding the value that makes an equation true is called solving it.").
		AddLine("Undo what was done to the letter, and do the same to both sides.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			count, value := g.SampleInt(3, 4), g.SampleInt(10, 12)
			return g.NewTyped(strconv.Itoa(value), "The balance is level. What is x?").SetDiagram(buildBalance("x", linear{coefficient: count}, linear{constant: count * value})).
				SetHint("Divide both sides into %d equal parts.", count)
		}).
		AddLine("Dividing both sides by the same number keeps them equal too.")

	l.AddWorkedExample(generateOneStepSolving)

	solution, added = l.SampleInt(7, 12), l.SampleInt(3, 6)
	total = solution + added
	buildAttempt := func(value int) diagram.Source {
		return diagram.NewBalance(fmt.Sprintf("%d|%d", value, added), strconv.Itoa(total)).WithTotals(strconv.Itoa(value+added), strconv.Itoa(total))
	}
	l.AddMisconception(RepeatsOperation, "Solve n + %d = %d.", added, total).
		Contrast(
			generator.NewClaim(buildAttempt(solution), "I subtracted %d from both sides. I got %d.", added, solution),
			generator.NewClaim(buildAttempt(total+added), "I saw a plus sign, so I added %d. I got %d.", added, total+added)).
		AddLine("Substitute to check: %d + %d = %d, which is not %d.", total+added, added, total+2*added, total).
		AddLine("The sign shows what was done to n. Use the opposite to undo it.")

	l.AddFadedExample(generateOneStepSolving, 1)
	l.Level = 2
	l.AddFadedExample(generateOneStepSolving, 2)
}
