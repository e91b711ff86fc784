package equations

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// line is an equation or an inequality as it is written.
type line struct {
	left  string
	sign  symbolic.Sign
	right string
}

func (l line) String() string { return fmt.Sprintf("%s %s %s", l.left, l.sign, l.right) }

func (l line) swapSides() line { return line{l.right, l.sign.Reverse(), l.left} }

// step is one line of a solution.
type step struct {
	// instruction is a sentence without its full stop, and label is the same action beside an arrow.
	instruction, label string
	result             line
	// isLeftBlank is set if a faded example asks for the left side of result, and not the right.
	isLeftBlank bool
	// isExpansion is set if the step rewrites a side, and does not apply an operation to both.
	isExpansion bool
	errors      []buggyLine
}

// buggyLine is what a misconception writes in place of a step.
type buggyLine struct {
	id       item.MisconceptionID
	result   line
	feedback string
}

// formatBothSides returns the instruction to apply operator and operand to both sides.
func formatBothSides(operator algebra.Operator, operand string) string {
	return fmt.Sprintf(map[algebra.Operator]string{
		algebra.Plus: "Add %s to both sides", algebra.Minus: "Subtract %s from both sides",
		algebra.Times: "Multiply both sides by %s", algebra.DividedBy: "Divide both sides by %s",
	}[operator], operand)
}

// working is the solution of an equation or an inequality, by doing the same to both sides.
type working struct {
	problem line
	steps   []step
	// solution has the letter on the left. check is the line that tests it.
	solution line
	check    string
	hint     string
	// model may be nil.
	model diagram.Source
}

// buildTable returns the problem and its first stepCount steps, with the operation on an arrow beside each side.
func (w working) buildTable(stepCount int) *diagram.Table {
	table := diagram.NewTable("").AddRow("%s|%s|%s", w.problem.left, w.problem.sign, w.problem.right)
	for index, s := range w.steps[:stepCount] {
		table = table.AddRow("%s|%s|%s", s.result.left, s.result.sign, s.result.right)
		if s.isExpansion {
			table = table.AddArrow(diagram.EdgeLeft, index, index+1, s.label)
		} else {
			table = table.ScaleRows(index, index+1, s.label)
		}
	}
	return table
}

// explainSteps adds a solution line for each step.
func (w working) explainSteps(d *generator.Draft) *generator.Draft {
	for index, s := range w.steps {
		marked := s.result
		if s.isLeftBlank {
			marked.left = "{" + marked.left + "}"
		} else {
			marked.right = "{" + marked.right + "}"
		}
		d.AddSolutionLine("%s: %s.", s.instruction, marked).IllustrateLine(w.buildTable(index + 1))
	}
	return d
}

// setFirstStepScaffold asks for the side of the first step that a faded example would.
func (w working) setFirstStepScaffold(d *generator.Draft) *generator.Draft {
	first := w.steps[0]
	if first.isExpansion {
		return d.SetScaffold(first.result.left, "Start with the left side. Expand %s.", w.problem.left)
	}
	if first.isLeftBlank {
		return d.SetScaffold(first.result.left, "Start from %s. %s. What is the left side now?", w.problem, first.instruction)
	}
	return d.SetScaffold(first.result.right, "Start from %s. %s. What is the right side now?", w.problem, first.instruction)
}

// draftSolving returns a line-by-line question with its buggy answers, hint and model, but no worked solution.
func (w working) draftSolving(g *generator.Sampler) *generator.Draft {
	d := g.NewSolving(w.problem.String(), w.solution.String()).SetHint("%s", w.hint)
	if w.model != nil {
		d.SetModel(w.model)
	}
	for _, s := range w.steps {
		for _, buggy := range s.errors {
			d.AddExplainedBuggyAnswer(buggy.id, buggy.result.String(), buggy.feedback)
		}
	}
	return w.setFirstStepScaffold(d)
}

func (w working) generateSolving(g *generator.Sampler) *generator.Draft {
	return w.explainSteps(w.draftSolving(g)).AddSolutionLine("%s", w.check)
}

// draftWordProblem returns a typed question whose key is the solution, a whole number. setup says where the equation
// comes from.
func (w working) draftWordProblem(g *generator.Sampler, prompt, setup string) *generator.Draft {
	d := g.NewTyped(w.solution.right, "%s", prompt).SetHint("%s: %s. Now solve that equation.", setup, w.problem).
		AddSolutionLine("%s: %s.", setup, w.problem).IllustrateLine(w.buildTable(0))
	if w.model != nil {
		d.SetModel(w.model)
	}
	for _, s := range w.steps {
		for _, buggy := range s.errors {
			if value := solveBuggyLine(buggy.result); value.IsInt() && value.Sign() > 0 {
				d.AddExplainedBuggyAnswer(buggy.id, answer.Typeset(value.RatString()), buggy.feedback)
			}
		}
	}
	return w.explainSteps(w.setFirstStepScaffold(d))
}

// solveBuggyLine returns the solution that a pupil reaches from l with no further error, or zero if it has none.
func solveBuggyLine(l line) *big.Rat {
	difference, err := symbolic.Parse(fmt.Sprintf("%s − (%s)", l.left, l.right))
	if err != nil {
		panic(fmt.Sprintf("solveBuggyLine: line %q: %v", l, err))
	}
	evaluateAt := func(value int64) *big.Rat {
		return difference.Sides[0].Evaluate(func(string) *big.Rat { return big.NewRat(value, 1) })
	}
	intercept := evaluateAt(0)
	fall := new(big.Rat).Sub(intercept, evaluateAt(1))
	if fall.Sign() == 0 {
		return fall
	}
	return fall.Quo(intercept, fall)
}

// buildBalance returns a level balance with a weight for each letter and one for each constant, or nil if a
// coefficient or a constant is negative, or there are too many weights.
func buildBalance(letter string, left, right linear) diagram.Source {
	if min(left.coefficient, left.constant, right.coefficient, right.constant) < 0 {
		return nil
	}
	formatPan := func(side linear) string {
		return strings.Repeat(letter+"|", side.coefficient) + strings.TrimPrefix(generator.FormatWholeNumber(side.constant), "0")
	}
	balance := diagram.NewBalance(formatPan(left), formatPan(right))
	if balance.Layout().IsTooLarge {
		return nil
	}
	for index, weight := range slices.Concat(balance.Left.Weights, balance.Right.Weights) {
		if balance = balance.WithTone(diagram.Secondary, index); weight.Label == letter {
			balance = balance.WithTone(diagram.Primary, index)
		}
	}
	return balance
}
