package learner

import "foothold/internal/curriculum/item"

// TaskRemediation works through Task.Remediation. It is never evidence of knowing a skill.
const TaskRemediation TaskType = "remediation"

// RemediationTask is an erroneous example that treats one misconception.
type RemediationTask struct {
	Misconception item.MisconceptionID  `json:"misconception"`
	Example       item.ErroneousExample `json:"example"`
}

type remediationDefinition struct{}

func (remediationDefinition) taskType() TaskType       { return TaskRemediation }
func (remediationDefinition) matchesTask(t Task) bool  { return t.Remediation != nil }
func (remediationDefinition) isValid(Task) bool        { return true }
func (remediationDefinition) formatText(t Task) string { return t.Remediation.Example.Problem }

// recordEvidence lowers the belief in the misconception, and schedules the questions that confirm it has gone.
func (remediationDefinition) recordEvidence(d *DomainModel, l *LearnerState, e Evidence) *Effect {
	if e.Outcome != Remediated {
		return nil
	}
	d.Network.ObserveRemediation(&l.Beliefs, e.Task.Remediation.Misconception, e.At)
	l.startRemediation(e.Task, e.At)
	return new(d.ApplyObservation(l, new(newObservation(l, e))))
}
