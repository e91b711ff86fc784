// Package attention holds the rules for when a pupil needs an adult, and their wording. It does no I/O, so that the
// simulator can measure them. Pages and emails get its results from progress.Service.ListAttentionReasons.
package attention

import (
	"cmp"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
)

// Kind is a kind of reason. A lower value is more urgent.
type Kind int

// The kinds. A pupil has at most one of the first five, which describe their latest answers.
const (
	// FailingPlacement and FailingAcrossSkills are learner.RecentFailures.IsAtRisk, in placement and after it.
	FailingPlacement Kind = iota
	FailingAcrossSkills
	// RepeatedHints and FailureStreak last only as long as the learner.CurrentRun.
	RepeatedHints
	FailureStreak
	// SteppedDown is learner.YearLevelWork.IsBehind, once easier work has lifted the success rate.
	SteppedDown
	FailingAssignment
	StuckSkill
	StoppedPractising
	NeverStarted
	LikelyMisconception
	WordingObstacle
)

const (
	// minRunAlertCount is how many consecutive failures, or hint requests in five answers, are a reason.
	minRunAlertCount = 3
	// An assigned skill is failing with minAssignedFailureCount failures in its last assignedWindow answers.
	minAssignedFailureCount, assignedWindow = 4, 5
)

// Reason is one reason for which a pupil needs an adult.
type Reason struct {
	Kind Kind
	// FailureCount of the last AnswerCount answers were failures. For RepeatedHints they were hint requests, for
	// SteppedDown they are of learner.YearLevelWork, and for WordingObstacle they are word problems.
	FailureCount, AnswerCount int
	// Skills are set for FailingAssignment and StuckSkill, the most recently answered first.
	Skills []*item.Skill
	// Misconception is set for LikelyMisconception.
	Misconception *item.Misconception
	// Verdict is set for a LikelyMisconception that the follow-up of a reteach has shown.
	Verdict retention.Verdict
	// AbsentDayCount is set for StoppedPractising. It is at most HistoryDayCount.
	AbsentDayCount int
	// BareCalculations is set for WordingObstacle.
	BareCalculations learner.RecentFailures
}

// IsAboutLatestAnswers reports whether r describes the pupil's latest answers, whatever their skills.
func (r Reason) IsAboutLatestAnswers() bool { return r.Kind <= SteppedDown }

// Reasons are one pupil's reasons, the most urgent first.
type Reasons []Reason

// Find returns the first reason of kind.
func (reasons Reasons) Find(kind Kind) (reason Reason, isFound bool) {
	if index := slices.IndexFunc(reasons, func(r Reason) bool { return r.Kind == kind }); index >= 0 {
		return reasons[index], true
	}
	return Reason{}, false
}

// Compare orders pupils by their most urgent reason, then by their next, and so on. It is negative if reasons is the
// more urgent.
func (reasons Reasons) Compare(other Reasons) int {
	for i := range min(len(reasons), len(other)) {
		a, b := reasons[i], other[i]
		if order := cmp.Or(int(a.Kind-b.Kind), len(b.Skills)-len(a.Skills), b.FailureCount-a.FailureCount); order != 0 {
			return order
		}
	}
	return len(other) - len(reasons)
}

// AssignedSkill is a skill in one of a pupil's open assignments.
type AssignedSkill struct {
	ID         item.SkillID
	AssignedAt time.Time
}

// Input is all that the rules read about one pupil.
type Input struct {
	Domain     *learner.DomainModel
	State      *learner.LearnerState
	Assigned   []AssignedSkill
	Attendance Attendance
	// FollowUps are those of the reteaches that are still being followed.
	FollowUps []retention.Result
	Now       time.Time
}

// ListReasons returns the pupil's reasons for needing an adult.
func ListReasons(input Input) (reasons Reasons) {
	if reason, isFound := FindLatestAnswersReason(input.State.SelectionState, input.Now); isFound {
		reasons = append(reasons, reason)
	}
	if skills := input.listSkills(input.isFailingAssignment); len(skills) > 0 {
		reasons = append(reasons, Reason{Kind: FailingAssignment, Skills: skills})
	}
	if skills := ListStuckSkills(input.Domain, input.State, input.Now); len(skills) > 0 {
		reasons = append(reasons, Reason{Kind: StuckSkill, Skills: skills})
	}
	if reason, isFound := input.Attendance.findReason(len(input.State.Skills) > 0); isFound {
		reasons = append(reasons, reason)
	}
	reasons = append(reasons, input.ListMisconceptionReasons()...)
	if reason, isFound := findWordingObstacle(input.State.SelectionState.WordProblems); isFound {
		reasons = append(reasons, reason)
	}
	return reasons
}

