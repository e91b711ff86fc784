package simulate

import (
	"math"
	"math/rand/v2"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
)

func TestOracleAnswerProbabilitiesMatchSampledAnswers(t *testing.T) {
	const sampleCount = 2000
	pupil := NewPupil(curriculum.Builtin(), Profile{Year: 3, IsStatic: true}, rand.New(rand.NewPCG(1, 2)))
	// A choice, a typed answer and an ordering.
	for _, index := range []int{0, 1, 28} {
		q, counts := testforms.ListQuestions(testforms.A)[index], map[string]int{}
		for range sampleCount {
			counts[pupil.sampleFirstAnswer(q, startTime)]++
		}
		delete(counts, "")
		for submittedAnswer, count := range counts {
			if expected, actual := float64(count)/sampleCount, pupil.computeAnswerProbability(q, submittedAnswer); math.Abs(actual-expected) > .04 {
				t.Errorf("%s: probability of %q = %.3f, expected about %.3f", q.Body.Text(), submittedAnswer, actual, expected)
			}
		}
	}
}

func TestOracleMultipliesTheOddsByTheInconsistencyOnACorrectAnswer(t *testing.T) {
	pupil := NewPupil(curriculum.Builtin(), Profile{Year: 6, IsStatic: true}, rand.New(rand.NewPCG(1, 2)))
	oracle, q := newBayesOracle(pupil, []item.MisconceptionID{buggyrules.LongerIsLarger}), testforms.ListQuestions(testforms.A)[0]
	oracle.observeAnswer(q, q.Key)
	if expected, actual := .35*.4/(.35*.4+.5), oracle.listScores()[0].probability; math.Abs(actual-expected) > 1e-9 {
		t.Errorf("posterior = %v, expected %v", actual, expected)
	}
}

func TestBayesLimitKeepsFalsePositivesUnderTheTarget(t *testing.T) {
	// A threshold under 0.6 would have the highest F1, but would diagnose one of the two pupils with no misconception.
	limit := computeBayesLimit([][]posteriorScore{{{.9, true}}, {{.6, false}}, {{.5, true}}, {{.4, true}}, {{.1, false}}})
	if expected := (bayesLimit{detectionCounts{ratio{1, 1}, ratio{1, 3}}, ratio{0, 2}}); limit != expected {
		t.Errorf("limit = %+v, expected %+v", limit, expected)
	}
}

func TestQuickCheckReachesItsTargetAndStaysUnderTheLimit(t *testing.T) {
	c, err := newStudy(10).compareAssessments(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if f1, limit := c.adaptive[len(c.adaptive)-1].computeF1(), c.adaptiveLimit.detection.computeF1(); f1 < minAdaptiveF1 || limit < f1-.05 {
		t.Errorf("F1 = %.2f with a limit of %.2f, expected at least %.2f and about at most the limit", f1, limit, minAdaptiveF1)
	}
}

func TestPracticeFindsMisconceptionsThatFewQuestionsDetect(t *testing.T) {
	study, byMisconception := newStudy(25), map[item.MisconceptionID]*detectionCounts{}
	for _, id := range []item.MisconceptionID{"larger-scale-number-larger-plan", "line-graph-for-categories", "mixed-run-seems-likelier", "rounds-in-stages"} {
		byMisconception[id] = &detectionCounts{}
	}
	if err := study.supplementRecall(t.Context(), byMisconception); err != nil {
		t.Fatal(err)
	}
	var recall ratio
	for _, detection := range byMisconception {
		recall.merge(detection.recall)
	}
	if recall.total != len(byMisconception)*study.computeMinHolderCount() || 100*recall.count < minRecallPercent*recall.total {
		t.Errorf("recall = %+v, expected at least %d%% of %d pupils for each", recall, minRecallPercent, study.computeMinHolderCount())
	}
}
