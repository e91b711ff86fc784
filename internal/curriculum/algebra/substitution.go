package algebra

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// binding gives a letter a value that is not negative.
type binding struct {
	letter string
	value  int
}

func (b binding) String() string { return fmt.Sprintf("%s = %d", b.letter, b.value) }

func formatBindings(bindings []binding) string {
	return english.FormatList(generator.FormatStringers(bindings)...)
}

// substitution is an expression in whole numbers, with a value for each of its letters.
type substitution struct {
	expression string
	tree       *symbolic.Node
	bindings   []binding
}

// newSubstitution returns the substitution into expression or, if that is a formula, into its right side.
func newSubstitution(expression string, bindings ...binding) substitution {
	if _, right, isFormula := strings.Cut(expression, " = "); isFormula {
		expression = right
	}
	statement, err := symbolic.Parse(expression)
	if err != nil {
		panic(fmt.Sprintf("newSubstitution: expression %q: %v", expression, err))
	}
	return substitution{expression, statement.Sides[0], bindings}
}

var operatorByKind = map[symbolic.Kind]Operator{
	symbolic.Addition: Plus, symbolic.Subtraction: Minus, symbolic.Juxtaposition: Times, symbolic.Fraction: DividedBy,
}

// evaluation is one pass over a substitution, by the correct method or by a buggy rule.
type evaluation struct {
	substitution
	// rule may be nil. firstMatch is the first operation that it applies to.
	rule       *substitutionRule
	firstMatch *symbolic.Node
	// isUnnatural is set if an operation gives zero, a negative number or a fraction.
	isUnnatural bool
}

func (e *evaluation) evaluateNode(node *symbolic.Node) int {
	switch node.Kind {
	case symbolic.Number:
		value, _ := strconv.Atoi(node.Text) // Expressions have only whole numbers.
		return value
	case symbolic.Letter:
		return e.bindings[slices.IndexFunc(e.bindings, func(b binding) bool { return b.letter == node.Text })].value
	case symbolic.Bracket:
		return e.evaluateNode(node.Left)
	default:
		return e.evaluateOperation(node, e.evaluateNode(node.Left), e.evaluateNode(node.Right))
	}
}

func (e *evaluation) evaluateOperation(node *symbolic.Node, left, right int) int {
	if e.rule != nil {
		if value, applies := e.rule.evaluate(node, left, right); applies {
			e.firstMatch = cmp.Or(e.firstMatch, node)
			return value
		}
	}
	operation := Operation{operatorByKind[node.Kind], right}
	if node.Kind == symbolic.Power { // Every power is a square.
		operation = Operation{Times, left}
	}
	e.isUnnatural = e.isUnnatural || !operation.IsNatural(left)
	return operation.Apply(left)
}

// evaluate returns the value of s, and whether every operation gives a positive whole number.
func (s substitution) evaluate() (value int, isNatural bool) {
	e := evaluation{substitution: s}
	value = e.evaluateNode(s.tree)
	return value, !e.isUnnatural
}

func (s substitution) computeValue() int {
	value, _ := s.evaluate()
	return value
}

// copyWithValues returns a copy of node with a number in place of each letter.
func (s substitution) copyWithValues(node *symbolic.Node) *symbolic.Node {
	switch {
	case node == nil:
		return nil
	case node.Kind == symbolic.Letter:
		return &symbolic.Node{Kind: symbolic.Number, Text: strconv.Itoa((&evaluation{substitution: s}).evaluateNode(node))}
	}
	return &symbolic.Node{Kind: node.Kind, Text: node.Text, Left: s.copyWithValues(node.Left), Right: s.copyWithValues(node.Right)}
}

// formatWithSigns returns node with every × and ÷ written, and square brackets around boxed, which may be nil.
func formatWithSigns(node, boxed *symbolic.Node) string {
	switch {
	case node == boxed:
		return "[" + formatWithSigns(node, nil) + "]"
	case node.Left == nil:
		return answer.Typeset(node.Text)
	case node.Kind == symbolic.Bracket:
		return "(" + formatWithSigns(node.Left, boxed) + ")"
	case node.Kind == symbolic.Power:
		return formatWithSigns(node.Left, boxed) + "²"
	}
	return fmt.Sprintf("%s %s %s", formatWithSigns(node.Left, boxed), operatorByKind[node.Kind], formatWithSigns(node.Right, boxed))
}

// formatCalculation returns the expression with its values and signs: "3 × 4 + 2".
func (s substitution) formatCalculation() string {
	return formatWithSigns(s.copyWithValues(s.tree), nil)
}

