package planner

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/mastery/sequence"
	"foothold/models"
)

// Draft is the values of the form that adds or edits an assignment.
type Draft struct {
	Scope
	Position
	Options progress.AssignmentOptions
	// Assignment has ID 0 if it is new. Skills are its skills that are not retired.
	Assignment models.Assignment
	Skills     []*item.Skill
	// FollowsSequence is set if Skills come from the sequence of YearLevel, which is 0 if the class has none. IsReview is
	// that of sequence.Week.
	FollowsSequence, IsReview bool
	YearLevel                 int
	// ClassWork is the whole class's work that the week already has. It is set only for a new assignment.
	ClassWork []models.Assignment
}

// DraftWeek returns a new assignment for the week of position, or for the next week of term if that one has ended. If
// the class has no work in that week, it has the next skills of the sequence of yearLevel, which is 0 for the class's.
// Once those have run out, it has a review of the term. Work for a holiday opens today.
func (s *Service) DraftWeek(ctx context.Context, scope Scope, position Position, yearLevel int) (Draft, error) {
	if scope.HasEnded(position.Week) {
		position.Term, position.Week = scope.Calendar.GetNextWeek(scope.Now)
	}
	options, err := s.progress.LoadAssignmentOptions(ctx, scope.Teacher, scope.Class.ID)
	if err != nil {
		return Draft{}, err
	}
	t := transaction{Scope: scope, tx: s.engine.Store().Read(ctx), domain: options.Domain}
	draft := Draft{Scope: scope, Position: position, Options: options, Assignment: scope.buildWeekAssignment(position.Week)}
	if position.Week.Number == 0 {
		draft.Assignment.ReleaseOn = formatDay(scope.today())
	}
	work, err := t.listTermWork(position.Term)
	for _, assignment := range work {
		if assignment.Week == position.Week && assignment.IsForClass() {
			draft.ClassWork = append(draft.ClassWork, assignment.Assignment)
		}
	}
	if err != nil || len(draft.ClassWork) > 0 || position.Week.Number == 0 {
		return draft, err
	}
	preview, err := t.previewSequence(SequenceInput{Term: position.Term, YearLevel: yearLevel}, position.Week.Number)
	if draft.FollowsSequence, draft.YearLevel = true, preview.YearLevel; len(preview.Weeks) > 0 {
		week := preview.Weeks[position.Week.Number-1]
		draft.Skills, draft.IsReview = week.Skills, week.IsReview
		if len(draft.Skills) == 0 && !week.IsPast {
			draft.Skills, draft.IsReview = options.Domain.ListServedSkills(sequence.ListReviewSkills(draft.YearLevel, position.Term.Number)), true
		}
	}
	return draft, err
}

// DraftNextWeek is DraftWeek for the next week of term. If the class already has work then, it is LoadDraft of that.
func (s *Service) DraftNextWeek(ctx context.Context, scope Scope) (Draft, error) {
	term, week := scope.Calendar.GetNextWeek(scope.Now)
	draft, err := s.DraftWeek(ctx, scope, Position{Term: term, Week: week}, 0)
	if err != nil || len(draft.ClassWork) == 0 {
		return draft, err
	}
	return scope.buildStoredDraft(draft.Options, draft.ClassWork[0]), nil
}

// LoadDraft returns the class's assignment id, which must not be removed.
func (s *Service) LoadDraft(ctx context.Context, scope Scope, id int64) (Draft, error) {
	assignment, err := getEditable(s.engine.Store().Read(ctx), scope, id)
	if err != nil {
		return Draft{}, err
	}
	options, err := s.progress.LoadAssignmentOptions(ctx, scope.Teacher, scope.Class.ID)
	if err != nil {
		return Draft{}, err
	}
	if _, isFound := models.ResolveAssignee(assignment.FormatAssigneeKey(), options.Groups, options.Pupils); !isFound {
		return Draft{}, apperror.ErrNotFound // its pupil has left the class
	}
	return scope.buildStoredDraft(options, assignment), nil
}

func (s Scope) buildStoredDraft(options progress.AssignmentOptions, assignment models.Assignment) Draft {
	skills := options.Domain.ListServedSkills(assignment.Skills)
	return Draft{Scope: s, Position: s.LocateAssignment(assignment), Options: options, Assignment: assignment, Skills: skills}
}

func getEditable(tx *models.Tx, scope Scope, id int64) (models.Assignment, error) {
	assignment, err := tx.GetClassAssignment(scope.Class.ID, id)
	if err == nil && assignment.RemovedAt != nil {
		err = apperror.Conflict("", "That work has been removed. To bring it back, choose Undo under Removed work in the plan.")
	}
	return assignment, err
}

// ListTargetWeeks lists the weeks that d can move to: those of its term and the next that have not ended or, if its term
// has ended, those of the upcoming term and the next.
func (d Draft) ListTargetWeeks() (positions []Position) {
	term := d.Term
	if term.HasEnded(d.Now) {
		term = d.Calendar.GetUpcomingTerm(d.Now)
	}
	for _, term := range []calendar.Term{term, d.Calendar.GetNextTerm(term)} {
		for _, week := range term.ListWeeks() {
			if !d.HasEnded(week) {
				positions = append(positions, Position{Term: term, Week: week})
			}
		}
	}
	return positions
}

// UpdateAssignment validates input, and replaces the values of the class's assignment id with it. It returns the result.
func (s *Service) UpdateAssignment(ctx context.Context, scope Scope, id int64, input mastery.AssignmentInput) (updated models.Assignment, err error) {
	err = s.runLockedWrite(ctx, scope, func(t transaction) error {
		stored, err := getEditable(t.tx, scope, id)
		if err != nil {
			return err
		}
		assignee, err := t.tx.LoadAssignee(scope.Teacher, scope.Class, input.AssigneeKey)
		if err != nil {
			return err
		}
		input.ReleaseOn = cmp.Or(input.ReleaseOn, stored.ReleaseOn)
		if updated, err = t.domain.BuildAssignment(scope.Class.ID, assignee, input, scope.Now); err != nil {
			return err
		}
		if err := t.tx.RescheduleAssignment(scope.Class.ID, id, updated.ReleaseOn, updated.DueOn, scope.Now); err != nil {
			return err
		}
		updated.ID = id
		return errors.Join(
			t.tx.UpdateAssignmentContent(updated, !slices.Equal(updated.Skills, stored.Skills)),
			t.tx.RecordPupilAudit(scope.Teacher, assignee.PupilID, "Changed work in %s", scope.Class.Name),
		)
	})
	return updated, err
}
