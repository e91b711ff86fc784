package progress

import (
	"strings"
	"testing"

	"foothold/mastery/bkt"
	"foothold/mastery/progress"
)

func TestSecureGroupClaimsEveryPartOnlyWithCoverage(t *testing.T) {
	for _, lacksCoverage := range []bool{false, true} {
		actual := describeSecureGroup(t.Context(), []progress.SkillMastery{{}, {State: bkt.SkillState{LacksCoverage: lacksCoverage}}})
		if strings.HasPrefix(actual, "Every part answered") == lacksCoverage {
			t.Errorf("LacksCoverage = %v: description = %q", lacksCoverage, actual)
		}
	}
}