// FindLatestAnswersReason returns the one reason with IsAboutLatestAnswers, if there is one.
func FindLatestAnswersReason(state learner.SelectionState, now time.Time) (reason Reason, isFound bool) {
	recent, run, yearLevel := state.RecentFailures, state.CurrentRun, state.YearLevelWork
	switch {
	case recent.IsAtRisk() && run.IsPlacement:
		return Reason{Kind: FailingPlacement, FailureCount: recent.FailureCount(), AnswerCount: recent.AnswerCount}, true
	case recent.IsAtRisk():
		return Reason{Kind: FailingAcrossSkills, FailureCount: recent.FailureCount(), AnswerCount: recent.AnswerCount}, true
	case !run.HasEnded(now) && run.HintCount() >= minRunAlertCount:
		return Reason{Kind: RepeatedHints, FailureCount: run.HintCount()}, true
	case !run.HasEnded(now) && run.FailureStreak >= minRunAlertCount:
		return Reason{Kind: FailureStreak, FailureCount: run.FailureStreak, AnswerCount: run.FailureStreak}, true
	default:
		return Reason{Kind: SteppedDown, FailureCount: yearLevel.Failures.FailureCount(), AnswerCount: yearLevel.Failures.AnswerCount}, yearLevel.IsBehind
	}
}

// IsFailingAssignedSkill reports whether a pupil with state on a skill is stuck on it, or fails most of its questions,
// and has answered one since assignedAt. Only answers on the skill count, so a step back to easier work changes nothing.
func IsFailingAssignedSkill(state bkt.SkillState, assignedAt, now time.Time) bool {
	failureCount := min(state.OpportunityCount, assignedWindow) - state.CountRecentCorrect(assignedWindow)
	return state.LastAnsweredAt >= assignedAt.Unix() && (state.ComputeStatus(now) == bkt.Stuck || failureCount >= minAssignedFailureCount && !state.IsSecure)
}

func (input Input) isFailingAssignment(skill learner.SkillState) bool {
	return slices.ContainsFunc(input.Assigned, func(assigned AssignedSkill) bool {
		return assigned.ID == skill.ID && IsFailingAssignedSkill(skill.State, assigned.AssignedAt, input.Now)
	})
}

// ListStuckSkills lists the skills whose status at now is bkt.Stuck, the most recently answered first.
func ListStuckSkills(domain *learner.DomainModel, state *learner.LearnerState, now time.Time) []*item.Skill {
	return Input{Domain: domain, State: state}.listSkills(func(skill learner.SkillState) bool { return skill.State.ComputeStatus(now) == bkt.Stuck })
}

// listSkills lists the started skills that satisfy predicate and are not retired, the most recently answered first.
func (input Input) listSkills(predicate func(learner.SkillState) bool) (skills []*item.Skill) {
	graph, started := input.Domain.SkillGraph, input.State.Skills
	for _, skill := range started {
		if predicate(skill) && graph.Skill(skill.ID) != nil {
			skills = append(skills, graph.Skill(skill.ID))
		}
	}
	slices.SortFunc(skills, func(a, b *item.Skill) int {
		return cmp.Or(cmp.Compare(started.Get(b.ID).LastAnsweredAt, started.Get(a.ID).LastAnsweredAt), graph.Compare(a, b))
	})
	return skills
}

// ListMisconceptions lists the pupil's likely misconceptions, most probable first, and then the remediated
// misconceptions that are unresolved.
func ListMisconceptions(domain *learner.DomainModel, state *learner.LearnerState, now time.Time) (misconceptions []*item.Misconception) {
	add := func(id item.MisconceptionID) {
		if misconception := domain.SkillGraph.Misconception(id); misconception != nil && !slices.Contains(misconceptions, misconception) {
			misconceptions = append(misconceptions, misconception)
		}
	}
	for _, finding := range domain.Network.ListLikelyFindings(&state.Beliefs, now) {
		add(finding.ID)
	}
	for _, remediation := range state.SelectionState.Remediations {
		if remediation.IsUnresolved {
			add(remediation.Misconception)
		}
	}
	return misconceptions
}
