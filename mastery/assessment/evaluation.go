package assessment

import (
	"context"
	"errors"

	"foothold/internal/curriculum/testforms"
	"foothold/mastery/diagnosis"
	"foothold/models"
)

// maxEvaluatedPupils bounds the work of Evaluate. The paper had 255 pupils.
const maxEvaluatedPupils = 300

// Evaluate runs the AdaptErrEx evaluation on the latest decimal study of each pupil whom teacher teaches. It
// returns diagnosis.ErrTooFewPupils until enough have completed a pretest.
func (s *Service) Evaluate(ctx context.Context, teacher models.Actor) (diagnosis.Evaluation, error) {
	tx := s.store.Read(ctx)
	domain, errDomain := s.engine.LoadDomainModel(tx)
	pupils, errPupils := tx.ListPupils(teacher, models.IsTeacher)
	assessmentSessions, errSessions := tx.ListLatestFullAssessmentSessions(teacher, maxEvaluatedPupils)
	observations, errObservations := loadObservations(tx, assessmentSessions)
	if err := errors.Join(errDomain, errPupils, errSessions, errObservations); err != nil {
		return diagnosis.Evaluation{}, err
	}
	complete := map[int64][]diagnosis.AnswerObservation{}
	for _, assessmentSession := range assessmentSessions {
		if answers := observations[assessmentSession.StudySessionID]; !assessmentSession.Voided && len(answers) == testforms.QuestionCount {
			for _, observation := range answers {
				observation.AssessmentNumber = assessmentSession.Round + 1
				complete[assessmentSession.PupilID] = append(complete[assessmentSession.PupilID], observation)
			}
		}
	}
	var evaluated []diagnosis.PupilHistory
	for _, pupil := range pupils {
		if answers := complete[pupil.ID]; len(answers) > 0 && answers[0].AssessmentNumber == 1 {
			evaluated = append(evaluated, diagnosis.PupilHistory{Year: pupil.Year, Observations: answers})
		}
	}
	return domain.Network.Evaluate(evaluated)
}
