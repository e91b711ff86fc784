package rewards

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/models"
)

const (
	// DefaultPupilPoints is the weekly goal of a pupil for whom no adult has set one: two study sessions.
	DefaultPupilPoints = 20
	// MinSharedGoalPupilCount is the smallest class with a shared goal. In a class of two, the total would show each
	// pupil the other's points.
	MinSharedGoalPupilCount = 3
	// A derived shared goal is sharedGoalPercent of the sum of the pupils' goals, so that absences do not put it out of reach.
	sharedGoalPercent = 75
)

// Goal is the progress towards one weekly goal, in effort points.
type Goal struct{ Points, TargetPoints int }

// IsMet reports whether the points have reached the target.
func (g Goal) IsMet() bool { return g.Points >= g.TargetPoints }

// Week is the goals of some pupils of one class, and their points since Monday.
type Week struct {
	Settings models.ClassGoals
	// OwnTargets maps a pupil's ID to the goal that overrides Settings.PupilPoints.
	OwnTargets    map[int64]int
	pupilIDs      []int64
	pointsByPupil map[int64]int
	isFamily      bool
}

// LoadWeek returns the week of pupilIDs, who are in classID, that includes now.
func LoadWeek(tx *models.Tx, classID int64, pupilIDs []int64, now time.Time) (Week, error) {
	school, err := tx.GetSchool()
	if err != nil {
		return Week{}, err
	}
	settings, errSettings := tx.GetClassGoals(classID)
	if errors.Is(errSettings, apperror.ErrNotFound) {
		settings, errSettings = models.ClassGoals{ClassID: classID, PupilPoints: DefaultPupilPoints, IsShared: true}, nil
	}
	ownTargets, errTargets := tx.GetPupilGoals(pupilIDs)
	pointsByPupil, errPoints := sumPoints(tx, pupilIDs, getStartOfWeek(now.In(school.Location())))
	week := Week{Settings: settings, OwnTargets: ownTargets, pupilIDs: pupilIDs, pointsByPupil: pointsByPupil, isFamily: school.IsFamily()}
	return week, errors.Join(errSettings, errTargets, errPoints)
}

// getStartOfWeek returns the first instant of the Monday on or before day, in day's time zone.
func getStartOfWeek(day time.Time) time.Time {
	daysSinceMonday := (int(day.Weekday()) + 6) % 7
	return models.GetStartOfDay(time.Date(day.Year(), day.Month(), day.Day()-daysSinceMonday, 12, 0, 0, 0, day.Location()))
}

// GetPupilGoal returns the goal of pupilID, who is one of the week's pupils.
func (w Week) GetPupilGoal(pupilID int64) Goal {
	return Goal{Points: w.pointsByPupil[pupilID], TargetPoints: cmp.Or(w.OwnTargets[pupilID], w.Settings.PupilPoints)}
}

// CountMetGoals counts the pupils who have met their goals.
func (w Week) CountMetGoals() (count int) {
	for _, pupilID := range w.pupilIDs {
		if w.GetPupilGoal(pupilID).IsMet() {
			count++
		}
	}
	return count
}

// CanShare reports whether the week's pupils may have a shared goal. A family has none.
func (w Week) CanShare() bool { return !w.isFamily && len(w.pupilIDs) >= MinSharedGoalPupilCount }

// ComputeSharedGoal returns the goal that the week's pupils share, or nil if they have none.
func (w Week) ComputeSharedGoal() *Goal {
	if !w.Settings.IsShared || !w.CanShare() {
		return nil
	}
	var total Goal
	for _, pupilID := range w.pupilIDs {
		goal := w.GetPupilGoal(pupilID)
		total.Points, total.TargetPoints = total.Points+goal.Points, total.TargetPoints+goal.TargetPoints
	}
	total.TargetPoints = cmp.Or(w.Settings.SharedPoints, total.TargetPoints*sharedGoalPercent/100)
	return &total
}

// PupilGoals is what a pupil may see of their class's week.
type PupilGoals struct {
	Own Goal
	// Shared is nil if the class has no shared goal.
	Shared *Goal
}

// LoadPupilGoals returns the goals of pupil in the week that includes now.
func LoadPupilGoals(tx *models.Tx, pupil models.Pupil, now time.Time) (PupilGoals, error) {
	pupilIDs, err := tx.ListOpenClassPupilIDs(pupil.ClassID)
	if err != nil {
		return PupilGoals{}, err
	}
	if !slices.Contains(pupilIDs, pupil.ID) {
		pupilIDs = []int64{pupil.ID}
	}
	week, err := LoadWeek(tx, pupil.ClassID, pupilIDs, now)
	return PupilGoals{Own: week.GetPupilGoal(pupil.ID), Shared: week.ComputeSharedGoal()}, err
}
