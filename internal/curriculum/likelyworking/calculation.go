package likelyworking

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/explanation"
	"foothold/internal/curriculum/item"
)

// maxStepCount bounds the operations of a recovered calculation.
const maxStepCount = 8

// calculation is the arithmetic that leads to the key of a question.
type calculation struct {
	// root is nil if no arithmetic was recovered.
	root *formula
	// numbers are the leaves of root from left to right, and then the numbers that the question shows.
	numbers []answer.Value
}

// equationPattern matches the arithmetic before an equals sign, and the number after it.
var equationPattern = regexp.MustCompile(`((?:[\d\s\x{a0}.+−×÷/()$%°²³√*-]| of | x )+)= ?(−?\$?\d+(?:[\x{a0}./]\d+| \d+/\d+)*)`)

var symbolRemover = strings.NewReplacer("$", "", "%", "", "°", "")

// trimSymbols removes the signs of money, percentages and angles from text.
func trimSymbols(text string) string { return symbolRemover.Replace(text) }

// parseAnswerValue returns the unitless value of submitted, or nil if it is not one number.
func parseAnswerValue(q item.Question, submitted string) *big.Rat {
	if q.Body.Traits().IsMultipart {
		return nil
	}
	return answer.ParseUnitlessValue(submitted)
}

// isEqual is false if a or b is nil.
func isEqual(a, b *big.Rat) bool { return a != nil && b != nil && a.Cmp(b) == 0 }

// equation is an expression in a worked solution, with its value.
type equation struct {
	expression answer.Expression
	value      *big.Rat
}

// findEquations returns the true equations in lines that have an operation on the left and a number on the right.
func findEquations(lines []string) (equations []equation) {
	for _, line := range lines {
		for match := equationPattern.FindStringSubmatchIndex(line); match != nil; match = equationPattern.FindStringSubmatchIndex(line) {
			if e, found := parseEquation(line[match[2]:match[3]], answer.ParseUnitlessValue(line[match[4]:match[5]])); found {
				equations = append(equations, e)
			}
			// The number may begin the left side of the next equation in a chain.
			line = line[match[4]:]
		}
	}
	return equations
}

// parseEquation returns the longest run of words at the end of text whose value is value. A percent sign may be a unit.
func parseEquation(text string, value *big.Rat) (e equation, found bool) {
	words := strings.Split(strings.TrimSpace(text), " ")
	for start := range words {
		suffix := strings.Join(words[start:], " ")
		for _, candidate := range []string{trimSymbols(suffix), strings.ReplaceAll(suffix, "$", "")} {
			expression, err := answer.ParseExpression(candidate)
			if err != nil || expression.Op == answer.Leaf {
				continue
			}
			if actual, err := expression.Evaluate(); err == nil && isEqual(actual, value) {
				return equation{expression, value}, true
			}
		}
	}
	return e, false
}

// recoverCalculation chains the equations of the worked solution of q into one calculation whose value is the key. If
// they give none, it takes the calculation that q asks.
func recoverCalculation(q item.Question) (c calculation) {
	shown, key := q.Body.ListNumbers(), parseAnswerValue(q, q.Key)
	equations := findEquations(q.WorkedSolution)
	// The first such equation is the method, and a later one restates the question.
	if index := slices.IndexFunc(equations, func(e equation) bool { return isEqual(e.value, key) }); index >= 0 {
		c.root = c.linkSteps(&equations[index].expression, equations[:index], shown)
	} else if expression, found := explanation.FindExpression(q); found {
		if value, _ := expression.Evaluate(); isEqual(value, key) {
			c.root = c.linkSteps(&expression, nil, nil)
		}
	}
	if c.root != nil && len(c.root.listSteps()) > maxStepCount {
		c = calculation{}
	}
	for _, text := range shown {
		if number, err := answer.Parse(trimSymbols(text)); err == nil && number.Rat() != nil {
			c.numbers = append(c.numbers, number)
		}
	}
	return c
}

