package selection

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

const (
	// A failed remediation is repeated after shortRemediationInterval. After maxShortIntervalCount of them the teacher
	// is expected to intervene, and longRemediationInterval applies.
	maxShortIntervalCount                             = 2
	shortRemediationInterval, longRemediationInterval = 12 * time.Hour, 7 * 24 * time.Hour
	// minConfirmationCount is how many tasks of the study session must remain after a remediation.
	minConfirmationCount = 2
)

// selectRemediation returns a task for the most probable misconception whose remediation is due. A study session has at
// most one.
func (s *selector) selectRemediation() (SelectedTask, bool) {
	if s.IsAfterLesson || s.countSessionTasks(learner.Remediate) > 0 || s.CompletedCount+minConfirmationCount >= SessionLength {
		return SelectedTask{}, false
	}
	for _, finding := range s.findings {
		repetitionCount, isDue := s.isRemediationDue(finding.ID)
		if !finding.IsLikely || !isDue || s.isAwaitingRetentionCheck(finding.ID) {
			continue
		}
		candidate, misconception := s.findSkillToProbe(finding.ID), s.domain.SkillGraph.Misconception(finding.ID)
		if candidate == nil {
			continue
		}
		if example, found := s.selectExample(misconception, candidate, repetitionCount); found {
			remediation := &learner.RemediationTask{Misconception: finding.ID, Example: example}
			return SelectedTask{
				Task:   learner.Task{Question: item.Question{Skill: candidate.ID}, Remediation: remediation, Purpose: learner.Remediate},
				Reason: fmt.Sprintf("Their answers suggest “%s”, so they find and fix that mistake in someone else's working.", misconception.Name),
			}, true
		}
	}
	return SelectedTask{}, false
}

func (s *selector) isRemediationDue(id item.MisconceptionID) (repetitionCount int, isDue bool) {
	remediation := s.learner.FindRemediation(id)
	if remediation == nil {
		return 0, true
	}
	interval := shortRemediationInterval
	if remediation.RepetitionCount >= maxShortIntervalCount {
		interval = longRemediationInterval
	}
	return remediation.RepetitionCount, s.Now.Sub(remediation.RemediatedAt) >= interval
}

// selectExample cycles through m.Examples by repetitionCount. For a custom misconception, which has none, it builds one
// from a question that detects m.
func (s *selector) selectExample(m *item.Misconception, candidate *skillCandidate, repetitionCount int) (item.ErroneousExample, bool) {
	if len(m.Examples) > 0 {
		return m.Examples[repetitionCount%len(m.Examples)], true
	}
	q, _ := s.sampleQuestion(&questionPlan{skill: candidate, targetMisconception: m.ID})
	index := slices.IndexFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == m.ID })
	if index < 0 || m.ParentDescription == "" || !q.CanConvertToScaffold() {
		return item.ErroneousExample{}, false
	}
	return item.ErroneousExample{
		CharacterName: "Sam", Problem: q.Body.Text(), ErrorIndex: 1,
		Steps: []string{
			"I read the question carefully.",
			"I think that " + strings.TrimSuffix(m.ParentDescription, ".") + ".",
			"So my answer is " + q.BuggyAnswers[index].Answer + ".",
		},
		Explanation:    "Sam used an idea that does not work here.",
		Distractors:    []string{"Sam copied the question down wrongly.", "Sam had the right idea but made a small slip."},
		Correction:     q.ToScaffold("What should the answer be?"),
		WorkedSolution: q.FormatWorkedSolution(),
	}, true
}

// findSkillToProbe returns the most recently practised skill that can detect the misconception id, or nil. The skill
// may be in cooldown, since the misconception may have caused that.
func (s *selector) findSkillToProbe(id item.MisconceptionID) (found *skillCandidate) {
	for i := range s.skills {
		candidate := &s.skills[i]
		if candidate.state.OpportunityCount == 0 || candidate.isExcluded ||
			s.picked != nil && candidate != s.picked || !slices.Contains(candidate.Misconceptions, id) ||
			s.IsWorkOpened && len(s.Assigned) > 0 && !slices.Contains(s.Assigned, candidate.ID) {
			continue
		}
		if found == nil || candidate.state.LastAnsweredAt > found.state.LastAnsweredAt {
			found = candidate
		}
	}
	return found
}

// planConfirmation plans the confirmation questions that follow a remediation, and the recheck a week later.
func (s *selector) planConfirmation() *questionPlan {
	for _, remediation := range s.learner.SelectionState.Remediations {
		if remediation.ConfirmationsRemaining == 0 && !remediation.IsRecheckDue(s.Now) {
			continue
		}
		candidate, misconception := s.findSkill(remediation.Skill), s.domain.SkillGraph.Misconception(remediation.Misconception)
		if candidate == nil || misconception == nil || candidate.isExcluded || s.picked != nil && candidate != s.picked {
			continue
		}
		reason := "They have had a lesson on “%s”, so this fresh question shows whether it helped."
		if remediation.IsRecheckDue(s.Now) {
			reason = "It is a week or more since their lesson on “%s”, so this checks that it has not come back."
		}
		return &questionPlan{
			skill: candidate, purpose: learner.Confirm, targetMisconception: remediation.Misconception,
			reason: fmt.Sprintf(reason, misconception.Name),
		}
	}
	return nil
}
