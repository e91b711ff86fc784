package explanation

import (
	"cmp"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// declaredOdds are the prior odds of a buggy answer that a question declares and no rule gives.
const declaredOdds = .1

// FindExpression returns the calculation of q: its display or its prompt, or a word problem's bare calculation. ok is
// false if there is none whose value is the key, as in an estimate or a comparison.
func FindExpression(q item.Question) (expression answer.Expression, ok bool) {
	texts, key := []string{q.Body.Display, q.Body.Prompt}, q.Key
	if bare := q.BareCalculation; bare != nil {
		texts = append([]string{bare.Display, bare.Prompt}, texts...)
	}
	if q.AcceptedRange != nil {
		return answer.Expression{}, false
	}
	for _, text := range texts {
		if expression, _, ok := answer.ParsePromptExpression(text); ok && isValueOf(expression, key) {
			return expression, true
		}
	}
	// A file of answers may write 84 ÷ 4 as 84/4, which parses as one number.
	if q.Skill == buggyrules.ExpressionSkill && !strings.ContainsAny(key, "/.") {
		expression, err := answer.ParseExpression(strings.Replace(q.Body.Display, "/", " ÷ ", 1))
		return expression, err == nil && expression.Op == answer.Divide && isValueOf(expression, key)
	}
	return answer.Expression{}, false
}

// isValueOf reports whether key is the value of expression. A key may repeat the question, as 12/8 does for 12 ÷ 8.
func isValueOf(expression answer.Expression, key string) bool {
	exact, err := expression.Evaluate()
	return err == nil && (answer.AreEquivalent(answer.FormatFraction(exact), key) || expression.Mark(key).Verdict == answer.Correct)
}

// NewQuestionSearch is NewSearch for the calculation of q, with the buggy answers of q as further candidates.
// getMisconception describes those that are not buggy rules, such as a teacher's own; if it is nil, or returns nil,
// they are left out. ok is false if FindExpression finds no calculation.
func NewQuestionSearch(q item.Question, getMisconception func(item.MisconceptionID) *item.Misconception) (s *Search, ok bool) {
	expression, ok := FindExpression(q)
	if !ok {
		return nil, false
	}
	s = NewSearch(expression)
	s.unit, s.isKeyRemainder = q.Body.AnswerSuffix, buggyrules.ParseNumber(q.Key).Notation() == answer.RemainderNotation
	declaredCauses := map[item.MisconceptionID]*cause{}
	for _, buggy := range q.BuggyAnswers {
		id := buggy.Misconception
		c := cmp.Or(getRuleCauses()[id], declaredCauses[id])
		if c == nil && getMisconception != nil && getMisconception(id) != nil {
			c = &cause{id: string(id), name: getMisconception(id).Name}
			declaredCauses[id] = c
		}
		if written, ok := s.parseSubmitted(buggy.Answer); ok && c != nil {
			s.addDeclaredAnswer(written, c)
		}
	}
	s.finalizeCandidates()
	return s, true
}

// addDeclaredAnswer adds a candidate by which c gives written, unless there is one.
func (s *Search) addDeclaredAnswer(written writtenAnswer, c *cause) {
	causes := newCauseSet(c, declaredOdds)
	if slices.ContainsFunc(s.candidates, func(d *derivation) bool { return d.causes.isSameSet(causes) && d.result.HasSameValue(written.number) }) {
		return
	}
	s.candidates = append(s.candidates, &derivation{result: written.number, causes: causes, odds: declaredOdds, listLines: func() []Line {
		return []Line{newWrongLine(s.expression.String()+" = "+answer.Typeset(written.text), c)}
	}})
}

// parseSubmitted reads submitted, without the question's unit.
func (s *Search) parseSubmitted(submitted string) (written writtenAnswer, ok bool) {
	if written, ok = parseAnswer(submitted); ok || s.unit == "" {
		return written, ok
	}
	return parseAnswer(strings.TrimSuffix(strings.TrimSpace(submitted), s.unit))
}
