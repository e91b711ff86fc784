package diagnosis

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/forecast"
)

// buildPupil returns a pupil who gives, for each pair in questionsAndAnswers, that answer to that calculation.
func buildPupil(t *testing.T, questionsAndAnswers ...string) (pupil PupilHistory) {
	for pair := range slices.Chunk(questionsAndAnswers, 2) {
		pupil.Observations = append(pupil.Observations, AnswerObservation{Question: new(newQuestion(t, "%s", pair[0])), SubmittedAnswer: pair[1]})
	}
	return pupil
}

func predictLastAnswer(m *Model, pupil PupilHistory) Prediction {
	return m.DiagnosePupil(pupil).MarkedAnswers[len(pupil.Observations)-1].Prediction
}

func TestUntrainedPredictionFollowsTheStrategyForEachKind(t *testing.T) {
	earlier := []string{"1/2 + 1/3", "2/5", "1/7 + 2/7", "3/7", "1/4 + 2/5", "3/9", "2/9 + 5/9", "7/9", "3/11 + 4/11", "7/11"}
	for question, expected := range map[string]string{"2/3 + 1/5": "3/8", "1/5 + 3/5": "4/5"} {
		pupil := buildPupil(t, slices.Concat(earlier, []string{question, ""})...)
		if actual := predictLastAnswer(New(buildCatalogue(), Tables{}), pupil); actual.Answer != expected {
			t.Errorf("prediction for %s = %+v, expected %s", question, actual, expected)
		}
	}
}

func TestAssociationsDistinguishErrorsThatNoRuleExplains(t *testing.T) {
	groups := []PupilHistory{buildPupil(t, "47 + 38", "9173", "6 × 7", "5081"), buildPupil(t, "47 + 38", "2964", "6 × 7", "7319")}
	pupils := slices.Repeat(groups, 20)
	networks := New(buildCatalogue(), New(buildCatalogue(), Tables{}).Train(pupils))
	m := networks.WithAssociations(pupils)
	for _, pupil := range groups {
		if actual, expected := predictLastAnswer(m, pupil), pupil.Observations[1].SubmittedAnswer; actual.Answer != expected {
			t.Errorf("prediction = %+v, expected %s", actual, expected)
		}
	}
}

func TestAssociationsDoNotChangeFindings(t *testing.T) {
	pupils := simulateClass(t, 10, 0)
	m := New(buildCatalogue(), Tables{})
	expected := m.DiagnosePupil(pupils[0]).Findings
	if actual := m.WithAssociations(pupils).DiagnosePupil(pupils[0]).Findings; len(actual) == 0 || !reflect.DeepEqual(actual, expected) {
		t.Errorf("findings = %+v, expected %+v, and at least one", actual, expected)
	}
}

func TestNetworkWithoutRuleForAnAnswerDoesNotDiluteIt(t *testing.T) {
	var misconceptions []*item.Misconception
	q := item.Question{Skill: "custom", Level: 2, Body: item.ItemBody{Kind: item.KindTyped}, Key: "1"}
	for _, id := range []string{"20", "300", "4000", "50000"} {
		misconceptions = append(misconceptions, &item.Misconception{ID: item.MisconceptionID(id), Family: item.Family(id)})
		q.BuggyAnswers = append(q.BuggyAnswers, item.BuggyAnswer{Misconception: item.MisconceptionID(id), Answer: id})
	}
	m, beliefs := New(misconceptions, Tables{}), &Beliefs{}
	for range 4 {
		m.updateBeliefs(beliefs, m.buildNode(q), "20", answer.Incorrect, startTime, paperSetting)
	}
	n := m.buildNode(q)
	if actual := m.predictFromNetworks(beliefs, n, startTime)[n.findAnswerIndex("20")]; actual < .5 {
		t.Errorf("probability of the repeated error = %v, expected at least 0.5", actual)
	}
}

