package progress

import (
	"testing"

	"foothold/mastery/bkt"
)

func TestFadeLabelAgreesWithDayCount(t *testing.T) {
	for dayCount, expected := range map[float64]string{1: "Fade, after 1 day", 2: "Fade, after 2 days"} {
		if actual := listCalculationSteps(t.Context(), bkt.UpdateTrace{Prior: 0.5, DecayedPrior: 0.4, ElapsedDays: dayCount})[0].label; actual != expected {
			t.Errorf("label = %q, expected %q", actual, expected)
		}
	}
}
