package selection

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
)

const (
	// A skill is not selected for failureCooldown after cooldownFailureStreak consecutive failures, or for
	// stuckCooldown if its status is stuck.
	cooldownFailureStreak = 4
	failureCooldown       = 12 * time.Hour
	stuckCooldown         = 60 * time.Hour
)

// selector is the working state of one selection.
type selector struct {
	SelectionInput
	domain  *learner.DomainModel
	learner *learner.LearnerState
	random  *rand.Rand

	// skills are in teaching order.
	skills     []skillCandidate
	picked     *skillCandidate
	gradeLevel gradeLevel
	findings   []diagnosis.Finding
	// successRate is a moving average of the latest first attempts.
	successRate float64
	// cooldownSkillCount is how many skills have isInCooldown.
	cooldownSkillCount int
	// maxCorrectYear is the highest year of a skill whose latest answer was correct.
	maxCorrectYear int
	// skipsOverShare is set during planWithinShare.
	skipsOverShare bool
}

// unstartedState is the state on a skill with no answers.
var unstartedState bkt.SkillState

// skillCandidate is a skill with the pupil's state on it.
type skillCandidate struct {
	*item.Skill
	strand *strandState
	// state is shared with the learner, or is unstartedState. Do not modify it.
	state  *bkt.SkillState
	status bkt.Status
	// prior is knownProbability without the answers on the skill and its dependents.
	prior float64
	// knownProbability includes what is inferred from other skills, so it steers selection and is never reported.
	knownProbability float64
	// impliedProbability is the discounted evidence for the skill from success on its transitive dependents.
	impliedProbability float64
	// readiness is the lowest knownProbability among the prerequisites, or 1 if there are none.
	readiness float64
	// demand is 1 for a skill of the pupil's year, plus the discounted demand of each dependent that needs learning.
	demand float64
	// sessionTaskCount is how many tasks of this study session were on the skill.
	sessionTaskCount int
	// isInCooldown is set after repeated failures. isExcluded is set if the skill has no new question left, is being
	// assessed or has isHeldBack.
	isInCooldown, isExcluded, isHeldBack bool
}

func newSelector(domain *learner.DomainModel, l *learner.LearnerState, input SelectionInput, r *rand.Rand) *selector {
	skills := domain.SkillGraph.Skills()
	s := &selector{
		SelectionInput: input, domain: domain, learner: l, random: r, findings: domain.Network.ListFindings(&l.Beliefs, input.Now),
		successRate: computeSuccessRate(input.Recent), skills: make([]skillCandidate, len(skills)),
	}
	for i := range l.Skills {
		if candidate := s.findSkill(l.Skills[i].ID); candidate != nil {
			candidate.state, candidate.status = &l.Skills[i].State, l.Skills[i].State.ComputeStatus(input.Now)
			if candidate.isInCooldown = candidate.needsCooldown(input.Now); candidate.isInCooldown {
				s.cooldownSkillCount++
			}
		}
	}
	s.gradeLevel = newGradeLevel(domain.Scales, l, input.Year)
	isAssessing := len(input.AssessedScope.Skills)+len(input.AssessedScope.Misconceptions) > 0
	for i, skill := range skills {
		candidate := &s.skills[i]
		candidate.state = cmp.Or(candidate.state, &unstartedState)
		candidate.isHeldBack = input.HeldBack.WithholdsSkill(skill, l) && !slices.Contains(input.Assigned, skill.ID)
		candidate.Skill, candidate.isExcluded = skill, candidate.isHeldBack || isAssessing && input.AssessedScope.IncludesSkill(skill)
	}
	strands := s.buildStrandStates()
	for i := range s.skills {
		s.skills[i].strand = &strands[domain.ScaleIndexes[i]]
	}
	for _, past := range input.listSessionTasks() {
		if candidate := s.findSkill(past.Skill); candidate != nil {
			candidate.sessionTaskCount++
		}
	}
	if picked := s.findSkill(input.Picked); picked != nil && !picked.isExcluded {
		s.picked = picked
	}
	s.inferSkillStates()
	return s
}

// findSkill returns the candidate for the skill id, or nil if the skill graph does not have it.
func (s *selector) findSkill(id item.SkillID) *skillCandidate {
	if index, found := s.domain.SkillGraph.Index(id); found {
		return &s.skills[index]
	}
	return nil
}

// wasCorrect reports whether the answer at recency was correct. The latest has recency 1.
func (candidate *skillCandidate) wasCorrect(recency int) bool {
	return candidate.state.RecentOutcomes>>(recency-1)&1 == 1
}

// isFailing reports whether the skill is not secure, and its latest answer and one of the two before were failures.
func (candidate *skillCandidate) isFailing() bool {
	state := candidate.state
	return !state.IsSecure && state.FailureStreak() > 0 && min(state.OpportunityCount, 3)-state.CountRecentCorrect(3) >= 2
}

// countRecentFailures counts the failures among the last bkt.MaxRecentOutcomes answers.
func (candidate *skillCandidate) countRecentFailures() int {
	return min(candidate.state.OpportunityCount, bkt.MaxRecentOutcomes) - candidate.state.CountRecentCorrect(bkt.MaxRecentOutcomes)
}

// hasRepeatedFailures reports whether the skill has more recent failures than one slip explains.
func (candidate *skillCandidate) hasRepeatedFailures() bool {
	return candidate.countRecentFailures() >= 2
}

func (candidate *skillCandidate) needsCooldown(now time.Time) bool {
	streak, idle := candidate.state.FailureStreak(), candidate.computeIdleDuration(now)
	return streak > 0 && candidate.status == bkt.Stuck && idle < stuckCooldown || streak >= cooldownFailureStreak && idle < failureCooldown
}

func (candidate *skillCandidate) computeIdleDuration(now time.Time) time.Duration {
	return now.Sub(time.Unix(candidate.state.LastAnsweredAt, 0))
}

// isAvailable reports whether candidate may be selected.
func (s *selector) isAvailable(candidate *skillCandidate) bool {
	if s.picked != nil {
		return candidate == s.picked
	}
	return candidate != nil && !candidate.isInCooldown && !candidate.isExcluded
}

// findBestSkill returns the available skill with the highest positive score, the earliest on a tie, or nil.
func (s *selector) findBestSkill(computeScore func(*skillCandidate) float64) (found *skillCandidate) {
	maxScore := 0.0
	for i := range s.skills {
		if candidate := &s.skills[i]; s.isAvailable(candidate) {
			if score := computeScore(candidate); score > maxScore {
				found, maxScore = candidate, score
			}
		}
	}
	return found
}

// listSessionTasks returns the completed tasks of this study session.
func (input SelectionInput) listSessionTasks() []PastTask {
	return input.Recent[max(0, len(input.Recent)-input.CompletedCount):]
}

func (input SelectionInput) countSessionTasks(purpose learner.Purpose) (count int) {
	for _, past := range input.listSessionTasks() {
		if past.Purpose == purpose {
			count++
		}
	}
	return count
}

// lastTask returns the latest task, or the zero PastTask.
func (input SelectionInput) lastTask() PastTask {
	if len(input.Recent) == 0 {
		return PastTask{}
	}
	return input.Recent[len(input.Recent)-1]
}
