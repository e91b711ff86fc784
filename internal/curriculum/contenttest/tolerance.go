package contenttest

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"

	"foothold/internal/curriculum/item"
)

var (
	estimatePattern = regexp.MustCompile(`(?i)\bestimate\b`)
	measurePattern  = regexp.MustCompile(`(?i)\bmeasure\b`)
)

// minGuessCount is the fewest separate ranges that must fit among a question's plausible answers.
const minGuessCount = 4

// validateTolerance allows an AcceptedRange only if it is centred on the key of a typed question that asks the pupil to
// estimate, or to measure on its diagram.
func validateTolerance(q item.Question) error {
	if q.AcceptedRange == nil {
		return nil
	}
	if !q.HasTolerance() || q.Body.Kind != item.KindTyped {
		return errors.New("AcceptedRange must come from SetTolerance, on a typed question")
	}
	isMeasured := measurePattern.MatchString(q.Body.Prompt) && q.Body.WithoutSupportingDiagram().Diagram != nil
	if !isMeasured && !estimatePattern.MatchString(q.Body.Prompt) {
		return errors.New("the question has a tolerance, but does not ask the pupil to estimate, or to measure on its diagram")
	}
	accepted := q.AcceptedRange
	if distance := new(big.Rat).Sub(MustEvaluate(q.Key), MustEvaluate(accepted.Low)); distance.Cmp(MustEvaluate(accepted.Tolerance)) != 0 || accepted.GuessCount < minGuessCount {
		return fmt.Errorf("AcceptedRange = %+v, expected it to be centred on key %q, with a GuessCount of at least %d", *accepted, q.Key, minGuessCount)
	}
	return nil
}
