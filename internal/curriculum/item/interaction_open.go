package item

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/condition"
)

// KindOpen is answered by typing any number that meets ItemBody.Conditions. The key is one example.
const KindOpen Kind = "open"

// openInteraction reads its field as typedInteraction does.
type openInteraction struct{ typedInteraction }

func (openInteraction) traits() Traits { return Traits{IsFreeText: true, IsOpenEnded: true} }

func (openInteraction) validateBody(body ItemBody) error {
	if len(body.Conditions) == 0 {
		return fmt.Errorf("kind %q requires conditions", body.Kind)
	}
	for _, c := range body.Conditions {
		if err := c.Validate(); err != nil {
			return err
		}
	}
	return nil
}

// FindTrivialAnswer returns a correct answer to an open-ended question that takes no thought: 1, or a number that the
// question shows.
func (q Question) FindTrivialAnswer() (number string, found bool) {
	if q.Body.Traits().IsOpenEnded {
		for number := range answer.FindNumbers(q.Body.Prompt + " " + q.Body.Display + " or 1") {
			if q.Mark(number).Verdict == answer.Correct {
				return number, true
			}
		}
	}
	return "", false
}

func (o openInteraction) validateKey(q Question) error {
	if number, found := q.FindTrivialAnswer(); found {
		return fmt.Errorf("%s is marked correct, but is 1 or is shown in the question", number)
	}
	return o.typedInteraction.validateKey(q)
}

func (o openInteraction) mark(q Question, submitted string) answer.Result {
	if o.validateBody(q.Body) != nil {
		return unknownInteraction{}.mark(q, submitted)
	}
	submitted = q.trimUnit(submitted)
	parsed, _ := answer.Parse(submitted)
	value := parsed.Rat()
	switch {
	case value == nil && q.AnswerFormat != answer.AnyFormat && !strings.ContainsFunc(submitted, unicode.IsLetter):
		// The format explains what it cannot read, and marks a zero denominator incorrect.
		return answer.Mark(q.Key, submitted, q.AnswerFormat)
	case value == nil || strings.ContainsFunc(submitted, unicode.IsLetter):
		return rejectAnswer("Type one number that fits.")
	case slices.ContainsFunc(q.Body.Conditions, func(c condition.Condition) bool { return !c.IsMetBy(value) }):
		return newResult(false)
	case slices.ContainsFunc(q.Body.Conditions, func(c condition.Condition) bool { return c.IsRepeatedBy(parsed) }):
		return answer.Result{Verdict: answer.FormatMismatch, ValidationMessage: "That one is in the question. Find a different one."}
	}
	// Only the notation is left to check. The leading zero keeps the text from being identical, which always passes.
	return answer.Mark(fmt.Sprintf("%s/0%s", value.Num(), value.Denom()), submitted, q.AnswerFormat)
}

func (openInteraction) isSameAnswer(q Question, a, b string) bool {
	return q.hasSameValue(a, b) || q.Mark(a).Verdict == answer.Correct && q.Mark(b).Verdict == answer.Correct
}

func (openInteraction) countGuesses(body ItemBody) int {
	return condition.CountGuesses(body.Conditions)
}

// listCandidateAnswers returns the key moved by a few units of its last place, and by a factor of ten.
func (openInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	key, err := answer.Parse(q.Key)
	if err != nil || key.Rat() == nil {
		return nil, false
	}
	denominator := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(key.DecimalPlaces())), nil)
	unit := new(big.Rat).SetFrac(big.NewInt(1), denominator.Mul(denominator, key.Denominator()))
	values := []*big.Rat{new(big.Rat).Mul(key.Rat(), big.NewRat(10, 1))}
	for _, unitCount := range []int64{1, -1, 2, -2, 10, -10} {
		values = append(values, new(big.Rat).Add(key.Rat(), new(big.Rat).Mul(unit, big.NewRat(unitCount, 1))))
	}
	for _, value := range values {
		if value.Sign() > 0 || key.IsNegative() {
			candidates = append(candidates, formatInNotation(value, key, key.Denominator().Int64()))
		}
	}
	return candidates, false
}

func (openInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	return q.statesCorrectNumber(helpText)
}
