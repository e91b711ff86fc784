package buggyrules

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/keypads"
)

// ExpressionSkill is the skill of the questions that BuildQuestion returns.
const ExpressionSkill item.SkillID = "sum"

// BuildQuestion returns a typed question with the key and buggy answers of expression. Expressions of one kind, such as
// adding unlike fractions, share a template name. It fails if expression has no value.
func BuildQuestion(expression answer.Expression) (item.Question, error) {
	exact, err := expression.Evaluate()
	if err != nil {
		return item.Question{}, fmt.Errorf("%s has no answer: %w", expression, err)
	}
	q := item.Question{
		Skill: ExpressionSkill,
		Body:  item.ItemBody{Kind: item.KindTyped, Prompt: "Work it out.", Display: expression.String()},
		Key:   answer.FormatDecimal(exact),
	}
	if strings.Contains(q.Body.Display, "/") {
		q.Key = answer.FormatFraction(exact)
	}
	q.ItemTemplate, q.Level = classifyExpression(expression)
	q.BuggyAnswers, q.UndetectedMisconceptions = Apply(expression)
	return q, nil
}

// classifyExpression returns the template name for expression, and a level in the order of teaching: adding like
// numbers, then unlike ones and multiplying, then dividing.
func classifyExpression(expression answer.Expression) (name string, level int) {
	if !isSingleOperation(expression) || !isBasicOperator(expression.Op) {
		return "expression", 2
	}
	o := Operation{expression.Op, NewNumber(expression.Left.Number), NewNumber(expression.Right.Number)}
	if !o.isSupported() || o.hasNotation(answer.PercentNotation) {
		return "expression", 2
	}
	name, level = o.Left.formatKind()+" "+o.Op.String()+" "+o.Right.formatKind(), 1
	if !o.hasLikeFractions() || o.Left.decimalPlaces != o.Right.decimalPlaces {
		name, level = name+", unlike", 2
	}
	if o.Op == answer.Multiply {
		level = 2
	}
	if o.Op == answer.Divide {
		level = 3
	}
	return name, level
}

func (n Number) formatKind() string {
	name := [...]string{"whole", "decimal", "fraction", "mixed"}[n.notation]
	if n.isNegative {
		return "negative " + name
	}
	return name
}

// AddFittingRules returns q with the buggy answers of every misconception that fits it, if it asks for the value of a
// bare expression. q.Skill and q.ItemTemplate must be set.
//
// What q already says takes precedence: a misconception that it mentions, or an answer that it explains, is not added
// again. Nor is an answer that the pupil cannot enter. No FeedbackText is stored; FormatFeedback supplies it.
func AddFittingRules(q item.Question) item.Question {
	expression, found := findExpression(q)
	if !found {
		return q
	}
	root := newNode(expression)
	if !root.value.HasSameValue(ParseNumber(q.Key)) {
		return q
	}
	declared := slices.Clip(q.BuggyAnswers)
	outputs, _ := root.listIncorrectOutputs(expression, func(id item.MisconceptionID) bool {
		return !slices.Contains(q.UndetectedMisconceptions, id) &&
			!slices.ContainsFunc(declared, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == id })
	})
	all := declared
	for _, output := range outputs {
		submitted, canSubmit := formatSubmission(q, output.answer)
		if canSubmit && !slices.ContainsFunc(declared, func(buggy item.BuggyAnswer) bool { return q.IsSameAnswer(buggy.Answer, submitted) }) {
			all = append(all, item.BuggyAnswer{Misconception: output.id, Answer: submitted})
		}
	}
	q.BuggyAnswers = all
	return q
}

// findExpression returns the expression that q displays, or that is the prompt of a custom question.
func findExpression(q item.Question) (expression answer.Expression, found bool) {
	switch kind := q.Body.Kind; {
	case kind != item.KindTyped && kind != item.KindColumns && kind != item.KindChoice, !q.AnswerFormat.IsNumeric():
		return expression, false
	case q.Body.Display != "":
		expression, err := answer.ParseExpression(q.Body.Display)
		return expression, err == nil && expression.Op != answer.Leaf
	case q.Skill.IsCustom():
		expression, _, found = answer.ParsePromptExpression(q.Body.Prompt)
	}
	return expression, found
}

// formatSubmission returns n as a pupil would submit it to q. canSubmit is false if it is not among the options, needs
// a key that the keypad lacks, or is not marked incorrect.
func formatSubmission(q item.Question, n Number) (submitted string, canSubmit bool) {
	submitted = n.Typeset()
	if q.Body.Kind == item.KindChoice {
		index := slices.IndexFunc(q.Body.Options, func(option string) bool { return item.AreEquivalentOptions(option, submitted) })
		if index < 0 {
			return "", false
		}
		return q.Body.Options[index], true
	}
	symbols, isBuiltin := keypads.FindSymbols(q.FormatKeypadID(false))
	if !isBuiltin {
		symbols = q.AnswerFormat.Symbols() | answer.MinusSymbol
	}
	return submitted, answer.FindSymbols(submitted)&^symbols == 0 && q.Mark(submitted).Verdict == answer.Incorrect
}

// FormatFeedback returns the tutor's reply to buggy, an answer that AddFittingRules added to q. It returns "" if no
// rule gives that answer, or if the reply would state the key.
func FormatFeedback(q item.Question, buggy item.BuggyAnswer) string {
	expression, found := findExpression(q)
	if !found {
		return ""
	}
	candidates, _ := ApplySelected(expression, func(id item.MisconceptionID) bool { return id == buggy.Misconception })
	for _, candidate := range candidates {
		if q.IsSameAnswer(candidate.Answer, buggy.Answer) {
			return candidate.FeedbackText
		}
	}
	return ""
}
