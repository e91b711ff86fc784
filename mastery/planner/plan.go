package planner

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"foothold/internal/calendar"
	"foothold/internal/curriculum/item"
	"foothold/mastery/homework"
	"foothold/mastery/progress"
	"foothold/models"
)

// Plan is a class's work in one term.
type Plan struct {
	Scope
	Term calendar.Term
	// Earlier is the work of the holiday before Term and, if Term is the upcoming one, older work that is still open.
	Earlier []Entry
	Weeks   []PlanWeek
	// Removed work can be restored.
	Removed        []Entry
	HeldTopicCount int
	// ClearableCount is the number of assignments that ClearPrefilled would delete.
	ClearableCount int
}

// PlanWeek is one week of a Plan. The whole class's work is first.
type PlanWeek struct {
	calendar.Week
	Entries []Entry
}

// Entry is one assignment in a Plan.
type Entry struct {
	progress.AssignmentSummary
	// IsReview is set on the whole class's work if all of its skills were set earlier in the term.
	IsReview bool
}

// HasClassWork reports whether any week has work for the whole class.
func (p Plan) HasClassWork() bool {
	return slices.ContainsFunc(p.Weeks, func(week PlanWeek) bool { return len(week.Entries) > 0 && week.Entries[0].Assignment.IsForClass() })
}

// CanFill reports whether the class is open and the term has a week that a sequence or a copy could fill.
func (p Plan) CanFill() bool { return !p.Class.Archived && p.canFill(p.Weeks[len(p.Weeks)-1].Week) }

// ListMovableWeeks lists the weeks that have unreleased work.
func (p Plan) ListMovableWeeks() (positions []Position) {
	for _, week := range p.Weeks {
		if slices.ContainsFunc(week.Entries, func(entry Entry) bool { return !entry.Assignment.IsReleased(p.Now) }) {
			positions = append(positions, Position{Term: p.Term, Week: week.Week})
		}
	}
	return positions
}

// FindHolidayWeek returns the week for new holiday work, if the class is open and Term follows the current holiday.
func (p Plan) FindHolidayWeek() (_ calendar.Week, isFound bool) {
	position := p.LocateDay(p.today().AddDate(0, 0, calendar.DaysToFriday))
	return position.Week, !p.Class.Archived && position.Week.Number == 0 && position.Term == p.Term && p.Term == p.Calendar.GetUpcomingTerm(p.Now)
}

// ComputeFirstYear returns the first school year that the plan links to, which precedes the class's creation.
func (p Plan) ComputeFirstYear() int { return p.Calendar.GetUpcomingTerm(p.Class.CreatedAt).Year - 1 }

// ComputeLastYear returns the last school year that the plan links to, which follows the current one.
func (p Plan) ComputeLastYear() int { return p.Calendar.GetLatestTerm(p.Now).Year + 1 }

// GetDefaultTerm returns the upcoming term or, for an archived class, the term of its last released work.
func (s *Service) GetDefaultTerm(ctx context.Context, scope Scope) (calendar.Term, error) {
	term := scope.Calendar.GetUpcomingTerm(scope.Now)
	if !scope.Class.Archived {
		return term, nil
	}
	assignments, err := s.engine.Store().Read(ctx).ListAssignments(scope.Teacher, scope.Class.ID, scope.Calendar.GetYear(calendar.MinYear).FirstDay())
	for _, assignment := range slices.Backward(assignments) {
		if assignment.RemovedAt == nil && assignment.IsReleased(scope.Now) {
			return scope.LocateAssignment(assignment).Term, err
		}
	}
	return term, err
}

// LoadPlan returns the class's plan for term.
func (s *Service) LoadPlan(ctx context.Context, scope Scope, term calendar.Term) (Plan, error) {
	t, err := s.beginRead(ctx, scope)
	if err != nil {
		return Plan{}, err
	}
	plan := Plan{Scope: scope, Term: term}
	for _, week := range term.ListWeeks() {
		plan.Weeks = append(plan.Weeks, PlanWeek{Week: week})
	}
	earliestDue := scope.Calendar.GetPreviousTerm(term).LastDay.AddDate(0, 0, -models.MaxOverdueDays)
	assignments, errAssignments := t.tx.ListAssignments(scope.Teacher, scope.Class.ID, earliestDue)
	holds, errHolds := homework.ListTopicHolds(t.tx, t.domain.SkillGraph, scope.Teacher, scope.Class, scope.Now)
	if err := errors.Join(errAssignments, errHolds); err != nil {
		return Plan{}, err
	}
	plan.HeldTopicCount = len(listHeldTopics(holds))
	assignments = slices.DeleteFunc(assignments, func(assignment models.Assignment) bool { return !plan.showsAssignment(assignment) })
	slices.SortStableFunc(assignments, func(a, b models.Assignment) int { return cmp.Compare(a.ReleaseOn, b.ReleaseOn) })
	list, err := s.progress.ListAssignmentSummaries(ctx, scope.Teacher, scope.Class.ID, assignments, scope.Now)
	plan.addEntries(list)
	return plan, err
}

func (p Plan) showsAssignment(assignment models.Assignment) bool {
	return p.LocateAssignment(assignment).Term == p.Term || p.SelectDisplayTerm(assignment) == p.Term
}

// addEntries adds list, which is in order of release.
func (p *Plan) addEntries(list []progress.AssignmentSummary) {
	isSet := map[item.SkillID]bool{}
	for _, summary := range list {
		entry, assignment := Entry{AssignmentSummary: summary}, summary.Assignment
		if assignment.RemovedAt != nil {
			p.Removed = append(p.Removed, entry)
			continue
		}
		position := p.LocateAssignment(assignment)
		if position.Term == p.Term && isClearable(assignment, p.Now) {
			p.ClearableCount++
		}
		if position.Term != p.Term || position.Week.Number == 0 {
			p.Earlier = append(p.Earlier, entry)
			continue
		}
		week := &p.Weeks[position.Week.Number-1]
		index := len(week.Entries)
		if assignment.IsForClass() {
			entry.IsReview = !slices.ContainsFunc(assignment.Skills, func(id item.SkillID) bool { return !isSet[id] })
			for _, id := range assignment.Skills {
				isSet[id] = true
			}
			for index > 0 && !week.Entries[index-1].Assignment.IsForClass() {
				index--
			}
		}
		week.Entries = slices.Insert(week.Entries, index, entry)
	}
}
