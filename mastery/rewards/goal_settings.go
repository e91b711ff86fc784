package rewards

import (
	"strconv"
	"strings"

	"foothold/internal/apperror"
	"foothold/models"
)

// The largest weekly goals of one pupil and of a class, in effort points.
const MaxPupilPoints, MaxSharedPoints = 500, 100_000

// The names of the fields of the goals form.
const PupilPointsField, SharedPointsField, IsSharedField = "pupil_points", "shared_points", "shared"

// FormatOwnPointsField returns the name of the field for the own goal of pupilID.
func FormatOwnPointsField(pupilID int64) string { return "points-" + strconv.FormatInt(pupilID, 10) }

// GoalsInput is the posted goals form. A blank SharedPoints is derived from the pupils' goals.
type GoalsInput struct {
	PupilPoints, SharedPoints string
	IsShared                  bool
	// GetOwnPoints returns the text posted for pupilID, which is blank if the class's goal applies.
	GetOwnPoints func(pupilID int64) string
}

// SaveGoals validates input, and replaces the goals of classID, which teacher teaches, and those of its current pupils.
func SaveGoals(tx *models.Tx, teacher models.Actor, classID int64, input GoalsInput) (err error) {
	settings := models.ClassGoals{ClassID: classID, IsShared: input.IsShared}
	if settings.PupilPoints, err = parsePoints(PupilPointsField, "The weekly goal", input.PupilPoints, MaxPupilPoints); err != nil {
		return err
	}
	if strings.TrimSpace(input.SharedPoints) != "" {
		if settings.SharedPoints, err = parsePoints(SharedPointsField, "The class goal", input.SharedPoints, MaxSharedPoints); err != nil {
			return err
		}
	}
	pupils, err := tx.ListClassPupils(teacher, classID)
	if err != nil {
		return err
	}
	var ownGoals []models.PupilGoal
	for _, pupil := range pupils {
		if text := input.GetOwnPoints(pupil.ID); strings.TrimSpace(text) != "" {
			points, err := parsePoints(FormatOwnPointsField(pupil.ID), pupil.Name()+"’s goal", text, MaxPupilPoints)
			if err != nil {
				return err
			}
			ownGoals = append(ownGoals, models.PupilGoal{PupilID: pupil.ID, Points: points})
		}
	}
	if err := tx.SaveClassGoals(settings); err != nil {
		return err
	}
	return tx.ReplacePupilGoals(models.ListPupilIDs(pupils), ownGoals)
}

// parsePoints returns text as an integer from 1 to maxPoints, or a validation error on field that starts with subject.
func parsePoints(field, subject, text string, maxPoints int) (int, error) {
	points, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || points < 1 || points > maxPoints {
		return 0, apperror.Invalid(field, "%s must be a whole number of points from 1 to %d.", subject, maxPoints)
	}
	return points, nil
}
