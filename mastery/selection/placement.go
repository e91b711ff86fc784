package selection

import (
	"fmt"
	"math"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/workinglevel"
)

const (
	// MaxPlacementCount is the limit that the counts below must keep to, over all the built-in strands.
	MaxPlacementCount = 30
	// The first strand takes from minFirstStrandCount to maxFirstStrandCount questions. It ends early once the standard
	// deviation of its baseline is at most maxPlacementDeviation years.
	minFirstStrandCount, maxFirstStrandCount, maxPlacementDeviation = 6, 10, .55
	// laterStrandCount is the number of questions in each other strand, whose baseline starts from the first's.
	laterStrandCount = 4
	// maxLaterPlacementCount is how many of those a study session has, so that it has ordinary practice too.
	maxLaterPlacementCount = 7
)

// IsInFirstPlacement reports whether l, a pupil in pupilYear, has yet to be placed in the first strand. Ordinary
// practice begins after that.
func IsInFirstPlacement(domain *learner.DomainModel, l *learner.LearnerState, pupilYear int) bool {
	return (&selector{domain: domain, learner: l, gradeLevel: newGradeLevel(domain.Scales, l, pupilYear)}).isInFirstPlacement()
}

// IsFirstPlacementTask reports whether a task on skill with purpose is a placement question in the first strand.
func IsFirstPlacementTask(domain *learner.DomainModel, skill item.SkillID, purpose learner.Purpose) bool {
	found := domain.SkillGraph.Skill(skill)
	return purpose == learner.Placement && found != nil && domain.Scales.FindForSkill(found) == domain.Scales[0]
}

func (s *selector) isInFirstPlacement() bool {
	return len(s.domain.Scales) > 0 && s.needsPlacement(s.domain.Scales[0])
}

// needsPlacement reports whether placement has more to ask on scale.
func (s *selector) needsPlacement(scale *workinglevel.Scale) bool {
	switch progress := s.learner.SelectionState.Strands.Get(scale.Strand); {
	case progress.HasStartedPractice || s.learner.CountStartedSkills(scale) == scale.CountSkills() || IsPlacementHeldBack(s.domain, s.learner, s.HeldBack, scale):
		return false
	case scale != s.domain.Scales[0]:
		return progress.PlacementAnswerCount < laterStrandCount
	default:
		isUncertain := s.gradeLevel.getBaseline(scale).StandardDeviation > maxPlacementDeviation
		return progress.PlacementAnswerCount < minFirstStrandCount || progress.PlacementAnswerCount < maxFirstStrandCount && isUncertain
	}
}

// IsPlacementHeldBack reports whether heldBack includes every skill of scale that placement could still ask l. Placement
// then passes over the strand, which would otherwise keep the later ones waiting.
func IsPlacementHeldBack(domain *learner.DomainModel, l *learner.LearnerState, heldBack *learner.HeldBack, scale *workinglevel.Scale) bool {
	return heldBack != nil && !slices.ContainsFunc(domain.SkillGraph.Skills(), func(skill *item.Skill) bool {
		return domain.Scales.FindForSkill(skill) == scale && !heldBack.IncludesSkill(skill) && l.Skills.Get(skill.ID).OpportunityCount == 0
	})
}

// followUpPurposes are those of the tasks that can come between placement questions.
var followUpPurposes = []learner.Purpose{learner.Probe, learner.BareCalculation, learner.Remediate, learner.Confirm, learner.Similar}

// isFirstAfterPlacement reports whether a task with purpose is the first after the first strand's placement, ignoring those
// with followUpPurposes.
func (s *selector) isFirstAfterPlacement(purpose learner.Purpose) bool {
	for _, past := range slices.Backward(s.Recent) {
		if !slices.Contains(followUpPurposes, past.Purpose) {
			return s.isFirstPlacementTask(past) && !slices.Contains(followUpPurposes, purpose) && !s.IsAfterLesson && !s.isInFirstPlacement()
		}
	}
	return false
}

func (s *selector) isFirstPlacementTask(past PastTask) bool {
	return IsFirstPlacementTask(s.domain, past.Skill, past.Purpose)
}

// findScaleToPlace returns the scale of the next placement question, or nil if this study session has no more. The
// strands take turns in order, and the later ones start in the study session after the first has ended.
func (s *selector) findScaleToPlace() *workinglevel.Scale {
	index := slices.IndexFunc(s.domain.Scales, s.needsPlacement)
	if index < 0 || index > 0 &&
		(s.countSessionTasks(learner.Placement) >= maxLaterPlacementCount || slices.ContainsFunc(s.listSessionTasks(), s.isFirstPlacementTask)) {
		return nil
	}
	return s.domain.Scales[index]
}

// computePlacementYear returns the year from which to ask the next placement question on scale.
func (s *selector) computePlacementYear(scale *workinglevel.Scale) float64 {
	if len(s.learner.SelectionState.Baselines) == 0 && s.Year != 0 {
		return float64(scale.ClampYear(s.Year))
	}
	// A target slightly below the mean loses little information, and gives more correct answers.
	return s.gradeLevel.getBaseline(scale).Mean - .3
}

// planPlacement starts at the pupil's year, then tracks the baseline, varying the topic.
func (s *selector) planPlacement() *questionPlan {
	scale := s.findScaleToPlace()
	if scale == nil {
		return nil
	}
	startedCountByTopic := map[item.Topic]float64{}
	for i := range s.skills {
		if candidate := &s.skills[i]; candidate.state.OpportunityCount > 0 {
			startedCountByTopic[candidate.Topic]++
		}
	}
	targetYear := s.computePlacementYear(scale)
	candidate := s.findBestSkill(func(candidate *skillCandidate) float64 {
		if candidate.state.OpportunityCount > 0 || candidate.strand.scale != scale {
			return 0
		}
		yearDistance := math.Abs(float64(candidate.Year) - targetYear)
		return (1 + candidate.readiness + .3*s.random.Float64()) / (1 + 3*yearDistance + .5*startedCountByTopic[candidate.Topic])
	})
	if candidate == nil {
		return nil
	}
	return &questionPlan{skill: candidate, purpose: learner.Placement, level: 2,
		reason: fmt.Sprintf("This Year %d question helps to find the right place to start in %s.", candidate.Year, scale.Strand)}
}
