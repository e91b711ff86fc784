package item

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/written"
)

// KindSolve is answered by typing each line of the solution of ItemBody.Display, a linear equation or inequality. It
// posts a field for each line. The key is the last line, which is a correct answer by itself.
const KindSolve Kind = "solve"

// The input control of a KindSolve question has InputLineCount lines of MaxLineLength characters. A post may have up to
// maxLineCount lines.
const (
	InputLineCount = 5
	MaxLineLength  = 36
	maxLineCount   = 10
)

// workingSigns are the keypad keys that any line may need, whatever the key is.
const workingSigns = "+−()/."

type solveInteraction struct{ typedInteraction }

func (solveInteraction) validateBody(body ItemBody) error {
	if problem, err := symbolic.Parse(body.Display); err != nil || len(problem.Signs) != 1 || len(problem.ListLetters()) != 1 {
		return fmt.Errorf("kind %q has Display %q, expected an equation or an inequality in one letter", body.Kind, body.Display)
	}
	return nil
}

func (solveInteraction) validateKey(q Question) error {
	if !q.AnswerFormat.IsAlgebraic() {
		return fmt.Errorf("kind %q has format %q, expected an equation or an inequality", q.Body.Kind, q.AnswerFormat)
	}
	return q.AnswerFormat.ValidateKey(q.Key)
}

// parseAnswer joins the lines that are not blank. It returns "" if they exceed the limits.
func (solveInteraction) parseAnswer(_ Question, fields []string) string {
	lines := normalizeFields(fields)
	for index, line := range lines {
		// A line is stored as it was typed, so it must be valid text and must not contain PartSeparator.
		lines[index] = strings.Map(func(r rune) rune {
			if r == ';' || unicode.IsControl(r) {
				return unicode.ReplacementChar
			}
			return r
		}, line)
	}
	if len(lines) > maxLineCount {
		return ""
	}
	return strings.Join(lines, PartSeparator)
}

func (solveInteraction) formatFields(_ Question, submitted string) []string {
	return SplitParts(submitted)
}

func (solveInteraction) mark(q Question, submitted string) answer.Result {
	return q.markWorking(submitted).Result
}

// isSameAnswer compares the first incorrect lines, so a buggy answer matches the working that leads to it.
func (solveInteraction) isSameAnswer(q Question, a, b string) bool {
	return a == b || q.markWorking(a).HasSameConclusion(q.markWorking(b))
}

// isKeyRevealedBy is true if helpText states the solution, or is only its number, as a scaffold's key may be.
func (solveInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	number := q.Key[strings.LastIndexByte(q.Key, ' ')+1:]
	return helpText == number || strings.Contains(helpText, number) && slices.ContainsFunc(symbolic.FindSpans(helpText), func(span symbolic.Span) bool {
		statement := helpText[span.Start:span.End]
		return strings.Contains(statement, number) && strings.ContainsAny(statement, "=<>≤≥") && q.Mark(statement).Verdict == answer.Correct
	})
}

func (q Question) markWorking(submitted string) answer.WorkingResult {
	return answer.MarkWorking(q.Body.Display, SplitParts(submitted))
}

// findIncorrectLine implements FindMistake for KindSolve. StepIndex is the index of the line.
func (q Question) findIncorrectLine(submitted string) (mistake written.Mistake, found bool) {
	result := q.markWorking(submitted)
	if result.Verdict != answer.Incorrect {
		return mistake, false
	}
	advice := "Check that you did the same to both sides, and check your arithmetic."
	switch matches := q.MatchBuggyAnswers(submitted); {
	case len(matches) == 1 && matches[0].FeedbackText != "":
		advice = matches[0].FeedbackText
	case result.IsOneSided:
		advice = "The value of one side has changed, but the other side is the same."
	case result.LineIndex == 0 && q.Hint != "":
		advice = q.Hint
	}
	location := FormatLineName(result.LineIndex) + " is the first to go wrong. "
	if !strings.Contains(submitted, PartSeparator) {
		location = ""
	}
	return written.Mistake{StepIndex: result.LineIndex, FeedbackText: location + advice}, true
}
