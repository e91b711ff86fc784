package curriculum_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
)

// sampleProbes samples probe questions for id until the detection powers of the distinct ones add up to minPowerSum, or
// until maxSampleCount. It returns those that detect id, and that sum.
func sampleProbes(skill *item.Skill, id item.MisconceptionID, minPowerSum float64) (probes []item.Question, powerSum float64) {
	const maxSampleCount = 40
	r, isSeen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for sampleCount := 0; sampleCount < maxSampleCount && powerSum < minPowerSum; sampleCount++ {
		q := skill.GenerateProbeQuestion(r, id, 2)
		if text, power := q.Body.Text(), q.ComputeDetectionPower(id); power > 0 && !isSeen[text] {
			probes, powerSum, isSeen[text] = append(probes, q), powerSum+power, true
		}
	}
	return probes, powerSum
}

// canSeparate reports whether the misconceptions a and b give different answers to q.
func canSeparate(q item.Question, a, b item.MisconceptionID) bool {
	findAnswer := func(id item.MisconceptionID) string {
		if index := slices.IndexFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == id }); index >= 0 {
			return q.BuggyAnswers[index].Answer
		}
		return q.Key
	}
	return !q.IsSameAnswer(findAnswer(a), findAnswer(b))
}

func TestEveryMisconceptionOfEverySkillCanBeDiagnosed(t *testing.T) {
	// Four typed matches in a row make a misconception likely, and one more allows for a correct answer among them.
	const minPowerSum = 5
	for _, skill := range curriculum.Builtin().Skills() {
		var allProbes []item.Question
		for i, id := range skill.Misconceptions {
			probes, powerSum := sampleProbes(skill, id, minPowerSum)
			if powerSum < minPowerSum {
				t.Errorf("%s, %s: detection power of %d distinct probes = %.1f, expected at least %d", skill.ID, id, len(probes), powerSum, minPowerSum)
			}
			allProbes = append(allProbes, probes...)
			for _, other := range skill.Misconceptions[:i] {
				if !slices.ContainsFunc(allProbes, func(q item.Question) bool { return canSeparate(q, id, other) }) {
					t.Errorf("%s: %s and %s give the same answer to every probe", skill.ID, id, other)
				}
			}
		}
	}
}
