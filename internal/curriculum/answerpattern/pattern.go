// Package answerpattern finds incorrect answers that recur, and computes the answer that such a pattern gives to a
// question.
package answerpattern

import (
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// maxTextLength is the length in characters to which QuestionText is cut, so that a pattern fits in a URL.
const maxTextLength = 300

// maxFieldLength bounds the other fields of a pattern, in characters.
const maxFieldLength = 1000

func formatQuestionText(q item.Question) string {
	if text := []rune(q.Body.Text()); len(text) > maxTextLength {
		return string(text[:maxTextLength-1]) + "…"
	}
	return q.Body.Text()
}

// IsValid reports whether p has a known relation, and exactly the fields that the relation uses.
func IsValid(p item.AnswerPattern) bool {
	_, isComputed := findRelation(p.Relation)
	isSameQuestion := p.Relation == SameQuestion
	isInvalidText := func(text string) bool {
		return !utf8.ValidString(text) || strings.ContainsRune(text, 0) || utf8.RuneCountInString(text) > maxFieldLength
	}
	return (isComputed || isSameQuestion || p.Relation == SameAnswer) && isComputed == (p.Answer == "") &&
		isSameQuestion == (p.QuestionText != "") && isSameQuestion == (p.Key != "") && (p.ItemTemplate != "" || p.Skill.IsCustom()) &&
		!slices.ContainsFunc([]string{string(p.Skill), p.ItemTemplate, p.QuestionText, p.Key, p.Answer}, isInvalidText)
}

// Describe names the answer of p for a teacher: "the first number + the second number", or "12".
func Describe(p item.AnswerPattern) string {
	if r, isComputed := findRelation(p.Relation); isComputed {
		return r.name
	}
	return p.Answer
}

// ComputeAnswer returns the incorrect answer that p gives to q, a question of p.Skill. found is false if p does not
// cover q, or if its answer is correct or cannot be submitted.
func ComputeAnswer(p item.AnswerPattern, q item.Question) (incorrectAnswer string, found bool) {
	if p.ItemTemplate != "" && p.ItemTemplate != q.ItemTemplate || p.Relation == SameQuestion && (p.Key != q.Key || p.QuestionText != formatQuestionText(q)) {
		return "", false
	}
	candidates := []string{p.Answer}
	if r, isComputed := findRelation(p.Relation); isComputed {
		candidates = listNotations(q, r.evaluate(readOperands(q)))
	}
	for _, candidate := range candidates {
		if q.Mark(candidate).Verdict == answer.Incorrect {
			return candidate, true
		}
	}
	return "", false
}

// listNotations returns the ways to submit value as an answer to q, with that of the key first. value may be nil.
func listNotations(q item.Question, value *big.Rat) []string {
	switch traits := q.Body.Traits(); {
	case value == nil || traits.IsMultipart:
		return nil
	case traits.IsSingleChoice:
		return slices.DeleteFunc(slices.Clone(q.Body.Options), func(option string) bool { return !isEqual(answer.ParseUnitlessValue(option), value) })
	default:
		return []string{answer.FormatLike(value, q.Key)}
	}
}

// isEqual is false if a or b is nil.
func isEqual(a, b *big.Rat) bool {
	return a != nil && b != nil && a.Num().Cmp(b.Num()) == 0 && a.Denom().Cmp(b.Denom()) == 0
}

// IsMatch reports whether submitted is the answer that p gives to q, a question of p.Skill.
func IsMatch(p item.AnswerPattern, q item.Question, submitted string) bool {
	expected, found := ComputeAnswer(p, q)
	return found && q.IsSameAnswer(expected, submitted)
}

// Rule is a pattern that a teacher has put down to a misconception.
type Rule struct {
	item.AnswerPattern
	Misconception item.MisconceptionID
	FeedbackText  string
}

// Apply returns q with the buggy answers of rules, which are of its skill, in place of any from earlier rules. It adds
// no answer that q already explains, because misconceptions of different families do not explain each other away.
func Apply(q item.Question, rules []Rule) item.Question {
	q = q.WithoutPatternAnswers()
	hasMisconception := func(buggy item.BuggyAnswer) bool { return buggy.Misconception != "" }
	for _, rule := range rules {
		incorrectAnswer, found := ComputeAnswer(rule.AnswerPattern, q)
		if !found || slices.ContainsFunc(q.MatchBuggyAnswers(incorrectAnswer), hasMisconception) {
			continue
		}
		buggy := item.BuggyAnswer{Misconception: rule.Misconception, Answer: incorrectAnswer, IsFromPattern: true}
		// One text serves every question, so it can contain a key by coincidence.
		if !q.IsKeyRevealedBy(rule.FeedbackText) {
			buggy.FeedbackText = rule.FeedbackText
		}
		q.BuggyAnswers = append(slices.Clip(q.BuggyAnswers), buggy)
	}
	return q
}
