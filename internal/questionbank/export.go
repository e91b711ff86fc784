package questionbank

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/content"
	"foothold/models"
)

// Write writes typed and choice questions as a sheet that Read reads back unchanged.
func Write(dst io.Writer, format spreadsheet.Format, questions []item.Question) error {
	optionCount, buggyAnswerCount := 0, 1
	for _, q := range questions {
		optionCount, buggyAnswerCount = max(optionCount, len(q.Body.Options)), max(buggyAnswerCount, len(q.BuggyAnswers))
	}
	if max(optionCount, buggyAnswerCount) > content.MaxOptions {
		return fmt.Errorf("export questions: option count %d or buggy answer count %d exceeds MaxOptions (%d)", optionCount, buggyAnswerCount, content.MaxOptions)
	}
	var exportedColumns []int
	for column := range firstOptionColumn + optionCount {
		if column < imageColumn || column >= firstOptionColumn {
			exportedColumns = append(exportedColumns, column)
		}
	}
	for i := range buggyAnswerCount {
		exportedColumns = append(exportedColumns, firstBuggyAnswerColumn+i, firstMisconceptionColumn+i, firstFeedbackColumn+i)
	}
	columns, texts := buildColumns(), make([]string, len(exportedColumns))
	for i, column := range exportedColumns {
		texts[i] = columns[column].Headings[0]
	}
	writer := spreadsheet.NewWriter(dst, format, texts...)
	for _, q := range questions {
		cells := buildRowCells(q)
		for i, column := range exportedColumns {
			texts[i] = cells[column]
		}
		writer.WriteRow(spreadsheet.TextCells(texts...)...)
	}
	return writer.Close()
}

func buildRowCells(q item.Question) [columnCount]string {
	cells := [columnCount]string{
		skillColumn: string(q.Skill), levelColumn: strconv.Itoa(max(q.Level, 1)), kindColumn: string(q.Body.Kind),
		promptColumn: strings.TrimSpace(q.Body.Prompt + " " + q.Body.Display), keyColumn: q.Key, alternativeKeysColumn: strings.Join(q.AlternativeKeys, "\n"),
		answerFormatColumn: string(q.AnswerFormat), hintColumn: q.Hint, solutionColumn: strings.Join(q.WorkedSolution, "\n"),
	}
	if q.AcceptedRange != nil {
		cells[rangeLowColumn], cells[rangeHighColumn] = q.AcceptedRange.Low, q.AcceptedRange.High
	}
	copy(cells[firstOptionColumn:], q.Body.Options)
	for i, buggyAnswer := range q.BuggyAnswers {
		cells[firstBuggyAnswerColumn+i], cells[firstMisconceptionColumn+i], cells[firstFeedbackColumn+i] = buggyAnswer.Answer, string(buggyAnswer.Misconception), buggyAnswer.FeedbackText
	}
	return cells
}

// ListForExport lists the questions of customContent that are not retired, for Write, with names instead of ids.
// It omits those with a picture, which a sheet cannot hold.
func ListForExport(customContent models.CustomContent) (questions []item.Question) {
	for _, skill := range customContent.Skills {
		for _, custom := range customContent.ListQuestions(skill, false) {
			q := custom.Question
			if q.Body.Diagram != nil {
				continue
			}
			q.Skill, q.BuggyAnswers = item.SkillID(skill.Name), slices.Clone(q.BuggyAnswers)
			for i, buggyAnswer := range q.BuggyAnswers {
				if misconception, err := customContent.FindMisconception(buggyAnswer.Misconception); err == nil {
					q.BuggyAnswers[i].Misconception = item.MisconceptionID(misconception.Name)
				}
			}
			questions = append(questions, q)
		}
	}
	return questions
}
