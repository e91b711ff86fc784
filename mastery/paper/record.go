package paper

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/english"
	"foothold/mastery"
	"foothold/models"
)

// RecordInput is a teacher's unvalidated request to record sheets.
type RecordInput struct {
	// Day is when the quiz was taken, as time.DateOnly. A correction keeps the day that its sheet has.
	Day      string
	PupilIDs []int64
	// Now is in the school's time zone.
	Now time.Time
}

// RecordSheets makes the drafts of input.PupilIDs evidence, and replays those pupils. It replaces what was recorded of a sheet
// that has changed or is voided, and skips any other that is recorded. It returns the number of sheets that it changed.
func (s *Service) RecordSheets(ctx context.Context, teacher models.Actor, classID, quizID int64, input RecordInput) (sheetCount int, err error) {
	takenAt, err := parseTakenAt(input.Day, input.Now)
	if err != nil {
		return 0, err
	}
	if len(input.PupilIDs) == 0 {
		return 0, apperror.Invalid("pupils", "Tick at least one name.")
	}
	err = s.engine.WriteAndReplayClass(ctx, func(tx *models.Tx) (pupilIDs []int64, err error) {
		quiz, err := s.lockQuiz(tx, teacher, classID, quizID)
		if err != nil {
			return nil, err
		}
		// Pupils' rows are locked in order of ID.
		slices.SortFunc(quiz.Sheets, func(a, b Sheet) int { return cmp.Compare(a.PupilID, b.PupilID) })
		for _, sheet := range quiz.Sheets {
			if !slices.Contains(input.PupilIDs, sheet.PupilID) || !quiz.CanRecord(sheet) {
				continue
			}
			if err := quiz.recordSheet(tx, teacher, sheet, takenAt); err != nil {
				return nil, err
			}
			pupilIDs = append(pupilIDs, sheet.PupilID)
		}
		if sheetCount = len(pupilIDs); sheetCount == 0 {
			return nil, nil
		}
		return pupilIDs, tx.RecordAudit(teacher, "Recorded paper quiz %s for %s", quiz.Code, english.FormatCount(sheetCount, "pupil"))
	})
	return sheetCount, err
}

// parseTakenAt returns now if day is today, so that the quiz follows today's practice so far, and otherwise noon on day.
func parseTakenAt(day string, now time.Time) (time.Time, error) {
	noon, err := time.ParseInLocation(time.DateTime, day+" 12:00:00", now.Location())
	switch today := now.Format(time.DateOnly); {
	case err != nil || day < now.AddDate(-1, 0, 0).Format(time.DateOnly):
		return time.Time{}, apperror.Invalid("day", "Choose the day it was sat, within the last year.")
	case day > today:
		return time.Time{}, apperror.Invalid("day", "Choose today or an earlier day.")
	case day == today:
		return now.UTC().Truncate(time.Second), nil
	}
	return noon.UTC(), nil
}

// CanRecord reports whether recording sheet would change anything.
func (q Quiz) CanRecord(sheet Sheet) bool {
	return sheet.IsChanged() || !sheet.IsCounted() && len(q.listPaperAnswers(sheet)) > 0
}

// listPaperAnswers returns the scored answers of sheet, except to a question whose skill is not served.
func (q Quiz) listPaperAnswers(sheet Sheet) (answers []mastery.PaperAnswer) {
	for i, cell := range sheet.MarkCells() {
		if cell.Mark.IsScored() && q.Domain.SkillGraph.Skill(cell.Question.Skill) != nil {
			answers = append(answers, mastery.PaperAnswer{Position: i + 1, Question: *cell.Question, SubmittedAnswer: cell.SubmittedAnswer})
		}
	}
	return answers
}

