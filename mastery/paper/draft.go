package paper

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"foothold/internal/apperror"
	"foothold/internal/spreadsheet"
	"foothold/models"
)

// Entry is what a teacher enters for one pupil.
type Entry struct {
	Cells    []string
	IsAbsent bool
}

// SheetEdit is a change to one pupil's draft.
type SheetEdit struct {
	PupilID  int64
	Cells    []string
	IsAbsent bool
	// Base is the entry that the teacher's page started from. Only what differs from it is saved, so that two pages
	// can edit one sheet. If it is nil, the edit replaces the draft.
	Base *Entry
}

// Conflict is a cell that another page changed after SheetEdit.Base. It keeps StoredText.
type Conflict struct {
	Pupil                  models.Pupil
	Index                  int
	StoredText, EditedText string
}

// SaveAnswers applies edits to the drafts of quizID, which count for nothing until RecordSheets. It skips a pupil who has left
// the class. It returns the quiz as saved, and the cells that were not.
func (s *Service) SaveAnswers(ctx context.Context, teacher models.Actor, classID, quizID int64, edits []SheetEdit) (quiz Quiz, conflicts []Conflict, err error) {
	err = s.store.Write(ctx, func(tx *models.Tx) (err error) {
		if quiz, err = s.lockQuiz(tx, teacher, classID, quizID); err == nil {
			conflicts, err = quiz.saveEdits(tx, edits)
		}
		return err
	})
	return quiz, conflicts, err
}

func (q Quiz) saveEdits(tx *models.Tx, edits []SheetEdit) (conflicts []Conflict, err error) {
	editsByPupil := make(map[int64]SheetEdit, len(edits))
	for _, edit := range edits {
		editsByPupil[edit.PupilID] = edit
	}
	var changed []models.PaperSheet
	for i := range q.Sheets {
		sheet := &q.Sheets[i]
		edit, isEdited := editsByPupil[sheet.PupilID]
		if !isEdited {
			continue
		}
		previous := sheet.PaperSheet
		conflicts = append(conflicts, sheet.applyEdit(edit)...)
		if index := slices.IndexFunc(sheet.Answers, func(text string) bool { return utf8.RuneCountInString(text) > MaxCellLength }); index >= 0 {
			return nil, apperror.Invalid("", "Nothing was saved: %s’s answer to question %d is over %d characters.", sheet.Pupil.Name(), index+1, MaxCellLength)
		}
		if sheet.IsAbsent != previous.IsAbsent || !slices.Equal(sheet.Answers, previous.Answers) {
			changed = append(changed, sheet.PaperSheet)
		}
	}
	return conflicts, tx.SavePaperSheets(changed)
}

// applyEdit is a three-way merge of edit into s, cell by cell. Answers ends at its last cell that is not empty.
func (s *Sheet) applyEdit(edit SheetEdit) (conflicts []Conflict) {
	base := cmp.Or(edit.Base, &Entry{Cells: s.Answers, IsAbsent: s.IsAbsent})
	if edit.IsAbsent != base.IsAbsent {
		s.IsAbsent = edit.IsAbsent
	}
	merged := make([]string, len(s.AskedQuestions))
	for i := range merged {
		stored, original, edited := s.GetCell(i), getCell(base.Cells, i), spreadsheet.CollapseWhitespace(getCell(edit.Cells, i))
		switch merged[i] = stored; {
		case edited == original || edited == stored:
		case stored == original:
			merged[i] = edited
		default:
			conflicts = append(conflicts, Conflict{Pupil: s.Pupil, Index: i, StoredText: stored, EditedText: edited})
		}
	}
	for len(merged) > 0 && merged[len(merged)-1] == "" {
		merged = merged[:len(merged)-1]
	}
	s.Answers = merged
	return conflicts
}
