package fluency

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/mastery/facts"
	"foothold/models"
)

const (
	// resumeWindow is how long after its latest fact an unfinished drill is resumed rather than replaced.
	resumeWindow = time.Hour
	// maxAnswerBytes bounds a stored answer. No key has more than three digits.
	maxAnswerBytes = 32
)

// ErrAssessmentInProgress means that the pupil must finish an assessment before using the drill.
var ErrAssessmentInProgress = errors.New("fact drill is unavailable: the pupil has an unfinished assessment")

// Submission is one input on the fact at Position of a drill. Any other position than the current one is ignored.
type Submission struct {
	PupilID, DrillID int64
	Position         int
	Answer           string
	IsDontKnow       bool
	// BrowserElapsed is the browser's measurement of the time taken, or 0.
	BrowserElapsed time.Duration
}

// StartDrill returns the ID of a drill on operation, which may be empty for a mixed one. It resumes the pupil's recent
// unfinished drill unless that has another operation, and otherwise ends it.
func (s *Service) StartDrill(ctx context.Context, pupilID int64, operation facts.Operation) (drillID int64, err error) {
	err = s.store.Write(ctx, func(tx *models.Tx) error {
		run, err := s.beginRun(tx, tx.LockPupil, pupilID)
		if err != nil {
			return err
		}
		if operation != "" && !slices.Contains(run.pupil.ListOfferedOperations(), operation) {
			return apperror.Invalid("operation", "Those facts aren’t ready for you yet. Try these first.")
		}
		latest, err := tx.GetLatestFactDrill(pupilID)
		if err == nil && !latest.Finished {
			if run.now.Sub(time.UnixMilli(latest.IssuedAtMillis)) < resumeWindow && (operation == "" || operation == latest.Operation) {
				drillID = latest.ID
				return nil
			}
			latest.Finished = true
			err = tx.UpdateFactDrill(&latest)
		}
		if err != nil && !errors.Is(err, apperror.ErrNotFound) {
			return err
		}
		run.drill = models.FactDrill{PupilID: pupilID, Operation: operation, Length: run.pupil.PlanLength(), StartedAt: run.now.UTC().Truncate(time.Second)}
		run.issueNextFact()
		err = tx.CreateFactDrill(&run.drill)
		drillID = run.drill.ID
		return err
	})
	return drillID, err
}

// LoadScreen returns the current screen of one of a pupil's drills.
func (s *Service) LoadScreen(ctx context.Context, pupilID, drillID int64) (Screen, error) {
	tx := s.store.Read(ctx)
	run, err := s.loadRun(tx, tx.GetPupilByID, pupilID, drillID)
	if err != nil {
		return Screen{}, err
	}
	return run.buildScreen(), nil
}

// SubmitAnswer records submission and, if it is correct, issues the next fact. A repeated or outdated submission changes
// nothing, and returns the current screen.
func (s *Service) SubmitAnswer(ctx context.Context, submission Submission) (screen Screen, err error) {
	receivedAt := s.now() // waiting for the write is not recall time
	if submission.Answer = strings.TrimSpace(submission.Answer); submission.IsDontKnow {
		submission.Answer = ""
	}
	err = s.store.Write(ctx, func(tx *models.Tx) error {
		run, err := s.loadRun(tx, tx.LockPupil, submission.PupilID, submission.DrillID)
		if err != nil {
			return err
		}
		isUnreadable := false
		if run.isAt(submission.Position) && !run.isAnswered() {
			isUnreadable, err = run.applySubmission(submission, receivedAt)
		}
		screen = run.buildScreen()
		screen.IsAnswerUnreadable = isUnreadable
		screen.IsSuperseded = slices.ContainsFunc(run.answers, func(stored models.FactAnswer) bool {
			return stored.Position == submission.Position && stored.SubmittedAnswer != submission.Answer
		})
		return err
	})
	return screen, err
}

// AdvanceDrill leaves the feedback on the missed fact at position. At any other position or stage it changes nothing.
func (s *Service) AdvanceDrill(ctx context.Context, pupilID, drillID int64, position int) (screen Screen, err error) {
	err = s.store.Write(ctx, func(tx *models.Tx) error {
		run, err := s.loadRun(tx, tx.LockPupil, pupilID, drillID)
		if err != nil {
			return err
		}
		if run.isAt(position) && run.isAnswered() {
			err = run.advance()
		}
		screen = run.buildScreen()
		return err
	})
	return screen, err
}
