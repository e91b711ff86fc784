package answerlog

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/spreadsheet"
	"foothold/mastery/diagnosis"
)

// The limits of an answers file.
const (
	MaxAnswersBytes = 64 << 20
	MaxAnswersRows  = 500_000
)

// The columns of an answers file. A grid has the name columns, those before questionColumn, and then one for each
// question.
const (
	pupilColumn = iota
	givenNameColumn
	familyNameColumn
	questionColumn
	answerColumn
	assessmentColumn
	yearColumn
)

func buildAnswersLayout() spreadsheet.Layout {
	givenNameHeadings := []string{"first name", "given name", "forename", "first"}
	pupilHeadings := []string{"student", "pupil", "student id", "student name", "pupil name", "name", "child", "user_id", "full name", "names", "students", "pupils"}
	return spreadsheet.Layout{
		Columns: []spreadsheet.Column{
			pupilColumn:      {Headings: slices.Concat(pupilHeadings, givenNameHeadings), IsRequired: true},
			givenNameColumn:  {Headings: givenNameHeadings},
			familyNameColumn: {Headings: []string{"last name", "family name", "surname", "last"}},
			questionColumn:   {Headings: []string{"question", "problem", "sum"}, IsRequired: true},
			answerColumn:     {Headings: []string{"student answer", "pupil answer", "answer", "response", "given"}, IsRequired: true},
			assessmentColumn: {Headings: []string{"sitting"}},
			yearColumn:       {Headings: []string{"year", "year level"}},
		},
		Limits: spreadsheet.Limits{MaxBytes: MaxAnswersBytes, MaxRows: MaxAnswersRows},
	}
}

// Answers holds pupils' written answers to arithmetic expressions.
type Answers struct {
	// Pupils are in order of first appearance. Each one's observations are ordered by assessment number, then by row.
	Pupils []diagnosis.PupilHistory
	// Rows are in the file's order.
	Rows []AnswerRow
	// Notes name each sheet, column and row that was not read.
	Notes []string
}

// AnswerRow locates a row of the file at Pupils[PupilIndex].Observations[ObservationIndex].
type AnswerRow struct {
	PupilIndex, ObservationIndex int
	// Question and Answer are as the file has them.
	Question, Answer string
}

// ReadAnswers reads a table with the columns student, question and answer, and optionally sitting and year, or else a
// grid with a row for each pupil and a column headed by each expression. An answer that is not a number is kept, to be
// marked unreadable; any other invalid cell is an error.
func ReadAnswers(src io.Reader) (Answers, error) {
	source, err := buildAnswersLayout().Limits.ReadAll(src)
	if err != nil {
		return Answers{}, err
	}
	answers, err := readAnswerRows(source)
	headerErr, isHeaderErr := errors.AsType[*spreadsheet.HeaderError](err)
	if !isHeaderErr {
		return answers, err
	}
	if answers, err = readGrid(source); errors.Is(err, errNoGrid) {
		err = fmt.Errorf("%w; or head one column Name and each of the others with a sum, such as 3/5+1/4", headerErr)
	}
	return answers, err
}

func readAnswerRows(source []byte) (Answers, error) {
	table, err := spreadsheet.Read(bytes.NewReader(source), buildAnswersLayout())
	if err != nil {
		return Answers{}, err
	}
	reader := newAnswersReader(table)
	// An id distinguishes pupils who share a name.
	reader.isNamedByID = hasIDColumn(table)
	if reader.isNamedByID {
		table.IgnoreColumn(givenNameColumn)
		table.IgnoreColumn(familyNameColumn)
	}
	for table.Next() {
		if err := reader.readRow(); err != nil {
			return Answers{}, err
		}
	}
	return reader.buildAnswers()
}

func hasIDColumn(table *spreadsheet.Table) bool {
	return strings.HasSuffix(spreadsheet.NormalizeForMatch(table.Heading(pupilColumn)), "id")
}

// answersReader collects the answers of either layout.
type answersReader struct {
	Answers
	table        *spreadsheet.Table
	isNamedByID  bool
	headerRow    int // set only for a grid
	pupilIndexes map[string]int
	questions    map[string]*paperQuestion
	// observations is parallel to Rows.
	observations []diagnosis.AnswerObservation
}

func newAnswersReader(table *spreadsheet.Table) *answersReader {
	return &answersReader{table: table, pupilIndexes: map[string]int{}, questions: map[string]*paperQuestion{}}
}

