package history_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"foothold/internal/demo/history"
	"foothold/internal/simulate"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

func TestSeededHistoryReplaysExactly(t *testing.T) {
	school, answer := testfixture.New(t), testfixture.AnswerRandomly(rand.New(rand.NewPCG(1, 2)))
	var sessions []history.SimulatedSession
	for day := -12; day < 0; day++ {
		sessions = append(sessions, history.SimulatedSession{StartedAt: school.Clock.Now().AddDate(0, 0, day)})
	}
	testfixture.Must(t, history.Seed(t.Context(), school.NewEngine(), 1, school.Pupil, sessions,
		func(task learner.Task, state tutor.State, _ time.Time) tutor.TutorInput {
			if task.Type() == learner.TaskLesson {
				return simulate.BuildInput(task, state, simulate.AnswerCorrectly)
			}
			if task.Type() != learner.TaskQuestion || state.Stage != tutor.Asking {
				return tutor.TutorInput{Action: tutor.DontKnow}
			}
			return tutor.TutorInput{Action: tutor.Answer, Fields: task.Question.FormatFields(answer(task.Question))}
		}))
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
}
