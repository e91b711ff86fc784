package fluency

import (
	"math/rand/v2"
	"strconv"
	"time"

	"foothold/internal/answer"
	"foothold/mastery/facts"
	"foothold/mastery/rewards"
	"foothold/models"
)

// drillRun is a drill with the rows that its next step depends on.
type drillRun struct {
	tx      *models.Tx
	now     time.Time
	pupil   facts.Pupil
	drill   models.FactDrill
	answers []models.FactAnswer
}

// beginRun returns a run with no drill yet, or ErrAssessmentInProgress.
func (s *Service) beginRun(tx *models.Tx, getPupil func(int64) (models.Pupil, error), pupilID int64) (*drillRun, error) {
	run := &drillRun{tx: tx, now: s.now()}
	pupil, err := getPupil(pupilID)
	if err != nil {
		return nil, err
	}
	isInAssessment, err := s.isInAssessment(tx, pupil)
	if err != nil {
		return nil, err
	}
	if isInAssessment {
		return nil, ErrAssessmentInProgress
	}
	run.pupil, err = loadPupil(tx, pupil)
	return run, err
}

// loadRun is beginRun for the existing drill drillID.
func (s *Service) loadRun(tx *models.Tx, getPupil func(int64) (models.Pupil, error), pupilID, drillID int64) (*drillRun, error) {
	run, err := s.beginRun(tx, getPupil, pupilID)
	if err != nil {
		return nil, err
	}
	if run.drill, err = tx.GetFactDrill(pupilID, drillID); err != nil {
		return nil, err
	}
	run.answers, err = tx.ListDrillAnswers(drillID)
	return run, err
}

// applySubmission marks and records an answer to the current fact. Text that is not a whole number is not an attempt.
func (r *drillRun) applySubmission(submission Submission, receivedAt time.Time) (isUnreadable bool, err error) {
	fact, isFact := facts.Parse(r.drill.Fact)
	if !isFact {
		return false, r.advance() // a corrupt fact is skipped
	}
	verdict := answer.Incorrect
	if !submission.IsDontKnow {
		verdict = answer.Mark(strconv.Itoa(fact.Key()), submission.Answer, answer.WholeFormat).Verdict
	}
	if len(submission.Answer) > maxAnswerBytes || verdict != answer.Correct && verdict != answer.Incorrect {
		return true, nil
	}
	timing := facts.Timing{ServerInterval: receivedAt.Sub(time.UnixMilli(r.drill.IssuedAtMillis)), BrowserElapsed: submission.BrowserElapsed}
	observation := facts.Observation{At: receivedAt, IsCorrect: verdict == answer.Correct, Recall: timing.ComputeRecall()}
	return false, r.recordAnswer(facts.Answer{Fact: fact, Observation: observation}, submission.Answer)
}

// isAt reports whether the drill is unfinished and at position.
func (r *drillRun) isAt(position int) bool { return !r.drill.Finished && r.drill.Position == position }

// isAnswered reports whether the fact at the current position has an answer.
func (r *drillRun) isAnswered() bool {
	return len(r.answers) > 0 && r.answers[len(r.answers)-1].Position == r.drill.Position
}

func (r *drillRun) recordAnswer(marked facts.Answer, submittedAnswer string) error {
	row := models.NewFactAnswer(r.drill.ID, r.drill.Position, marked, submittedAnswer)
	r.answers, r.pupil.Drill = append(r.answers, row), r.pupil.Drill.Add(marked.Fact, marked.Observation)
	if err := r.tx.AppendFactAnswers(r.drill.PupilID, r.pupil.Drill, row); err != nil || !marked.IsCorrect {
		return err
	}
	return r.advance()
}

// advance issues the next fact, or finishes the drill, and saves it.
func (r *drillRun) advance() error {
	if r.drill.Finished = r.drill.Position >= r.drill.Length; !r.drill.Finished {
		r.issueNextFact()
	}
	r.drill.EffortPoints = rewards.ComputeDrillPoints(r.answers)
	return r.tx.UpdateFactDrill(&r.drill)
}

func (r *drillRun) issueNextFact() {
	r.drill.Position++
	random := rand.New(rand.NewPCG(uint64(r.drill.StartedAt.Unix()), uint64(r.drill.PupilID)<<8|uint64(r.drill.Position)))
	fact := facts.SelectNextFact(r.pupil, facts.Drill{Operation: r.drill.Operation, Answers: models.ParseFactAnswers(r.answers)}, r.now, random)
	r.drill.Fact, r.drill.IssuedAtMillis = fact.String(), r.now.UnixMilli()
}
