package content

import (
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// maxSuggestedAnswerCount gives a choice four options. A typed question gets the other rules when it is issued.
const maxSuggestedAnswerCount = 3

// suggestAnswers returns the key of q if its prompt is an expression, and the built-in buggy answers that q
// does not list, up to a total of maxSuggestedAnswerCount.
func suggestAnswers(q item.Question) (key string, buggyAnswers []item.BuggyAnswer) {
	expression, _, ok := answer.ParsePromptExpression(q.Body.Prompt)
	if !ok {
		return "", nil
	}
	generated, err := buggyrules.BuildQuestion(expression)
	if err != nil {
		return "", nil
	}
	for _, buggyAnswer := range generated.BuggyAnswers {
		isListed := learner.CanDetect(item.Question{BuggyAnswers: slices.Concat(q.BuggyAnswers, buggyAnswers)}, buggyAnswer.Misconception)
		if !isListed && len(q.BuggyAnswers)+len(buggyAnswers) < maxSuggestedAnswerCount {
			buggyAnswers = append(buggyAnswers, buggyAnswer)
		}
	}
	return generated.Key, buggyAnswers
}

// verifyExpressionKey evaluates a prompt that is an expression, to detect a mistyped key or a date saved as a number.
func (d *QuestionDraft) verifyExpressionKey() {
	expression, _, ok := answer.ParsePromptExpression(d.Question.Body.Prompt)
	if !ok || expression.Mark(d.Question.Key).Verdict != answer.Incorrect {
		return
	}
	if generated, err := buggyrules.BuildQuestion(expression); err == nil {
		d.AddNote("the sum comes to %s, but the answer given is %q", generated.Key, d.Question.Key)
	}
}