// findNextOperation returns the leftmost operation on numbers in node, with any brackets around it, or nil.
func findNextOperation(node *symbolic.Node) *symbolic.Node {
	switch {
	case node.Left == nil:
		return nil
	case node.Kind != symbolic.Bracket:
		return cmp.Or(findNextOperation(node.Left), findNextOperation(node.Right), node)
	}
	if inner := findNextOperation(node.Left); inner != node.Left {
		return inner
	}
	return node
}

// calculationStep is one operation of a substitution.
type calculationStep struct {
	operation symbolic.Node
	value     int
}

var headingByKind = map[symbolic.Kind]string{
	symbolic.Addition: "Add", symbolic.Subtraction: "Subtract", symbolic.Juxtaposition: "Multiply", symbolic.Fraction: "Divide",
	symbolic.Power: "Work out the square", symbolic.Bracket: "Work out the brackets",
}

func (c calculationStep) formatCalculation() string {
	return strings.Trim(formatWithSigns(&c.operation, nil), "()")
}

// listSteps returns the operations of s in order, and a figure with the expression and then a line for each.
func (s substitution) listSteps() (steps []calculationStep, figure *diagram.ExpressionSteps) {
	tree, lines := s.copyWithValues(s.tree), []string{s.expression}
	for next := findNextOperation(tree); next != nil; next = findNextOperation(tree) {
		step := calculationStep{*next, (&evaluation{}).evaluateNode(next)}
		steps, lines = append(steps, step), append(lines, formatWithSigns(tree, next))
		*next = symbolic.Node{Kind: symbolic.Number, Text: strconv.Itoa(step.value)}
	}
	return steps, diagram.NewSteps(append(lines, formatWithSigns(tree, nil))...)
}

// draftQuestion returns a typed question for the value of s, with its buggy answers and help, or nil unless s is natural.
func (s substitution) draftQuestion(g *generator.Sampler, prompt string) *generator.Draft {
	value, isNatural := s.evaluate()
	if !isNatural {
		return nil
	}
	d := g.NewTyped(generator.FormatWholeNumber(value), "%s", prompt)
	s.addBuggyAnswers(d)
	steps, figure := s.listSteps()
	var placements []string
	for _, b := range s.bindings {
		placements = append(placements, fmt.Sprintf("%d in place of %s", b.value, b.letter))
	}
	placement := "Write " + english.FormatList(placements...)
	d.SetHint("%s. %s", placement, s.formatNotationReminder()).
		SetScaffold(generator.FormatWholeNumber(steps[0].value), "You get %s. To start, what is %s?", s.formatCalculation(), steps[0].formatCalculation()).
		AddSolutionLine("%s: %s.", placement, s.formatCalculation()).IllustrateLine(figure.AskLine(2))
	if len(steps) == 1 {
		d.SetChoiceScaffold(steps[0].listCalculationOptions(), "Which calculation does %s become?", s.expression)
	}
	if withSigns := formatWithSigns(s.tree, nil); withSigns != s.expression {
		d.SetModel(diagram.NewTable("short way|means").AddRow("%s|%s", s.expression, withSigns))
	}
	for index, step := range steps {
		d.AddSolutionLine("%s: %s = {%s}.", headingByKind[step.operation.Kind], step.formatCalculation(), generator.FormatWholeNumber(step.value)).
			IllustrateLine(figure.AskLine(index + 3))
	}
	return d
}

func (s substitution) formatNotationReminder() string {
	switch {
	case strings.Contains(s.expression, "²"):
		return "Squaring multiplies a number by itself."
	case strings.Contains(s.expression, "/"):
		return "A fraction line means divide."
	}
	return "Put back each hidden × sign."
}

// listCalculationOptions returns the calculation of c, and then two with another operator.
func (c calculationStep) listCalculationOptions() []string {
	options := []string{c.formatCalculation()}
	for _, operator := range []Operator{Times, Plus, DividedBy} {
		if operator != operatorByKind[c.operation.Kind] {
			options = append(options, fmt.Sprintf("%s %s %s", c.operation.Left.Text, operator, c.operation.Right.Text))
		}
	}
	return options[:3]
}

func (s substitution) addBuggyAnswers(d *generator.Draft) {
	for _, rule := range substitutionRules {
		e := evaluation{substitution: s, rule: &rule}
		if value := e.evaluateNode(s.tree); e.firstMatch != nil && !e.isUnnatural {
			meaning := formatWithSigns(e.firstMatch, nil)
			written := strings.ReplaceAll(meaning, " × ", "")
			if e.firstMatch.Kind == symbolic.Power {
				meaning = fmt.Sprintf("%s × %[1]s", formatWithSigns(e.firstMatch.Left, nil))
			}
			d.AddBuggyAnswer(rule.id, generator.FormatWholeNumber(value)).SetFeedback(rule.id, rule.feedback, written, meaning)
		}
	}
}
