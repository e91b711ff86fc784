package learner

import (
	"errors"
	"maps"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

func TestPackRoundTrips(t *testing.T) {
	seconds := rapid.Int64Range(0, math.MaxUint32)
	state := rapid.Custom(func(t *rapid.T) bkt.SkillState {
		s := rapid.Make[bkt.SkillState]().Draw(t, "state")
		s.OpportunityCount, s.PracticeCountSinceSecure = s.OpportunityCount&math.MaxInt32, s.PracticeCountSinceSecure&math.MaxInt32
		s.RecentOutcomes, s.RecheckRemaining = s.RecentOutcomes&math.MaxUint16, s.RecheckRemaining&3
		s.SecuredAt, s.LastAnsweredAt = seconds.Draw(t, "secure at"), seconds.Draw(t, "last at")
		s.ImpliedAt, s.FailedPartNumber = seconds.Draw(t, "implied at"), s.FailedPartNumber%(bkt.MaxPartCount+1)
		for index, part := range s.Parts {
			s.Parts[index] = bkt.PartState{Credit: part.Credit & 15, FailureCount: part.FailureCount & 3, LatestOutcome: part.LatestOutcome % 3}
			if actual := &s.Parts[index]; actual.LatestOutcome == bkt.PartFailed {
				actual.Credit, actual.FailureStreak = 0, part.FailureStreak%(bkt.MaxPartFailureStreak+1)
			}
		}
		return s
	})
	for seed := range 200 {
		e, expected := Estimates{Pupil: rapid.Make[bkt.PupilState]().Example(seed)}, map[item.SkillID]bkt.SkillState{}
		e.Pupil.LastAnsweredAt, e.Pupil.LastSkill = seconds.Example(seed), ""
		for i, id := range rapid.SliceOf(rapid.StringMatching(`[a-cé-]{1,3}`)).Example(seed) {
			expected[item.SkillID(id)], e.Pupil.LastSkill = state.Example(seed+i), id
			e.Skills.Set(item.SkillID(id), expected[item.SkillID(id)])
		}
		actual, err := Unpack(e.Pack())
		if diff := cmp.Diff(expected, maps.Collect(actual.Skills.All())); err != nil || diff != "" || actual.Pupil != e.Pupil {
			t.Fatalf("seed %d: pupil = %+v, error = %v, diff (-expected +actual):\n%s", seed, actual.Pupil, err, diff)
		}
		for _, id := range []item.SkillID{"", "a", "ab", "c-", "z"} {
			if actual.Skills.Get(id) != expected[id] {
				t.Fatalf("seed %d: state = %+v on %q, expected %+v", seed, actual.Skills.Get(id), id, expected[id])
			}
		}
	}
}

func TestUnpackRejectsTruncatedInput(t *testing.T) {
	var e Estimates
	e.Skills.Set("tenths", bkt.SkillState{KnownProbability: .4, OpportunityCount: 1, LastAnsweredAt: 1 << 30})
	e.Skills.Set("own-12", bkt.SkillState{KnownProbability: .6, OpportunityCount: 2, LastAnsweredAt: 1 << 30})
	packed := e.Pack()
	for size := range packed {
		if _, err := Unpack(packed[:size]); !errors.Is(err, ErrUnreadable) {
			t.Errorf("Unpack of %d bytes: error = %v, expected ErrUnreadable", size, err)
		}
	}
}
