package answerlog

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/spreadsheet"
)

var errNoGrid = errors.New("table has no name column beside columns headed by expressions")

// firstQuestionColumn is the index in a grid's Layout of the first question. The last question is followed by the
// file's next column, which is read only to detect a row with too many cells.
const firstQuestionColumn = questionColumn

// gridReader reads a table with a row for each pupil and a column for each question.
type gridReader struct {
	*answersReader
	questionsByColumn []*paperQuestion
	// rowsByName holds the row number of each lower-cased name.
	rowsByName map[string]int
}

// openGrid returns the table in source, whose columns are the names and then each one for which isQuestionHeading is true.
func openGrid(source []byte, isQuestionHeading func(string) bool) (reader *answersReader, questionCount int, err error) {
	layout := spreadsheet.Layout{
		Columns: slices.Clone(buildAnswersLayout().Columns[:firstQuestionColumn]),
		Limits:  spreadsheet.Limits{MaxBytes: 10 * MaxQuizBytes, MaxRows: 2 * MaxQuizPupils},
	}
	mapping, headings, err := findGridHeader(source, layout, isQuestionHeading)
	if err != nil {
		return nil, 0, err
	}
	for index, heading := range headings {
		if isQuestionHeading(heading) {
			mapping.ColumnIndexes = append(mapping.ColumnIndexes, index)
		}
	}
	questionCount = len(mapping.ColumnIndexes) - firstQuestionColumn
	if questionCount == 0 {
		return nil, 0, errNoGrid
	}
	if questionCount > MaxQuizQuestions {
		return nil, 0, fmt.Errorf("%w: a quiz may have %d questions", spreadsheet.ErrTooLarge, MaxQuizQuestions)
	}
	mapping.ColumnIndexes = append(mapping.ColumnIndexes, mapping.ColumnIndexes[len(mapping.ColumnIndexes)-1]+1)
	layout.Columns, layout.Mapping = append(layout.Columns, make([]spreadsheet.Column, questionCount+1)...), &mapping
	table, err := spreadsheet.Read(bytes.NewReader(source), layout)
	if err != nil {
		return nil, 0, err
	}
	table.IgnoreColumn(firstQuestionColumn + questionCount)
	if hasIDColumn(table) && table.HasColumn(givenNameColumn) {
		table.IgnoreColumn(pupilColumn)
	}
	reader = newAnswersReader(table)
	reader.headerRow = mapping.HeaderRow
	return reader, questionCount, nil
}

func readGrid(source []byte) (Answers, error) {
	opened, questionCount, err := openGrid(source, isExpressionHeading)
	if err != nil {
		return Answers{}, err
	}
	reader, table := gridReader{answersReader: opened, rowsByName: map[string]int{}}, opened.table
	for i := range questionCount {
		question, err := reader.parseQuestion(table.Heading(firstQuestionColumn + i))
		if err != nil {
			return Answers{}, spreadsheet.Location{Row: reader.headerRow}.Errorf("%v", err)
		}
		reader.questionsByColumn = append(reader.questionsByColumn, question)
	}
	for table.Next() {
		if err := reader.readPupil(); err != nil {
			return Answers{}, err
		}
	}
	return reader.buildAnswers()
}

// findGridHeader locates the name columns of layout, and returns every heading of their row.
func findGridHeader(source []byte, layout spreadsheet.Layout, isQuestionHeading func(string) bool) (mapping spreadsheet.Mapping, headings []string, err error) {
	table, err := spreadsheet.Read(bytes.NewReader(source), layout)
	if err == nil {
		return table.Preview().DetectedMapping, table.Headings(), nil
	}
	headerErr, isHeaderErr := errors.AsType[*spreadsheet.HeaderError](err)
	if !isHeaderErr {
		return mapping, nil, err
	}
	// The names may be in a first column that has no heading.
	for _, row := range headerErr.Preview.Rows {
		if row.Cells[0] == "" && len(row.Cells) > 1 && isQuestionHeading(row.Cells[1]) {
			mapping = spreadsheet.Mapping{HeaderRow: row.Number,
				ColumnIndexes: []int{pupilColumn: 0, givenNameColumn: spreadsheet.AbsentColumn, familyNameColumn: spreadsheet.AbsentColumn}}
			layout.Mapping = &mapping
			if table, err = spreadsheet.Read(bytes.NewReader(source), layout); err != nil {
				return mapping, nil, err
			}
			return mapping, table.Headings(), nil
		}
	}
	return mapping, nil, errNoGrid
}

// expressionLikePattern matches text that starts with a number and has an operator or a comma, but no words.
var expressionLikePattern = regexp.MustCompile(`^[-−(.$£€ ]*\d[^\pL]*[-−+*x×÷/:^,][^\pL]*\pL?[^\pL]*$`)

// isExpressionHeading is false for headings such as "Total" and "3". It is true for a mistyped expression, so that
// parsing it reports the error.
func isExpressionHeading(heading string) bool {
	if expression, err := answer.ParsePaperExpression(heading); err == nil {
		return expression.Op != answer.Leaf || expression.Number.Notation() != answer.WholeNotation
	}
	return spreadsheet.IsSavedAsDate(heading) || expressionLikePattern.MatchString(answer.TrimQuestionWording(heading))
}

// readPupil reads the current row.
func (r gridReader) readPupil() error {
	table, name := r.table, r.readName()
	cells := r.readCells(len(r.questionsByColumn))
	isHeader := table.Text(pupilColumn) == table.Heading(pupilColumn) && isExpressionHeading(cells[0]) && (name != "" || cells[0] == r.questionsByColumn[0].text)
	earlierRow := r.rowsByName[strings.ToLower(name)]
	switch {
	case isHeader && slices.EqualFunc(cells, r.questionsByColumn, func(cell string, question *paperQuestion) bool { return cell == question.text }):
		table.SkipRow("the header again", "")
	case isHeader:
		return table.Errorf("it is a second header with other sums; mark each quiz by itself")
	case isSummaryRow(name):
		table.SkipRow("totals or the answer key", name)
	case !slices.ContainsFunc(cells, isAnswer):
		table.SkipRow(absentReason, name)
	case r.hasExtraCell(len(cells)):
		return table.Errorf("%s", extraCellMessage)
	case earlierRow != 0:
		return table.Errorf("%s is also on row %d; add an initial to tell them apart", spreadsheet.Quote(name), earlierRow)
	default:
		r.rowsByName[strings.ToLower(name)] = table.RowNumber()
		for i, cell := range cells {
			if err := r.addAnswer(name, r.questionsByColumn[i], cell, 0); err != nil {
				return err
			}
		}
	}
	return nil
}

// readCells returns the current row's answers, in a grid of questionCount questions.
func (r *answersReader) readCells(questionCount int) []string {
	cells := make([]string, questionCount)
	for i := range cells {
		cells[i] = r.table.Text(firstQuestionColumn + i)
	}
	return cells
}

const extraCellMessage = "it has more answers than there are sums; put quotes around any answer that holds a comma"

// hasExtraCell reports whether a comma in an answer has pushed the current row past the last of questionCount columns.
func (r *answersReader) hasExtraCell(questionCount int) bool {
	nextColumn := firstQuestionColumn + questionCount
	return r.table.Delimiter() == ',' && r.table.Heading(nextColumn) == "" && r.table.Text(nextColumn) != ""
}
