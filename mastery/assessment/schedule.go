package assessment

import (
	"slices"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/blueprint"
	"foothold/models"
)

// How many days the last round stays open, so that absent pupils can take it.
const (
	adaptiveOpenDays  = 7
	lastRoundOpenDays = 14
)

// RoundDates holds a string for the opening date of each round of an assessment that is not adaptive.
type RoundDates [models.AssessmentRoundCount]string

// RoundDateFields are the names of the form fields for the dates, which validation errors refer to.
var RoundDateFields = RoundDates{"pretest", "posttest", "delayed"}

// OpenAdaptive stores assessment as an adaptive one that opens at now.
func OpenAdaptive(tx *models.Tx, assessment models.Assessment, now time.Time) (models.Assessment, error) {
	now = now.UTC()
	assessment.RoundOpenTimes, assessment.EndsAt = []time.Time{now}, now.AddDate(0, 0, adaptiveOpenDays)
	err := tx.SaveAssessment(&assessment)
	return assessment, err
}

// Create stores plan and its questions as an assessment of classID. An adaptive one opens at now, and ignores dates.
func Create(tx *models.Tx, classID int64, plan Plan, title string, dates RoundDates, now time.Time) (assessment models.Assessment, err error) {
	if assessment = plan.BuildAssessment(classID, title); plan.IsAdaptive {
		assessment, err = OpenAdaptive(tx, assessment, now)
	} else {
		assessment, err = Schedule(tx, assessment, dates, now)
	}
	if err != nil {
		return assessment, err
	}
	return assessment, plan.SaveSets(tx, assessment.ID)
}

// BuildAssessment returns the plan's unsaved assessment, with no rounds.
func (p Plan) BuildAssessment(classID int64, title string) models.Assessment {
	assessment := models.Assessment{
		ClassID: classID, Title: title, QuestionCount: p.ComputeLength(), Misconceptions: blueprint.ListMisconceptions(slices.Concat(p.Sets...)...),
	}
	for _, skill := range p.Skills {
		assessment.Skills = append(assessment.Skills, models.AssessedSkill{ID: skill.ID, Name: skill.Name})
	}
	return assessment
}

// SaveSets stores the plan's questions as those of assessmentID.
func (p Plan) SaveSets(tx *models.Tx, assessmentID int64) error {
	for i, setID := range listSetIDs(p.IsAdaptive) {
		if err := tx.CreateAssessmentQuestions(assessmentID, string(setID), p.Sets[i]); err != nil {
			return err
		}
	}
	return nil
}

// SuggestRoundDays returns the default day of each round: that of now, and two and three weeks later. A later round
// that would fall on a weekend moves to the Monday.
func SuggestRoundDays(now time.Time) [models.AssessmentRoundCount]time.Time {
	posttest := now.AddDate(0, 0, 14)
	for posttest.Weekday() == time.Saturday || posttest.Weekday() == time.Sunday {
		posttest = posttest.AddDate(0, 0, 1)
	}
	return [...]time.Time{now, posttest, posttest.AddDate(0, 0, 7)}
}

// Schedule validates dates, which are in time.DateOnly format, and stores assessment with its rounds opening on them.
// A round that has opened keeps its time, so that no pupil takes rounds out of order. now is in the school's time zone.
func Schedule(tx *models.Tx, assessment models.Assessment, dates RoundDates, now time.Time) (models.Assessment, error) {
	assessment.RoundOpenTimes = assessment.ListOpenedRounds(now)
	for round := len(assessment.RoundOpenTimes); round < models.AssessmentRoundCount; round++ {
		field, name := RoundDateFields[round], strings.ToLower(models.GetFullRoundName(round))
		day, err := time.ParseInLocation(time.DateOnly, dates[round], now.Location())
		switch {
		case err != nil || day.After(now.UTC().AddDate(1, 0, 0)):
			return assessment, apperror.Invalid(field, "Choose a day within a year for the %s.", name)
		case !day.AddDate(0, 0, 1).After(now):
			return assessment, apperror.Invalid(field, "Choose today or a later day for the %s.", name)
		case round > 0 && !day.After(assessment.RoundOpenTimes[round-1]):
			return assessment, apperror.Invalid(field, "The %s must be on a later day than the %s.", name, strings.ToLower(models.GetFullRoundName(round-1)))
		}
		assessment.RoundOpenTimes, assessment.EndsAt = append(assessment.RoundOpenTimes, day.UTC()), day.AddDate(0, 0, lastRoundOpenDays).UTC()
	}
	err := tx.SaveAssessment(&assessment)
	return assessment, err
}

// Reschedule is Schedule for a stored assessment of a class that teacher teaches. It returns apperror.ErrConflict if
// the assessment is adaptive or has ended.
func Reschedule(tx *models.Tx, teacher models.Actor, classID, assessmentID int64, dates RoundDates, now time.Time) (models.Assessment, error) {
	assessment, err := tx.GetAssessment(teacher, classID, assessmentID)
	if err != nil {
		return assessment, err
	}
	if assessment.IsAdaptive() || !now.Before(assessment.EndsAt) {
		return assessment, apperror.Conflict("", "This check’s days can no longer be changed.")
	}
	return Schedule(tx, assessment, dates, now)
}
