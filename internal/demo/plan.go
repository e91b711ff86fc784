package demo

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/mastery"
	"foothold/mastery/planner"
	"foothold/models"
)

// createPlan adds the earlier units of the demo teacher's first class as ended work, and fills the weeks after this one
// from the sequence, to the end of the school year. The teacher's other class is left for a visitor to plan.
func createPlan(ctx context.Context, engine *mastery.Engine, first enrolment, now time.Time) error {
	tx := engine.Store().Read(ctx)
	school, errSchool := tx.GetSchool()
	teacher, errTeacher := tx.GetDemoActor(string(models.RoleTeacher))
	class, errClass := tx.GetClass(teacher, first.pupil.ClassID)
	if err := errors.Join(errSchool, errTeacher, errClass); err != nil {
		return err
	}
	now = now.In(school.Location())
	if err := engine.Store().Write(ctx, func(tx *models.Tx) error { return first.class.createEndedAssignments(tx, class.ID, now) }); err != nil {
		return err
	}
	scope := planner.Scope{Teacher: teacher, Class: class, Calendar: school.Calendar()}
	term, nextWeek := scope.Calendar.GetNextWeek(now)
	scope.Now = nextWeek.FirstDay // so that nothing is released into the simulated week
	for year := term.Year; term.Year == year; term = scope.Calendar.GetNextTerm(term) {
		if _, err := planner.NewService(engine).FillTerm(ctx, scope, planner.SequenceInput{Term: term}); err != nil {
			return err
		}
	}
	return nil
}

// createEndedAssignments assigns each unit but the current one, over the days of its study sessions.
func (c classSpec) createEndedAssignments(tx *models.Tx, classID int64, now time.Time) error {
	due := now
	for index, unit := range slices.Backward(c.units) {
		release := due.Add(-time.Duration(unit.sessionCount)*sessionInterval + day)
		if index < len(c.units)-1 && len(unit.skills) > 0 {
			assignment := models.Assignment{
				ClassID: classID, Skills: unit.skills, ReleaseOn: release.Format(time.DateOnly), DueOn: due.Format(time.DateOnly), CreatedAt: release.UTC(),
			}
			if err := tx.CreateAssignment(&assignment, now); err != nil {
				return err
			}
		}
		due = release.Add(-day)
	}
	return nil
}
