package planner

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/internal/curriculum/item"
	"foothold/mastery/homework"
	"foothold/models"
)

// Source is a term of a class whose plan can be copied. The teacher need not teach that class.
type Source struct {
	models.PlanOwner
	Term calendar.Term
	// work is for the whole class, in order of release.
	work []locatedAssignment
}

// Key returns the source's identifier in forms and URLs.
func (s Source) Key() string { return FormatSourceKey(s.ClassID, s.Term) }

// FormatSourceKey returns the Key of the source that is term of classID.
func FormatSourceKey(classID int64, term calendar.Term) string {
	return fmt.Sprint(classID, ".", term.ID())
}

// SkipReason is why an assignment is not copied.
type SkipReason int

// The reasons. NotSkipped is the zero value.
const (
	NotSkipped SkipReason = iota
	SkippedDuplicate
	SkippedPast
	SkippedNoSuchWeek
	SkippedRetired
)

// CopiedWork is the outcome for one assignment of a Source.
type CopiedWork struct {
	// WeekNumber is 0 for the holiday before the term.
	WeekNumber int
	// Skills omits the RetiredCount retired ones.
	Skills       []*item.Skill
	RetiredCount int
	SkipReason   SkipReason
	// assignment is the copy, if SkipReason is NotSkipped.
	assignment models.Assignment
}

// CopyPreview is what CopyPlan would add to Term.
type CopyPreview struct {
	Term calendar.Term
	// Sources are the same term of the other classes, and then that of last year. Those of the class's year level are first in each.
	Sources []Source
	// Source is the chosen one. It is zero if there are no Sources.
	Source Source
	Work   []CopiedWork
	// Topics are those that Source holds back, and that the class has neither held back nor reached.
	Topics     []item.Topic
	heldTopics []item.Topic
}

// CountWork returns the number of assignments with reason.
func (p CopyPreview) CountWork(reason SkipReason) (workCount int) {
	for _, work := range p.Work {
		if work.SkipReason == reason {
			workCount++
		}
	}
	return workCount
}

// PreviewCopy returns what CopyPlan would add to term. An empty or unknown sourceKey chooses the first source.
func (s *Service) PreviewCopy(ctx context.Context, scope Scope, term calendar.Term, sourceKey string) (CopyPreview, error) {
	t, err := s.beginRead(ctx, scope)
	if err != nil {
		return CopyPreview{}, err
	}
	return t.previewCopy(term, sourceKey)
}

// CopyPlan adds the whole-class work of the source sourceKey to term, by week number. If includesTopics is set, it also
// holds back the source's topics. It returns what it did.
func (s *Service) CopyPlan(ctx context.Context, scope Scope, term calendar.Term, sourceKey string, includesTopics bool) (result CopyPreview, err error) {
	err = s.runLockedWrite(ctx, scope, func(t transaction) error {
		if result, err = t.previewCopy(term, sourceKey); err != nil {
			return err
		}
		if len(result.Sources) == 0 || result.Source.Key() != sourceKey {
			return apperror.Invalid("from", "That class has no plan for this term. Choose another.")
		}
		for _, work := range result.Work {
			if work.SkipReason == NotSkipped {
				if err := t.createPrefilled(work.assignment); err != nil {
					return err
				}
			}
		}
		if !includesTopics {
			result.Topics = nil
		}
		if len(result.Topics) > 0 {
			if err := homework.SaveHeldTopics(t.tx, t.domain.SkillGraph, scope.Teacher, scope.Class, slices.Concat(result.heldTopics, result.Topics), scope.Now); err != nil {
				return err
			}
		}
		return t.tx.RecordAudit(scope.Teacher, "Copied the plan of %s to %s", result.Source.Name, scope.Class.Name)
	})
	return result, err
}

func (t transaction) previewCopy(term calendar.Term, sourceKey string) (CopyPreview, error) {
	current, errCurrent := t.listSources(term)
	previous, errPrevious := t.listSources(t.Calendar.GetYear(term.Year - 1)[term.Number-1])
	existing, errExisting := t.listTermWork(term)
	current = slices.DeleteFunc(current, func(source Source) bool { return source.ClassID == t.Class.ID })
	preview := CopyPreview{Term: term, Sources: slices.Concat(current, previous)}
	if err := cmp.Or(errCurrent, errPrevious, errExisting); err != nil || len(preview.Sources) == 0 {
		return preview, err
	}
	preview.Source = preview.Sources[max(slices.IndexFunc(preview.Sources, func(source Source) bool { return source.Key() == sourceKey }), 0)]
	for _, assignment := range preview.Source.work {
		preview.Work = append(preview.Work, t.copyAssignment(assignment, term))
	}
	t.markDuplicates(preview.Work, existing)
	return preview, t.addTopics(&preview)
}

