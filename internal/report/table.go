// Package report builds a teacher's reports on a class. Each has one or more Tables, from which the page, the CSV
// file and the workbook are rendered.
package report

import (
	"math"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/models"
)

// Table is the data of one Definition. Every row has a cell for each column, and its first cell is the row header.
type Table struct {
	Definition Definition
	Columns    []string
	Rows       [][]Cell
	// Note explains the columns to the teacher.
	Note string
	// GrowthCurve, if set, is charted above the table.
	GrowthCurve []GrowthPoint
	// Levels, if set, is shown on a page in place of Rows.
	Levels *ClassLevels
}

// GrowthPoint is the mean net gain in secure skills from the start of the period to Day.
type GrowthPoint struct {
	Day time.Time
	// LearntMean and AlreadyKnownMean divide the gain. Either may be negative.
	LearntMean, AlreadyKnownMean float64
}

// CellKind selects the field of a Cell that holds its value, and the value's format.
type CellKind int

// The kinds of cell, each with the field that it uses.
const (
	TextCell     CellKind = iota // Text
	MathsCell                    // Text, with fractions to typeset
	QuestionCell                 // Body, and Text for spreadsheets
	CountCell                    // Number, an integer
	ChangeCell                   // Number, a signed integer
	MeanCell                     // Number, to one decimal place
	PercentCell                  // Number, from 0 to 100
	DateCell                     // Date
	StatusCell                   // Status
)

// Cell is one typed value. Number is NaN if there is no data to compute it from.
type Cell struct {
	Kind   CellKind
	Text   string
	Number float64
	Date   time.Time
	Status bkt.Status
	Body   *item.ItemBody
	// PupilID or SkillID is set when the cell names one, for a page to link to.
	PupilID int64
	SkillID item.SkillID
}

// IsNumeric reports whether the cell's value is its Number.
func (c Cell) IsNumeric() bool { return c.Kind >= CountCell && c.Kind <= PercentCell }

func newTextCell(text string) Cell  { return Cell{Kind: TextCell, Text: text} }
func newMathsCell(text string) Cell { return Cell{Kind: MathsCell, Text: text} }
func newCountCell(n int) Cell       { return Cell{Kind: CountCell, Number: float64(n)} }
func newChangeCell(n int) Cell      { return Cell{Kind: ChangeCell, Number: float64(n)} }

func newPercentCell(count, total int) Cell {
	return Cell{Kind: PercentCell, Number: math.Round(100 * float64(count) / float64(total))}
}

func newQuestionCell(q models.Question) Cell {
	return Cell{Kind: QuestionCell, Text: q.Text, Body: &q.Task.Question.Body}
}

var answerCountColumns = []string{"Answers", "Right first time (%)", "Help or don’t know (%)"}

func buildAnswerCountCells(counts models.AnswerCounts) []Cell {
	return []Cell{newCountCell(counts.Total), newPercentCell(counts.Correct, counts.Total), newPercentCell(counts.HintRequested, counts.Total)}
}
