package item

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/written"
)

// KindColumns is answered by filling in the written method ItemBody.Columns. It posts a field for each of the method's
// inputs, or the answer as a single field. Only the answer row is marked, as a typed answer is.
const KindColumns Kind = "columns"

type columnsInteraction struct{ typedInteraction }

func (columnsInteraction) validateBody(body ItemBody) error {
	if body.Columns == nil {
		return fmt.Errorf("kind %q requires Columns", body.Kind)
	}
	_, err := body.Columns.Work()
	return err
}

func (c columnsInteraction) validateKey(q Question) error {
	if result := q.Body.Columns.MustWork().Result; !answer.AreEquivalent(result, q.Key) {
		return fmt.Errorf("key = %q, expected %q from the written method of %s", q.Key, result, q.Body.Columns)
	}
	if q.Body.AnswerPrefix+q.Body.AnswerSuffix != "" {
		return fmt.Errorf("kind %q has no room for a unit", q.Body.Kind)
	}
	return c.typedInteraction.validateKey(q)
}

func (c columnsInteraction) parseAnswer(q Question, fields []string) string {
	if len(fields) == 1 {
		return c.typedInteraction.parseAnswer(q, fields)
	}
	working, entries := q.parseEntries(fields)
	if entries == nil {
		return ""
	}
	return working.FormatAnswer(entries)
}

func (c columnsInteraction) mark(q Question, submitted string) answer.Result {
	if submitted == "" {
		return answer.Result{ValidationMessage: "Fill in the answer row, with one digit in each box that you need."}
	}
	return c.typedInteraction.mark(q, submitted)
}

// Entries is the working that a pupil has entered in a question of KindColumns or KindSolve.
type Entries struct {
	Cells written.Entries
	// MarkedCell is the cell that the tutor's feedback refers to, or nil.
	MarkedCell *written.Position
	Lines      []string
	// MarkedLineNumber is the index of the line that the tutor's feedback refers to plus one, or 0 for none.
	MarkedLineNumber int
}

// entrySeparator joins the cells in the result of EncodeEntries.
const entrySeparator = ","

// parseEntries returns nil entries unless q has a written method, and fields has one element for each of its inputs.
func (q Question) parseEntries(fields []string) (*written.Working, written.Entries) {
	if q.Body.Columns == nil {
		return nil, nil
	}
	working, err := q.Body.Columns.Work()
	if err != nil {
		return nil, nil
	}
	return working, working.ParseEntries(fields)
}

// EncodeEntries returns the stored form of the working in the posted fields, or "" if they are not the cells of a
// written method. It keeps only the first written.MaxEntryLength digits of each cell.
// For KindSolve it keeps the lines that are not blank.
func (q Question) EncodeEntries(fields []string) string {
	if q.Body.Kind == KindSolve {
		return q.ParseAnswer(fields)
	}
	if _, entries := q.parseEntries(fields); entries == nil {
		return ""
	}
	cells := make([]string, len(fields))
	for index, field := range fields {
		for _, character := range field {
			if '0' <= character && character <= '9' && len(cells[index]) < written.MaxEntryLength {
				cells[index] += string(character)
			}
		}
	}
	return strings.Join(cells, entrySeparator)
}

// DecodeEntries returns the working in encoded, which is a result of EncodeEntries. It marks mistake unless that is nil.
func (q Question) DecodeEntries(encoded string, mistake *written.Mistake) (entries Entries) {
	if q.Body.Kind == KindSolve {
		if entries.Lines = SplitParts(encoded); mistake != nil {
			entries.MarkedLineNumber = mistake.StepIndex + 1
		}
		return entries
	}
	if _, entries.Cells = q.parseEntries(strings.Split(encoded, entrySeparator)); mistake != nil {
		entries.MarkedCell = &mistake.Position
	}
	return entries
}

// FindMistake returns the first incorrect step in encoded, which is a result of EncodeEntries. Its feedback never
// reveals the key.
func (q Question) FindMistake(encoded string) (mistake written.Mistake, found bool) {
	if q.Body.Kind == KindSolve {
		return q.findIncorrectLine(encoded)
	}
	working, entries := q.parseEntries(strings.Split(encoded, entrySeparator))
	if entries == nil {
		return written.Mistake{}, false
	}
	if mistake, found = working.FindMistake(entries); found && q.IsKeyRevealedBy(mistake.FeedbackText) {
		mistake.FeedbackText = "Have another look at the marked box."
	}
	return mistake, found
}
