package paper

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/models"
)

// UpdateSkills sets the skill of each of a quiz's own sums. skillIDs is parallel to its Questions, and an empty one
// leaves its sum out of the evidence.
func (s *Service) UpdateSkills(ctx context.Context, teacher models.Actor, classID, quizID int64, skillIDs []item.SkillID) error {
	return s.changeUncountedQuiz(ctx, teacher, classID, quizID, func(tx *models.Tx, quiz Quiz) error {
		if !quiz.HasOwnSums || len(skillIDs) != len(quiz.Questions) {
			return apperror.Invalid("", "Choose a skill for each of your own sums.")
		}
		for i, id := range skillIDs {
			if id != "" && curriculum.Builtin().Skill(id) == nil {
				return apperror.Invalid("", "Choose one of the listed skills for question %d.", i+1)
			}
			quiz.Questions[i].Skill = cmp.Or(id, buggyrules.ExpressionSkill)
		}
		return tx.UpdatePaperQuestions(&quiz.PaperQuiz)
	})
}

// DeleteQuiz deletes a quiz with its drafts.
func (s *Service) DeleteQuiz(ctx context.Context, teacher models.Actor, classID, quizID int64) error {
	return s.changeUncountedQuiz(ctx, teacher, classID, quizID, func(tx *models.Tx, quiz Quiz) error {
		if err := tx.DeletePaperQuiz(quizID); err != nil {
			return err
		}
		return tx.RecordAudit(teacher, "Deleted paper quiz %s", quiz.Code)
	})
}

// changeUncountedQuiz runs change on a quiz that has no counted sheet. It supersedes the voided ones first, so that they
// cannot be restored as they were before the change.
func (s *Service) changeUncountedQuiz(ctx context.Context, teacher models.Actor, classID, quizID int64, change func(*models.Tx, Quiz) error) error {
	return s.engine.WriteAndReplayClass(ctx, func(tx *models.Tx) (pupilIDs []int64, err error) {
		quiz, err := s.lockQuiz(tx, teacher, classID, quizID)
		if err != nil {
			return nil, err
		}
		if quiz.HasCountedSheet() {
			return nil, apperror.Conflict("", "This quiz is recorded. Void it first.")
		}
		voided := slices.DeleteFunc(quiz.storedSheets, func(sheet models.PaperSheet) bool { return sheet.StudySessionID == nil })
		for i := range voided {
			if pupilIDs = append(pupilIDs, voided[i].PupilID); err == nil {
				err = supersedeSheet(tx, &voided[i])
			}
		}
		if err == nil {
			err = tx.SavePaperSheets(voided)
		}
		if err != nil {
			return nil, err
		}
		return pupilIDs, change(tx, quiz)
	})
}
