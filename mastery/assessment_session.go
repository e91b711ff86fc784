package mastery

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/testforms"
	"foothold/mastery/selection"
	"foothold/models"
)

// PendingAssessment is an assessment whose open round a pupil has not finished.
type PendingAssessment struct {
	models.Assessment
	IsStarted bool
}

// ListPendingAssessments lists the assessments of classID that pupilID has to take now.
func (e *Engine) ListPendingAssessments(ctx context.Context, pupilID, classID int64) ([]PendingAssessment, error) {
	tx, now := e.store.Read(ctx), e.Now()
	assessments, err := tx.ListRunningAssessments(classID, now)
	if err != nil || len(assessments) == 0 {
		return nil, err
	}
	assessmentSessions, err := tx.ListPupilAssessmentSessions(pupilID)
	var pending []PendingAssessment
	for _, assessment := range assessments {
		round, isOpen := assessment.FindOpenRound(now)
		if assessmentSession, isStarted := findAssessmentSession(assessmentSessions, assessment.ID, pupilID, round); isOpen && !assessmentSession.Finished {
			pending = append(pending, PendingAssessment{assessment, isStarted})
		}
	}
	return pending, err
}

// findAssessmentSession returns the session of pupilID in round. It skips a voided one, so that the round can be
// retaken.
func findAssessmentSession(assessmentSessions []models.AssessmentSession, assessmentID, pupilID int64, round int) (models.AssessmentSession, bool) {
	for _, s := range assessmentSessions {
		if s.AssessmentID == assessmentID && s.PupilID == pupilID && s.Round == round && !s.Voided {
			return s, true
		}
	}
	return models.AssessmentSession{}, false
}

// ErrAssessmentClosed means that no round of the assessment is open.
var ErrAssessmentClosed = errors.New("assessment has no open round")

// StartAssessment starts or resumes the open round of assessmentID, which must belong to the pupil's class.
func (e *Engine) StartAssessment(ctx context.Context, pupilID, assessmentID int64) (screen PracticeScreen, err error) {
	err = e.runWithPupilLock(ctx, pupilID, func(tx *models.Tx, domain *VersionedDomainModel, pupil models.Pupil) error {
		assessment, err := tx.LockAssessment(pupil.ClassID, assessmentID)
		if err != nil {
			return err
		}
		round, isOpen := assessment.FindOpenRound(e.Now())
		if !isOpen {
			return ErrAssessmentClosed
		}
		assessmentSessions, err := tx.ListAssessmentSessions(assessment.ID)
		if err != nil {
			return err
		}
		if assessmentSession, isStarted := findAssessmentSession(assessmentSessions, assessment.ID, pupilID, round); isStarted {
			snapshot, err := tx.GetLatestQuestionSnapshot(pupilID, assessmentSession.StudySessionID)
			screen = domain.buildScreen(snapshot.StudySession, snapshot.Question)
			return err
		}
		// An assessment may be a pupil's first session, and Submit needs their learner state row.
		if _, err := domain.loadOrCreateLearnerState(tx, pupilID); err != nil {
			return err
		}
		studySession := models.StudySession{
			PupilID: pupilID, Kind: models.StudySessionAssessment, PlannedTaskCount: GetAssessmentLength(assessment), StartedAt: e.Now(),
		}
		if err := tx.CreateStudySession(&studySession); err != nil {
			return err
		}
		assessmentSession := models.AssessmentSession{StudySessionID: studySession.ID, AssessmentID: assessment.ID, PupilID: pupilID, Round: round}
		if !assessment.IsAdaptive() {
			assessmentSession.TestFormOrder = assignFormOrder(assessmentSessions, pupilID, e.newRandom(studySession, 0))
		}
		if err := tx.CreateAssessmentSession(&assessmentSession); err != nil {
			return err
		}
		next, err := e.selectOpenRoundTask(tx, domain, studySession, pupil.Year, 0)
		if err != nil {
			return err
		}
		question, err := e.issueOrFinish(tx, &studySession, 0, next)
		screen = domain.buildScreen(studySession, question)
		return err
	})
	return screen, err
}

// assignFormOrder returns the form order that pupilID already has, or else a random one of the least used. Assigning it
// on arrival keeps the orders balanced whoever is absent or joins late.
func assignFormOrder(assessmentSessions []models.AssessmentSession, pupilID int64, r *rand.Rand) string {
	orderByPupil, useCounts := map[int64]string{}, map[string]int{}
	for _, s := range assessmentSessions {
		if orderByPupil[s.PupilID] == "" {
			orderByPupil[s.PupilID] = s.TestFormOrder
			useCounts[s.TestFormOrder]++
		}
	}
	if order := orderByPupil[pupilID]; order != "" {
		return order
	}
	orders := testforms.ListSetOrders()
	r.Shuffle(len(orders), func(i, j int) { orders[i], orders[j] = orders[j], orders[i] })
	return slices.MinFunc(orders, func(a, b string) int { return useCounts[a] - useCounts[b] })
}

// selectOpenRoundTask returns the next task of an assessment session, or nil after the last. It also returns nil once
// the round has closed, since a pretest continued after the teaching would be invalid.
func (e *Engine) selectOpenRoundTask(
	tx *models.Tx, domain *VersionedDomainModel, studySession models.StudySession, pupilYear, completedCount int,
) (*selection.SelectedTask, error) {
	assessmentSession, assessment, err := tx.GetAssessmentSession(studySession.ID)
	if err != nil && !errors.Is(err, apperror.ErrNotFound) {
		return nil, err
	}
	if round, isOpen := assessment.FindOpenRound(e.Now()); !isOpen || round != assessmentSession.Round || completedCount >= studySession.PlannedTaskCount {
		return nil, nil
	}
	var askedQuestions []models.Question
	if assessment.IsAdaptive() {
		if askedQuestions, err = tx.ListStudySessionQuestions(studySession.ID); err != nil {
			return nil, err
		}
	}
	return domain.SelectAssessmentTask(tx, assessment, assessmentSession, pupilYear, completedCount, askedQuestions)
}