// listSources lists the school's classes that have work for the whole class in term or the holiday before it.
func (t transaction) listSources(term calendar.Term) (sources []Source, err error) {
	from, until := t.Calendar.GetPreviousTerm(term).LastDay.AddDate(0, 0, -calendar.DaysPerWeek), term.LastDay.AddDate(0, 0, calendar.DaysPerWeek)
	assignments, errAssignments := t.tx.ListSharedAssignments(t.Teacher, from, until)
	owners, errOwners := t.tx.ListPlanOwners(t.Teacher)
	workByClass := map[int64][]locatedAssignment{}
	for _, assignment := range assignments {
		if position := t.LocateAssignment(assignment); position.Term == term {
			workByClass[assignment.ClassID] = append(workByClass[assignment.ClassID], locatedAssignment{assignment, position})
		}
	}
	var otherYears []Source
	for _, owner := range owners {
		source := Source{PlanOwner: owner, Term: term, work: workByClass[owner.ClassID]}
		if len(source.work) > 0 && owner.Year == t.Class.Year {
			sources = append(sources, source)
		} else if len(source.work) > 0 {
			otherYears = append(otherYears, source)
		}
	}
	return append(sources, otherYears...), cmp.Or(errAssignments, errOwners)
}

// copyAssignment returns original in the week of term with the same number. Holiday work stays as many weeks before week 1.
func (t transaction) copyAssignment(original locatedAssignment, term calendar.Term) CopiedWork {
	work := CopiedWork{WeekNumber: original.Week.Number, Skills: t.domain.ListServedSkills(original.Skills)}
	work.RetiredCount = len(original.Skills) - len(work.Skills)
	weeks := term.ListWeeks()
	days := calendar.CountDays(original.Term.ListWeeks()[0].Monday, weeks[0].Monday)
	switch {
	case len(work.Skills) == 0:
		work.SkipReason = SkippedRetired
	case work.WeekNumber > len(weeks):
		work.SkipReason = SkippedNoSuchWeek
	case original.DueDate().AddDate(0, 0, days).Before(t.today()):
		work.SkipReason = SkippedPast
	default:
		copied := models.Assignment{ClassID: t.Class.ID, Skills: sortSkillIDs(t.domain.SkillGraph, work.Skills), ReleaseOn: original.ReleaseOn, DueOn: original.DueOn}
		work.assignment = t.moveToWeek(copied, original.Week, t.LocateDay(original.Week.Monday.AddDate(0, 0, days)).Week)
	}
	return work
}

// markDuplicates skips one of copies for each of the existing assignments for the whole class that has the same skills.
// It pairs those of the same week first, so that a plan which repeats a week is copied whole, and then any others, so
// that work which has been moved is not copied again.
func (t transaction) markDuplicates(copies []CopiedWork, existing []locatedAssignment) {
	for _, requiresSameWeek := range []bool{true, false} {
		for i := range copies {
			work := &copies[i]
			if work.SkipReason == SkippedDuplicate || work.SkipReason == SkippedRetired {
				continue
			}
			index := slices.IndexFunc(existing, func(other locatedAssignment) bool {
				return other.IsForClass() && (!requiresSameWeek || other.Week.Number == work.WeekNumber) &&
					slices.Equal(sortSkillIDs(t.domain.SkillGraph, t.domain.ListServedSkills(other.Skills)), sortSkillIDs(t.domain.SkillGraph, work.Skills))
			})
			if index >= 0 {
				work.SkipReason, existing = SkippedDuplicate, slices.Delete(existing, index, index+1)
			}
		}
	}
}

// addTopics sets the topics of preview from those that its source held back at the same point of its own term.
func (t transaction) addTopics(preview *CopyPreview) error {
	source := preview.Source
	sourceNow := t.Now.AddDate(0, 0, calendar.CountDays(preview.Term.FirstDay, source.Term.FirstDay))
	// The operator's access is safe here: a hold is derived from the whole class's work only.
	sourceHolds, errSource := homework.ListTopicHolds(t.tx, t.domain.SkillGraph, models.NewOperatorActor(), models.Class{ID: source.ClassID, Year: source.Year}, sourceNow)
	choices, errChoices := t.listTopicChoices()
	sourceTopics := listHeldTopics(sourceHolds)
	for _, choice := range choices {
		if choice.IsHeld {
			preview.heldTopics = append(preview.heldTopics, choice.Topic)
		} else if !choice.IsReached && slices.Contains(sourceTopics, choice.Topic) {
			preview.Topics = append(preview.Topics, choice.Topic)
		}
	}
	return cmp.Or(errSource, errChoices)
}

// ListCopyTargets lists the teacher's other open classes, or none if the class has no whole-class work in term.
func (s *Service) ListCopyTargets(ctx context.Context, scope Scope, term calendar.Term) ([]models.Class, error) {
	t, err := s.beginRead(ctx, scope)
	if err != nil {
		return nil, err
	}
	work, err := t.listTermWork(term)
	if err != nil || !slices.ContainsFunc(work, locatedAssignment.IsForClass) {
		return nil, err
	}
	classes, err := t.tx.ListClasses(scope.Teacher)
	return slices.DeleteFunc(classes, func(class models.Class) bool { return class.Archived || class.ID == scope.Class.ID }), err
}
