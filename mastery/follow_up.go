package mastery

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
	"foothold/models"
)

// FollowUp is one pupil's results since one reteach.
type FollowUp struct {
	models.PupilReteach
	Misconception *item.Misconception
	// IsSuperseded is set if the pupil has been retaught the misconception since. EndsAt is then no later than that.
	IsSuperseded bool
	Result       retention.Result
}

// IsOpen reports whether answers at now still count towards f.
func (f FollowUp) IsOpen(now time.Time) bool { return !f.IsSuperseded && now.Before(f.EndsAt) }

// LoadFollowUps evaluates, newest first, the reteaches of pupilIDs that satisfy include, which cannot read Result. It omits
// those of a deleted misconception. It makes one query if there are none, and otherwise four. The caller authorises access to the pupils.
func (m *VersionedDomainModel) LoadFollowUps(tx *models.Tx, pupilIDs []int64, include func(FollowUp) bool) ([]FollowUp, error) {
	reteaches, err := tx.ListPupilReteaches(pupilIDs...)
	var followUps []FollowUp
	nextTaughtTimes := map[models.PupilMisconceptionKey]time.Time{}
	for _, reteach := range reteaches {
		f := FollowUp{PupilReteach: reteach, Misconception: m.SkillGraph.Misconception(reteach.MisconceptionID)}
		if nextTaughtAt, isFound := nextTaughtTimes[f.Key()]; isFound && nextTaughtAt.Before(f.EndsAt) {
			f.IsSuperseded, f.EndsAt = true, nextTaughtAt
		}
		if nextTaughtTimes[f.Key()] = f.TaughtAt; f.Misconception != nil && include(f) {
			followUps = append(followUps, f)
		}
	}
	if err != nil || len(followUps) == 0 {
		return nil, err
	}
	return followUps, m.evaluateFollowUps(tx, followUps)
}

// LoadOpenFollowUps is LoadFollowUps for those that are open at now. A pupil has at most one for each misconception.
func (m *VersionedDomainModel) LoadOpenFollowUps(tx *models.Tx, now time.Time, pupilIDs ...int64) ([]FollowUp, error) {
	return m.LoadFollowUps(tx, pupilIDs, func(f FollowUp) bool { return f.IsOpen(now) })
}

// evaluateFollowUps sets the Result of each of followUps.
func (m *VersionedDomainModel) evaluateFollowUps(tx *models.Tx, followUps []FollowUp) error {
	type followUpKey struct{ reteachID, pupilID int64 }
	indexes, keys := map[followUpKey]int{}, make([]models.PupilMisconceptionKey, len(followUps))
	reteaches, answers := make([]models.PupilReteach, len(followUps)), make([][]retention.Answer, len(followUps))
	for i, f := range followUps {
		indexes[followUpKey{f.ID, f.PupilID}], keys[i], reteaches[i] = i, f.Key(), f.PupilReteach
	}
	school, errSchool := tx.GetSchool()
	skills, errSkills := m.loadDetectingSkills(tx, keys)
	if err := errors.Join(errSchool, errSkills); err != nil {
		return err
	}
	err := tx.ForEachReteachAnswer(reteaches, skills.byMisconception, func(row models.ReteachAnswer) {
		i, isIncluded := indexes[followUpKey{row.ReteachID, row.PupilID}]
		if !isIncluded || !slices.Contains(skills.byPupil[keys[i]], row.Task.Question.Skill) {
			return
		}
		if answer, isEvidence := m.markFollowUpAnswer(followUps[i], row); isEvidence {
			answers[i] = append(answers[i], answer)
		}
	})
	location := school.Location()
	for i, f := range followUps {
		slices.SortFunc(answers[i], func(a, b retention.Answer) int {
			return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.QuestionID, b.QuestionID))
		})
		followUps[i].Result = retention.Evaluate(f.MisconceptionID, f.TaughtAt.In(location), answers[i])
	}
	return err
}

// markFollowUpAnswer converts row. An answer straight after a worked solution or a lesson is not unaided, so it is not evidence.
func (m *VersionedDomainModel) markFollowUpAnswer(f FollowUp, row models.ReteachAnswer) (_ retention.Answer, isEvidence bool) {
	// An exit slip belongs to its own reteach, whichever day it was recorded under.
	isExitSlip := row.SlipReteachID == f.ID
	if row.Task.FollowsHelp() || !isExitSlip && (row.SlipReteachID != 0 || row.AnsweredAt.After(f.EndsAt)) {
		return retention.Answer{}, false
	}
	if row.Outcome == learner.HintRequested {
		row.SubmittedAnswer = ""
	}
	answer, isRelevant := retention.MarkAnswer(m.SkillGraph, f.Misconception, row.Task.Question, row.SubmittedAnswer)
	answer.QuestionID, answer.At, answer.IsExitSlip = row.QuestionID, row.AnsweredAt, isExitSlip
	return answer, isRelevant
}

// listDueChecks lists the retention checks of pupilID that are due at now, those of the oldest reteach first.
func (m *VersionedDomainModel) listDueChecks(tx *models.Tx, pupilID int64, now time.Time) (checks []retention.Check, err error) {
	followUps, err := m.LoadOpenFollowUps(tx, now, pupilID)
	for _, f := range slices.Backward(followUps) {
		if stage, isDue := f.Result.FindDueStage(now); isDue && err == nil {
			var scopes map[int64]retention.Scope
			scopes, err = m.LoadScopes(tx, f.MisconceptionID, pupilID)
			checks = append(checks, retention.Check{Misconception: f.MisconceptionID, Stage: stage, Scope: scopes[pupilID]})
		}
	}
	return checks, err
}
