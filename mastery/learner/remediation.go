package learner

import (
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/diagnosis"
)

// minPersistentRelapseCount is how many answers must match a misconception again before its remediation has failed. One
// could be a slip.
const minPersistentRelapseCount = 2

const (
	// confirmationCount is how many confirmation questions follow a remediation.
	confirmationCount = 3
	recheckDelay      = 7 * 24 * time.Hour
)

// Remediation is the progress since a misconception's latest RemediationTask.
type Remediation struct {
	Misconception item.MisconceptionID `json:"id"`
	// Skill is the skill of that task, and of its confirmation questions.
	Skill           item.SkillID `json:"skill"`
	RemediatedAt    time.Time    `json:"at"`
	RepetitionCount int          `json:"times"`
	RelapseCount    int          `json:"relapses,omitzero"`
	// MisconceptionPersists is set while the misconception is still likely despite the remediation.
	MisconceptionPersists bool `json:"outlasted,omitzero"`
	// ConfirmationsRemaining counts the confirmation questions still to be asked.
	ConfirmationsRemaining int `json:"unconfirmed,omitzero"`
	// IsUnresolved is set from the remediation until its confirmation questions have been asked and the
	// misconception is no longer suspected. Adults are told of the misconception until then.
	IsUnresolved bool `json:"unresolved,omitzero"`
	// IsRechecked is set once the misconception has been tested at least recheckDelay after RemediatedAt.
	IsRechecked bool `json:"rechecked,omitzero"`
}

// IsRecheckDue reports whether recheckDelay has elapsed at now without a recheck.
func (r Remediation) IsRecheckDue(now time.Time) bool {
	return !r.IsRechecked && now.Sub(r.RemediatedAt) >= recheckDelay
}

// CanDetect reports whether q has a buggy answer for the misconception id.
func CanDetect(q item.Question, id item.MisconceptionID) bool {
	return slices.ContainsFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == id })
}

// FindRemediation returns the remediation of the misconception id, or nil if it has had none.
func (l *LearnerState) FindRemediation(id item.MisconceptionID) *Remediation {
	for i := range l.SelectionState.Remediations {
		if l.SelectionState.Remediations[i].Misconception == id {
			return &l.SelectionState.Remediations[i]
		}
	}
	return nil
}

func (l *LearnerState) startRemediation(task Task, at time.Time) {
	id := task.Remediation.Misconception
	if l.FindRemediation(id) == nil {
		l.SelectionState.Remediations = append(l.SelectionState.Remediations, Remediation{Misconception: id})
	}
	remediation := l.FindRemediation(id)
	*remediation = Remediation{
		Misconception: id, Skill: task.Question.Skill, RemediatedAt: at, RepetitionCount: remediation.RepetitionCount + 1,
		MisconceptionPersists: remediation.MisconceptionPersists, ConfirmationsRemaining: confirmationCount, IsUnresolved: true,
	}
}

func (d *DomainModel) updateRemediations(l *LearnerState, e Evidence, matchedMisconceptions []item.MisconceptionID) {
	for i := range l.SelectionState.Remediations {
		remediation := &l.SelectionState.Remediations[i]
		// A Confirm question counts even if it cannot detect the misconception; otherwise confirmation might never end.
		if q := e.Task.Question; CanDetect(q, remediation.Misconception) || e.Task.Purpose == Confirm && q.Skill == remediation.Skill {
			remediation.ConfirmationsRemaining = max(0, remediation.ConfirmationsRemaining-1)
			remediation.IsRechecked = remediation.IsRechecked || remediation.IsRecheckDue(e.At)
		}
		if remediation.IsUnresolved && remediation.ConfirmationsRemaining == 0 {
			remediation.IsUnresolved = d.Network.IsSuspected(&l.Beliefs, remediation.Misconception, e.At)
		}
		if slices.Contains(matchedMisconceptions, remediation.Misconception) {
			remediation.RelapseCount++
		}
		if remediation.MisconceptionPersists || remediation.RelapseCount >= minPersistentRelapseCount {
			remediation.MisconceptionPersists = slices.ContainsFunc(d.Network.ListLikelyFindings(&l.Beliefs, e.At), func(f diagnosis.Finding) bool {
				return f.ID == remediation.Misconception
			})
		}
	}
}

func (l *LearnerState) hasPersistentMisconception(skill *item.Skill) bool {
	return slices.ContainsFunc(l.SelectionState.Remediations, func(r Remediation) bool {
		return r.MisconceptionPersists && skill.IsBlockedBy(r.Misconception)
	})
}
