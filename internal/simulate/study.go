package simulate

import (
	"context"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"

	"foothold/mastery/learner"
)

// Study runs the experiments. The same study gives the same figures on any number of processors.
type Study struct {
	Domain *learner.DomainModel
	Seed   uint64
	// PupilCount is the number of pupils per selector. The other experiments are sized in proportion.
	PupilCount int
}

// Each experiment samples its pupils from its own range of random streams.
const (
	selectorStream = iota << 32
	assessmentStream
	diagnosisStream
	tasksToSecureStream
	coverageStream
	levelStream
	attentionStream
	testingOutStream
	recallStream
	growthStream
)

// runTrials runs trialCount trials concurrently. Trial i has the random stream stream+i.
func runTrials[T any](ctx context.Context, s Study, stream uint64, trialCount int, trial func(i int, r *rand.Rand) T) ([]T, error) {
	results := make([]T, trialCount)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < trialCount && ctx.Err() == nil; i++ {
		group.Go(func() error {
			results[i] = trial(i, rand.New(rand.NewPCG(s.Seed, stream+uint64(i))))
			return nil
		})
	}
	_ = group.Wait() // no trial fails
	return results, ctx.Err()
}

// ratio is a count out of a total.
type ratio struct{ count, total int }

func (r *ratio) add(isCounted bool) {
	r.total++
	if isCounted {
		r.count++
	}
}

func (r *ratio) merge(other ratio) { r.count, r.total = r.count+other.count, r.total+other.total }

// value returns count divided by total, or 0 if total is 0.
func (r ratio) value() float64 { return float64(r.count) / float64(max(r.total, 1)) }

// detectionCounts scores the diagnosis of one misconception, or of all.
type detectionCounts struct {
	precision, recall ratio
}

func (d *detectionCounts) add(isPresent, isDiagnosed bool) {
	if isDiagnosed {
		d.precision.add(isPresent)
	}
	if isPresent {
		d.recall.add(isDiagnosed)
	}
}

// computeF1 is the harmonic mean of precision and recall.
func (d detectionCounts) computeF1() float64 {
	return ratio{2 * d.recall.count, d.precision.total + d.recall.total}.value()
}
