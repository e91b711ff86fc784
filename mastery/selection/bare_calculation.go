package selection

import (
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

const (
	// maxBareCalculationCount limits the bare calculations in a study session, since they are not scored.
	maxBareCalculationCount = 3
	// maxBareSampleCount bounds the search for a word problem with the template and operations of the missed one.
	maxBareSampleCount = 60
)

// selectBareCalculation follows a missed word problem with its calculation and no story. The numbers are new, because
// the tutor has just shown the word problem's answer. None follows a probe, whose miss is expected to come from a misconception.
func (s *selector) selectBareCalculation() (SelectedTask, bool) {
	missed, story := s.learner.SelectionState.WordProblems.MissedCalculation, s.lastTask()
	candidate := s.findSkill(story.Skill)
	switch {
	case missed == nil, !story.Outcome.IsScored(), story.Purpose == learner.Placement, story.Purpose == learner.Probe,
		candidate == nil, candidate.isExcluded, s.picked != nil && candidate != s.picked && story.Purpose != learner.StepBack,
		s.countSessionTasks(learner.BareCalculation) >= maxBareCalculationCount, s.hasMissedBareCalculation(story.Skill):
		return SelectedTask{}, false
	}
	bare, isFound := s.sampleBareQuestion(candidate.Skill, story, *missed)
	task := learner.NewQuestionTask(bare, learner.BareCalculation, s.Year)
	return SelectedTask{task, "They missed a word problem, so this is the same calculation with new numbers and no story."}, isFound
}

// hasMissedBareCalculation reports whether this study session has shown that the calculations of skill are hard too.
func (input SelectionInput) hasMissedBareCalculation(skill item.SkillID) bool {
	return slices.ContainsFunc(input.listSessionTasks(), func(past PastTask) bool { return past.Skill == skill && past.Outcome == learner.BareMissed })
}

// sampleBareQuestion returns a question with the operations of missed, and another key, from the template and level of
// story. It returns false if the template gives none that is not in Recent.
func (s *selector) sampleBareQuestion(skill *item.Skill, story PastTask, missed item.BareCalculation) (item.Question, bool) {
	for range maxBareSampleCount {
		q := skill.GenerateTemplateQuestion(s.random, story.ItemTemplate, story.Level)
		if q.ItemTemplate != story.ItemTemplate || q.BareCalculation == nil || q.BareCalculation.Key == missed.Key || !missed.HasSameOperations(*q.BareCalculation) {
			continue
		}
		if bare := q.BuildBareQuestion(); s.findRecency(bare) == 0 {
			return buggyrules.AddFittingRules(bare), true
		}
	}
	return item.Question{}, false
}

// findLastSkillTask is lastTask, except that it skips a bare calculation and returns the word problem before it.
func (input SelectionInput) findLastSkillTask() PastTask {
	if input.lastTask().Purpose == learner.BareCalculation {
		input.Recent = input.Recent[:len(input.Recent)-1]
	}
	return input.lastTask()
}
