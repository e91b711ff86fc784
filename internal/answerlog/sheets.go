package answerlog

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

// Sheets are the rows of a paper quiz's file, before they are matched to the pupils and questions of a stored quiz.
type Sheets struct {
	Columns []SheetColumn
	Rows    []SheetRow
	// Notes name each sheet, column and row that was not read.
	Notes     []string
	delimiter byte
}

// SheetColumn is a question, which Heading names by its Number, its Sum, or both.
type SheetColumn struct {
	Heading string
	// Number counts from 1. It is 0 if Heading has none.
	Number int
	// Sum is text that answer.ParsePaperExpression accepts, or "".
	Sum string
}

// SheetRow is one pupil's answers.
type SheetRow struct {
	Name string
	// Number is the spreadsheet's. It is 0 if the answers come from several rows.
	Number int
	// Cells is parallel to Columns. See Sheets.NormalizeCell.
	Cells []string
}

// AbsentCell is the cell of a question that a pupil was not asked.
const AbsentCell = "absent"

// numberHeadingPattern matches a heading that starts with a question number: "3", "Q3", "Question 3:" or "3) 7 × 8".
var numberHeadingPattern = regexp.MustCompile(`(?i)^(?:(?:q|qn|qu|question|no|#)\.? ?(\d{1,3})\b|(\d{1,3})(?:\)|[.:]?$|\. ))`)

func parseColumn(delimiter byte, heading string) SheetColumn {
	column := SheetColumn{Heading: heading}
	groups := numberHeadingPattern.FindStringSubmatch(heading)
	if groups != nil {
		column.Number, _ = strconv.Atoi(groups[1] + groups[2]) // the pattern admits only digits
	}
	sum := replaceDecimalCommas(delimiter, heading, false)
	if expression, err := answer.ParsePaperExpression(sum); err == nil && (expression.Op != answer.Leaf || groups == nil) {
		column.Sum = sum
	}
	return column
}

// ReadSheets reads a grid with a column headed by each question's number or sum, or else what ReadSumSheets reads.
func ReadSheets(source []byte) (Sheets, error) {
	if len(source) > MaxQuizBytes {
		return Sheets{}, errQuizTooLarge
	}
	if _, err := spreadsheet.Read(bytes.NewReader(source), buildAnswersLayout()); err == nil {
		return ReadSumSheets(source)
	}
	reader, questionCount, err := openGrid(source, func(heading string) bool {
		return numberHeadingPattern.MatchString(heading) || isExpressionHeading(heading)
	})
	if errors.Is(err, errNoGrid) {
		err = errors.New("no header was found; head one column Name, and each of the others with a question’s number, such as Q1, or its sum")
	}
	if err != nil {
		return Sheets{}, err
	}
	table := reader.table
	sheets := Sheets{delimiter: table.Delimiter()}
	for i := range questionCount {
		heading := table.Heading(firstQuestionColumn + i)
		if spreadsheet.IsSavedAsDate(heading) {
			return Sheets{}, spreadsheet.Location{Row: reader.headerRow}.Errorf("the heading %s %s", spreadsheet.Quote(heading), spreadsheet.SavedAsDateAdvice)
		}
		sheets.Columns = append(sheets.Columns, parseColumn(sheets.delimiter, heading))
	}
	for table.Next() {
		switch row := (SheetRow{Name: reader.readName(), Number: table.RowNumber(), Cells: reader.readCells(questionCount)}); {
		case isSummaryRow(row.Name):
			table.SkipRow("totals or the answer key", row.Name)
		case strings.Join(row.Cells, "") == "":
			table.SkipRow("no answers", row.Name)
		case reader.hasExtraCell(questionCount):
			return Sheets{}, table.Errorf("%s", extraCellMessage)
		default:
			sheets.Rows = append(sheets.Rows, row)
		}
	}
	if sheets.Notes, err = table.ListNotes(), table.Err(); err == nil && len(sheets.Rows) == 0 {
		err = errNoAnswers
	}
	return sheets, err
}

// ReadSumSheets reads what ReadQuiz does, with a column for each question that any pupil was asked.
func ReadSumSheets(source []byte) (Sheets, error) {
	answers, err := readQuizAnswers(source)
	if err != nil {
		return Sheets{}, err
	}
	sheets := Sheets{Notes: answers.Notes, Rows: make([]SheetRow, len(answers.Pupils))}
	// A question that one pupil answered twice has two columns.
	columnIndexes := map[string][]int{}
	for _, answerRow := range answers.Rows {
		row, pupil := &sheets.Rows[answerRow.PupilIndex], answers.Pupils[answerRow.PupilIndex]
		if row.Cells == nil {
			*row = SheetRow{Name: pupil.Name, Cells: slices.Repeat([]string{AbsentCell}, MaxQuizQuestions)}
		}
		observation := pupil.Observations[answerRow.ObservationIndex]
		display := observation.Question.Body.Display
		position := slices.IndexFunc(columnIndexes[display], func(index int) bool { return row.Cells[index] == AbsentCell })
		if position < 0 {
			if len(sheets.Columns) == MaxQuizQuestions {
				return Sheets{}, fmt.Errorf("%w: a quiz may have %d questions", spreadsheet.ErrTooLarge, MaxQuizQuestions)
			}
			position, columnIndexes[display] = len(columnIndexes[display]), append(columnIndexes[display], len(sheets.Columns))
			column := parseColumn(0, answerRow.Question)
			if strings.Contains(answerRow.Question, ",") {
				column.Sum = display // the file's delimiter decided what its commas mean
			}
			sheets.Columns = append(sheets.Columns, column)
		}
		row.Cells[columnIndexes[display][position]] = observation.SubmittedAnswer
	}
	for i := range sheets.Rows {
		sheets.Rows[i].Cells = sheets.Rows[i].Cells[:len(sheets.Columns)]
	}
	return sheets, nil
}

// NormalizeCell reverses a spreadsheet's formatting of cell, an answer to q.
func (s Sheets) NormalizeCell(q item.Question, cell string) (string, error) {
	isNumeric := q.Body.Traits().IsFreeText && q.AnswerFormat.IsNumeric()
	switch {
	// Elsewhere "a" and "ab" are options or algebra.
	case isAbsence(cell) && (isNumeric || spreadsheet.HasWord(cell, AbsentCell, "away")):
		return AbsentCell, nil
	case isNumeric:
		return reverseFormatting(s.delimiter, answer.Normalize(q.Key), cell)
	}
	return cell, validateNotDate(cell)
}
