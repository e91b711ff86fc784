package progress

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"foothold/mastery/bkt"
	"foothold/mastery/homework"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

// ChildSummary is what a guardian's home page and weekly email say about one pupil.
type ChildSummary struct {
	Summary
	YearLevel yearlevel.Comparison
	// DueWork has unfinished work, earliest due first, and then finished work.
	DueWork []homework.Work
}

// ListChildSummaries returns a summary of each child of guardian, by name.
func (s *Service) ListChildSummaries(ctx context.Context, guardian models.Actor, school models.School) ([]ChildSummary, error) {
	pupils, err := s.store.Read(ctx).ListPupils(guardian, models.IsGuardian)
	if err != nil {
		return nil, err
	}
	workByPupil, errWork := s.ListDueWork(ctx, pupils...)
	summaries, errSummaries := s.listSummaries(ctx, FamilyAudience, pupils...)
	children := make([]ChildSummary, len(summaries))
	for i, summary := range summaries {
		children[i] = newChildSummary(summary, school, workByPupil[summary.Pupil.ID])
	}
	return children, errors.Join(errWork, errSummaries)
}

// LoadChildSummary returns the summary of pupil for audience. The caller must have authorised access to the pupil.
func (s *Service) LoadChildSummary(ctx context.Context, pupil models.Pupil, audience Audience, school models.School) (ChildSummary, error) {
	summary, err := s.LoadSummary(ctx, pupil, audience)
	if err != nil {
		return ChildSummary{}, err
	}
	workByPupil, err := s.ListDueWork(ctx, pupil)
	return newChildSummary(summary, school, workByPupil[pupil.ID]), err
}

func newChildSummary(summary Summary, school models.School, work []homework.Work) ChildSummary {
	unfinished := slices.DeleteFunc(slices.Clone(work), homework.Work.IsDone)
	slices.SortStableFunc(unfinished, func(a, b homework.Work) int { return cmp.Compare(a.DaysLeft, b.DaysLeft) })
	finished := slices.DeleteFunc(work, func(piece homework.Work) bool { return !piece.IsDone() })
	return ChildSummary{Summary: summary, YearLevel: summary.CompareWithYear(school), DueWork: append(unfinished, finished...)}
}

// CountUnfinishedWork counts the pieces of DueWork that are not done.
func (c ChildSummary) CountUnfinishedWork() (count int) {
	for _, work := range c.DueWork {
		if !work.IsDone() {
			count++
		}
	}
	return count
}

// FindHomeStep returns the one skill to work on together: the most urgent next step or, if there is none, a skill with
// a home activity from unfinished work or from the latest practice.
func (c ChildSummary) FindHomeStep() (_ NextStep, isFound bool) {
	if steps := c.ListNextSteps(); len(steps) > 0 {
		return steps[0], true
	}
	var candidates []NextStep
	for _, work := range c.DueWork {
		for _, skill := range work.ListSkills() {
			if !work.IsDone() {
				candidates = append(candidates, NextStep{Skill: skill})
			}
		}
	}
	started := c.ListByStatus(bkt.TooEarly, bkt.Stuck, bkt.Shaky, bkt.NearlyThere, bkt.Secure, bkt.DueRefresher)
	slices.SortStableFunc(started, func(a, b SkillMastery) int { return cmp.Compare(b.State.LastAnsweredAt, a.State.LastAnsweredAt) })
	for _, skillMastery := range started {
		candidates = append(candidates, NextStep{Skill: skillMastery.Skill})
	}
	index := slices.IndexFunc(candidates, func(step NextStep) bool { return step.Skill.HomeActivity != "" })
	if index < 0 {
		return NextStep{}, false
	}
	return candidates[index], true
}

// LoadChangesSinceVisit returns the pupil's changes since previousVisitAt or, if that is nil, in the last seven days.
// Days are counted in location.
func (s *Service) LoadChangesSinceVisit(ctx context.Context, progress PupilProgress, previousVisitAt *time.Time, location *time.Location) (Changes, error) {
	since := progress.Now.Add(-week)
	if previousVisitAt != nil {
		since = *previousVisitAt
	}
	return s.LoadChanges(ctx, progress, models.TimeRange{From: since.In(location), Until: progress.Now.Add(time.Second)})
}
