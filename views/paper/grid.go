package paper

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/mastery/paper"
	"foothold/views/ui"
)

// pupilsPerPage keeps a page of the longest quiz under the 10,000 fields that net/url parses.
const pupilsPerPage = 60

// Grid is one page of a quiz's grid of answers.
type Grid struct {
	Quiz paper.Quiz
	// PageIndex selects the nearest page if it is out of range.
	PageIndex int
	// Edits have just been posted. They were saved, except for Conflicts, unless IsRejected.
	Edits      []paper.SheetEdit
	Conflicts  []paper.Conflict
	IsRejected bool
}

func (g Grid) countPages() int { return max(1, (len(g.Quiz.Sheets)+pupilsPerPage-1)/pupilsPerPage) }

func (g Grid) clampPageIndex() int { return min(max(g.PageIndex, 0), g.countPages()-1) }

// BuildPath returns the address of the page.
func (g Grid) BuildPath() string {
	if g.countPages() == 1 {
		return ui.PaperQuizPath(g.Quiz.PaperQuiz, "/answers")
	}
	return ui.PaperQuizPath(g.Quiz.PaperQuiz, "/answers?page="+strconv.Itoa(g.clampPageIndex()+1))
}

// gridRow is a sheet as its row shows it.
type gridRow struct {
	paper.Sheet
	// base is what a save of the row is compared with.
	base paper.Entry
	// conflicts are the indexes of the cells that show a value which was not saved.
	conflicts []int
}

// listPageRows returns the rows of the page.
func (g Grid) listPageRows() (rows []gridRow) {
	start := g.clampPageIndex() * pupilsPerPage
	for _, sheet := range g.Quiz.Sheets[start:min(start+pupilsPerPage, len(g.Quiz.Sheets))] {
		rows = append(rows, g.buildRow(sheet))
	}
	return rows
}

// listEditedRows returns the rows of Edits.
func (g Grid) listEditedRows() (rows []gridRow) {
	for _, sheet := range g.Quiz.Sheets {
		if g.findEdit(sheet.PupilID) != nil {
			rows = append(rows, g.buildRow(sheet))
		}
	}
	return rows
}

func (g Grid) findEdit(pupilID int64) *paper.SheetEdit {
	if index := slices.IndexFunc(g.Edits, func(edit paper.SheetEdit) bool { return edit.PupilID == pupilID }); index >= 0 {
		return &g.Edits[index]
	}
	return nil
}

// buildRow returns sheet with whatever the teacher typed that was not saved.
func (g Grid) buildRow(sheet paper.Sheet) gridRow {
	row := gridRow{Sheet: sheet, base: paper.Entry{Cells: sheet.Answers, IsAbsent: sheet.IsAbsent}}
	if edit := g.findEdit(sheet.PupilID); edit != nil && g.IsRejected {
		row.Answers, row.IsAbsent, row.base = edit.Cells, edit.IsAbsent, *cmp.Or(edit.Base, &row.base)
	}
	for _, conflict := range g.Conflicts {
		if conflict.Pupil.ID == sheet.PupilID {
			cells := make([]string, len(sheet.AskedQuestions))
			copy(cells, row.Answers)
			cells[conflict.Index] = conflict.EditedText
			row.Answers, row.conflicts = cells, append(row.conflicts, conflict.Index)
		}
	}
	return row
}

// FormatCellField returns the name of the field for the answer of pupilID to the question with this index.
func FormatCellField(pupilID int64, index int) string {
	return fmt.Sprintf("answer-%d-%d", pupilID, index+1)
}

// FormatBaseField returns the name of the hidden field that ParseBase reads.
func FormatBaseField(pupilID int64) string { return "base-" + ui.FormatID(pupilID) }

// baseSeparator is in no stored cell, since their white space is collapsed to spaces.
const baseSeparator = "\t"

func formatBase(base paper.Entry) string {
	return strings.Join(append([]string{strconv.FormatBool(base.IsAbsent)}, base.Cells...), baseSeparator)
}

// ParseBase is the inverse of formatBase. It returns nil for an empty text.
func ParseBase(text string) *paper.Entry {
	if text == "" {
		return nil
	}
	parts := strings.Split(text, baseSeparator)
	return &paper.Entry{IsAbsent: parts[0] == strconv.FormatBool(true), Cells: parts[1:]}
}

func formatConflict(conflict paper.Conflict) string {
	return fmt.Sprintf("%s, question %d: another tab or teacher saved “%s”. Your “%s” is still in its cell, and saving again replaces theirs.",
		conflict.Pupil.Name(), conflict.Index+1, conflict.StoredText, conflict.EditedText)
}
