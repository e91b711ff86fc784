package selection

import (
	"slices"
	"time"

	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

const (
	// MaxLessonCount is the number of lessons in a study session after which only a requested one is issued.
	MaxLessonCount = 2
	// minNewSkillTaskCount is how many tasks of the study session must remain for ordinary practice to start a new skill.
	minNewSkillTaskCount = 3
	// newSkillThreshold is the probability of knowing a skill below which it needs teaching.
	newSkillThreshold = .5
	// maxEarlyAnswerCount is the number of answers on a skill within which two failures call for its lesson.
	maxEarlyAnswerCount = 6
	// A lesson is repeated after learner.MinLessonInterval, and from then on after longLessonInterval.
	longLessonInterval = 7 * 24 * time.Hour
)

// selectRequestedLesson returns the lesson that the pupil has asked for, whatever the limits on selected lessons.
func (s *selector) selectRequestedLesson() (SelectedTask, bool) {
	candidate := s.findSkill(s.RequestedLesson)
	switch {
	case candidate == nil || !candidate.HasLesson() || candidate.isExcluded:
		return SelectedTask{}, false
	case s.CompletedCount == 0:
		return s.buildLessonTask(candidate, "They chose to do this skill’s lesson."), true
	}
	return s.buildLessonTask(candidate, "They chose “Show me” on a question, so this is the skill’s lesson."), true
}

// selectLesson returns a lesson that is due before p: on the skill just missed, on the one that p steps back from, or on that
// of p. As it takes none of the study session's tasks, the one that p would have had follows it.
func (s *selector) selectLesson(p *questionPlan) (SelectedTask, bool) {
	if s.IsAfterLesson || s.LessonCount >= MaxLessonCount || slices.Contains([]learner.Purpose{learner.Placement, learner.Confirm, learner.Recheck}, p.purpose) {
		return SelectedTask{}, false
	}
	candidates := []*skillCandidate{p.dependent, p.skill}
	if last := s.findLastSkillTask(); s.CompletedCount > 0 && last.Purpose != learner.Placement && s.isAvailable(s.findSkill(last.Skill)) {
		candidates = slices.Insert(candidates, 0, s.findSkill(last.Skill))
	}
	for _, candidate := range candidates {
		if reason := s.findReteachReason(candidate); reason != "" {
			return s.buildLessonTask(candidate, reason), true
		}
	}
	// A step back has to be quick, and its skill is then taught only if it is missed too.
	if p.purpose != learner.StepBack && s.isNewSkill(p.skill) {
		return s.buildLessonTask(p.skill, "This skill is probably new to them, so its lesson comes first."), true
	}
	return SelectedTask{}, false
}

func (s *selector) buildLessonTask(candidate *skillCandidate, reason string) SelectedTask {
	return SelectedTask{learner.NewLessonTask(candidate.ID, candidate.GenerateLesson(s.random), s.Year), reason}
}

// findReteachReason returns why failures on candidate, which may be nil, call for its lesson, or "" if they do not.
func (s *selector) findReteachReason(candidate *skillCandidate) string {
	if candidate == nil || !candidate.HasLesson() || candidate.isExcluded || candidate.state.IsSecure || candidate.isInCooldown && candidate != s.picked {
		return ""
	}
	isUnlearnt := candidate.status == bkt.Stuck || candidate.isFailing() && candidate.knownProbability < newSkillThreshold
	switch lessons := s.learner.SelectionState.Lessons.Find(candidate.ID); {
	case lessons != nil && isUnlearnt && s.isLessonRepeatDue(*lessons):
		return "This skill is still hard some days after its lesson, so they have the lesson again with new numbers."
	case lessons != nil:
		return ""
	case candidate.state.OpportunityCount <= maxEarlyAnswerCount && candidate.state.FailureStreak() > 0 && candidate.hasRepeatedFailures():
		return "They missed two of their first questions on this skill, so this is its lesson."
	case isUnlearnt:
		return "This skill has been hard, so this is its lesson."
	}
	return ""
}

func (s *selector) isLessonRepeatDue(lessons learner.SkillLessons) bool {
	interval := learner.MinLessonInterval
	if lessons.Count > 1 {
		interval = longLessonInterval
	}
	return s.Now.Sub(time.Unix(lessons.EndedAt, 0)) >= interval
}

// isNewSkill reports whether candidate has a lesson that the pupil has not had, and probably needs before any question. One who is
// above the target success rate is asked first, unless it is picked or assigned from above every year at which they are correct.
func (s *selector) isNewSkill(candidate *skillCandidate) bool {
	// One failure can lower the prior, but a skill that this study session has asked waits for a second.
	if !candidate.HasLesson() || candidate.state.RecentOutcomes != 0 || candidate.sessionTaskCount > 0 ||
		max(candidate.prior, candidate.knownProbability) >= newSkillThreshold {
		return false
	}
	isChosenAhead := candidate.Year > s.maxCorrectYear && (candidate == s.picked || slices.Contains(s.Assigned, candidate.ID))
	isAskedFirst := candidate.state.OpportunityCount == 0 && s.isAboveTargetSuccessRate() && !isChosenAhead
	return !isAskedFirst && s.learner.SelectionState.Lessons.Find(candidate.ID) == nil
}

// isAwaitingLesson reports whether candidate is new, and this study session has no room for its lesson and questions.
func (s *selector) isAwaitingLesson(candidate *skillCandidate) bool {
	return (s.LessonCount >= MaxLessonCount || s.CompletedCount+minNewSkillTaskCount > SessionLength) && s.isNewSkill(candidate)
}

// findTaughtSkill returns the skill of this study session's latest lesson, or nil.
func (s *selector) findTaughtSkill() *skillCandidate {
	if s.LessonCount == 0 {
		return nil
	}
	return s.findSkill(s.learner.SelectionState.Lessons.FollowUp.Skill)
}

// planLessonFollowUp plans the questions that follow a lesson of this study session.
func (s *selector) planLessonFollowUp() *questionPlan {
	followUp, candidate := s.learner.SelectionState.Lessons.FollowUp, s.findTaughtSkill()
	if candidate == nil || candidate.isExcluded || followUp.RemainingCount == 0 ||
		!s.IsAfterLesson && s.picked != nil && candidate != s.picked && s.isPickedSkillDue() {
		return nil
	}
	p := &questionPlan{skill: candidate, purpose: s.selectFollowUpPurpose(candidate), level: 1,
		reason: "They have just had this skill’s lesson, so this is an easy one to try alone."}
	if followUp.WasSkipped {
		p.level, p.reason = 0, "They skipped this skill’s lesson, so this shows whether they know it."
	}
	return p
}

// selectFollowUpPurpose returns the purpose of the work that the lesson on candidate was part of.
func (s *selector) selectFollowUpPurpose(candidate *skillCandidate) learner.Purpose {
	switch {
	case candidate == s.picked:
		return learner.Picked
	case s.picked != nil:
		return learner.StepBack
	case slices.Contains(s.Assigned, candidate.ID):
		return learner.Assigned
	case candidate.strand.needsPlacement:
		return learner.Similar // Practice would end the strand's placement
	}
	return learner.Practice
}
