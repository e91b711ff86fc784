package evaluate

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"foothold/mastery/bkt"
)

// Options configure CrossValidate.
type Options struct {
	FoldCount int // lowered to the number of pupils if there are fewer
	Seed      uint64
	// Progress, if set, receives the fraction of the work done, from 0 to 1. Calls are never concurrent.
	Progress func(done float64)
}

// Report holds each prediction method's results on held-out pupils.
type Report struct {
	PupilCount, FoldCount int
	Methods               []MethodResult // the full model first
	Curves                LearningCurves // the full model's
}

// MethodResult holds one prediction method's metrics and calibration bins.
type MethodResult struct {
	Name string
	Metrics
	Calibration []Bin
}

func scoreMethod(name string, predictions []LabeledPrediction) MethodResult {
	return MethodResult{name, computeMetrics(predictions), computeCalibration(predictions)}
}

// Indexes into methodNames.
const (
	fullMethod = iota
	standardMethod
	thresholdMethod
	percentMethod
	streakMethod
	methodCount
)

var methodNames = [methodCount]string{"full", "standard", "standard at 0.95", "percent correct", "three in a row"}

// CrossValidate runs k-fold cross-validation by pupil, of both kinds of model and of the baselines.
func CrossValidate(ctx context.Context, log *bkt.Log, options Options) (*Report, error) {
	pupils := log.Pupils()
	report := &Report{PupilCount: len(pupils), FoldCount: min(options.FoldCount, len(pupils))}
	if report.FoldCount < 2 {
		return nil, fmt.Errorf("cross-validation needs at least 2 folds and 2 pupils, not %d and %d", options.FoldCount, len(pupils))
	}
	foldByPupil := assignFolds(pupils, report.FoldCount, options.Seed)
	fits, err := fitFolds(ctx, log, foldByPupil, report.FoldCount, options)
	if err != nil {
		return nil, err
	}
	var predictions [methodCount][]LabeledPrediction
	for fold, fit := range fits {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		fit.predict(log.FilterPupils(func(pupil string) bool { return foldByPupil[pupil] == fold }), &predictions, &report.Curves)
	}
	for method, name := range methodNames {
		report.Methods = append(report.Methods, scoreMethod(name, predictions[method]))
	}
	return report, nil
}

// foldFit holds everything fitted to one fold's training pupils.
type foldFit struct {
	full, standard *bkt.Model
	baselines      *baselines
}

func fitFolds(ctx context.Context, log *bkt.Log, foldByPupil map[string]int, foldCount int, options Options) ([]foldFit, error) {
	const maxConcurrentFits = 4 // each holds a copy of the log
	fits, fractionsDone := make([]foldFit, foldCount), make([]float64, foldCount)
	var progressMutex sync.Mutex
	done := 0.0
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxConcurrentFits))
	for fold := range fits {
		train := log.FilterPupils(func(pupil string) bool { return foldByPupil[pupil] != fold })
		progress := func(fractionDone float64) {
			progressMutex.Lock()
			defer progressMutex.Unlock()
			done, fractionsDone[fold] = done+fractionDone-fractionsDone[fold], fractionDone
			if options.Progress != nil {
				options.Progress(min(1, done/float64(foldCount)))
			}
		}
		group.Go(func() error {
			return fits[fold].fit(ctx, train, bkt.FitOptions{Seed: options.Seed, Progress: progress})
		})
	}
	return fits, group.Wait()
}

func (f *foldFit) fit(ctx context.Context, train *bkt.Log, options bkt.FitOptions) (err error) {
	if f.standard, err = bkt.Fit(ctx, train, bkt.FitOptions{Kind: bkt.Standard}); err != nil {
		return err
	}
	f.baselines = fitBaselines(train, f.standard)
	f.full, err = bkt.Fit(ctx, train, options)
	return err
}

func (f *foldFit) predict(heldOut *bkt.Log, predictions *[methodCount][]LabeledPrediction, curves *LearningCurves) {
	add := func(method int, p LabeledPrediction) { predictions[method] = append(predictions[method], p) }
	for p := range f.full.Replay(heldOut) {
		if p.IsScored {
			add(fullMethod, newLabeledPrediction(&p))
			curves.add(p.Skill, p.StateBefore.OpportunityCount, newLabeledPrediction(&p))
		}
	}
	for p := range f.standard.Replay(heldOut) {
		if p.IsScored {
			add(standardMethod, newLabeledPrediction(&p))
			add(thresholdMethod, LabeledPrediction{PredictedCorrect: p.PredictedCorrect, Correct: p.Correct, IsSecure: p.PredictedKnown >= bkt.SecureThreshold})
			add(percentMethod, f.baselines.predictPercentCorrect(&p))
			add(streakMethod, f.baselines.predictThreeInARow(&p))
		}
	}
}
