package testfixture

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/simulate"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
	"foothold/mastery/selection"
	"foothold/mastery/training"
	"foothold/mastery/tutor"
	"foothold/models"
)

// NewEngine returns an engine for the school's store and clock, with a fixed seed.
func (s *School) NewEngine() *mastery.Engine { return mastery.New(s.Store, s.Clock.Now, 1) }

// AnswerStrategy returns the text that a test's pupil submits for a question.
type AnswerStrategy func(item.Question) string

// AnswerCorrectly returns the key.
func AnswerCorrectly(q item.Question) string { return q.Key }

// AnswerIncorrectly returns a parsable incorrect answer, if possible one that matches no buggy rule.
func AnswerIncorrectly(q item.Question) string {
	incorrectAnswers := simulate.ListIncorrectAnswers(q)
	for _, candidate := range incorrectAnswers {
		if len(q.MatchBuggyAnswers(candidate)) == 0 {
			return candidate
		}
	}
	return incorrectAnswers[0]
}

// AnswerUpToYear returns a strategy that is correct only on the built-in skills of maxYear or earlier.
func AnswerUpToYear(maxYear int) AnswerStrategy {
	return func(q item.Question) string {
		if curriculum.Builtin().Skill(q.Skill).Year <= maxYear {
			return q.Key
		}
		return AnswerIncorrectly(q)
	}
}

// AnswerWithMisconception returns a strategy that gives the buggy answer of id if the question has one, and otherwise
// the key.
func AnswerWithMisconception(id item.MisconceptionID) AnswerStrategy {
	return func(q item.Question) string {
		for _, buggyAnswer := range q.BuggyAnswers {
			if buggyAnswer.Misconception == id {
				return buggyAnswer.Answer
			}
		}
		return q.Key
	}
}

// AnswerRandomly returns a strategy that gives the key, a buggy answer or another incorrect answer at random.
func AnswerRandomly(random *rand.Rand) AnswerStrategy {
	return func(q item.Question) string {
		switch sample := random.IntN(10); {
		case sample < 2 && len(q.BuggyAnswers) > 0:
			return q.BuggyAnswers[0].Answer
		case sample < 3:
			return AnswerIncorrectly(q)
		default:
			return q.Key
		}
	}
}

// CompleteTasks has pupil complete taskCount tasks through the engine, one minute apart. If skill is empty, the engine
// selects it. It skips any lesson, which is not one of the tasks. It returns the stored questions.
func (s *School) CompleteTasks(t testing.TB, pupil models.Pupil, skill item.SkillID, taskCount int, strategy AnswerStrategy) []models.Question {
	t.Helper()
	engine, ctx := s.NewEngine(), t.Context()
	var completed []models.Question
	for len(completed) < taskCount {
		screen, err := engine.StartSession(ctx, pupil.ID, skill)
		Must(t, err)
		if screen, err = engine.IssueNextQuestion(ctx, pupil.ID, screen.StudySession.ID); err != nil || screen.StudySession.IsOver() {
			Must(t, err)
			continue
		}
		screen = SkipLesson(t, engine, screen)
		question, err := s.Store.Read(ctx).GetQuestion(pupil.ID, screen.QuestionID)
		Must(t, err)
		input := tutor.TutorInput{Action: tutor.DontKnow}
		if q := question.Task.Question; question.Task.Type() == learner.TaskQuestion {
			input = tutor.TutorInput{Action: tutor.Answer, Fields: q.FormatFields(strategy(q))}
		}
		for ; !screen.Stage.IsDone(); input = (tutor.TutorInput{Action: tutor.DontKnow}) {
			screen, err = engine.Submit(ctx, mastery.Submission{PupilID: pupil.ID, QuestionID: screen.QuestionID, AttemptNumber: screen.AttemptNumber, Input: input})
			Must(t, err)
			if screen.ValidationMessage != "" {
				t.Fatalf("fields %v for question %q were rejected with validation message %q", input.Fields, question.Text, screen.ValidationMessage)
			}
		}
		question, err = s.Store.Read(ctx).GetQuestion(pupil.ID, screen.QuestionID)
		Must(t, err)
		completed = append(completed, question)
		s.Clock.Advance(time.Minute)
	}
	return completed
}

// AnswerUntilDiagnosed has pupil answer tasks on skill with misconception id until it is diagnosed.
func (s *School) AnswerUntilDiagnosed(t testing.TB, pupil models.Pupil, skill item.SkillID, id item.MisconceptionID) {
	t.Helper()
	const maxTaskCount = 20
	for range maxTaskCount {
		s.CompleteTasks(t, pupil, skill, 1, AnswerWithMisconception(id))
		pupilProgress, err := s.NewProgressService().LoadPupilProgress(t.Context(), pupil)
		Must(t, err)
		if slices.ContainsFunc(pupilProgress.ListMisconceptions(), func(m *item.Misconception) bool { return m.ID == id }) {
			return
		}
	}
	t.Fatalf("misconception %s was not diagnosed after %d tasks", id, maxTaskCount)
}

// AnswerAssessment has pupil answer up to taskCount more questions of the open round of assessmentID, and returns them.
func (s *School) AnswerAssessment(t testing.TB, pupil models.Pupil, assessmentID int64, taskCount int, strategy AnswerStrategy) (answered []models.Question) {
	t.Helper()
	engine, ctx := s.NewEngine(), t.Context()
	screen, err := engine.StartAssessment(ctx, pupil.ID, assessmentID)
	Must(t, err)
	for len(answered) < taskCount && !screen.StudySession.IsOver() {
		question, err := s.Store.Read(ctx).GetQuestion(pupil.ID, screen.QuestionID)
		Must(t, err)
		q := question.Task.Question
		input := tutor.TutorInput{Action: tutor.Answer, Fields: q.FormatFields(strategy(q))}
		_, err = engine.Submit(ctx, mastery.Submission{PupilID: pupil.ID, QuestionID: screen.QuestionID, AttemptNumber: screen.AttemptNumber, Input: input})
		Must(t, err)
		screen, err = engine.IssueNextQuestion(ctx, pupil.ID, screen.StudySession.ID)
		Must(t, err)
		answered = append(answered, question)
	}
	return answered
}

// NewProgressService returns a progress service over the school.
func (s *School) NewProgressService() *progress.Service {
	return progress.NewService(s.NewEngine())
}

// NewTrainingService returns a training service over the school.
func (s *School) NewTrainingService() *training.Service {
	return training.NewService(s.NewEngine())
}

// CompleteSession has pupil complete a study session with CompleteTasks, finishes it, and returns its ID.
func (s *School) CompleteSession(t testing.TB, pupil models.Pupil, skill item.SkillID, strategy AnswerStrategy) int64 {
	t.Helper()
	completed := s.CompleteTasks(t, pupil, skill, selection.SessionLength, strategy)
	screen, err := s.NewEngine().IssueNextQuestion(t.Context(), pupil.ID, completed[0].StudySessionID)
	Must(t, err)
	if !screen.StudySession.IsOver() {
		t.Fatalf("sitting_id=%d is not over after %d tasks", screen.StudySession.ID, len(completed))
	}
	return screen.StudySession.ID
}

// DelayAnswers returns strategy with ten seconds on the school's clock before each answer, so that it earns effort points.
func (s *School) DelayAnswers(strategy AnswerStrategy) AnswerStrategy {
	return func(q item.Question) string {
		s.Clock.Advance(10 * time.Second)
		return strategy(q)
	}
}
