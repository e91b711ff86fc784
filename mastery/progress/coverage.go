package progress

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/models"
)

// maxStrengthCount limits how many parts DescribeWeakParts names before the weak ones.
const maxStrengthCount = 2

// PartStatus is how far a pupil has shown one part of a skill.
type PartStatus int

// The statuses. PartStarted has correct answers, but too few or too easy to show it.
const (
	PartNotAsked PartStatus = iota
	PartWeak
	PartStarted
	PartShown
)

// ComputePartStatus returns the pupil's status on part, which belongs to m.Skill.
func (m SkillMastery) ComputePartStatus(part item.Part) PartStatus {
	switch state := m.State.Parts[part.Index]; {
	case state.IsShown():
		return PartShown
	case state.IsWeak():
		return PartWeak
	case state.LatestOutcome == bkt.PartUnanswered:
		return PartNotAsked
	default:
		return PartStarted
	}
}

// ListPartNames returns the names of the parts that have status.
func (m SkillMastery) ListPartNames(status PartStatus) (names []string) {
	for _, part := range m.Skill.Parts {
		if m.ComputePartStatus(part) == status {
			names = append(names, part.Name)
		}
	}
	return names
}

// ListMissingPartNames returns the names of the parts that the pupil must still show.
func (m SkillMastery) ListMissingPartNames() (names []string) {
	for _, part := range learner.ListMissingParts(m.Skill, m.State) {
		names = append(names, part.Name)
	}
	return names
}

// listWeakPartNames returns the names of the weak parts of a shaky, stuck or nearly secure skill. Under any other
// status, a failure is a slip or too little evidence.
func (m SkillMastery) listWeakPartNames() []string {
	if m.Status != bkt.Shaky && m.Status != bkt.Stuck && m.Status != bkt.NearlyThere {
		return nil
	}
	return m.ListPartNames(PartWeak)
}

// DescribeWeakParts returns a sentence for an adult that names the weak parts: "Can manage X, but not yet Y." It returns ""
// if there are none.
func (m SkillMastery) DescribeWeakParts(ctx context.Context) string {
	args := locale.Args{Second: FormatPartNames(ctx, m.listWeakPartNames())}
	if args.Second == "" {
		return ""
	}
	if shown := m.ListPartNames(PartShown); len(shown) > 0 {
		args.First = FormatPartNames(ctx, shown[:min(len(shown), maxStrengthCount)])
		return locale.Format(ctx, "Can manage {{.First}}, but not yet {{.Second}}.", args)
	}
	if started := m.ListPartNames(PartStarted); len(started) > 0 {
		args.First = FormatPartNames(ctx, started[:min(len(started), maxStrengthCount)])
		return locale.Format(ctx, "Has made a start on {{.First}}, but not yet {{.Second}}.", args)
	}
	return locale.Format(ctx, "Needs help with {{.Second}}.", args)
}

// FormatPartNames returns the translations of names as a list for use inside a sentence.
func FormatPartNames(ctx context.Context, names []string) string {
	translations := make([]string, len(names))
	for i, name := range names {
		translations[i] = locale.Translate(ctx, name)
	}
	return locale.FormatList(ctx, translations...)
}

// WeakPartGroup is the pupils who are weak on one part of a skill.
type WeakPartGroup struct {
	Skill    *item.Skill
	PartName string
	Pupils   []models.Pupil
}

// GroupByWeakPart returns a group for each weak part of skills, the largest first and then in the order of skills.
func (c ClassProgress) GroupByWeakPart(skills []*item.Skill) (groups []WeakPartGroup) {
	for _, skill := range skills {
		pupilsByPartName := map[string][]models.Pupil{}
		for _, progress := range c.Pupils {
			for _, name := range progress.GetSkillMastery(skill).listWeakPartNames() {
				pupilsByPartName[name] = append(pupilsByPartName[name], progress.Pupil)
			}
		}
		for _, part := range skill.Parts {
			if pupils := pupilsByPartName[part.Name]; len(pupils) > 0 {
				groups = append(groups, WeakPartGroup{skill, part.Name, pupils})
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b WeakPartGroup) int { return cmp.Compare(len(b.Pupils), len(a.Pupils)) })
	return groups
}
