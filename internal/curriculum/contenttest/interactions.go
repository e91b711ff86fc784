package contenttest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// NewPredicateSolver returns a solver for a select-all question, an open one or a choice. fits reports whether
// candidate, an option or a number, is a correct answer. pattern is as in NewSolver.
func NewPredicateSolver(pattern string, fits func(input SolverInput, candidate string) bool) Solver {
	solver := NewSolver(pattern, func(input SolverInput) string {
		return input.FindOnlyOption(func(option string) bool { return fits(input, option) })
	})
	solver.fits = fits
	return solver
}

// NewPairSolver returns a solver for a match question. Without one, a stem and its partner must be equal in value.
func NewPairSolver(pattern string, isPair func(input SolverInput, stem, partner string) bool) Solver {
	return NewSolver(pattern, func(input SolverInput) string { return solveMatching(input, isPair) })
}

// maxInstance is the largest value of the variables with which NewGeneralizationSolver tests a statement.
const maxInstance = 12

// NewGeneralizationSolver returns a solver for an always, sometimes or never question. isTrue tests the instance of the
// statement that it builds from a and b, each of which takes every value from 1 to maxInstance.
func NewGeneralizationSolver(pattern string, isTrue func(input SolverInput, a, b int) bool) Solver {
	return NewSolver(pattern, func(input SolverInput) string {
		trueCount := 0
		for index := range maxInstance * maxInstance {
			if isTrue(input, 1+index/maxInstance, 1+index%maxInstance) {
				trueCount++
			}
		}
		switch trueCount {
		case 0:
			return generator.Never
		case maxInstance * maxInstance:
			return generator.Always
		}
		return generator.Sometimes
	})
}

func solveMatching(input SolverInput, isPair func(input SolverInput, stem, partner string) bool) string {
	var partners []string
	for _, stem := range input.Stems {
		partners = append(partners, input.FindOnlyOption(func(option string) bool { return isPair(input, stem, option) }))
	}
	return item.FormatMatching(input.Stems, partners)
}

// keyVerifier checks the key of q with input. solver is the first that matches q, or nil.
type keyVerifier func(q item.Question, solver *Solver, input SolverInput) error

// keyVerifiers lists the kinds whose keys are not checked as a single value is.
var keyVerifiers = map[item.Kind]keyVerifier{
	item.KindOrder:     verifyOrder,
	item.KindSelectAll: verifySelection,
	item.KindMatch:     verifyMatching,
	item.KindMistake:   verifyMistake,
	item.KindSolve:     verifyEquationSolution,
	item.KindPoints:    verifyPositions,
	item.KindOpen:      verifyConditions,
}

var errNoPredicate = errors.New("no solver from NewPredicateSolver is the first to match this question")

func verifyOrder(q item.Question, solver *Solver, input SolverInput) error {
	if solver != nil {
		return verifySolution(q, solver.solve(input))
	}
	return verifySolution(q, strings.Join(sortOptionsByValue(q.Body), item.PartSeparator))
}

func verifySelection(q item.Question, solver *Solver, input SolverInput) error {
	if solver == nil || solver.fits == nil {
		return errNoPredicate
	}
	selected := slices.DeleteFunc(slices.Clone(q.Body.Options), func(option string) bool { return !solver.fits(input, option) })
	return verifySolution(q, item.FormatSelection(selected))
}

func verifyMatching(q item.Question, solver *Solver, input SolverInput) error {
	if solver != nil {
		return verifySolution(q, solver.solve(input))
	}
	return verifySolution(q, solveMatching(input, func(_ SolverInput, stem, partner string) bool { return isEquivalentToKey(stem, partner) }))
}

// verifyPositions requires the solver to give the key's positions, in any order.
func verifyPositions(q item.Question, solver *Solver, input SolverInput) error {
	if solver == nil {
		return errors.New("no solver matches this question")
	}
	if solution := solver.solve(input); !q.IsSameAnswer(solution, q.Key) {
		return fmt.Errorf("the solver gives %q, but the key is %q", solution, q.Key)
	}
	return nil
}

