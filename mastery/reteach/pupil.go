package reteach

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/models"
)

// ListPupilFollowUps lists every follow-up of pupil, newest first. The caller must have authorised access as their teacher.
func (s *Service) ListPupilFollowUps(ctx context.Context, pupil models.Pupil) (members []Member, err error) {
	groups, err := s.loadGroups(ctx, []models.Pupil{pupil}, func(mastery.FollowUp) bool { return true })
	for _, group := range groups {
		members = append(members, group.Members...)
	}
	return members, err
}

// Evidence is one follow-up with the answers behind it.
type Evidence struct {
	Member
	SkillGraph *curriculum.SkillGraph
	// Questions are by ID.
	Questions map[int64]progress.DisclosedQuestion
}

// LoadEvidence returns the follow-up of pupil on the reteach reteachID. The caller must have authorised access as their teacher.
func (s *Service) LoadEvidence(ctx context.Context, pupil models.Pupil, reteachID int64) (Evidence, error) {
	groups, err := s.loadGroups(ctx, []models.Pupil{pupil}, func(f mastery.FollowUp) bool { return f.ID == reteachID })
	domain, errDomain := s.engine.GetDomainModel(ctx)
	if errDomain != nil || err != nil || len(groups) == 0 {
		return Evidence{}, cmp.Or(errDomain, err, apperror.ErrNotFound)
	}
	evidence := Evidence{Member: groups[0].Members[0], SkillGraph: domain.SkillGraph, Questions: map[int64]progress.DisclosedQuestion{}}
	var questionIDs []int64
	for _, period := range evidence.Result.Periods {
		for _, answer := range period.Answers {
			questionIDs = append(questionIDs, answer.QuestionID)
		}
	}
	tx := s.store.Read(ctx)
	questions, err := tx.GetQuestionsByID(questionIDs)
	if err != nil {
		return Evidence{}, err
	}
	disclosed, err := progress.DiscloseQuestions(tx, progress.TeacherAudience, slices.Collect(maps.Values(questions)))
	for _, question := range disclosed {
		evidence.Questions[question.ID] = question
	}
	return evidence, err
}
