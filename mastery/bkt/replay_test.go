package bkt

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func listPredictions(m *Model, log *Log) []ReplayPrediction {
	return slices.SortedFunc(m.Replay(log), func(a, b ReplayPrediction) int { return a.RowIndex - b.RowIndex })
}

func TestPredictionIgnoresOwnOutcomeAndLaterRows(t *testing.T) {
	models, source := buildTestModels(t), simulateLog(2, 3)
	rapid.Check(t, func(t *rapid.T) {
		m := models[rapid.IntRange(0, len(models)-1).Draw(t, "model")]
		changedIndex := rapid.IntRange(0, source.Len()-1).Draw(t, "row")
		rowsPerOrder := rapid.IntRange(1, 3).Draw(t, "rows that share an order")
		before, after := &Log{Prerequisites: source.Prerequisites}, &Log{Prerequisites: source.Prerequisites}
		for i := range source.Len() {
			answer := source.GetAnswer(i)
			before.AddInOrder(int64(i/rowsPerOrder), &answer)
			if i > changedIndex {
				answer = source.GetAnswer(rapid.IntRange(0, source.Len()-1).Draw(t, "replacement"))
			}
			if i/rowsPerOrder >= changedIndex/rowsPerOrder {
				answer.Correct = !answer.Correct
			}
			after.AddInOrder(int64(i/rowsPerOrder), &answer)
		}
		expected, actual := listPredictions(m, before), listPredictions(m, after)
		for i := range changedIndex + 1 {
			if expected[i].Prediction != actual[i].Prediction || expected[i].IsSecure != actual[i].IsSecure {
				t.Fatalf("row %d: expected %+v, actual %+v", i, expected[i], actual[i])
			}
		}
	})
}

func TestReplayMatchesApplyObservation(t *testing.T) {
	log := simulateLog(3, 2)
	m := mustFit(t, log, FitOptions{})
	pupils, states := map[string]PupilState{}, map[[2]string]SkillState{}
	for i, p := range listPredictions(m, log) {
		opportunity := Opportunity{Skill: p.Skill, Item: p.Item, Level: p.Level, GuessProbability: p.GuessProbability, At: p.At}
		for _, skill := range log.Prerequisites[p.Skill] {
			opportunity.Prerequisites = append(opportunity.Prerequisites, states[[2]string{p.Pupil, skill}])
		}
		pupil, state := pupils[p.Pupil], states[[2]string{p.Pupil, p.Skill}]
		secure := state.ComputeStatus(p.At) == Secure
		trace := m.ApplyObservation(&pupil, &state, opportunity, Observation{Correct: p.Correct})
		if (Prediction{trace.DecayedPrior, trace.PredictedCorrect}) != p.Prediction || secure != p.IsSecure {
			t.Fatalf("row %d: Replay = %+v, ApplyObservation = %+v", i, p, trace)
		}
		pupils[p.Pupil], states[[2]string{p.Pupil, p.Skill}] = pupil, state
	}
}

func TestReplaySkipsBlankAndDuplicateRowsAndScoresHintsAsFailures(t *testing.T) {
	log, correct := &Log{}, Answer{Pupil: "07", Skill: "a", Correct: true}
	log.AddInOrder(9, &correct)
	log.AddInOrder(1, &correct)
	log.AddInOrder(1, &correct)
	log.AddInOrder(2, &Answer{Pupil: "07", Skill: "a", IsBlank: true})
	log.AddInOrder(3, &Answer{Pupil: "07", Skill: "a", Correct: true, HintRequested: true})
	log.AddInOrder(4, &Answer{Pupil: "7", Skill: "a"})
	actual := listPredictions(NewDefaultModel(), log)
	if last := actual[0].StateBefore; last.OpportunityCount != 2 || last.RecentOutcomes != 0b10 || log.CountDuplicates() != 1 || len(log.Pupils()) != 2 {
		t.Errorf("state before the last row = %+v, duplicate count = %d, pupils = %v", last, log.CountDuplicates(), log.Pupils())
	}
	if actual[3].IsScored || actual[3].Prediction != actual[4].Prediction {
		t.Errorf("the blank row changed %+v to %+v", actual[3], actual[4])
	}
}
