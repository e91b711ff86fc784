package selection

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

// minCoverageProbability is the probability of knowing a skill from which its missing parts are asked at full
// difficulty.
const minCoverageProbability = .66

// partTarget restricts a question to some parts of its skill. The zero value restricts nothing.
type partTarget struct {
	// parts are in order of preference.
	parts []*item.Part
	// isFullDifficulty is set if the question must be able to show its part.
	isFullDifficulty bool
	// isRequired is set if even a repeated question must come from parts.
	isRequired bool
}

// selectParts returns the parts that the question for p should come from.
func (s *selector) selectParts(p *questionPlan) partTarget {
	skill, state := p.skill.Skill, *p.skill.state
	missing := learner.ListMissingParts(skill, state)
	if required, isUrgent := listUrgentParts(missing, state, s.learner.SelectionState.WordProblems.CountUnscoredStreak(skill.ID)); isUrgent {
		return partTarget{parts: s.sortParts(required, p.skill), isFullDifficulty: true, isRequired: true}
	}
	if failed := learner.FindFailedPart(skill, state); failed != nil && (state.IsInRecheck() || p.purpose == learner.Similar && p.itemTemplate == failed.ItemTemplate) {
		return partTarget{parts: []*item.Part{failed}, isFullDifficulty: p.purpose != learner.Similar, isRequired: state.IsInRecheck()}
	}
	if len(missing) == 0 || p.targetMisconception != "" || p.itemTemplate != "" || p.purpose == learner.Placement {
		return partTarget{}
	}
	missing = s.sortParts(missing, p.skill)
	isReady := p.level != 1 && p.skill.knownProbability >= minCoverageProbability && state.Parts[missing[0].Index].LatestOutcome != bkt.PartFailed
	return partTarget{parts: missing, isFullDifficulty: isReady || state.LacksCoverage}
}

// listUrgentParts returns the parts among missing that the current correct streak has yet to show. They are urgent if
// they need every answer that is left before bkt.SecureStreakLength, when the skill must be secure.
func listUrgentParts(missing []*item.Part, state bkt.SkillState, unscoredStreak int) (required []*item.Part, isUrgent bool) {
	answerCount := 0
	for _, part := range missing {
		if count := state.Parts[part.Index].CountAnswersInStreak(part.AnswerCount); count > 0 {
			required, answerCount = append(required, part), answerCount+count
		}
	}
	return required, answerCount > 0 && state.CorrectStreak()+unscoredStreak+answerCount >= bkt.SecureStreakLength
}

// sortParts orders parts at random, except that those whose latest answer was a failure come last, so that one weak part
// does not hide what the pupil can do. Before them comes the part of the last task, for variety.
func (s *selector) sortParts(parts []*item.Part, candidate *skillCandidate) []*item.Part {
	last := s.findLastSkillTask()
	computeRank := func(part *item.Part) (rank int) {
		if candidate.state.Parts[part.Index].LatestOutcome == bkt.PartFailed {
			rank += 2
		}
		if last.Skill == candidate.ID && part.ItemTemplate == last.ItemTemplate {
			rank++
		}
		return rank
	}
	s.random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	slices.SortStableFunc(parts, func(a, b *item.Part) int { return computeRank(a) - computeRank(b) })
	return parts
}

// generateQuestion returns sample number sampleIndex for p, at level unless target needs full difficulty.
func (s *selector) generateQuestion(p *questionPlan, target partTarget, level, sampleIndex int) item.Question {
	// The last samples are unrestricted, for a part whose few questions have all been asked lately.
	if len(target.parts) == 0 || !target.isRequired && sampleIndex >= maxSampleCount-minSampleCount {
		return p.skill.GenerateQuestion(s.random, level)
	}
	// The preferred part is kept unless its questions are unsuitable, or are compared for what they detect.
	part := target.parts[0]
	if p.maximizesInformation || sampleIndex >= minSampleCount {
		part = target.parts[sampleIndex%len(target.parts)]
	}
	if target.isFullDifficulty {
		level = part.Level
	} else if level < part.MinLevel && p.skill.knownProbability < likelyKnownThreshold {
		return p.skill.GenerateQuestion(s.random, level)
	}
	return p.skill.GeneratePartQuestion(s.random, part, level)
}

// formatReason returns the reason for asking q. That is p.reason, unless a missing part decided the question.
func (p *questionPlan) formatReason(q item.Question) string {
	part, state := p.skill.FindPart(q), *p.skill.state
	if part == nil || part.CountRequiredAnswers(q) == 0 || state.OpportunityCount == 0 || state.IsInRecheck() ||
		!slices.Contains(learner.ListMissingParts(p.skill.Skill, state), part) {
		return p.reason
	}
	isDisplaced := p.targetMisconception != "" && !learner.CanDetect(q, p.targetMisconception)
	switch {
	case state.LacksCoverage && p.purpose == learner.Refresher:
		return fmt.Sprintf("This skill became secure before every part was asked for, so this checks %s.", part.Name)
	case isDisplaced || p.purpose == learner.Practice && !p.maximizesInformation && state.CorrectStreak() > 0:
		return fmt.Sprintf("Secure needs every part of this skill, and they have yet to show %s.", part.Name)
	default:
		return p.reason
	}
}
