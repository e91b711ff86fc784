package diagnosis

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

func TestInitialPriorsMatchCatalogue(t *testing.T) {
	m := New(buildCatalogue(), Tables{})
	for _, entry := range buildCatalogue() {
		if actual := m.ComputeProbability(&Beliefs{}, entry.ID, startTime); math.Abs(actual-entry.Prior) > 1e-6 {
			t.Errorf("%s: prior = %v, expected %v", entry.ID, actual, entry.Prior)
		}
	}
}

func TestLikelyFindingRequiresTwoDistinctQuestions(t *testing.T) {
	m, b := New(buildCatalogue(), Tables{}), &Beliefs{}
	for range 8 {
		m.ObservePractice(b, newQuestion(t, "3/5 + 1/4"), "4/9", startTime)
	}
	if findings := m.ListFindings(b, startTime); len(findings) != 1 || findings[0].IsLikely || findings[0].MatchedQuestionCount != 1 {
		t.Fatalf("after one question: %+v", findings)
	}
	m.ObservePractice(b, newQuestion(t, "1/2 + 1/3"), "2/5", startTime)
	if findings := listLikelyIDs(m.ListFindings(b, startTime)); !slices.Equal(findings, []item.MisconceptionID{buggyrules.AddsDenominators}) {
		t.Errorf("after two questions: %v", findings)
	}
}

func TestLowProficiencyRarelyCausesFalsePositive(t *testing.T) {
	m, r := New(buildCatalogue(), Tables{}), rand.New(rand.NewPCG(11, 12))
	var questions []item.Question
	for n := range 30 {
		questions = append(questions, newQuestion(t, "%d × 2/7", n+2))
	}
	const pupilCount = 300
	reportedCount := 0
	for range pupilCount {
		b := &Beliefs{}
		if slices.ContainsFunc(questions, func(q item.Question) bool {
			m.ObservePractice(b, q, simulatedPupil{buggyrules.MultipliesBothTerms, .2, .2}.sampleAnswer(r, q), startTime)
			return len(listLikelyIDs(m.ListFindings(b, startTime))) > 0
		}) {
			reportedCount++
		}
	}
	if reportedCount >= pupilCount*3/100 {
		t.Errorf("%d of %d pupils who match a rule 20%% of the time were reported, expected under 3%%", reportedCount, pupilCount)
	}
}

func observeBuggyAnswers(t *testing.T, m *Model, answerCount int) *Beliefs {
	b := &Beliefs{}
	for n := range answerCount {
		q := newUnlikeFractionSum(t, n)
		m.ObservePractice(b, q, getBuggyAnswer(q, buggyrules.AddsDenominators), startTime)
	}
	return b
}

func TestFindingClearsWithTimeRemediationOrCorrectAnswers(t *testing.T) {
	m := New(buildCatalogue(), Tables{})
	b := observeBuggyAnswers(t, m, 40)
	if len(listLikelyIDs(m.ListFindings(b, startTime.AddDate(0, 0, 14)))) != 1 || len(listLikelyIDs(m.ListFindings(b, startTime.AddDate(1, 0, 0)))) != 0 {
		t.Error("expected a likely finding after 14 days and none after a year")
	}
	remediated := mustUnpack(t, b.Pack())
	m.ObserveRemediation(remediated, buggyrules.AddsDenominators, startTime)
	if findings := m.ListFindings(remediated, startTime); len(findings) != 1 || findings[0].IsLikely || len(listLikelyIDs(m.ListFindings(b, startTime))) != 1 {
		t.Errorf("findings after remediation = %+v, expected one suspected, and the original beliefs unchanged", findings)
	}
	for n := range 7 {
		m.ObservePractice(b, newUnlikeFractionSum(t, n), newUnlikeFractionSum(t, n).Key, startTime)
	}
	if findings := m.ListFindings(b, startTime); len(findings) > 0 {
		t.Errorf("findings after seven correct answers = %+v, expected none", findings)
	}
}

