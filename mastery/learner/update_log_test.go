package learner_test

import (
	"encoding/hex"
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

var sampleUpdates = []learner.Update{
	{QuestionID: 7, PackedObservation: []byte{1, 2}},
	{QuestionID: 300, PackedObservation: []byte{}, Status: bkt.Stuck, Trace: bkt.UpdateTrace{
		Prior: .5, ElapsedDays: 3, Retention: .5, DecayedPrior: .25, LessonLearn: .2, Guess: .3, Slip: .08, PredictedCorrect: .548, Correct: true,
		Posterior: .6715328, Learn: .12, Forget: .01, UpdatedEstimate: .7042335, TypicalItemProbability: 1, Rule: bkt.StuckByMisconception,
		Features: bkt.Features{YearGap: -1.2, MisconceptionRisk: .09, IsAfterLesson: true},
	}},
}

// storedUpdateLog is sampleUpdates in the stored format. Never change it.
const storedUpdateLog = "0e00040102d80416000620f40902404b4c404b4cc0c62d00350c409e53c07766804f12a086011f756b80969880841e"

func TestUpdateLogKeepsItsStoredFormat(t *testing.T) {
	packed := sampleUpdates[1].AppendPacked(sampleUpdates[0].AppendPacked(nil))
	if actual := hex.EncodeToString(packed); actual != storedUpdateLog {
		t.Errorf("packed log = %s, expected %s", actual, storedUpdateLog)
	}
	actual, err := learner.UnpackUpdateLog(nil, packed)
	if diff := cmp.Diff(sampleUpdates, actual); err != nil || diff != "" {
		t.Errorf("error %v; updates (-expected +actual):\n%s", err, diff)
	}
	if actual, err := learner.UnpackUpdateLog(nil, packed[:len(packed)-1]); !errors.Is(err, learner.ErrUnreadableUpdateLog) || len(actual) != 1 {
		t.Errorf("truncated log: update count = %d, error %v; expected 1 and ErrUnreadableUpdateLog", len(actual), err)
	}
}

func TestEveryFieldOfAnObservationIsPacked(t *testing.T) {
	for _, skill := range []item.SkillID{curriculum.Builtin().Skills()[100].ID, "own-3"} {
		expected := learner.Observation{
			AnswerIndex: 900, Skill: skill, Outcome: learner.HintRequested, At: time.Unix(1_800_000_000, 0).UTC(), ItemTemplate: "story",
			Level: 3, PupilYear: 6, RulesVersion: 2, GuessProbability: 1.0 / 3, IsPaper: true, IsStepBack: true, IsAtRisk: true,
			Features: bkt.Features{YearGap: 2.5, MisconceptionRisk: .5, HasNoFeedback: true},
			Answer: bkt.Observation{
				HintRequested: true, MisconceptionUnresolved: true, MisconceptionPersists: true, IsAssessment: true, UsesLegacyEntryRule: true, UnscoredStreak: 1,
				Part: bkt.PartObservation{Required: 0b10000101, HasPart: true, Index: 2, AnswerCount: 3, IsGuessable: true},
			},
		}
		var actual learner.Observation
		packed := expected.Pack()
		err := actual.Unpack(packed)
		if diff := cmp.Diff(expected, actual); err != nil || diff != "" {
			t.Errorf("error %v; observation (-expected +actual):\n%s", err, diff)
		}
		for size := range packed {
			if err := actual.Unpack(packed[:size]); !errors.Is(err, learner.ErrUnreadableObservation) {
				t.Errorf("Unpack of %d of %d bytes = %v, expected ErrUnreadableObservation", size, len(packed), err)
			}
		}
	}
}
