package simulate

import (
	"math/rand/v2"
	"testing"
)

func TestNeverWrongPupilIsRarelyBelowTheirYear(t *testing.T) {
	domain := newStudy(1).Domain
	for _, year := range neverWrongYears {
		for seed := range uint64(6) {
			isDaily := seed%2 == 0
			belowYear := countTasksBelowYear(domain, year, isDaily, rand.New(rand.NewPCG(11+seed, 0)))
			if belowYear.total < 100 || 100*belowYear.count > maxBelowYearPercent*belowYear.total {
				t.Errorf("year=%d isDaily=%t: %d of %d tasks are below the year, expected at most %d%% of at least 100",
					year, isDaily, belowYear.count, belowYear.total, maxBelowYearPercent)
			}
		}
	}
}
