package training_test

import (
	"errors"
	"testing"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
	"foothold/mastery/progress"
	"foothold/mastery/training"
	"foothold/models"
)

func TestSetSkillParamsReplaysEveryPupilAndKeepsEveryAnswer(t *testing.T) {
	school := testfixture.New(t)
	engine, ctx := school.NewEngine(), t.Context()
	loadState := func(pupil models.Pupil) bkt.SkillState {
		pupilProgress, err := progress.NewService(engine).LoadPupilProgress(ctx, pupil)
		testfixture.Must(t, err)
		return pupilProgress.LearnerState.Skills.Get("tenths")
	}
	school.CompleteTasks(t, school.Pupil, "tenths", 1, testfixture.AnswerCorrectly)
	school.CompleteTasks(t, school.Classmate, "tenths", 1, testfixture.AnswerCorrectly)
	before := loadState(school.Classmate)

	testfixture.Must(t, training.NewService(engine).SetSkillParams(ctx, school.Admin.Actor(), "tenths", bkt.Params{Prior: 0.01, Learn: 0.01, Slip: 0.1, Guess: 0.4}))
	school.CompleteTasks(t, school.Pupil, "tenths", 1, testfixture.AnswerCorrectly) // arrives before the replay
	testfixture.Must(t, engine.ReplayStaleLearners(ctx))

	if after := loadState(school.Classmate); after.KnownProbability >= before.KnownProbability || after.OpportunityCount != 1 {
		t.Errorf("state changed from %+v to %+v, expected a lower estimate and 1 opportunity", before, after)
	}
	if scoredCount := loadState(school.Pupil).OpportunityCount; scoredCount != 2 {
		t.Errorf("opportunity count = %d, expected 2", scoredCount)
	}
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
	testfixture.AssertReplayEqualsLive(t, school, school.Classmate)
}

func TestSetSkillParamsRejectsInvalidParams(t *testing.T) {
	school := testfixture.New(t)
	err := school.NewTrainingService().SetSkillParams(t.Context(), school.Admin.Actor(), "tenths", bkt.Params{Prior: 0.2, Slip: 0.6, Guess: 0.6})
	domain, _ := school.NewEngine().GetDomainModel(t.Context())
	if !errors.Is(err, apperror.ErrInvalid) || domain.Parameters.ID != 0 {
		t.Errorf("error = %v, parameter set = %d; expected ErrInvalid and 0", err, domain.Parameters.ID)
	}
}