// recordSheet supersedes the study session of sheet, if it has one, and writes another unless no answer is left.
func (q Quiz) recordSheet(tx *models.Tx, teacher models.Actor, sheet Sheet, takenAt time.Time) error {
	if sheet.IsCounted() {
		takenAt = sheet.TakenAt.UTC()
		if err := tx.RecordPupilAudit(teacher, sheet.PupilID, "Corrected a pupil’s answers to paper quiz %s", q.Code); err != nil {
			return err
		}
	}
	if err := supersedeSheet(tx, &sheet.PaperSheet); err != nil {
		return err
	}
	if answers := q.listPaperAnswers(sheet); len(answers) > 0 {
		studySessionID, err := q.Domain.CreatePaperSession(tx, sheet.PupilID, answers, takenAt, "It was in paper quiz "+q.Code+".")
		if err != nil {
			return err
		}
		sheet.StudySessionID, sheet.RecordedAnswers = &studySessionID, sheet.Answers
	}
	return tx.SavePaperSheets([]models.PaperSheet{sheet.PaperSheet})
}

// supersedeSheet permanently voids the study session of sheet, if it has one, and detaches it. The caller saves sheet.
func supersedeSheet(tx *models.Tx, sheet *models.PaperSheet) error {
	if sheet.StudySessionID == nil {
		return nil
	}
	if err := tx.MarkStale([]int64{sheet.PupilID}); err != nil {
		return err
	}
	studySessionID := *sheet.StudySessionID
	sheet.StudySessionID, sheet.RecordedAnswers = nil, nil
	return tx.SupersedeStudySession(studySessionID)
}

// VoidSheet makes the recorded answers of pupilID count for nothing, and replays the pupil.
func (s *Service) VoidSheet(ctx context.Context, teacher models.Actor, classID, quizID, pupilID int64) error {
	return s.engine.WriteAndReplayClass(ctx, func(tx *models.Tx) ([]int64, error) {
		quiz, err := s.lockQuiz(tx, teacher, classID, quizID)
		if err != nil {
			return nil, err
		}
		index := slices.IndexFunc(quiz.Sheets, func(sheet Sheet) bool { return sheet.PupilID == pupilID })
		if index < 0 {
			return nil, apperror.Conflict("", "That pupil is no longer in this class. Their teacher can void the sitting from their Answers page.")
		}
		pupilIDs, err := voidSheets(tx, quiz.Sheets[index].PaperSheet)
		if err != nil || len(pupilIDs) == 0 {
			return nil, err
		}
		return pupilIDs, tx.RecordPupilAudit(teacher, pupilID, "Voided a pupil’s answers to paper quiz %s", quiz.Code)
	})
}

// VoidQuiz is VoidSheet for every sheet, including those of pupils who have left the class.
func (s *Service) VoidQuiz(ctx context.Context, teacher models.Actor, classID, quizID int64) error {
	return s.engine.WriteAndReplayClass(ctx, func(tx *models.Tx) ([]int64, error) {
		quiz, err := s.lockQuiz(tx, teacher, classID, quizID)
		if err != nil {
			return nil, err
		}
		pupilIDs, err := voidSheets(tx, quiz.storedSheets...)
		if err != nil || len(pupilIDs) == 0 {
			return nil, err
		}
		return pupilIDs, tx.RecordAudit(teacher, "Voided paper quiz %s for %s", quiz.Code, english.FormatCount(len(pupilIDs), "pupil"))
	})
}

// voidSheets voids those of sheets that are counted, and returns their pupils, whom it marks stale.
func voidSheets(tx *models.Tx, sheets ...models.PaperSheet) (pupilIDs []int64, err error) {
	for _, sheet := range sheets {
		if !sheet.IsCounted() {
			continue
		}
		pupilIDs = append(pupilIDs, sheet.PupilID)
		if err := errors.Join(tx.MarkStale([]int64{sheet.PupilID}), tx.SetStudySessionVoided(*sheet.StudySessionID, true)); err != nil {
			return nil, err
		}
	}
	return pupilIDs, nil
}
