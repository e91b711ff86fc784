// Package history generates and stores a simulated pupil's past practice, for the demo and for tests.
// The production selector, tutor and learner models run in memory, so the result replays exactly.
package history

import (
	"context"
	"math/rand/v2"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/simulate"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
	"foothold/mastery/selection"
	"foothold/models"
)

// attemptInterval is the simulated time between attempts, and lessonStepInterval that within a lesson.
const attemptInterval, lessonStepInterval = 25 * time.Second, 10 * time.Second

// recallTime is the part of attemptInterval that is spent on a bare number fact.
const recallTime = 3 * time.Second

// SimulatedSession describes one study session to simulate.
type SimulatedSession struct {
	StartedAt time.Time
	Assigned  []item.SkillID
	DueChecks []retention.Check
	// Assessment, if set, replaces practice with the round that is open at StartedAt.
	Assessment *models.Assessment
	// FormOrder is the pupil's order of the test forms of Assessment.
	FormOrder string
}

// Seed simulates sessions for pupil, who must have no answers yet, and stores them in one transaction.
// randomSeed and the pupil's ID determine the questions, and sampleInput answers them.
func Seed(ctx context.Context, engine *mastery.Engine, randomSeed uint64, pupil models.Pupil, sessions []SimulatedSession, sampleInput simulate.InputFunc) error {
	domain, err := engine.GetDomainModel(ctx)
	if err != nil {
		return err
	}
	b := builder{
		domain: domain, updater: domain.NewStateUpdater(pupil.ID, learner.New()), pupil: pupil, sampleInput: sampleInput,
		random: rand.New(rand.NewPCG(randomSeed, uint64(pupil.ID))),
	}
	for _, session := range sessions {
		if err := b.runSession(engine.Store().Read(ctx), session); err != nil {
			return err
		}
	}
	return engine.Store().Write(ctx, b.save)
}

// builder collects the rows of a history. Until save, a row's ID is its index in its slice.
type builder struct {
	domain      *mastery.VersionedDomainModel
	updater     *mastery.StateUpdater
	pupil       models.Pupil
	sampleInput simulate.InputFunc
	random      *rand.Rand

	input              selection.SelectionInput
	studySessions      []models.StudySession
	assessmentSessions []models.AssessmentSession
	questions          []models.Question
	attempts           []models.Attempt
}

func (b *builder) runSession(tx *models.Tx, session SimulatedSession) error {
	now := session.StartedAt.UTC().Truncate(time.Second)
	studySession := models.StudySession{
		ID: int64(len(b.studySessions)), PupilID: b.pupil.ID, Kind: models.StudySessionPractice,
		PlannedTaskCount: selection.SessionLength, Finished: true, StartedAt: now,
	}
	if assessment := session.Assessment; assessment != nil {
		round, _ := assessment.FindOpenRound(now)
		studySession.Kind, studySession.PlannedTaskCount = models.StudySessionAssessment, mastery.GetAssessmentLength(*assessment)
		b.assessmentSessions = append(b.assessmentSessions, models.AssessmentSession{
			StudySessionID: studySession.ID, AssessmentID: assessment.ID, PupilID: b.pupil.ID, Round: round, TestFormOrder: session.FormOrder,
		})
	}
	b.input.StartSession(now)
	for firstIndex := len(b.questions); ; {
		completed := b.questions[firstIndex:]
		selected, err := b.selectNextTask(tx, session, completed, now)
		if selected == nil {
			studySession.LessonCount = b.input.LessonCount
			b.studySessions = append(b.studySessions, studySession)
			return err
		}
		question := mastery.NewQuestion(studySession, len(completed)+1, *selected, now)
		question.ID = int64(len(b.questions))
		interval := attemptInterval
		if question.Purpose == learner.Lesson {
			interval = lessonStepInterval
		}
		for attempt := range simulate.AttemptTask(question.Task, b.sampleInput, now, interval) {
			now = attempt.At
			b.attempts = append(b.attempts, b.updater.ApplyAttempt(&question, attempt.Action, attempt.Reply, now, recallTime))
		}
		b.questions = append(b.questions, question)
		b.input.AddTask(mastery.ToPastTasks(question.ToRecent())[0])
	}
}

// selectNextTask returns the task that follows completed, the questions of session so far, or nil after the last.
func (b *builder) selectNextTask(tx *models.Tx, session SimulatedSession, completed []models.Question, now time.Time) (*selection.SelectedTask, error) {
	if session.Assessment != nil {
		return b.domain.SelectAssessmentTask(tx, *session.Assessment, b.assessmentSessions[len(b.assessmentSessions)-1], b.pupil.Year, len(completed), completed)
	}
	b.input.Year, b.input.Assigned, b.input.DueChecks, b.input.Now = b.pupil.Year, session.Assigned, session.DueChecks, now
	if selected, hasNext := selection.SelectNextTask(b.domain.DomainModel, b.updater.State, b.input, b.random); hasNext {
		return &selected, nil
	}
	return nil, nil
}

// save inserts the rows, parents first, and replaces each index with the ID that the database assigned.
func (b *builder) save(tx *models.Tx) error {
	for i := range b.studySessions {
		b.studySessions[i].ID = 0
	}
	if err := tx.CreateStudySessions(b.studySessions); err != nil {
		return err
	}
	for _, assessmentSession := range b.assessmentSessions {
		assessmentSession.StudySessionID = b.studySessions[assessmentSession.StudySessionID].ID
		if err := tx.CreateAssessmentSession(&assessmentSession); err != nil {
			return err
		}
	}
	for i, question := range b.questions {
		b.questions[i].ID, b.questions[i].StudySessionID = 0, b.studySessions[question.StudySessionID].ID
	}
	if err := tx.CreateQuestions(b.questions); err != nil {
		return err
	}
	for i, attempt := range b.attempts {
		b.attempts[i].QuestionID = b.questions[attempt.QuestionID].ID
	}
	if err := tx.AppendAttempts(b.attempts); err != nil {
		return err
	}
	events := b.updater.Events
	for i, match := range events.MisconceptionMatches {
		events.MisconceptionMatches[i].QuestionID = b.questions[match.QuestionID].ID
	}
	for i, transition := range events.StatusTransitions {
		events.StatusTransitions[i].QuestionID = b.questions[transition.QuestionID].ID
	}
	for i, entry := range events.WorkingLevels {
		events.WorkingLevels[i].QuestionID = b.questions[entry.QuestionID].ID
	}
	for i, update := range events.Updates {
		question := b.questions[update.QuestionID]
		events.Updates[i].QuestionID, events.Updates[i].StudySessionID = question.ID, question.StudySessionID
	}
	return b.updater.Save(tx)
}
