package learner

import (
	"bytes"
	"encoding/hex"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/curriculum"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
)

// FuzzDecode checks that any stored bytes give a learner that can take answers and be stored again.
func FuzzDecode(f *testing.F) {
	domain := NewDomainModel(curriculum.Builtin(), bkt.NewDefaultModel(), diagnosis.Tables{})
	now, random := time.Date(2026, time.March, 2, 0, 0, 0, 0, time.UTC), rand.New(rand.NewPCG(1, 2))
	question := domain.SkillGraph.Skill("compare-decimals").GenerateQuestion(random, 2)
	evidence := []Evidence{
		{Task: Task{Question: question, Purpose: Practice}, Outcome: Incorrect, SubmittedAnswer: question.BuggyAnswers[0].Answer, At: now},
		{Task: Task{Question: question, Remediation: &RemediationTask{Misconception: question.BuggyAnswers[0].Misconception}}, Outcome: Remediated, At: now},
		{Task: Task{Question: question, Purpose: Confirm}, Outcome: Correct, SubmittedAnswer: question.Key, At: now},
	}
	f.Add("", []byte(nil), []byte(nil))
	seed := New()
	for _, e := range evidence {
		domain.Record(seed, e)
		packed := mustEncode(f, seed)
		f.Add(packed.SelectionState, packed.Beliefs, packed.Estimates)
	}
	f.Fuzz(func(t *testing.T, selectionState string, beliefs, estimates []byte) {
		state, _ := Packed{SelectionState: selectionState, Beliefs: beliefs, Estimates: estimates}.Decode()
		domain.Network.ListFindings(&state.Beliefs, now)
		for _, e := range evidence {
			if effect := domain.Record(state, e); effect.IsScored() && !(effect.UpdateTrace.UpdatedEstimate > 0 && effect.UpdateTrace.UpdatedEstimate < 1) {
				t.Fatalf("estimate = %v, expected a value strictly between 0 and 1", effect.UpdateTrace.UpdatedEstimate)
			}
		}
		expected := mustEncode(t, state)
		decoded, err := expected.Decode()
		if err != nil {
			t.Fatalf("decode an encoded learner: %v", err)
		}
		if actual := mustEncode(t, decoded); actual.SelectionState != expected.SelectionState ||
			!bytes.Equal(actual.Beliefs, expected.Beliefs) || !bytes.Equal(actual.Estimates, expected.Estimates) {
			t.Errorf("round trip = %v, expected %v", actual, expected)
		}
	})
}

func mustEncode(t testing.TB, state *LearnerState) Packed {
	t.Helper()
	packed, err := state.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return packed
}

func TestDecodeRejectsNumbersOutOfRange(t *testing.T) {
	for _, state := range []bkt.SkillState{{KnownProbability: math.NaN()}, {KnownProbability: 1.5}, {SkillResidual: math.Inf(1)}, {StreakGuessProbability: -1}} {
		stored := New()
		stored.Skills.Set("tenths", state)
		if decoded, err := mustEncode(t, stored).Decode(); err == nil || len(decoded.Skills) != 0 {
			t.Errorf("state %+v: error = %v, skill count = %d; expected an error and no skills", state, err, len(decoded.Skills))
		}
	}
}

// storedEstimatesHex was written by a released encoder: the IDs, two skill records and the pupil record. Do not change it.
const storedEstimatesHex = "6f776e2d313274656e746873" +
	"9a9999999999d93f00000000000000000000000000000000010000000000000000000000000000000600000000000002" +
	"0ad7a3703d0aef3f333333333333d33f7b14ae47e17a843f0c000000030000001000a4699051a5690c000000fe070201" +
	"000000000000e0bf0000000000001c40000000000000d03f000000000000c03f9051a569020000000c000000"

// version1EstimatesHex is the same estimates in layout version 1, with parts. Do not change it.
const version1EstimatesHex = "6f776e2d313274656e746873" +
	"9a9999999999d93f00000000000000000000000000000000010000000000000000000000000000000600000000000002" + "00000000000000000000000000" +
	"0ad7a3703d0aef3f333333333333d33f7b14ae47e17a843f0c000000030000001000a4699051a5690c000000fe070205" + "9151a569084f000000000000b0" +
	"000000000000e0bf0000000000001c40000000000000d03f000000000000c03f9051a569020000000c000001"

func TestEstimatesKeepTheirStoredFormat(t *testing.T) {
	expected := Estimates{
		Pupil: bkt.PupilState{Ability: -.5, AbilityInformation: 7, RecentResidual: .25, LongTermResidual: .125, LastSkill: "tenths", LastAnsweredAt: 1772442000},
		Skills: Skills{
			{"own-12", bkt.SkillState{KnownProbability: .4, OpportunityCount: 1, MisconceptionPersists: true}},
			{"tenths", bkt.SkillState{
				KnownProbability: .97, SkillResidual: .3, StreakGuessProbability: .01, OpportunityCount: 12, RecentOutcomes: 0x7fe,
				PracticeCountSinceSecure: 3, RecheckRemaining: 2, IsSecure: true, SecuredAt: 1772355600, LastAnsweredAt: 1772442000,
			}},
		},
	}
	assertUnpacks(t, storedEstimatesHex, expected)

	state := &expected.Skills[1].State
	state.ImpliedAt, state.LacksCoverage, state.FailedPartNumber = 1772442001, true, 8
	state.Parts[0] = bkt.PartState{Credit: 15, LatestOutcome: bkt.PartCorrect}
	state.Parts[7] = bkt.PartState{FailureCount: 3, LatestOutcome: bkt.PartFailed}
	if actual := hex.EncodeToString(expected.Pack()); actual != version1EstimatesHex {
		t.Fatalf("Pack = %s, expected %s", actual, version1EstimatesHex)
	}
	assertUnpacks(t, version1EstimatesHex, expected)
}

func assertUnpacks(t *testing.T, packedHex string, expected Estimates) {
	t.Helper()
	packed, err := hex.DecodeString(packedHex)
	if err != nil {
		t.Fatal(err)
	}
	actual, err := Unpack(packed)
	clear(packed) // The result must not refer to its input.
	if diff := cmp.Diff(expected, actual); err != nil || diff != "" {
		t.Errorf("Unpack: error = %v, diff (-expected +actual):\n%s", err, diff)
	}
}
