package reteach

import (
	"slices"
	"testing"

	"foothold/internal/curriculum"
	"foothold/mastery/learner"
	"foothold/mastery/paper"
	"foothold/mastery/retention"
)

func TestBuiltinMisconceptionsHaveExitSlips(t *testing.T) { assertExitSlips(t, 12) }

// BenchmarkExitSlips checks and times a slip for every built-in misconception.
func BenchmarkExitSlips(b *testing.B) {
	for b.Loop() {
		assertExitSlips(b, 1)
	}
}

// assertExitSlips checks one built-in misconception in each stride.
func assertExitSlips(t testing.TB, stride int) {
	t.Helper()
	graph := curriculum.Builtin()
	for chunk := range slices.Chunk(graph.Misconceptions(), stride) {
		m := chunk[0]
		sampler := retention.Sampler{Graph: graph, Target: m.ID, Seed: 1, Filter: paper.CanEnter}
		questions := sampler.SampleQuestions(retention.BuildScope(retention.ListSkills(graph, m.ID), nil), retention.ExitSlipQuestionCount)
		if len(questions) != retention.ExitSlipQuestionCount {
			t.Errorf("%s: question count = %d, expected %d; skills %v", m.ID, len(questions), retention.ExitSlipQuestionCount, retention.ListSkills(graph, m.ID))
		}
		for _, q := range questions {
			if !learner.CanDetect(q, m.ID) {
				t.Errorf("%s gives no incorrect answer to %q", m.ID, q.Body.Text())
			}
		}
	}
}
