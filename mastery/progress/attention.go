package progress

import (
	"context"
	"errors"
	"foothold/internal/calendar"
	"maps"
	"slices"
	"time"

	"foothold/mastery/attention"
	"foothold/mastery/homework"
	"foothold/models"
)

// AtRiskPupil is a pupil who needs an adult.
type AtRiskPupil struct {
	PupilProgress
	Reasons attention.Reasons
}

// ListAttentionReasons returns, by pupil ID, why each of pupils needs an adult. Every page, report and email that says
// so uses it. A pupil who has left, or whose class is archived, has no reasons. It makes a fixed number of queries. The
// caller must have authorised access to the pupils.
func (s *Service) ListAttentionReasons(ctx context.Context, pupils ...PupilProgress) (map[int64]attention.Reasons, error) {
	pupils = slices.DeleteFunc(slices.Clone(pupils), func(p PupilProgress) bool { return p.Pupil.Archived || p.Pupil.HasDeparture() })
	var pupilIDs, classIDs []int64
	for _, p := range pupils {
		pupilIDs, classIDs = append(pupilIDs, p.Pupil.ID), append(classIDs, p.Pupil.ClassID)
	}
	tx := s.store.Read(ctx)
	school, errSchool := tx.GetSchool()
	classIDs, errClasses := tx.ListOpenClassIDs(slices.Compact(slices.Sorted(slices.Values(classIDs))))
	if err := errors.Join(errSchool, errClasses); err != nil {
		return nil, err
	}
	now := s.engine.Now().In(school.Location())
	assigned, errAssigned := loadAssignedSkills(tx, pupilIDs, now)
	pupilDays, classes, errAttendance := loadAttendance(tx, pupilIDs, now)
	followUps, errFollowUps := s.loadOpenFollowUps(tx, pupils)
	if err := errors.Join(errAssigned, errAttendance, errFollowUps); err != nil {
		return nil, err
	}
	reasons := make(map[int64]attention.Reasons, len(pupils))
	for _, p := range pupils {
		if slices.Contains(classIDs, p.Pupil.ClassID) {
			reasons[p.Pupil.ID] = attention.ListReasons(attention.Input{
				Domain: p.Domain.DomainModel, State: p.LearnerState, Assigned: assigned[p.Pupil.ID], FollowUps: followUps[p.Pupil.ID], Now: now,
				Attendance: attention.Attendance{
					Days: pupilDays[p.Pupil.ID], Class: classes[p.Pupil.ClassID], EnrolledDaysAgo: countDaysAgo(p.Pupil.CreatedAt, now), IsFamily: school.IsFamily(),
				},
			})
		}
	}
	return reasons, nil
}

// LoadAttentionReasons is ListAttentionReasons for pupils whose progress has not been loaded.
func (s *Service) LoadAttentionReasons(ctx context.Context, pupils []models.Pupil) (map[int64]attention.Reasons, error) {
	progress, err := s.ListPupilProgress(ctx, pupils...)
	if err != nil {
		return nil, err
	}
	return s.ListAttentionReasons(ctx, progress...)
}

// listAtRiskPupils lists those of pupils who need an adult, the most urgent first.
func (s *Service) listAtRiskPupils(ctx context.Context, pupils []PupilProgress) (atRiskPupils []AtRiskPupil, err error) {
	reasons, err := s.ListAttentionReasons(ctx, pupils...)
	for _, p := range pupils {
		if len(reasons[p.Pupil.ID]) > 0 {
			atRiskPupils = append(atRiskPupils, AtRiskPupil{p, reasons[p.Pupil.ID]})
		}
	}
	sortByUrgency(atRiskPupils)
	return atRiskPupils, err
}

func sortByUrgency(pupils []AtRiskPupil) {
	slices.SortStableFunc(pupils, func(a, b AtRiskPupil) int { return a.Reasons.Compare(b.Reasons) })
}

// loadAssignedSkills returns, by pupil ID, the skills of the open assignments. now is in the school's time zone.
func loadAssignedSkills(tx *models.Tx, pupilIDs []int64, now time.Time) (map[int64][]attention.AssignedSkill, error) {
	assignments, err := homework.ListOpenAssignments(tx, pupilIDs, now)
	assigned := map[int64][]attention.AssignedSkill{}
	for _, assignment := range assignments {
		setAt := assignment.ComputeOpenPeriod(now.Location()).From
		for _, id := range assignment.Skills {
			assigned[assignment.AssigneeID] = append(assigned[assignment.AssigneeID], attention.AssignedSkill{ID: id, AssignedAt: setAt})
		}
	}
	return assigned, err
}

// loadAttendance returns the days of practice by pupil ID, and their summary by class ID. It omits a class in which each of
// pupilIDs has practised within attention.MinAbsenceSpan days. now is in the school's time zone.
func loadAttendance(tx *models.Tx, pupilIDs []int64, now time.Time) (map[int64]attention.DaySet, map[int64]*attention.ClassAttendance, error) {
	recent := models.ComputeDayRange(now.AddDate(0, 0, -attention.MinAbsenceSpan), now, now.Location())
	classIDs, errClasses := tx.ListClassesOfAbsentPupils(pupilIDs, recent)
	daysByClass := make(map[int64]map[int64]attention.DaySet, len(classIDs))
	for _, id := range classIDs {
		daysByClass[id] = map[int64]attention.DaySet{}
	}
	errDays := tx.ForEachAttendance(classIDs, now.AddDate(0, 0, -attention.HistoryDayCount), func(classID, pupilID int64, startedAt time.Time) {
		daysByClass[classID][pupilID] = daysByClass[classID][pupilID].With(countDaysAgo(startedAt, now))
	})
	pupilDays, classes := map[int64]attention.DaySet{}, make(map[int64]*attention.ClassAttendance, len(classIDs))
	for id, days := range daysByClass {
		maps.Copy(pupilDays, days)
		classes[id] = attention.ComputeClassAttendance(slices.Collect(maps.Values(days)))
	}
	return pupilDays, classes, errors.Join(errClasses, errDays)
}

// countDaysAgo returns the number of calendar days from instant to now, in the time zone of now.
func countDaysAgo(instant, now time.Time) int {
	return calendar.CountDays(instant.In(now.Location()), now)
}
