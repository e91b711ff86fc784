package paper

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

// NotAskedCell is the cell of a question that a pupil was not asked, and BlankCell that of one that they left blank.
const NotAskedCell, BlankCell = "absent", "-"

// MaxCellLength is the limit on one cell, in characters.
const MaxCellLength = 100

// Mark is what one cell counts as.
type Mark int

// The marks. Only Correct, Incorrect and Blank are recorded.
const (
	// NotEntered is each cell of a sheet that has no answers, or whose pupil was absent.
	NotEntered Mark = iota
	Correct
	Incorrect
	// Blank counts as "I don't know": a failure on the skill, and no evidence about misconceptions.
	Blank
	Unreadable
	// FormatMismatch is the correct value in a notation that the question did not ask for.
	FormatMismatch
	NotAsked
)

// IsScored reports whether a cell with this mark is evidence.
func (m Mark) IsScored() bool { return m == Correct || m == Incorrect || m == Blank }

// MarkedCell is one cell with its mark.
type MarkedCell struct {
	Question *item.Question
	// Text is as the teacher entered it. SubmittedAnswer is the answer that it stands for, if Mark is Correct or Incorrect.
	Text, SubmittedAnswer string
	Mark                  Mark
}

// CanEnter reports whether the written answer to q can be typed into one cell of the grid.
func CanEnter(q item.Question) bool {
	return HasLetteredOptions(q.Body) || q.Body.Traits().IsFreeText || q.Body.Kind == item.KindMistake || q.Body.Kind == item.KindSolve
}

// IsNotAsked reports whether text, a cell, says that the pupil did not get the question.
func IsNotAsked(text string) bool {
	return slices.Contains([]string{NotAskedCell, "abs", "away", "n/a"}, strings.ToLower(text))
}

func isBlank(text string) bool {
	return strings.Trim(text, "-–— ") == "" || slices.Contains([]string{"blank", "idk", "dontknow", "idontknow"}, spreadsheet.NormalizeForMatch(text))
}

// markCell marks text as the answer to q, on a sheet that has at least one answer.
func markCell(q *item.Question, text string) MarkedCell {
	cell := MarkedCell{Question: q, Text: text, Mark: Unreadable}
	switch {
	case IsNotAsked(text):
		cell.Mark = NotAsked
		return cell
	case isBlank(text):
		cell.Mark = Blank
		return cell
	case strings.Trim(text, "? ") == "":
		return cell
	}
	submitted := parseCell(*q, text)
	cell.Question = adaptKey(q, submitted)
	switch cell.Question.Mark(submitted).Verdict {
	case answer.Correct:
		cell.Mark, cell.SubmittedAnswer = Correct, submitted
	case answer.Incorrect:
		cell.Mark, cell.SubmittedAnswer = Incorrect, submitted
	case answer.FormatMismatch:
		cell.Mark = FormatMismatch
	}
	return cell
}

// parseCell returns the answer that text stands for, as a pupil would submit it on screen.
func parseCell(q item.Question, text string) string {
	switch {
	case HasLetteredOptions(q.Body):
		return q.ParseAnswer(parseOptions(q.Body, text))
	case q.Body.Kind == item.KindMistake:
		number, _ := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(strings.ToLower(text), "line")))
		return item.FormatLineName(number - 1)
	case q.Body.Kind == item.KindSolve:
		if unknown, _, isEquation := strings.Cut(q.Key, "="); isEquation && !strings.ContainsAny(text, "=<>≤≥") {
			text = unknown + "= " + text
		}
		return q.ParseAnswer(strings.Split(text, ";"))
	}
	// "9 + 8 = 17" and "75c" are answers on paper.
	if q.Body.AnswerSuffix == "" && q.AnswerFormat.IsNumeric() && q.Mark(text).Verdict != answer.Correct {
		if expression, err := answer.ParsePaperExpression(q.Body.Display); err == nil && expression.Op != answer.Leaf {
			return expression.NormalizeAnswer(text)
		}
	}
	return text
}

// FormatCell returns the cell that a teacher types for submittedAnswer, an answer to q: letters for options.
func FormatCell(q item.Question, submittedAnswer string) string {
	switch {
	case q.Body.Kind == item.KindMistake:
		return strings.TrimPrefix(submittedAnswer, "Line ")
	case !HasLetteredOptions(q.Body):
		return submittedAnswer
	}
	labels := ListOptionLabels(q.Body)
	var letters []string
	for _, option := range q.FormatFields(submittedAnswer) {
		if index := slices.Index(q.Body.Options, option); index >= 0 {
			letters = append(letters, labels[index])
		}
	}
	if q.Body.Kind == item.KindSelectAll {
		slices.Sort(letters)
	}
	return strings.Join(letters, "")
}
