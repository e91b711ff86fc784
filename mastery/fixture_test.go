package mastery_test

import (
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/tutor"
	"foothold/models"
)

const comparisonSkill item.SkillID = "compare-decimals"

// sessionFixture is a school whose Pupil is in a study session.
type sessionFixture struct {
	*testfixture.School
	t      *testing.T
	engine *mastery.Engine
	screen mastery.PracticeScreen
}

func newSessionFixture(t *testing.T, skill item.SkillID) *sessionFixture {
	t.Helper()
	f := &sessionFixture{School: testfixture.New(t), t: t}
	f.engine = f.NewEngine()
	var err error
	f.screen, err = f.engine.StartSession(t.Context(), f.Pupil.ID, skill)
	testfixture.Must(t, err)
	f.screen = testfixture.SkipLesson(t, f.engine, f.screen)
	return f
}

func (f *sessionFixture) getQuestion() models.Question {
	f.t.Helper()
	question, err := f.Store.Read(f.t.Context()).GetQuestion(f.Pupil.ID, f.screen.QuestionID)
	testfixture.Must(f.t, err)
	return question
}

func (f *sessionFixture) buildSubmission(input tutor.TutorInput) mastery.Submission {
	return mastery.Submission{PupilID: f.Pupil.ID, QuestionID: f.screen.QuestionID, AttemptNumber: f.screen.AttemptNumber, Input: input}
}

func (f *sessionFixture) submit(input tutor.TutorInput) {
	f.t.Helper()
	var err error
	f.screen, err = f.engine.Submit(f.t.Context(), f.buildSubmission(input))
	testfixture.Must(f.t, err)
}

func (f *sessionFixture) buildAnswer(answer testfixture.AnswerStrategy) tutor.TutorInput {
	q := f.getQuestion().Task.Question
	return tutor.TutorInput{Action: tutor.Answer, Fields: q.FormatFields(answer(q))}
}

func (f *sessionFixture) loadSkillState(skill item.SkillID) bkt.SkillState {
	f.t.Helper()
	pupilProgress, err := f.NewProgressService().LoadPupilProgress(f.t.Context(), f.Pupil)
	testfixture.Must(f.t, err)
	return pupilProgress.LearnerState.Skills.Get(skill)
}
