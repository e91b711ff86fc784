package progress

import (
	"context"

	"foothold/mastery"
	"foothold/mastery/attention"
	"foothold/mastery/retention"
	"foothold/models"
)

// loadOpenFollowUps returns the results of the open follow-ups of pupils, by pupil ID.
func (s *Service) loadOpenFollowUps(tx *models.Tx, pupils []PupilProgress) (map[int64][]retention.Result, error) {
	if len(pupils) == 0 {
		return nil, nil
	}
	pupilIDs := make([]int64, len(pupils))
	for i, p := range pupils {
		pupilIDs[i] = p.Pupil.ID
	}
	followUps, err := pupils[0].Domain.LoadOpenFollowUps(tx, s.engine.Now(), pupilIDs...)
	return s.groupOpenResults(followUps), err
}

func (s *Service) groupOpenResults(followUps []mastery.FollowUp) map[int64][]retention.Result {
	results, now := map[int64][]retention.Result{}, s.engine.Now()
	for _, f := range followUps {
		if f.IsOpen(now) {
			results[f.PupilID] = append(results[f.PupilID], f.Result)
		}
	}
	return results
}

// ListMisconceptionGroups groups pupils by the misconceptions that they need to be retaught, given their followUps. The caller
// must have authorised access to the pupils as a teacher.
func (s *Service) ListMisconceptionGroups(ctx context.Context, pupils []models.Pupil, followUps []mastery.FollowUp) ([]MisconceptionGroup, error) {
	progress, err := s.ListPupilProgress(ctx, pupils...)
	if err != nil {
		return nil, err
	}
	var diagnosed []DiagnosedMisconception
	results := s.groupOpenResults(followUps)
	for _, p := range progress {
		input := attention.Input{Domain: p.Domain.DomainModel, State: p.LearnerState, FollowUps: results[p.Pupil.ID], Now: p.Now}
		for _, reason := range input.ListMisconceptionReasons() {
			diagnosed = append(diagnosed, DiagnosedMisconception{Pupil: p.Pupil, Misconception: reason.Misconception, Verdict: reason.Verdict})
		}
	}
	err = s.quoteMatchedAnswers(ctx, TeacherAudience, diagnosed)
	return GroupByMisconception(diagnosed), err
}
