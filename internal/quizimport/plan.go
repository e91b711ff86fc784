// Package quizimport matches a file of written answers to the pupils and questions of a paper quiz, and writes the file
// that a teacher fills in.
package quizimport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/internal/answerlog"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/paper"
	"foothold/models"
)

// LeaveOut is the choice of pupil for a row that is not to be imported.
const LeaveOut int64 = -1

// Choices maps the index of a Row to the ID of the pupil that the teacher has chosen for it, or to LeaveOut.
type Choices map[int]int64

// Plan is what importing a file would do.
type Plan struct {
	Rows []Row
	// Notes name each sheet, column and row that was not read.
	Notes []string
	// Pupils are those whom a row may be for.
	Pupils []models.Pupil
}

// Row is one pupil's answers in the file.
type Row struct {
	Name string
	// Problem says why the row has no pupil. It is empty if it has one, or IsLeftOut.
	Problem string
	// NeedsChoice is set if the name alone does not decide the pupil, whether or not the teacher has chosen.
	NeedsChoice, IsLeftOut bool
	// Sheet is the pupil's sheet with the row's answers. It is nil if the row has no pupil.
	Sheet *paper.Sheet
	// ReplacedCount counts the entered cells that the row changes.
	ReplacedCount int
}

// IsComplete reports whether each row has a pupil or is left out.
func (p Plan) IsComplete() bool {
	return !slices.ContainsFunc(p.Rows, func(row Row) bool { return row.Problem != "" })
}

// ListEdits returns the edits that apply the plan.
func (p Plan) ListEdits() (edits []paper.SheetEdit) {
	for _, row := range p.Rows {
		if row.Sheet != nil {
			edits = append(edits, paper.SheetEdit{PupilID: row.Sheet.PupilID, Cells: row.Sheet.Answers, IsAbsent: row.Sheet.IsAbsent})
		}
	}
	return edits
}

// PlanUpload reads source as answers to quiz. Its error completes a sentence for the teacher.
func PlanUpload(source []byte, quiz paper.Quiz, choices Choices) (Plan, error) {
	file, err := answerlog.ReadSheets(source)
	if err != nil {
		return Plan{}, err
	}
	questionIndexes, err := matchColumns(file.Columns, quiz)
	if err != nil {
		return Plan{}, err
	}
	if missing := listMissingNumbers(questionIndexes, quiz.CountQuestions()); len(missing) > 0 {
		file.Notes = append(file.Notes, "Questions with no column, whose cells stay as they are: "+strings.Join(missing, ", ")+".")
	}
	return buildPlan(file, questionIndexes, quiz.Sheets, choices)
}

// PlanNewQuiz reads source, a file that names its own sums, as the questions of a new quiz and the answers of pupils.
func PlanNewQuiz(source []byte, pupils []models.Pupil, choices Choices) (Plan, []item.Question, error) {
	file, err := answerlog.ReadSumSheets(source)
	if err != nil {
		return Plan{}, nil, err
	}
	questions, questionIndexes := make([]item.Question, len(file.Columns)), make([]int, len(file.Columns))
	for i, column := range file.Columns {
		if questions[i], err = paper.ParseSum(cmp.Or(column.Sum, column.Heading)); err != nil {
			return Plan{}, nil, fmt.Errorf("the question %s is not a sum: %w", spreadsheet.Quote(column.Heading), err)
		}
		questionIndexes[i] = i
	}
	sheets := make([]paper.Sheet, len(pupils))
	for i, pupil := range pupils {
		sheets[i] = paper.Sheet{PaperSheet: models.PaperSheet{PupilID: pupil.ID}, Pupil: pupil, AskedQuestions: questions}
	}
	plan, err := buildPlan(file, questionIndexes, sheets, choices)
	return plan, questions, err
}

