package learner

import (
	"slices"
	"time"

	"foothold/internal/curriculum/item"
)

const (
	// impliedReviewDiscount multiplies the weight of an implied review at each step down the prerequisite graph.
	impliedReviewDiscount = .75
	// minImpliedReviewWeight is the weight below which an implied review is dropped.
	minImpliedReviewWeight = .2
)

// postponePrerequisiteReviews credits a correct answer on skill at the time at to its transitive prerequisites, each
// by its shortest path. knownProbability is the estimate of skill after that answer, so a lucky guess counts for little.
func (d *DomainModel) postponePrerequisiteReviews(l *LearnerState, skill *item.Skill, knownProbability float64, at time.Time) {
	index, _ := d.SkillGraph.Index(skill.ID)
	// queue holds the visited indexes in breadth-first order. Those from start on are at the current depth.
	queue, start := append(make([]int, 0, 32), index), 0
	for weight := impliedReviewDiscount * knownProbability; weight >= minImpliedReviewWeight && start < len(queue); weight *= impliedReviewDiscount {
		for end := len(queue); start < end; start++ {
			for _, prerequisiteIndex := range d.SkillGraph.PrerequisiteIndexes(queue[start]) {
				if !slices.Contains(queue, prerequisiteIndex) {
					queue = append(queue, prerequisiteIndex)
					l.Skills.postponeReview(d.SkillGraph.Skills()[prerequisiteIndex].ID, weight, at)
				}
			}
		}
	}
}

// postponeReview moves the start of the review interval of the skill id to the fraction weight of the way from its last
// answer to at. As weight is below 1, repeated credit never replaces a direct review. Only a skill that is secure,
// covered and not in a re-check is changed.
func (s Skills) postponeReview(id item.SkillID, weight float64, at time.Time) {
	index, found := s.findIndex(id)
	if !found {
		return
	}
	state := &s[index].State
	elapsedSeconds := at.Unix() - state.LastAnsweredAt
	if state.IsSecure && !state.IsInRecheck() && !state.LacksCoverage && elapsedSeconds > 0 {
		state.ImpliedAt = max(state.ImpliedAt, state.LastAnsweredAt+int64(weight*float64(elapsedSeconds)))
	}
}
