package answer

import (
	"errors"
	"fmt"

	"foothold/internal/answer/symbolic"
)

// WorkingResult is the result of marking the lines in which a pupil solves an equation or an inequality.
type WorkingResult struct {
	Result
	// LineIndex is the index of the first incorrect or unreadable line. It is valid only for those verdicts.
	LineIndex int
	// IsOneSided is set if the incorrect line changes the value of only one side of the line before it.
	IsOneSided bool
	// relation is the normal form of the first incorrect step, or else that of the problem.
	relation symbolic.Relation
}

// HasSameConclusion reports whether both workings are correct, or their first incorrect lines are equivalent.
func (r WorkingResult) HasSameConclusion(other WorkingResult) bool {
	return r.Verdict == other.Verdict && r.Verdict >= Incorrect && r.relation.IsEqual(other.relation)
}

// MarkWorking marks lines as a solution of problem, a linear equation or inequality in one letter. Any method is
// accepted: a line is correct if it has the solutions of problem, or is always true, as a check by substitution is. The
// working is correct if every line is, and one of them is solved. A line without a sign is the value of the letter.
func MarkWorking(problem string, lines []string) WorkingResult {
	original, err := symbolic.Parse(problem)
	if err != nil || len(original.Signs) != 1 {
		return WorkingResult{Result: unknownSyntax{}.mark(problem, "")}
	}
	result := WorkingResult{Result: Result{Unreadable, "Type each line of your working, and finish with the solution."}}
	if result.relation, err = original.NormalizeRelation(0); err != nil {
		return WorkingResult{Result: unknownSyntax{}.mark(problem, "")}
	}
	previous := original
	for index, line := range lines {
		statement, err := parseWorkingLine(line, original)
		var step workingStep
		if err == nil {
			step, err = classifyStep(statement, result.relation)
		}
		switch {
		case err != nil:
			return WorkingResult{Result: Result{Unreadable, fmt.Sprintf("Look at line %d. %s", index+1, err)}, LineIndex: index}
		case step.isIncorrect:
			return WorkingResult{Result{Verdict: Incorrect}, index, hasOneChangedSide(previous, statement), step.relation}
		case step.isEquivalent && statement.IsSolved():
			result.Result = Result{Verdict: Correct}
		case result.Verdict != Correct:
			result.Result = Result{FormatMismatch, "Every line is right so far. " + formatUnsolvedMessage(statement)}
		}
		if step.isEquivalent {
			previous = statement
		}
	}
	return result
}

func parseWorkingLine(line string, problem symbolic.Statement) (symbolic.Statement, error) {
	letter := problem.ListLetters()
	statement, err := parseAlgebra(line, letter)
	switch {
	case err != nil:
		return statement, err
	case countForeignLetters(statement.ListLetters(), letter) > 0:
		return statement, errRenamedLetter
	case len(statement.Signs) > 0:
		return statement, nil
	case problem.Signs[0] != symbolic.Equal:
		return statement, validationError(inequalityKind)
	case statement.ListLetters() != "" || !statement.Sides[0].IsSimplified():
		return statement, validationError(equationKind)
	}
	return symbolic.Statement{Sides: []*symbolic.Node{{Kind: symbolic.Letter, Text: letter}, statement.Sides[0]}, Signs: problem.Signs}, nil
}

// workingStep classifies one line. It is neither equivalent nor incorrect if it is always true.
type workingStep struct {
	isEquivalent, isIncorrect bool
	// relation is the first incorrect one in the line.
	relation symbolic.Relation
}

func classifyStep(statement symbolic.Statement, expected symbolic.Relation) (step workingStep, err error) {
	for index := range statement.Signs {
		relation, err := statement.NormalizeRelation(index)
		switch {
		case err != nil && !errors.Is(err, symbolic.ErrDivisionByZero):
			return step, err
		case err == nil && relation.IsEqual(expected):
			step.isEquivalent = true
		case err == nil && relation.IsBoundaryOf(expected):
			return step, validationError(inequalityKind)
		case err != nil || !relation.IsAlwaysTrue():
			return workingStep{isIncorrect: true, relation: relation}, nil //nolint:nilerr // a line that divides by zero is incorrect, and not unreadable
		}
	}
	return step, nil
}

func hasOneChangedSide(before, after symbolic.Statement) bool {
	isUnchanged := func(a, b *symbolic.Node) bool {
		isEquivalent, _ := symbolic.Statement{Sides: []*symbolic.Node{a}}.IsEquivalent(symbolic.Statement{Sides: []*symbolic.Node{b}})
		return isEquivalent
	}
	return isUnchanged(before.Sides[0], after.Sides[0]) != isUnchanged(before.Sides[len(before.Sides)-1], after.Sides[len(after.Sides)-1])
}
