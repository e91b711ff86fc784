package evaluate

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/mastery/bkt"
)

// simulateLog simulates pupilCount pupils of differing ability who improve with practice on easy and hard items.
func simulateLog(pupilCount int) *bkt.Log {
	log, random := &bkt.Log{}, rand.New(rand.NewPCG(1, 0))
	for pupil := range pupilCount {
		ability := random.NormFloat64()
		for answerIndex := range 24 {
			item := random.IntN(4)
			logOdds := ability + 0.3*float64(answerIndex%12) - 1.2*float64(item) + 1
			log.Add(bkt.Answer{
				Pupil: fmt.Sprint("p", pupil), Skill: fmt.Sprint("s", answerIndex/12), Item: fmt.Sprint(item),
				Correct: random.Float64() < 1/(1+math.Exp(-logOdds)),
			})
		}
	}
	return log
}

func TestComputeMetricsMatchesManualCalculation(t *testing.T) {
	actual := computeMetrics([]LabeledPrediction{{0.9, true, true}, {0.6, true, false}, {0.6, false, true}, {0.2, false, false}})
	expected := Metrics{
		AnswerCount: 4, AUC: 3.5 / 4, RMSE: math.Sqrt((0.01 + 0.16 + 0.36 + 0.04) / 4), LogLoss: -math.Log(0.9*0.6*0.4*0.8) / 4,
		CalibrationError: (0.1 + 0.2 + 0.2) / 4, SecureFraction: 0.5, SecureErrorRate: 0.5,
	}
	if diff := cmp.Diff(expected, actual, cmpopts.EquateApprox(0, 1e-12)); diff != "" {
		t.Error(diff)
	}
	if singleOutcome := computeMetrics([]LabeledPrediction{{PredictedCorrect: 1, Correct: true}}); !math.IsNaN(singleOutcome.AUC) ||
		!math.IsNaN(singleOutcome.SecureErrorRate) {
		t.Errorf("metrics of one correct answer = %+v, expected NaN for AUC and SecureErrorRate", singleOutcome)
	}
}

func TestSplitByPupilIsStableAsLogGrows(t *testing.T) {
	train, heldOut := SplitByPupil(simulateLog(200), 0.25, 1)
	if n := len(heldOut.Pupils()); n < 35 || n > 65 || heldOut.Len() != 24*n || train.Len() != 24*(200-n) {
		t.Fatalf("%d pupils with %d rows are held out, and %d rows are not", n, heldOut.Len(), train.Len())
	}
	earlier, _ := SplitByPupil(simulateLog(100), 0.25, 1)
	for _, pupil := range earlier.Pupils() {
		if slices.Contains(heldOut.Pupils(), pupil) {
			t.Errorf("pupil %s moved from train to heldOut", pupil)
		}
	}
}

func TestAssignFoldsIsBalancedAndIgnoresOrder(t *testing.T) {
	pupils := simulateLog(10).Pupils()
	folds, sizes := assignFolds(pupils, 3, 1), [3]int{}
	for _, fold := range folds {
		sizes[fold]++
	}
	slices.Reverse(pupils)
	if sizes != [3]int{4, 3, 3} || !cmp.Equal(folds, assignFolds(pupils, 3, 1)) || cmp.Equal(folds, assignFolds(pupils, 3, 2)) {
		t.Errorf("folds are %v", folds)
	}
}

func TestCompareRequiresSignificantImprovement(t *testing.T) {
	train, heldOut := SplitByPupil(simulateLog(120), 0.3, 1)
	fitted, err := bkt.Fit(t.Context(), train, bkt.FitOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if c := Compare(bkt.NewDefaultModel(), fitted, heldOut); !c.IsImprovement || c.New.AUC <= c.Old.AUC || c.PupilCount != len(heldOut.Pupils()) {
		t.Errorf("fitted against default = %+v, expected an improvement", c)
	}
	onePupil := heldOut.FilterPupils(func(pupil string) bool { return pupil == heldOut.Pupils()[0] })
	for name, c := range map[string]Comparison{
		"worse": Compare(fitted, bkt.NewDefaultModel(), heldOut), "the same": Compare(fitted, fitted, heldOut),
		"one pupil": Compare(bkt.NewDefaultModel(), fitted, onePupil), "empty log": Compare(bkt.NewDefaultModel(), fitted, &bkt.Log{}),
	} {
		if c.IsImprovement {
			t.Errorf("%s: %+v", name, c)
		}
	}
	// Loss reductions of 1 and 3 give t = 2 on one degree of freedom.
	actual := computePValue([]pupilLossReduction{{answerCount: 1, lossReduction: 1}, {answerCount: 1, lossReduction: 3}}, 2)
	if math.Abs(actual-0.1476) > 1e-4 {
		t.Errorf("p-value = %v, expected 0.1476", actual)
	}
}

func TestCrossValidateRanksFullModelFirst(t *testing.T) {
	log, done := simulateLog(100), 0.0
	report, err := CrossValidate(t.Context(), log, Options{FoldCount: 3, Progress: func(fractionDone float64) { done = fractionDone }})
	if err != nil {
		t.Fatal(err)
	}
	for _, other := range report.Methods[1:] {
		if full := report.Methods[0]; other.AnswerCount != log.Len() || other.AUC < 0.55 || full.LogLoss >= other.LogLoss {
			t.Errorf("%s metrics = %+v, full model metrics = %+v", other.Name, other.Metrics, full.Metrics)
		}
	}
	curves := report.Curves.ListBySkill()
	if len(curves) != 2 || len(curves[0].Bins) != 12 || report.Curves.Overall().Bins[0].AnswerCount != 200 || done < 0.999 {
		t.Fatalf("curves are %+v, and progress %v", curves, done)
	}
	if first, last := curves[0].Bins[0], curves[0].Bins[11]; last.CorrectRate < first.CorrectRate+0.2 || last.MeanPrediction < first.MeanPrediction+0.2 {
		t.Errorf("first bin = %+v, last bin = %+v; expected a rise of at least 0.2", first, last)
	}
	if _, err := CrossValidate(t.Context(), simulateLog(1), Options{FoldCount: 5}); err == nil {
		t.Error("CrossValidate with one pupil: expected an error")
	}
}

func TestCrossValidateGivesAUCOfOneHalfOnNoise(t *testing.T) {
	log, random := &bkt.Log{}, rand.New(rand.NewPCG(1, 0))
	for answerIndex := range 4000 {
		log.Add(bkt.Answer{Pupil: fmt.Sprint(answerIndex / 40), Skill: "s", Item: fmt.Sprint(random.IntN(1000)), Correct: random.IntN(2) == 0})
	}
	report, err := CrossValidate(t.Context(), log, Options{FoldCount: 2})
	if err != nil {
		t.Fatal(err)
	}
	for _, method := range report.Methods {
		if math.Abs(method.AUC-0.5) > 0.04 {
			t.Errorf("%s: AUC on random outcomes = %v, expected about 0.5", method.Name, method.AUC)
		}
	}
}