// buildPlan assigns the rows of file to sheets. questionIndexes is parallel to file.Columns.
func buildPlan(file answerlog.Sheets, questionIndexes []int, sheets []paper.Sheet, choices Choices) (Plan, error) {
	plan, sheetsByPupil := Plan{Notes: file.Notes}, make(map[int64]paper.Sheet, len(sheets))
	for _, sheet := range sheets {
		plan.Pupils, sheetsByPupil[sheet.PupilID] = append(plan.Pupils, sheet.Pupil), sheet
	}
	names := newNameIndex(plan.Pupils)
	isLabelled := slices.ContainsFunc(file.Rows, func(row answerlog.SheetRow) bool { return names.isLabelledName(row.Name) })
	pupilIDs, rowCounts := make([]int64, len(file.Rows)), map[int64]int{}
	for i, fileRow := range file.Rows {
		row := Row{Name: fileRow.Name, IsLeftOut: choices[i] == LeaveOut}
		switch candidates := names.listCandidates(fileRow.Name, isLabelled); {
		case row.IsLeftOut || sheetsByPupil[choices[i]].PupilID != 0:
			pupilIDs[i], row.NeedsChoice = choices[i], true
		case len(candidates) == 1:
			pupilIDs[i] = candidates[0].ID
		default:
			row.Problem, row.NeedsChoice = describeMismatch(fileRow, candidates), true
		}
		rowCounts[pupilIDs[i]]++
		plan.Rows = append(plan.Rows, row)
	}
	for i := range plan.Rows {
		row := &plan.Rows[i]
		switch sheet, hasPupil := sheetsByPupil[pupilIDs[i]]; {
		case !hasPupil:
		case rowCounts[sheet.PupilID] > 1:
			row.Problem, row.NeedsChoice = "More than one row is for "+sheet.Pupil.Name()+".", true
		default:
			if err := row.fillSheet(sheet, file, file.Rows[i], questionIndexes); err != nil {
				return Plan{}, err
			}
		}
	}
	return plan, nil
}

func describeMismatch(row answerlog.SheetRow, candidates []models.Pupil) string {
	if row.Name == "" {
		return fmt.Sprintf("Row %d has no name.", row.Number)
	}
	if len(candidates) == 0 {
		return "Nobody on this quiz’s list is called “" + row.Name + "”."
	}
	names := make([]string, len(candidates))
	for i, pupil := range candidates {
		names[i] = pupil.Name()
	}
	return "“" + row.Name + "” could be " + strings.Join(names, " or ") + "."
}

// fillSheet sets r.Sheet to a copy of sheet with the cells of fileRow. A row that says only "absent" marks the pupil
// absent, and keeps their cells.
func (r *Row) fillSheet(sheet paper.Sheet, file answerlog.Sheets, fileRow answerlog.SheetRow, questionIndexes []int) error {
	cells := make([]string, len(sheet.AskedQuestions))
	copy(cells, sheet.Answers)
	hasAnswer := false
	for column, index := range questionIndexes {
		if index >= len(cells) {
			continue
		}
		cell, err := file.NormalizeCell(sheet.AskedQuestions[index], fileRow.Cells[column])
		if err == nil && utf8.RuneCountInString(cell) > paper.MaxCellLength {
			err = fmt.Errorf("the answer is over %d characters", paper.MaxCellLength)
		}
		if err != nil {
			position := fmt.Sprintf("%s, question %d", spreadsheet.Quote(fileRow.Name), index+1)
			if fileRow.Number > 0 {
				position = fmt.Sprintf("row %d (%s)", fileRow.Number, position)
			}
			return fmt.Errorf("%s: %w", position, err)
		}
		if cells[index] != "" && cells[index] != cell {
			r.ReplacedCount++
		}
		cells[index], hasAnswer = cell, hasAnswer || cell != "" && !paper.IsNotAsked(cell)
	}
	if sheet.IsAbsent = !hasAnswer; hasAnswer {
		sheet.Answers = cells
	} else {
		r.ReplacedCount = 0
	}
	r.Sheet = &sheet
	return nil
}
