package mastery_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
)

// Promise 8, over every skill, with default and with manual parameters.
func TestReplayEqualsLive(t *testing.T) {
	for seed := range uint64(3) {
		school, random := testfixture.New(t), rand.New(rand.NewPCG(seed, 8))
		if seed > 0 {
			params := bkt.Params{Prior: random.Float64() / 2, Learn: random.Float64() / 2, Slip: 0.1, Guess: 0.2, Forget: 0.02}
			testfixture.Must(t, school.NewTrainingService().SetSkillParams(t.Context(), school.Admin.Actor(), comparisonSkill, params))
		}
		school.CompleteTasks(t, school.Pupil, "", 30, testfixture.AnswerRandomly(random))
		school.CompleteTasks(t, school.Pupil, comparisonSkill, 20, testfixture.AnswerWithMisconception("longer-is-larger"))
		for _, skill := range curriculum.Builtin().Skills() {
			school.CompleteTasks(t, school.Pupil, skill.ID, 1+random.IntN(3), testfixture.AnswerRandomly(random))
			school.Clock.Advance(time.Duration(random.Int64N(int64(72 * time.Hour))))
		}
		testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
	}
}
