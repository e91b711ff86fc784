package cli

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/answerlog"
	"foothold/internal/curriculum"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
)

func TestExportedLogRoundTripsEveryTrainingField(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	var expected []bkt.Answer
	for _, skill := range curriculum.Builtin().Skills() {
		for _, stored := range school.CompleteTasks(t, school.Pupil, skill.ID, 2, testfixture.AnswerCorrectly) {
			q := stored.Task.Question
			expected = append(expected, bkt.Answer{
				Skill: string(q.Skill), Item: q.DifficultyKey(), Level: q.Level, GuessProbability: float64(float32(q.GuessProbability())),
				At: *stored.AnsweredAt, Correct: true, Features: stored.UpdateTrace.Features,
			})
		}
	}
	log, err := answerlog.ReadLog(strings.NewReader(exportLog(t, options)), answerlog.LogOptions{})
	testfixture.Must(t, err)
	actual := make([]bkt.Answer, log.Len())
	for index := range actual {
		actual[index] = log.GetAnswer(index)
		actual[index].Pupil = "" // a pseudonym
	}
	if diff := cmp.Diff(expected, actual); diff != "" || len(log.Notes) > 0 {
		t.Errorf("notes %q; training rows (-expected +actual):\n%s", log.Notes, diff)
	}
}