// readName joins the current row's name columns.
func (r *answersReader) readName() string {
	name, given, family := r.table.Text(pupilColumn), r.table.Text(givenNameColumn), r.table.Text(familyNameColumn)
	switch {
	case r.isNamedByID || given+family == "":
		return spreadsheet.CollapseWhitespace(name)
	case hasIDColumn(r.table) || given != "" && family != "":
		return spreadsheet.CollapseWhitespace(given + " " + family)
	case strings.Contains(name, " ") && strings.Contains(name, given+family):
		// The column holds whole names.
		return spreadsheet.CollapseWhitespace(name)
	}
	return spreadsheet.CollapseWhitespace(given + " " + name + " " + family)
}

func (r *answersReader) readRow() error {
	name, text, cell := r.readName(), r.table.Text(questionColumn), r.table.Text(answerColumn)
	if (text == "" || isAbsence(text)) && (cell == "" || isAbsence(cell)) || text == "" && isSummaryRow(name) {
		r.table.SkipRow("no question", name)
		return nil
	}
	question, err := r.parseQuestion(text)
	if err != nil {
		return r.table.Errorf("%v", err)
	}
	assessmentNumber, err := r.readAssessmentNumber()
	if err != nil {
		return err
	}
	if err := r.addAnswer(name, question, cell, assessmentNumber); err != nil {
		return err
	}
	return r.readYear(&r.Pupils[r.Rows[len(r.Rows)-1].PupilIndex])
}

// addAnswer records cell, from the current row, as the answer of the pupil called name to question.
func (r *answersReader) addAnswer(name string, question *paperQuestion, cell string, assessmentNumber int) error {
	if name == "" {
		return r.table.Errorf("there is no student")
	}
	submittedAnswer, err := r.normalizeAnswer(question, cell)
	if err != nil {
		return err
	}
	index, found := r.pupilIndexes[strings.ToLower(name)]
	if !found {
		index = len(r.Pupils)
		r.pupilIndexes[strings.ToLower(name)] = index
		r.Pupils = append(r.Pupils, diagnosis.PupilHistory{Name: name})
	}
	r.Rows = append(r.Rows, AnswerRow{PupilIndex: index, Question: question.text, Answer: cell})
	r.observations = append(r.observations, diagnosis.AnswerObservation{Question: &question.item, SubmittedAnswer: submittedAnswer, AssessmentNumber: assessmentNumber})
	return nil
}

func (r *answersReader) readAssessmentNumber() (int, error) {
	if !r.table.HasColumn(assessmentColumn) {
		return 0, nil
	}
	text := r.table.Text(assessmentColumn)
	if number, err := strconv.Atoi(text); err == nil && number >= 0 && number < 1000 {
		// Files count from 0 or from 1, and only the order matters.
		return number + 1, nil
	}
	nameIndex := slices.IndexFunc([]string{"pre", "post", "delayed"}, func(prefix string) bool {
		return strings.HasPrefix(strings.TrimPrefix(spreadsheet.NormalizeForMatch(text), "immediate"), prefix)
	})
	if nameIndex < 0 {
		return 0, r.table.Errorf("the sitting is %s; write a number, or pretest, posttest or delayed", spreadsheet.Quote(text))
	}
	return nameIndex + 2, nil
}

func (r *answersReader) readYear(pupil *diagnosis.PupilHistory) error {
	text := r.table.Text(yearColumn)
	if text == "" || pupil.Year > 0 {
		return nil
	}
	year, ok := spreadsheet.ParseYearLevel(text)
	if !ok {
		return r.table.Errorf("the year is %s; write a year level such as 5", spreadsheet.Quote(text))
	}
	pupil.Year = year
	return nil
}

// buildAnswers validates what was read, and appends each pupil's observations in order of assessment number.
func (r *answersReader) buildAnswers() (Answers, error) {
	if err := cmp.Or(r.table.Err(), r.validateNumbering()); err != nil {
		return Answers{}, err
	}
	if len(r.Rows) == 0 {
		return Answers{}, errNoAnswers
	}
	order := make([]int, len(r.Rows))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(r.observations[a].AssessmentNumber, r.observations[b].AssessmentNumber)
	})
	for _, i := range order {
		pupil := &r.Pupils[r.Rows[i].PupilIndex]
		r.Rows[i].ObservationIndex = len(pupil.Observations)
		pupil.Observations = append(pupil.Observations, r.observations[i])
	}
	r.Notes = r.table.ListNotes()
	return r.Answers, nil
}

var errNoAnswers = errors.New("there are no answers below the header")
