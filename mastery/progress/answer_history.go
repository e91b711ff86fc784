package progress

import (
	"context"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/models"
)

// answersPerPage bounds a list of answers, so that its cost does not grow with the pupil's history.
const answersPerPage = 40

const maxListedLessonCount = 5

// AnswerHistory is a pupil's progress with one page of their answers, newest first.
type AnswerHistory struct {
	PupilProgress
	Answers []DisclosedQuestion
}

// LoadAnswerHistory returns the latest answers of pupil, for audience. The caller must have authorised access to the
// pupil.
func (s *Service) LoadAnswerHistory(ctx context.Context, pupil models.Pupil, audience Audience) (history AnswerHistory, err error) {
	if history.PupilProgress, err = s.LoadPupilProgress(ctx, pupil); err != nil {
		return history, err
	}
	tx := s.store.Read(ctx)
	answers, err := tx.ListLatestAnswers(pupil.ID, answersPerPage)
	if err != nil {
		return history, err
	}
	history.Answers, err = DiscloseQuestions(tx, audience, answers)
	return history, err
}

// SkillHistory is an AnswerHistory of the scored answers on one skill. Each answer has an UpdateTrace.
type SkillHistory struct {
	AnswerHistory
	Mastery           SkillMastery
	HasEarlierAnswers bool
	// Lessons are the latest on the skill, newest first.
	Lessons []models.LessonActivity
}

// LoadSkillHistory returns the answers of pupil on skillID that precede the question beforeID, for audience. A beforeID of
// 0 starts at the newest. The caller must have authorised access to the pupil.
func (s *Service) LoadSkillHistory(
	ctx context.Context, pupil models.Pupil, audience Audience, skillID item.SkillID, beforeID int64,
) (history SkillHistory, err error) {
	if history.PupilProgress, err = s.LoadPupilProgress(ctx, pupil); err != nil {
		return history, err
	}
	skill := history.Domain.SkillGraph.Skill(skillID)
	if skill == nil {
		return history, apperror.ErrNotFound
	}
	tx := s.store.Read(ctx)
	answers, err := tx.ListSkillAnswers(pupil.ID, skillID, beforeID, answersPerPage+1)
	if err != nil {
		return history, err
	}
	lessons, err := tx.ListLessonActivity([]int64{pupil.ID}, skillID, time.Time{})
	if err != nil {
		return history, err
	}
	slices.Reverse(lessons)
	history.Lessons = lessons[:min(len(lessons), maxListedLessonCount)]
	// The answers on a skill that has just been restored have no trace until the pupil is replayed.
	answers = slices.DeleteFunc(answers, func(q models.Question) bool { return q.UpdateTrace == nil })
	history.Mastery, history.HasEarlierAnswers = history.GetSkillMastery(skill), len(answers) > answersPerPage
	history.Answers, err = DiscloseQuestions(tx, audience, answers[:min(len(answers), answersPerPage)])
	return history, err
}