// verifyMistake requires the lines before the key's to be true, and the key's to be false, by evaluating each.
func verifyMistake(q item.Question, _ *Solver, _ SolverInput) error {
	if symbolic.IsAlgebra(q.Body.Display) {
		return verifyAlgebraMistake(q)
	}
	for index, line := range q.Body.Working {
		relationCount, err := evaluateRelations(line)
		switch isKey := item.FormatLineName(index) == q.Key; {
		case relationCount == 0:
			return fmt.Errorf("working line %q has no =, < or > that can be evaluated", line)
		case isKey && err == nil:
			return fmt.Errorf("working line %q is the key, but is true", line)
		case isKey:
			return nil
		case err != nil:
			return fmt.Errorf("a line of working before the key's is incorrect: %w", err)
		}
	}
	return fmt.Errorf("key %q names no line of working", q.Key)
}

// verifyConditions requires marking to agree with the solver's predicate on the numbers of listProbes.
func verifyConditions(q item.Question, solver *Solver, input SolverInput) error {
	if solver == nil || solver.fits == nil {
		return errNoPredicate
	}
	for _, probe := range listProbes(q) {
		verdict := q.Mark(probe).Verdict
		if isAttempt := verdict == answer.Correct || verdict == answer.Incorrect; isAttempt && solver.fits(input, probe) != (verdict == answer.Correct) {
			return fmt.Errorf("the solver and the conditions disagree on %s", probe)
		}
	}
	return nil
}

// listProbes returns the key and its neighbours, the numbers in the question and the conditions, and the whole numbers
// around the key if it is one.
func listProbes(q item.Question) []string {
	const radius = 20
	probes, _ := q.ListCandidateAnswers()
	probes = slices.AppendSeq(append(probes, q.Key), answer.FindNumbers(q.Body.Prompt+" "+q.Body.Display))
	for _, c := range q.Body.Conditions {
		probes = append(probes, c.Operands...)
	}
	if key := MustEvaluate(q.Key); key.IsInt() {
		for n := key.Num().Int64() - radius; n <= key.Num().Int64()+radius; n++ {
			if n > 0 || key.Sign() <= 0 {
				probes = append(probes, strconv.FormatInt(n, 10))
			}
		}
	}
	return probes
}

// validateKeyIsStated requires the last line of the worked solution to state the key, or each pair of a match to be
// stated by some line.
func validateKeyIsStated(q item.Question) error {
	if q.Body.Kind == item.KindMatch {
		stems, partners := item.SplitMatching(q.Key)
		for index, stem := range stems {
			if !slices.ContainsFunc(q.WorkedSolution, func(line string) bool {
				return item.ContainsPhrase(line, stem) && item.ContainsPhrase(line, partners[index])
			}) {
				return fmt.Errorf("the worked solution does not state the pair %s", item.FormatPair(stem, partners[index]))
			}
		}
		return nil
	}
	lastLine := q.WorkedSolution[len(q.WorkedSolution)-1]
	for _, part := range item.SplitParts(q.Key) {
		isKeyPart := func(number string) bool { return q.IsSameAnswer(number, part) }
		if !item.ContainsPhrase(lastLine, part) && !slices.ContainsFunc(slices.Collect(answer.FindNumbers(lastLine)), isKeyPart) {
			return errors.New("the last line of the worked solution does not state the key")
		}
	}
	return nil
}

// validateKeyIllustration requires the model that shows a shaded or built key to have its value.
func validateKeyIllustration(q item.Question) error {
	if q.Body.Kind != item.KindShade && q.Body.Kind != item.KindBuild {
		return nil
	}
	value := SolverInput{ItemBody: item.ItemBody{Diagram: q.IllustrateKey()}}.ComputeDiagramValue()
	if shading := q.Body.Shading; shading != nil && shading.Shape == item.ShapeCounters {
		value = fmt.Sprintf("%s × %d", value, shading.CountParts())
	}
	if !isEquivalentToKey(q.Key, value) {
		return fmt.Errorf("the model of key %q has the value %q", q.Key, value)
	}
	return nil
}
