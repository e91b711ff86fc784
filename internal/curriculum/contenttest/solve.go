package contenttest

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// Solver answers the questions that match a pattern, using only the item body.
type Solver struct {
	pattern *regexp.Regexp
	solve   func(SolverInput) string
	// fits is the argument of NewPredicateSolver, or nil.
	fits func(input SolverInput, candidate string) bool
}

// SolverInput is an item body, with the submatches of a solver's pattern.
type SolverInput struct {
	item.ItemBody
	// Captures holds the submatches, from index 1.
	Captures []string
}

// numberPattern replaces # in a solver's pattern. It includes a dollar or percent sign.
const numberPattern = `(−?\$?\d(?:[\d\x{a0}]|[./]\d| \d+/\d)*%?)`

// NewSolver returns a solver. pattern is a regular expression, in which # captures a number, matched against "prompt
// display". solve returns the answer, the correct option's text, or an expression that evaluates to the answer.
func NewSolver(pattern string, solve func(SolverInput) string) Solver {
	return Solver{pattern: regexp.MustCompile(strings.ReplaceAll(pattern, "#", numberPattern)), solve: solve}
}

// NewExpressionSolver returns a solver that substitutes the captures into expression: NewExpressionSolver(`# bags of
// #`, "{1} × {2}").
func NewExpressionSolver(pattern, expression string) Solver {
	return NewSolver(pattern, func(input SolverInput) string {
		filled := expression
		for i, part := range input.Captures {
			filled = strings.ReplaceAll(filled, "{"+strconv.Itoa(i)+"}", "("+part+")")
		}
		return filled
	})
}

// ParseInt returns Captures[part] as an integer.
func (s SolverInput) ParseInt(part int) int { return int(MustEvaluate(s.Captures[part]).Num().Int64()) }

// FindOnlyOption returns the option that satisfies predicate or, unless there is exactly one, a message that matches no
// key.
func (s SolverInput) FindOnlyOption(predicate func(option string) bool) string {
	matches := slices.DeleteFunc(slices.Clone(s.Options), func(option string) bool { return !predicate(option) })
	if len(matches) != 1 {
		return fmt.Sprintf("%d options that fit", len(matches))
	}
	return matches[0]
}

// FindOnlyPanel is FindOnlyOption for a choice among lettered panels.
func (s SolverInput) FindOnlyPanel(predicate func(diagram.Diagram) bool) string {
	return s.FindOnlyOption(func(letter string) bool {
		return slices.ContainsFunc(s.Diagram.Composite.Panels, func(panel diagram.Panel) bool { return panel.Caption == letter && predicate(panel.Diagram) })
	})
}

// ComputeDiagramValue returns the number that the diagram represents, or "" if there is none.
func (s SolverInput) ComputeDiagramValue() string {
	if s.Diagram == nil {
		return ""
	}
	figure, err := s.Diagram.Figure()
	if err != nil {
		return ""
	}
	return figure.ComputeValue()
}

// MustEvaluate evaluates a number or an expression. It panics on other text, which fails the test.
func MustEvaluate(text string) *big.Rat {
	value, ok := evaluateText(text)
	if !ok {
		panic(fmt.Sprintf("%q is not a number or an expression", text))
	}
	return value
}

func evaluateText(text string) (*big.Rat, bool) {
	if expression, err := answer.ParseExpression(text); err == nil {
		value, err := expression.Evaluate()
		return value, err == nil
	}
	value, _ := answer.Parse(text)
	return value.Rat(), value.Rat() != nil
}

// findSolver returns the first solver that matches body, or nil, and its input.
func (v questionValidator) findSolver(body item.ItemBody) (*Solver, SolverInput) {
	text := strings.TrimSpace(body.Prompt + " " + body.Display)
	for index, solver := range v.solvers {
		if captures := solver.pattern.FindStringSubmatch(text); captures != nil {
			return &v.solvers[index], SolverInput{body, captures}
		}
	}
	return nil, SolverInput{ItemBody: body}
}

func (v questionValidator) verifyKey(q item.Question) error {
	solver, input := v.findSolver(q.Body)
	if verify, found := keyVerifiers[q.Body.Kind]; found {
		return verify(q, solver, input)
	}
	switch prompt := q.Body.Prompt; {
	case solver != nil:
		return verifySolution(q, solver.solve(input))
	case strings.Count(q.Body.Display, "□") == 1:
		return verifyMissingValue(q)
	case q.Body.Traits().IsSingleChoice && (strings.Contains(prompt, "largest?") || strings.Contains(prompt, "smallest?")):
		return verifySolution(q, sortOptionsByValue(q.Body)[0])
	case q.Body.Display != "":
		return verifySolution(q, q.Body.Display)
	case input.ComputeDiagramValue() != "":
		return verifySolution(q, input.ComputeDiagramValue())
	}
	return errors.New("no solver matches this question")
}

func sortOptionsByValue(body item.ItemBody) []string {
	direction := 1
	if largest := strings.Index(body.Prompt, "largest"); largest >= 0 && !strings.Contains(body.Prompt[:largest], "smallest") {
		direction = -1
	}
	values := map[string]float64{}
	for _, option := range body.Options {
		values[option], _ = MustEvaluate(option).Float64()
	}
	return slices.SortedFunc(slices.Values(body.Options), func(a, b string) int { return direction * cmp.Compare(values[a], values[b]) })
}

// verifyMissingValue substitutes the key, and any other options, for the □ and evaluates the relation.
func verifyMissingValue(q item.Question) error {
	satisfiesRelation := func(option string) bool {
		filled := strings.Replace(q.Body.Display, "□", option, 1)
		index := strings.IndexAny(filled, "=<>")
		if index < 0 {
			return false
		}
		isTrue, _ := evaluateRelation(convertWordsToFigures(filled[:index]), filled[index], convertWordsToFigures(filled[index+1:]))
		return isTrue
	}
	if q.Body.Traits().IsSingleChoice {
		return verifySolution(q, SolverInput{ItemBody: q.Body}.FindOnlyOption(satisfiesRelation))
	}
	if !satisfiesRelation(q.Key) {
		return errors.New("the key does not satisfy the relation")
	}
	return nil
}

func verifySolution(q item.Question, solution string) error {
	if solution == q.Key || (!q.Body.Traits().IsMultipart && isEquivalentToKey(q.Key, solution)) {
		return nil
	}
	return fmt.Errorf("the solver gives %q, but the key is %q", solution, q.Key)
}

func isEquivalentToKey(key, solution string) bool {
	if symbolic.IsAlgebra(key) || symbolic.IsAlgebra(solution) {
		return AreEqualAtPoints(key, solution)
	}
	if answer.QuantityFormat.ValidateKey(key) == nil && answer.QuantityFormat.ValidateKey(solution) == nil {
		return answer.AreEquivalentIn(answer.QuantityFormat, key, solution)
	}
	if expression, err := answer.ParseExpression(solution); err == nil && strings.Contains(key, " r ") {
		return expression.Mark(key).Verdict == answer.Correct
	}
	expected, hasExpected := evaluateText(solution)
	actual, hasActual := evaluateText(key)
	if hasExpected && hasActual {
		return expected.Cmp(actual) == 0
	}
	return answer.AreEquivalent(key, solution)
}