func TestPosteriorDependsOnMatchDifficultyAndProficiency(t *testing.T) {
	m := New(buildCatalogue(), Tables{})
	computePosterior := func(b *Beliefs, q item.Question, submitted string, id item.MisconceptionID) float64 {
		m.ObservePractice(b, q, submitted, startTime)
		return m.ComputeProbability(b, id, startTime)
	}
	q := newQuestion(t, "5/12 + 7/11")
	exact, near, other := computePosterior(&Beliefs{}, q, "12/23", buggyrules.AddsDenominators),
		computePosterior(&Beliefs{}, q, "13/23", buggyrules.AddsDenominators), computePosterior(&Beliefs{}, q, "71/3", buggyrules.AddsDenominators)
	if exact <= near || near <= other {
		t.Errorf("posteriors: exact match %v, near miss %v, other %v; expected descending", exact, near, other)
	}

	q.BuggyAnswers = []item.BuggyAnswer{{Misconception: buggyrules.NumeratorsUnchanged, Answer: "7"}, {Misconception: buggyrules.InvertsFirst, Answer: "7"}}
	for _, buggy := range q.BuggyAnswers {
		if computePosterior(&Beliefs{}, q, "7", buggy.Misconception) < 2*m.ComputeProbability(&Beliefs{}, buggy.Misconception, startTime) {
			t.Errorf("an answer that matches two rules did not double the probability of %s", buggy.Misconception)
		}
	}

	easy, hard := q, q
	easy.Level, hard.Level = 1, 3
	if computePosterior(&Beliefs{}, hard, "7", buggyrules.InvertsFirst) >= computePosterior(&Beliefs{}, easy, "7", buggyrules.InvertsFirst) {
		t.Error("expected a lower posterior at level 3 than at level 1")
	}

	weak, strong := &Beliefs{}, &Beliefs{}
	for n := range 5 {
		product := newQuestion(t, "%d × 2/7", n+2)
		m.ObservePractice(weak, product, "500", startTime)
		m.ObservePractice(strong, product, product.Key, startTime)
	}
	if computePosterior(weak, q, "7", buggyrules.InvertsFirst) >= computePosterior(strong, q, "7", buggyrules.InvertsFirst) {
		t.Error("expected a lower posterior with low proficiency than with high")
	}
}

func TestExpectedEvidenceIsHighestForDiscriminatingQuestion(t *testing.T) {
	m, b := New(buildCatalogue(), Tables{}), &Beliefs{}
	ambiguous, discriminating, unrelated := newUnlikeFractionSum(t, 1), newUnlikeFractionSum(t, 2), newQuestion(t, "2 + 2")
	ambiguous.BuggyAnswers = []item.BuggyAnswer{{Misconception: buggyrules.AddsDenominators, Answer: "7"},
		{Misconception: buggyrules.NumeratorsUnchanged, Answer: "7"}}
	unrelated.BuggyAnswers = nil
	m.ObservePractice(b, ambiguous, "7", startTime)
	computeGain := func(q item.Question) float64 { return m.ComputeExpectedEvidence(b, q) }
	if high, low, zero := computeGain(discriminating), computeGain(ambiguous), computeGain(unrelated); high <= low || zero > 1e-3 {
		t.Errorf("gains: discriminating %v, ambiguous %v, unrelated %v; expected the first above the second, and the third near 0", high, low, zero)
	}
}

func TestTenCorrectAnswersRuleOutAllMisconceptions(t *testing.T) {
	m := New(buildCatalogue(), Tables{})
	skill := &item.Skill{ID: buggyrules.ExpressionSkill, Misconceptions: []item.MisconceptionID{buggyrules.AddsDenominators, buggyrules.DropsSign}}
	b := observeBuggyAnswers(t, m, 50)
	for n := range 10 {
		if len(m.ListUnresolvedMisconceptions(b, skill, startTime)) == 0 {
			t.Fatalf("ruled out by %d answers that cannot detect it", n)
		}
		m.ObservePractice(b, newQuestion(t, "2 + 2"), "4", startTime)
	}
	if len(m.ListUnresolvedMisconceptions(b, skill, startTime)) > 0 {
		t.Error("expected the misconceptions ruled out after ten correct answers")
	}
}

func TestRulingOutIsFastWithoutMisconceptionAndRareWithIt(t *testing.T) {
	m, r := New(buildCatalogue(), Tables{}), rand.New(rand.NewPCG(3, 4))
	skill := &item.Skill{ID: buggyrules.ExpressionSkill, Misconceptions: []item.MisconceptionID{buggyrules.AddsDenominators, buggyrules.NumeratorsUnchanged}}
	var questions []item.Question
	for n := range 30 {
		questions = append(questions, newUnlikeFractionSum(t, n))
	}
	countAnswersToRuleOut := func(pupil simulatedPupil) int {
		b := &Beliefs{}
		return 1 + slices.IndexFunc(questions, func(q item.Question) bool {
			m.ObservePractice(b, q, pupil.sampleAnswer(r, q), startTime)
			return len(m.ListUnresolvedMisconceptions(b, skill, startTime)) == 0
		})
	}
	if actual := countAnswersToRuleOut(simulatedPupil{knownProbability: 1}); actual != 4 {
		t.Errorf("answers to rule out with no misconception = %d, expected 4", actual)
	}
	const pupilCount = 600
	ruledOutCount := 0
	for range pupilCount {
		ruledOutCount += min(1, countAnswersToRuleOut(simulatedPupil{buggyrules.AddsDenominators, .6, 1}))
	}
	if ruledOutCount >= pupilCount*5/100 {
		t.Errorf("ruled out for %d of %d pupils who apply the rule 60%% of the time, expected under 5%%", ruledOutCount, pupilCount)
	}
}

