package equations

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineTwoStepEquations() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "two-step-equations", Name: "Solving two-step equations", Topic: item.Equations, Year: 7,
		Description:    "Solves an equation such as 3x + 5 = 20 line by line, undoing the operations in reverse order, and checks it.",
		Prerequisites:  []item.SkillID{"one-step-equations", "write-expressions"},
		Codes:          generator.ParseCodes("AC9M7A03", "7.EE.B.4.a"),
		Misconceptions: []item.MisconceptionID{RepeatsOperation, ChangesOneSide, UndoesInWrongOrder, SubtractsCoefficient},
		HomeActivity: "Think of a number, do two things to it, and tell your child the steps and the result. They write the equation and undo it line by " +
			"line. Talk about socks and shoes: what goes on last comes off first. Then swap roles.",
		GenerateLesson: generator.NewLesson(declareTwoStepLesson),
	},
		generator.NewTemplate("solve", "solving line by line", generateTwoStepSolving).WithWeight(4),
		generator.NewTemplate("puzzle", "solving a think-of-a-number puzzle", generateNumberPuzzle),
		generator.NewTemplate("next-line", "choosing the next line of working", generateNextLineChoice),
		generator.NewTemplate("check", "checking a solution by substituting", func(g *generator.Sampler) *generator.Draft {
			return generateSolutionSelection(g, algebra.SampleTwoStepRule)
		}),
	)
}

func sampleTwoStepEquation(g *generator.Sampler) ruleEquation {
	rule := algebra.SampleTwoStepRule(g)
	low, high := g.SelectByLevel(2, 4, 7), g.SelectByLevel(9, 12, 20)
	if slices.ContainsFunc(rule.Operations, func(operation algebra.Operation) bool { return operation.Operator == algebra.DividedBy }) {
		low, high = 3*low, 5*high
	}
	return ruleEquation{rule: rule, solution: rule.SampleInput(g, low, high)}
}

func generateTwoStepSolving(g *generator.Sampler) *generator.Draft {
	return sampleTwoStepEquation(g).buildWorking().generateSolving(g)
}

func generateNumberPuzzle(g *generator.Sampler) *generator.Draft {
	e := sampleTwoStepEquation(g)
	e.rule.Letter = "n"
	prompt := fmt.Sprintf("I think of a number, n. I %s. The result is %d. What is my number?", e.rule.FormatCommands(), e.computeValue())
	return e.buildWorking().draftWordProblem(g, prompt, "Write the steps in algebra")
}

func generateNextLineChoice(g *generator.Sampler) *generator.Draft {
	e := sampleTwoStepEquation(g)
	w := e.buildWorking()
	first := w.steps[0]
	options := []string{first.result.String()}
	for _, buggy := range first.errors {
		if strings.Contains(buggy.result.right, "/") || symbolic.AreEquivalent(buggy.result.String(), options[0]) {
			return nil
		}
		options = append(options, buggy.result.String())
	}
	d := g.NewChoice(options, "Which could be the next line of working?").SetDisplay("%s", w.problem).SetModel(w.model).SetHint("%s", w.hint).
		SetChoiceScaffold(generator.ListOptions(e.listInverseOptions()[0], e.listInverseOptions()[1], english.Capitalize(e.rule.Operations[0].FormatCommand())), "What should you do to both sides first?")
	for _, buggy := range first.errors {
		d.AddExplainedBuggyAnswer(buggy.id, buggy.result.String(), buggy.feedback)
	}
	w.steps = w.steps[:1]
	return w.explainSteps(d.AddSolutionLine("The last thing done to %s was %s, so undo that first.", e.rule.Letter, e.getLastOperation().FormatGerund()))
}

func declareTwoStepLesson(l *generator.LessonDraft) {
	count, solution, added := l.SampleInt(2, 4), l.SampleInt(6, 9), l.Pick(5, 7, 11)
	product := count * solution
	l.AddMeaning("Two steps take two moves to undo.").
		Explore("Make the same move on both pans, until one x is alone.",
			generator.NewView("Start", buildBalance("x", linear{coefficient: count, constant: added}, linear{constant: product + added}), "x was multiplied by %d, and then %d was added: %[1]dx + %[2]d = %d.", count, added, product+added),
			generator.NewView(fmt.Sprintf("Subtract %d", added), buildBalance("x", linear{coefficient: count}, linear{constant: product}), "Take %d off both pans. Now %dx = %d.", added, count, product),
			generator.NewView(fmt.Sprintf("Then divide by %d", count), buildBalance("x", linear{coefficient: 1}, linear{constant: solution}), "Keep one of %d equal parts on each pan. Now x = %d.", count, solution)).
		AddLine("Undo the steps in reverse order: the last one first.").
		AddLine("Each move gives a new equation. Write each one on its own line.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			value, weight := g.SampleInt(10, 12), g.SampleInt(3, 6)
			return g.NewTyped(strconv.Itoa(value), "The balance is level. What is x?").SetDiagram(buildBalance("x", linear{coefficient: 2, constant: weight}, linear{constant: 2*value + weight})).
				SetHint("Take %d off both pans first.", weight)
		}).
		AddLine("You subtracted first, and divided second.")

	l.AddWorkedExample(generateTwoStepSolving)

	count, solution = l.SampleInt(2, 3), l.SampleInt(7, 10)
	quotient := l.SampleInt(2, 3)
	added = count * quotient
	total := count*solution + added
	buildAttempt := func(value int) diagram.Source {
		return diagram.NewBalance(strings.Repeat(strconv.Itoa(value)+"|", count)+strconv.Itoa(added), strconv.Itoa(total)).WithTotals(strconv.Itoa(count*value+added), strconv.Itoa(total))
	}
	l.AddMisconception(UndoesInWrongOrder, "Solve %dx + %d = %d.", count, added, total).
		Contrast(
			generator.NewClaim(buildAttempt(solution), "I subtracted %d, then divided by %d. I got %d.", added, count, solution),
			generator.NewClaim(buildAttempt(total/count-added), "I divided %d by %d, then subtracted %d. I got %d.", total, count, added, total/count-added)).
		AddLine("Dividing first would have to divide the %d as well.", added).
		AddLine("The %d was added last, so it is the first thing to undo.", added)

	l.AddFadedExample(generateTwoStepSolving, 1)
	l.Level = 2
	l.AddFadedExample(generateTwoStepSolving, 2)
}
