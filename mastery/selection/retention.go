package selection

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
)

// selectRetentionCheck returns a question for the first of DueChecks that has one. The second task of a study session is the
// earliest, so that a picked skill still starts it, and no two are adjacent. It waits for the questions that follow a lesson or a worked solution.
func (s *selector) selectRetentionCheck() (SelectedTask, bool) {
	if len(s.DueChecks) == 0 {
		return SelectedTask{}, false
	}
	if s.countSessionTasks(learner.RetentionCheck) >= retention.SessionQuestionCount || s.CompletedCount == 0 ||
		s.lastTask().Purpose == learner.RetentionCheck || s.IsAfterLesson || s.planLessonFollowUp() != nil || s.planSimilarQuestion() != nil {
		return SelectedTask{}, false
	}
	for _, check := range s.DueChecks {
		if q, isFound := s.sampleRetentionQuestion(check); isFound {
			task := learner.NewQuestionTask(q, learner.RetentionCheck, s.Year)
			task.IsSkipDenied = s.IsSkipDenied
			reason := fmt.Sprintf("They were retaught “%s”, and this is the %s of whether it has gone.",
				s.domain.SkillGraph.Misconception(check.Misconception).Name, strings.ToLower(check.Stage.Name()))
			return SelectedTask{task, reason}, true
		}
	}
	return SelectedTask{}, false
}

// sampleRetentionQuestion prefers a question that is not in Recent, and never repeats one of this study session.
func (s *selector) sampleRetentionQuestion(check retention.Check) (item.Question, bool) {
	if !s.isCheckAvailable(check) {
		return item.Question{}, false
	}
	for _, minRecency := range []int{RecentTaskCount, s.CompletedCount} {
		sampler := retention.Sampler{Graph: s.domain.SkillGraph, Target: check.Misconception, Seed: s.random.Uint64(), Filter: func(q item.Question) bool {
			recency := s.findRecency(q)
			return !s.findSkill(q.Skill).isExcluded && (recency == 0 || recency > minRecency)
		}}
		if questions := sampler.SampleQuestions(check.Scope, 1); len(questions) > 0 {
			return questions[0], true
		}
	}
	return item.Question{}, false
}

// isCheckAvailable reports whether a skill in the scope of check is served and is not being assessed.
func (s *selector) isCheckAvailable(check retention.Check) bool {
	return s.domain.SkillGraph.Misconception(check.Misconception) != nil && slices.ContainsFunc(check.Scope, func(entry retention.SkillLevel) bool {
		candidate := s.findSkill(entry.Skill)
		return candidate != nil && !candidate.isExcluded
	})
}

// isAwaitingRetentionCheck reports whether this study session has yet to finish testing the misconception id. Its remediation
// waits until then, since the questions would otherwise measure the remediation.
func (s *selector) isAwaitingRetentionCheck(id item.MisconceptionID) bool {
	return s.countSessionTasks(learner.RetentionCheck) < retention.SessionQuestionCount &&
		slices.ContainsFunc(s.DueChecks, func(check retention.Check) bool { return check.Misconception == id })
}
