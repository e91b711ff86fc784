// Package mistakes loads, for staff, the likely working of one incorrect answer and the school's frequent incorrect
// answers that nothing explains. It never writes.
package mistakes

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/likelyworking"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/models"
)

// Service analyses the incorrect answers of one school.
type Service struct {
	engine   *mastery.Engine
	progress *progress.Service
}

// NewService returns a Service for the school of engine.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, progress: progress.NewService(engine)}
}

// LikelyWorking is the analysis of a pupil's first attempt at Question.
type LikelyWorking struct {
	progress.PupilProgress
	Question progress.DisclosedQuestion
	Analysis likelyworking.Analysis
}

// IsDiagnosed reports whether adults are told that the pupil likely has the misconception id.
func (w LikelyWorking) IsDiagnosed(id item.MisconceptionID) bool {
	return slices.ContainsFunc(w.ListMisconceptions(), func(m *item.Misconception) bool { return m.ID == id })
}

// LoadLikelyWorking analyses the first attempt of pupil at questionID. It returns ErrNotFound unless that was an incorrect
// answer. The caller must have authorised the actor as a teacher of the pupil.
func (s *Service) LoadLikelyWorking(ctx context.Context, pupil models.Pupil, questionID int64) (working LikelyWorking, err error) {
	tx := s.engine.Store().Read(ctx)
	question, err := tx.GetQuestion(pupil.ID, questionID)
	if err != nil {
		return working, err
	}
	policy, err := progress.LoadDisclosurePolicy(tx, progress.TeacherAudience, pupil.ID)
	if working.Question = policy.DiscloseQuestion(question); err != nil || !working.Question.HasLikelyWorking {
		return working, cmp.Or(err, apperror.ErrNotFound)
	}
	attempts, err := tx.ListQuestionAttempts(question.ID)
	if err != nil || len(attempts) == 0 {
		return working, cmp.Or(err, apperror.ErrNotFound)
	}
	if working.PupilProgress, err = s.progress.LoadPupilProgress(ctx, pupil); err != nil {
		return working, err
	}
	graph := working.Domain.SkillGraph
	working.Analysis = likelyworking.Analyze(graph, likelyworking.Attempt{
		Question: graph.ApplyPatternRules(question.Task.Question), SubmittedAnswer: question.SubmittedAnswer, Entries: attempts[0].Entries,
		GetBelief: func(id item.MisconceptionID) float64 {
			return working.Domain.Network.ComputeProbability(&working.LearnerState.Beliefs, id, working.Now)
		},
	})
	if working.Question.Redaction != progress.NothingRedacted {
		working.Analysis = working.Analysis.WithoutKey()
	}
	return working, nil
}
