package adaptivetest

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/diagnosis"
)

// ComputeLength returns the maximum number of questions in an adaptive assessment of skillCount skills.
func ComputeLength(skillCount int) int { return min(6+3*skillCount, MaxQuestionCount) }

// computeSkillQuota returns how many questions each of skillCount skills gets at least. Together they take up to two
// thirds of ComputeLength, unless that is less than one each.
func computeSkillQuota(skillCount int) int {
	return max(1, 2*ComputeLength(skillCount)/3/max(skillCount, 1))
}

// SelectCoveringQuestion is SelectNextQuestion for an assessment of at most length questions that also measures each
// skill of pool. Each skill is asked about once before any is repeated, and gets its quota even if none of its
// questions is informative. Those are then taken in the order of pool.
func SelectCoveringQuestion(model *diagnosis.Model, pool []item.Question, answered []diagnosis.AnswerObservation, length int) (item.Question, bool) {
	if len(answered) >= length {
		return item.Question{}, false
	}
	coverage := computeCoverage(pool, answered)
	if coverage.minAskedCount > 0 && length-len(answered) > coverage.missingCount {
		if q, ok := SelectNextQuestion(model, pool, answered); ok {
			return q, true
		}
	}
	if len(coverage.candidates) == 0 {
		return item.Question{}, false
	}
	if q, ok := SelectNextQuestion(model, coverage.candidates, answered); ok {
		return q, true
	}
	return coverage.candidates[0], true
}

// skillCoverage describes the skills that are below their quota and have a question left.
type skillCoverage struct {
	// missingCount is the number of questions that would meet all the quotas.
	missingCount int
	// candidates are the unasked questions of those skills that have had only minAskedCount.
	candidates    []item.Question
	minAskedCount int
}

func computeCoverage(pool []item.Question, answered []diagnosis.AnswerObservation) skillCoverage {
	askedCounts, poolSizes, askedTexts := map[item.SkillID]int{}, map[item.SkillID]int{}, map[string]bool{}
	for _, observation := range answered {
		askedCounts[observation.Question.Skill]++
		askedTexts[observation.Question.Body.Text()] = true
	}
	for _, q := range pool {
		poolSizes[q.Skill]++
	}
	coverage, quota := skillCoverage{minAskedCount: math.MaxInt}, computeSkillQuota(len(poolSizes))
	for skill, poolSize := range poolSizes {
		if missingCount := min(quota, poolSize) - askedCounts[skill]; missingCount > 0 {
			coverage.missingCount += missingCount
			coverage.minAskedCount = min(coverage.minAskedCount, askedCounts[skill])
		}
	}
	coverage.candidates = slices.DeleteFunc(slices.Clone(pool), func(q item.Question) bool {
		return askedCounts[q.Skill] != coverage.minAskedCount || askedTexts[q.Body.Text()]
	})
	return coverage
}