// linkSteps converts expression, replacing each number that is the result of one of earlier with that equation. A number
// in shown is taken to come from the question. It appends the leaves to c.numbers.
func (c *calculation) linkSteps(expression *answer.Expression, earlier []equation, shown []string) *formula {
	if expression == nil {
		return nil
	}
	if expression.Op != answer.Leaf {
		return &formula{op: expression.Op, left: c.linkSteps(expression.Left, earlier, shown), right: c.linkSteps(expression.Right, earlier, shown)}
	}
	value := expression.Number.Rat()
	isShown := slices.ContainsFunc(shown, func(text string) bool { return isEqual(answer.ParseUnitlessValue(text), value) })
	for index, e := range slices.Backward(earlier) {
		// The count of numbers bounds the expansion of a result that is used repeatedly.
		if !isShown && isEqual(e.value, value) && len(c.numbers) <= maxStepCount {
			return c.linkSteps(&e.expression, earlier[:index], shown)
		}
	}
	c.numbers = append(c.numbers, expression.Number)
	return &formula{index: len(c.numbers) - 1}
}

// findIntermediateStep returns the step before the last whose result is value, or nil.
func (c calculation) findIntermediateStep(value *big.Rat) *formula {
	for _, step := range c.root.listSteps() {
		if step != c.root && isEqual(c.evaluate(step), value) {
			return step
		}
	}
	return nil
}

func (c calculation) toExpression(f *formula) *answer.Expression {
	switch {
	case f == nil:
		return nil
	case f.op != answer.Leaf:
		return &answer.Expression{Op: f.op, Left: c.toExpression(f.left), Right: c.toExpression(f.right)}
	case f.constant != 0:
		return newNumberExpression(answer.FormatScaled(f.constant, 0))
	default:
		return &answer.Expression{Number: c.numbers[f.index]}
	}
}

func newNumberExpression(text string) *answer.Expression {
	number, _ := answer.Parse(text) // text is a formatted number; if it is too long, the leaf has no value
	return &answer.Expression{Number: number}
}

// evaluate returns the exact value of f, or nil if it has none.
func (c calculation) evaluate(f *formula) *big.Rat {
	value, _ := c.toExpression(f).Evaluate()
	return value
}

// reduceToNumber returns f as one number: as it is written if f is a leaf, and otherwise in the notation of the leaves.
func (c calculation) reduceToNumber(f *formula) *answer.Expression {
	if f == nil || f.op == answer.Leaf {
		return c.toExpression(f)
	}
	if strings.Contains(c.toExpression(f).String(), "/") {
		return newNumberExpression(answer.FormatFraction(c.evaluate(f)))
	}
	return newNumberExpression(answer.FormatDecimal(c.evaluate(f)))
}

// listLines returns an equation for each distinct step of f, which has a value or is nil.
func (c calculation) listLines(f *formula) (lines []explanation.Line) {
	for _, step := range f.listSteps() {
		operation := answer.Expression{Op: step.op, Left: c.reduceToNumber(step.left), Right: c.reduceToNumber(step.right)}
		if line := (explanation.Line{Text: operation.String() + " = " + c.reduceToNumber(step).String()}); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// listLikelyLines returns the lines of f, with the first that departs from the correct calculation marked.
func (c calculation) listLikelyLines(f *formula) []explanation.Line {
	lines, correctLines := c.listLines(f), c.listLines(c.root)
	if index := slices.IndexFunc(lines, func(line explanation.Line) bool { return !slices.Contains(correctLines, line) }); index >= 0 {
		lines[index].IsWrong = true
		return lines
	}
	text := "Stops there, and gives " + c.reduceToNumber(f).String() + " as the answer."
	if len(lines) == 0 {
		text = "Gives " + c.reduceToNumber(f).String() + ", one of the numbers in the problem, as the answer."
	}
	return append(lines, explanation.Line{Text: text, IsWrong: true})
}