func TestComparisonQuestionsHaveHighRecallAndFewFalsePositives(t *testing.T) {
	m, r := New(buildCatalogue(), Tables{}), rand.New(rand.NewPCG(5, 6))
	const pupilCount = 200
	var questions []item.Question
	for range 300 {
		questions = append(questions, sampleComparison(r))
	}
	countReported := func(newPupil func() simulatedPupil) (reportedCount int) {
		for range pupilCount {
			b, pupil := &Beliefs{}, newPupil()
			for range 30 {
				// As in practice, a suspected misconception is followed by the most informative of four questions.
				q := questions[r.IntN(len(questions))]
				for range 3 * min(1, len(m.ListFindings(b, startTime))) {
					if other := questions[r.IntN(len(questions))]; m.ComputeExpectedEvidence(b, other) > m.ComputeExpectedEvidence(b, q) {
						q = other
					}
				}
				m.ObservePractice(b, q, pupil.sampleAnswer(r, q), startTime)
				if findings := listLikelyIDs(m.ListFindings(b, startTime)); len(findings) > 0 && (pupil.rule == "" || findings[0] == pupil.rule) {
					reportedCount++
					break
				}
			}
		}
		return reportedCount
	}
	truePositiveCount := countReported(func() simulatedPupil { return simulatedPupil{buggyrules.LongerIsLarger, .6, .5 + r.Float64()/2} })
	falsePositiveCount := countReported(func() simulatedPupil { return simulatedPupil{knownProbability: .5 + r.Float64()/2} })
	if truePositiveCount < pupilCount*70/100 || falsePositiveCount > pupilCount*3/100 {
		t.Errorf("of %d pupils each: %d true positives, %d false positives; expected at least 70%% and at most 3%%", pupilCount,
			truePositiveCount, falsePositiveCount)
	}
}

func TestCustomMisconceptionsAreSplitIntoSmallNetworks(t *testing.T) {
	var custom []item.Misconception
	for n := range 40 {
		custom = append(custom, item.Misconception{ID: item.MisconceptionID(fmt.Sprint("own-", n))})
	}
	m, b := New(buildCatalogue(custom...), Tables{}), &Beliefs{}
	for n := range 4 {
		q := newQuestion(t, "%d + 1", n)
		q.BuggyAnswers = []item.BuggyAnswer{{Misconception: "own-39", Answer: "77"}, {Misconception: "since-deleted", Answer: "77"}}
		q.UndetectedMisconceptions = nil
		m.ObservePractice(b, q, "77", startTime)
	}
	stored := b.Pack()
	if findings := listLikelyIDs(m.ListFindings(b, startTime)); !slices.Equal(findings, []item.MisconceptionID{"own-39"}) || len(stored) > 300 {
		t.Errorf("found %v in %d bytes", findings, len(stored))
	}
}

func TestPackingAfterEachAnswerMatchesInMemoryBeliefs(t *testing.T) {
	m, r := New(buildCatalogue(), Tables{}), rand.New(rand.NewPCG(7, 8))
	var live, reloaded Beliefs
	var stored []byte
	for n := range 200 {
		q := []item.Question{sampleComparison(r), newUnlikeFractionSum(t, n)}[n%2]
		submitted, at := simulatedPupil{buggyrules.AddsDenominators, .5, .5}.sampleAnswer(r, q), startTime.AddDate(0, 0, n)
		var err error
		if reloaded, err = Unpack(stored); err != nil {
			t.Fatal(err)
		}
		m.ObservePractice(&live, q, submitted, at)
		m.ObservePractice(&reloaded, q, submitted, at)
		stored = reloaded.Pack()
	}
	if !reflect.DeepEqual(live, reloaded) {
		t.Error("reloaded beliefs differ from live ones")
	}
	for length := 1; length < len(stored); length++ {
		if _, err := Unpack(stored[:length]); !errors.Is(err, ErrUnreadable) {
			t.Fatalf("Unpack of the first %d bytes: error = %v, expected ErrUnreadable", length, err)
		}
	}
}

func BenchmarkObservePractice(b *testing.B) {
	m, q := New(buildCatalogue(), Tables{}), newQuestion(b, "3/5 ÷ 1/4")
	var stored []byte
	for n := 0; b.Loop(); n++ {
		beliefs, err := Unpack(stored)
		if err != nil {
			b.Fatal(err)
		}
		m.ObservePractice(&beliefs, q, []string{q.Key, "3/20", "7/9"}[n%3], startTime)
		stored = beliefs.Pack()
	}
}

func BenchmarkComputeExpectedEvidence(b *testing.B) {
	m, q := New(buildCatalogue(), Tables{}), newQuestion(b, "3/5 ÷ 1/4")
	for b.Loop() {
		m.ComputeExpectedEvidence(&Beliefs{}, q)
	}
}
