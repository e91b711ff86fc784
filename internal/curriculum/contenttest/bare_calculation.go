package contenttest

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// validateBareCalculation solves the bare calculation of q from its text, and requires the key of q.
func (v questionValidator) validateBareCalculation(q item.Question) error {
	if q.BareCalculation == nil {
		return nil
	}
	bare := q.BuildBareQuestion()
	if !answer.AreEquivalent(bare.Key, q.Key) {
		return fmt.Errorf("the bare calculation's key is %q, expected %q", bare.Key, q.Key)
	}
	v.solvers = slices.Concat(roundingSolvers, v.solvers)
	if err := errors.Join(bare.Validate(), v.verifyKey(bare), validateWording(bare.Body.Text(), maxSentenceLength)); err != nil {
		return fmt.Errorf("bare calculation %q: %w", bare.Body.Text(), err)
	}
	return nil
}

var roundingSolvers = []Solver{newRoundingSolver(generator.RoundDownPrompt, 0), newRoundingSolver(generator.RoundUpPrompt, 1)}

// newRoundingSolver solves the questions with prompt, by adding increment to the whole part of an inexact quotient.
func newRoundingSolver(prompt string, increment int64) Solver {
	return NewSolver(regexp.QuoteMeta(prompt), func(input SolverInput) string {
		value := MustEvaluate(input.Display)
		if value.IsInt() {
			return "a quotient that needs no rounding"
		}
		return fmt.Sprint(new(big.Int).Quo(value.Num(), value.Denom()).Int64() + increment)
	})
}
