package testfixture

import (
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/simulate"
	"foothold/mastery"
	"foothold/mastery/tutor"
	"foothold/models"
)

// SkipLesson skips the lesson of screen, and returns the screen of the question that follows. It returns any other screen unchanged.
func SkipLesson(t testing.TB, engine *mastery.Engine, screen mastery.PracticeScreen) mastery.PracticeScreen {
	t.Helper()
	if screen.Lesson == nil {
		return screen
	}
	screen, err := engine.SubmitAndAdvance(t.Context(), mastery.Submission{
		PupilID: screen.StudySession.PupilID, QuestionID: screen.QuestionID, AttemptNumber: screen.AttemptNumber, Input: tutor.TutorInput{Action: tutor.Skip},
	})
	Must(t, err)
	return screen
}

// AdvanceLesson submits up to inputCount correct inputs to the lesson of screen, and returns the last screen.
func AdvanceLesson(t testing.TB, engine *mastery.Engine, screen mastery.PracticeScreen, inputCount int) mastery.PracticeScreen {
	t.Helper()
	for ; inputCount > 0 && !screen.Stage.IsDone(); inputCount-- {
		lesson, err := engine.Store().Read(t.Context()).GetQuestion(screen.StudySession.PupilID, screen.QuestionID)
		Must(t, err)
		screen, err = engine.Submit(t.Context(), mastery.Submission{
			PupilID: lesson.PupilID, QuestionID: lesson.ID, AttemptNumber: screen.AttemptNumber,
			Input: simulate.BuildInput(lesson.Task, lesson.Tutor, simulate.AnswerCorrectly),
		})
		Must(t, err)
	}
	return screen
}

// CompleteLesson has pupil start the lesson on skill and work through it. It returns the lesson's last screen.
func (s *School) CompleteLesson(t testing.TB, pupil models.Pupil, skill item.SkillID) mastery.PracticeScreen {
	t.Helper()
	const maxInputCount = 200
	engine := s.NewEngine()
	screen, err := engine.StartLesson(t.Context(), pupil.ID, skill)
	Must(t, err)
	return AdvanceLesson(t, engine, screen, maxInputCount)
}