func TestPredictedMatchesAreSortedAndExcludeTheCorrectAnswer(t *testing.T) {
	actual := predictLastAnswer(New(buildCatalogue(), Tables{}), buildPupil(t, "1/2 + 1/3", "2/6", "1/4 + 2/5", "3/20", "2/3 + 1/5", ""))
	if first := actual.Matches[0]; first.ID != buggyrules.NumeratorsUnchanged || first.Probability < .5 || first.Probability+actual.PredictedCorrect > 1 {
		t.Errorf("prediction = %+v, expected %s first, with a probability over 0.5", actual, buggyrules.NumeratorsUnchanged)
	}
}

func TestPredictionIsAProbabilityForAnyAnswer(t *testing.T) {
	var questionsAndAnswers []string
	for _, question := range []string{"0/5 ÷ 2 1/3", "13 ÷ 4", "2 + 3 × 4", "−1.5 × 1/4", "5²", "20% × 35"} {
		for _, submitted := range []string{"2/0", "0/0", "3 r 1", "1.5/-4", "2:3", "-1 2/3", "50%", "?", "123456789012345678901234567890"} {
			questionsAndAnswers = append(questionsAndAnswers, question, submitted)
		}
	}
	pupil := buildPupil(t, questionsAndAnswers...)
	for i, marked := range New(buildCatalogue(), Tables{}).WithAssociations([]PupilHistory{pupil}).DiagnosePupil(pupil).MarkedAnswers {
		if p := marked.Prediction.PredictedCorrect; math.IsNaN(p) || p <= 0 || p >= 1 {
			t.Errorf("row %d: PredictedCorrect = %v", i, p)
		}
	}
}

func TestListAnswerForms(t *testing.T) {
	for _, test := range []struct {
		question, written string
		expected          []string
	}{
		{"2/7 × 3/7", "8/7", []string{"common denominator"}},
		{"1/4 + 1/6", "5/12", []string{"common denominator", "operation on converted numerators"}},
		{"1 1/2 + 1/3", "4/5", []string{"operation on denominators", "operation on numerators"}},
		{"5/7 ÷ 3/7", "1.6", []string{"operation on denominators", "operation on numerators", "decimal point", "no denominator"}},
		{"1.3 × 0.2", "2.6", []string{"correct digits", "decimal places as in adding"}},
		{"1.3 × 0.2", "0.36", []string{"incorrect digits", "decimal places as in multiplying"}},
		{"2 + 3 × 4", "20", nil},
		{"1/4 + 1/6", "?", nil},
	} {
		expression, err := answer.ParseExpression(test.question)
		if err != nil {
			t.Fatal(err)
		}
		var expected []forecast.Key
		for _, name := range test.expected {
			expected = append(expected, forecast.NewKey(name))
		}
		if actual := listAnswerForms(expression, newQuestion(t, "%s", test.question).Key, test.written); !slices.Equal(actual, expected) {
			t.Errorf("%s = %s: forms %v, expected %q, which are %v", test.question, test.written, actual, test.expected, expected)
		}
	}
}

// Half of the pupils apply a rule to unlike denominators only, and the predicted questions have like denominators.
func TestPresenceAllowsForARuleAppliedToOneKindOnly(t *testing.T) {
	buildPupilWith := func(first, second, third string) PupilHistory {
		return buildPupil(t, "1/2 + 1/3", first, "1/4 + 2/5", second, "2/3 + 1/5", third, "1/7 + 2/7", "3/7", "2/9 + 5/9", "7/9")
	}
	pupils := slices.Repeat([]PupilHistory{buildPupilWith("2/5", "3/9", "3/8"), buildPupilWith("5/6", "13/20", "13/15")}, 5)
	e, err := New(buildCatalogue(), Tables{}).Evaluate(pupils)
	if err != nil {
		t.Fatal(err)
	}
	if all := e.Groups[0]; all.Presence.Accuracy() != 1 || all.NodePresence.Accuracy() == 1 {
		t.Errorf("Presence = %+v, NodePresence = %+v; expected only the first to be always accurate", all.Presence, all.NodePresence)
	}
}
