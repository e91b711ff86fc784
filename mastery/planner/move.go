package planner

import (
	"context"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/models"
)

// MoveAssignment moves the class's assignment id to week.
func (s *Service) MoveAssignment(ctx context.Context, scope Scope, id int64, week calendar.Week) error {
	return s.runLockedWrite(ctx, scope, func(t transaction) error {
		assignment, err := getEditable(t.tx, scope, id)
		if err != nil {
			return err
		}
		from := scope.LocateAssignment(assignment).Week
		if from == week {
			return nil
		}
		if scope.HasEnded(week) {
			return apperror.Invalid("week", "That week has ended. Choose a later one.")
		}
		if err := t.rescheduleToWeek(assignment, from, week); err != nil {
			return err
		}
		return t.tx.RecordAudit(scope.Teacher, "Moved work to another week in %s", scope.Class.Name)
	})
}

func (t transaction) rescheduleToWeek(assignment models.Assignment, from, to calendar.Week) error {
	moved := t.moveToWeek(assignment, from, to)
	return t.tx.RescheduleAssignment(t.Class.ID, moved.ID, moved.ReleaseOn, moved.DueOn, t.Now)
}

// ShiftResult is the outcome of ShiftWeeks.
type ShiftResult struct {
	MovedCount int
	// HasOverflow is set if the term's last week moved into the next term.
	HasOverflow bool
}

// ShiftWeeks moves the unreleased work from the week of start to the end of its term one week later or, if isEarlier is
// set, earlier. That week must have unreleased work, so a repeated push back moves nothing.
func (s *Service) ShiftWeeks(ctx context.Context, scope Scope, start Position, isEarlier bool) (result ShiftResult, err error) {
	err = s.runLockedWrite(ctx, scope, func(t transaction) error {
		work, err := t.listTermWork(start.Term)
		if err != nil {
			return err
		}
		if err := scope.validateShift(work, start, isEarlier); err != nil {
			return err
		}
		weeks := append(start.Term.ListWeeks(), scope.Calendar.GetNextTerm(start.Term).ListWeeks()[0])
		result = ShiftResult{}
		for _, assignment := range work {
			if assignment.Week.Number < start.Week.Number || assignment.IsReleased(scope.Now) {
				continue
			}
			targetIndex := assignment.Week.Number
			if isEarlier {
				targetIndex -= 2
			}
			if err := t.rescheduleToWeek(assignment.Assignment, assignment.Week, weeks[targetIndex]); err != nil {
				return err
			}
			result.MovedCount++
			result.HasOverflow = result.HasOverflow || targetIndex == len(weeks)-1
		}
		return t.tx.RecordAudit(scope.Teacher, "Moved the rest of %s by a week in %s", start.Term.Name(), scope.Class.Name)
	})
	return result, err
}

// validateShift returns ErrInvalid or ErrConflict unless ShiftWeeks can move work, which is that of start.Term.
func (s Scope) validateShift(work []locatedAssignment, start Position, isEarlier bool) error {
	number := start.Week.Number
	switch {
	case number == 0:
		return apperror.Invalid("week", "Choose a week of the term.")
	case !slices.ContainsFunc(work, func(a locatedAssignment) bool { return a.Week == start.Week && !a.IsReleased(s.Now) }):
		return apperror.Conflict("week", "Week %d has no work waiting to open, so nothing was moved. It may have been moved already.", number)
	case !isEarlier:
		return nil
	case number == 1 || !s.canFill(start.Term.ListWeeks()[number-2]):
		return apperror.Invalid("week", "There is no free week before week %d.", number)
	case slices.ContainsFunc(work, func(a locatedAssignment) bool { return a.Week.Number == number-1 && a.IsForClass() }):
		return apperror.Conflict("week", "Week %d already has work. Choose the week after an empty one.", number-1)
	}
	return nil
}
