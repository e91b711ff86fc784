package contenttest

import (
	"errors"
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// AssertMisconceptionsValid asserts that each misconception has all its fields, and that its examples' worked solutions
// are correct.
func AssertMisconceptionsValid(t *testing.T, misconceptions []item.Misconception) {
	t.Helper()
	for _, m := range misconceptions {
		var errs errorList
		errs.require(idPattern.MatchString(string(m.ID)), "the id must be lower-case words joined by hyphens")
		errs.require(m.Name != "" && m.Family != "" && m.ParentDescription != "" && m.DefaultFeedback != "",
			"Name, Family, ParentDescription or DefaultFeedback is missing")
		errs.require(m.Prior > 0 && m.Prior < 1, "the prior must be between 0 and 1")
		for _, err := range append(errs, validateRemediation(m)...) {
			t.Errorf("%s: %v", m.ID, err)
		}
	}
}

func validateErroneousExample(e item.ErroneousExample) errorList {
	var errs errorList
	errs.require(e.CharacterName != "" && e.Problem != "" && len(e.WorkedSolution) > 0, "an example lacks CharacterName, Problem or WorkedSolution")
	errs.require(len(e.Steps) > 1 && e.ErrorIndex >= 0 && e.ErrorIndex < len(e.Steps), "%q needs at least 2 Steps, and an ErrorIndex among them", e.Problem)
	errs.require(e.Explanation != "" && len(e.Distractors) > 0 && !slices.Contains(e.Distractors, e.Explanation),
		"%q needs an Explanation, and Distractors that differ from it", e.Problem)
	errs.require(e.Correction.Mark(e.Correction.Key).Verdict == answer.Correct, "%q: the Correction's key is not marked correct", e.Problem)
	if e.Diagram != nil {
		err := e.Diagram.Validate()
		errs.require(err == nil, "%q: %v", e.Problem, err)
	}
	for _, line := range e.WorkedSolution {
		if err := validateArithmetic(line); err != nil {
			errs = append(errs, err)
		}
	}
	return errs
}

// validateRemediation returns the defects of m.ReteachSteps and m.Examples.
func validateRemediation(m item.Misconception) errorList {
	var errs errorList
	errs.require(len(m.ReteachSteps) >= 3, "expected at least 3 ReteachSteps")
	errs.require(len(m.Examples) >= 2, "expected at least 2 Examples")
	for _, e := range m.Examples {
		if defects := validateErroneousExample(e); len(defects) > 0 {
			errs = append(errs, defects...)
			continue
		}
		errs.require(len(e.Distractors) >= 2, "%q needs at least 2 Distractors", e.Problem)
		err := validateScaffold(item.Question{Scaffold: &e.Correction})
		for _, sentence := range slices.Concat(e.Steps[:e.ErrorIndex], e.WorkedSolution, []string{e.Explanation}) {
			err = errors.Join(err, validateWording(sentence, maxSentenceLength), validateArithmetic(sentence))
		}
		errs.require(err == nil, "%q: %v", e.Problem, err)
	}
	return errs
}
