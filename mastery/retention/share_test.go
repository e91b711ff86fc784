package retention

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestShareOfIndependentPupilsHasWilsonsInterval(t *testing.T) {
	share := EstimateShare(slices.Repeat([]Cluster{{1, 1}}, 10))
	if math.Abs(share.Low-.7225) > 1e-4 || math.Abs(share.High-1) > 1e-9 {
		t.Errorf("interval of 10 out of 10 = %.4f to %.4f, expected 0.7225 to 1", share.Low, share.High)
	}
	if together := EstimateShare([]Cluster{{10, 10}}); together.Low > .5 {
		t.Errorf("lower bound for one group of 10 = %.2f, expected under 0.5", together.Low)
	}
}

func TestIntervalCoversTheShareOfCorrelatedGroups(t *testing.T) {
	const trialCount, groupSize, trueShare, minCoverage = 2000, 6, .5, .93
	r := rand.New(rand.NewPCG(1, 1))
	for _, groupCount := range []int{2, 5, 20} {
		coveredCount := 0
		for range trialCount {
			clusters := make([]Cluster, groupCount)
			for i := range clusters {
				// A group's own share is uniform on 0.1 to 0.9, which is an intraclass correlation of 0.21.
				groupShare := .1 + .8*r.Float64()
				for range groupSize {
					if clusters[i].Size++; r.Float64() < groupShare {
						clusters[i].Count++
					}
				}
			}
			if share := EstimateShare(clusters); share.Low <= trueShare && trueShare <= share.High {
				coveredCount++
			}
		}
		coverage := float64(coveredCount) / trialCount
		if t.Logf("%d groups: coverage %.3f", groupCount, coverage); coverage < minCoverage {
			t.Errorf("%d groups: coverage = %.3f, expected at least %.2f", groupCount, coverage, minCoverage)
		}
	}
}
