package models_test

import (
	"slices"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models"
)

func TestForEachPredictionGroupsByPupilAndLimitsToAnswerCount(t *testing.T) {
	school := testfixture.New(t)
	testfixture.SeedHistory(t, school.NewEngine(), []models.Pupil{school.Pupil, school.Sibling, school.OtherPupil}, 20)
	testfixture.SeedHistory(t, school.NewEngine(), []models.Pupil{school.Classmate}, 1100)
	expected := []models.PupilAnswerCount{
		{PupilID: school.Pupil.ID, AnswerCount: 5}, {PupilID: school.Classmate.ID, AnswerCount: 1000},
		{PupilID: school.Sibling.ID, AnswerCount: 7}, {PupilID: school.OtherPupil.ID, AnswerCount: 9},
	}
	var actual []models.PupilAnswerCount
	err := school.Store.Read(t.Context()).ForEachPrediction([]models.PupilAnswerCount{expected[2], expected[1], expected[3], expected[0]}, func(prediction models.Prediction) {
		if len(actual) == 0 || actual[len(actual)-1].PupilID != prediction.PupilID {
			actual = append(actual, models.PupilAnswerCount{PupilID: prediction.PupilID})
		}
		actual[len(actual)-1].AnswerCount++
	})
	if err != nil || !slices.Equal(actual, expected) {
		t.Errorf("answer counts = %v, %v, expected %v", actual, err, expected)
	}
}
