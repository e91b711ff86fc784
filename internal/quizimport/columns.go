package quizimport

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/answerlog"
	"foothold/internal/spreadsheet"
	"foothold/mastery/paper"
)

// matchColumns returns the index of the question of quiz that each of columns names.
func matchColumns(columns []answerlog.SheetColumn, quiz paper.Quiz) (indexes []int, err error) {
	sums := make([]string, quiz.CountQuestions())
	for i, q := range quiz.Questions {
		sums[i] = normalizeSum(q.Body.Display)
	}
	for _, column := range columns {
		heading, sum, index := spreadsheet.Quote(column.Heading), normalizeSum(column.Sum), column.Number-1
		switch {
		case column.Number > len(sums):
			return nil, fmt.Errorf("a column is headed %s, but quiz %s ends at question %d", heading, quiz.Code, len(sums))
		case column.Number > 0 && sum != "" && sums[index] != "" && sums[index] != sum:
			return nil, fmt.Errorf("a column is headed %s, but question %d of quiz %s is %s; check that the file is for this quiz", heading, column.Number, quiz.Code, sums[index])
		case column.Number > 0 && slices.Contains(indexes, index):
			return nil, fmt.Errorf("two columns are for question %d", column.Number)
		case column.Number == 0:
			if index = findUnusedSum(sums, sum, indexes); index < 0 {
				return nil, fmt.Errorf("a column is headed %s, which is not a question of quiz %s or has a column already; head it with the question’s number, such as Q1", heading, quiz.Code)
			}
		}
		indexes = append(indexes, index)
	}
	return indexes, nil
}

// normalizeSum returns one spelling of the expression in text, or "" if it has none.
func normalizeSum(text string) string {
	parsed, err := answer.ParsePaperExpression(text)
	if err != nil {
		return ""
	}
	return parsed.String()
}

// findUnusedSum returns the first index of sum in sums that is not in usedIndexes, or -1.
func findUnusedSum(sums []string, sum string, usedIndexes []int) int {
	for index := range sums {
		if sum != "" && sums[index] == sum && !slices.Contains(usedIndexes, index) {
			return index
		}
	}
	return -1
}

// listMissingNumbers returns the numbers of the first questionCount questions that are not in indexes.
func listMissingNumbers(indexes []int, questionCount int) (numbers []string) {
	for index := range questionCount {
		if !slices.Contains(indexes, index) {
			numbers = append(numbers, strconv.Itoa(index+1))
		}
	}
	return numbers
}

// WriteAnswers writes the drafts of quiz as a table that PlanUpload reads back unchanged. With none, it is the template.
func WriteAnswers(dst io.Writer, format spreadsheet.Format, quiz paper.Quiz) error {
	header := []string{"Name"}
	for index := range quiz.CountQuestions() {
		heading := "Q" + strconv.Itoa(index+1)
		if !quiz.IsIndividual() {
			// The sum lets an upload detect a file for another quiz.
			if display := quiz.Questions[index].Body.Display; normalizeSum(display) != "" && normalizeSum(heading+" "+display) == normalizeSum(display) {
				heading += " " + display
			}
		}
		header = append(header, heading)
	}
	writer := spreadsheet.NewWriter(dst, format, header...)
	for _, sheet := range quiz.Sheets {
		// An empty cell is written too, since xlsx then formats it as text, and 1/2 does not become a date.
		row := make([]string, len(header))
		if row[0] = sheet.Pupil.Name(); sheet.IsAbsent {
			row[1] = paper.NotAskedCell
		} else {
			copy(row[1:], sheet.Answers)
		}
		writer.WriteRow(spreadsheet.TextCells(row...)...)
	}
	return writer.Close()
}
