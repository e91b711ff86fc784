package attention

import (
	"context"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
)

// ListMisconceptionReasons returns a LikelyMisconception reason for each misconception that a teacher has yet to reteach, or has to
// reteach again. It reads only Domain, State, FollowUps and Now.
func (input Input) ListMisconceptionReasons() Reasons {
	return ApplyFollowUps(input.Domain, ListMisconceptions(input.Domain, input.State, input.Now), input.FollowUps)
}

// ApplyFollowUps is ListMisconceptionReasons for a pupil whose ListMisconceptions is diagnosed. Each of followUps overrides
// the diagnosis, unless it is still inconclusive after its first re-check.
func ApplyFollowUps(domain *learner.DomainModel, diagnosed []*item.Misconception, followUps []retention.Result) (reasons Reasons) {
	add := func(id item.MisconceptionID, verdict retention.Verdict) {
		isSettled := slices.ContainsFunc(followUps, func(f retention.Result) bool {
			return f.Misconception == id && !f.Verdict.ShowsRule() && (f.Verdict != retention.Inconclusive || !f.IsRechecked())
		})
		if !isSettled && !slices.ContainsFunc(reasons, func(r Reason) bool { return r.Misconception.ID == id }) {
			reasons = append(reasons, Reason{Kind: LikelyMisconception, Misconception: domain.SkillGraph.Misconception(id), Verdict: verdict})
		}
	}
	for _, f := range followUps {
		if f.Verdict.ShowsRule() {
			add(f.Misconception, f.Verdict)
		}
	}
	for _, f := range followUps {
		if f.Verdict == retention.Swapped {
			add(f.Replacement, f.Verdict)
		}
	}
	for _, misconception := range diagnosed {
		add(misconception.ID, retention.Inconclusive)
	}
	return reasons
}

// DescribeVerdict says in a few words how verdict put a pupil in a misconception's group, or returns "" if it did not.
func DescribeVerdict(verdict retention.Verdict) string {
	switch verdict {
	case retention.Persisting:
		return "Still has it after a reteach"
	case retention.Relapsed:
		return "Relapsed after a reteach"
	case retention.Swapped:
		return "Swapped to this after a reteach"
	default:
		return ""
	}
}

func describeLikelyMisconception(ctx context.Context, r Reason, givenName string) string {
	description := DescribeMisconception(ctx, givenName, r.Misconception)
	if prefix := DescribeVerdict(r.Verdict); prefix != "" {
		return prefix + ": " + description
	}
	return description
}
