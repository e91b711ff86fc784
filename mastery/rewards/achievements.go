package rewards

import (
	"errors"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/models"
)

// Achievements is all that one pupil has earned.
type Achievements struct {
	// FootholdSkills are the skills that have ever been secure, in the order of first becoming so.
	FootholdSkills []item.SkillID
	// Totals has the pupil's highest count of footholds, so that a replay with new parameters takes no collectible away.
	Totals Totals
}

// LoadAchievements maps each of pupilIDs to their achievements, in a fixed number of queries.
func LoadAchievements(tx *models.Tx, pupilIDs ...int64) (map[int64]Achievements, error) {
	pointsByPupil, errPoints := sumPoints(tx, pupilIDs, time.Time{})
	skillsByPupil, errSkills := tx.ListEverSecureSkills(pupilIDs)
	maxCounts, errCounts := tx.GetMaxFootholdCounts(pupilIDs, 0)
	achievements := make(map[int64]Achievements, len(pupilIDs))
	for _, id := range pupilIDs {
		achievements[id] = Achievements{
			FootholdSkills: skillsByPupil[id],
			Totals:         Totals{EffortPoints: pointsByPupil[id], Footholds: max(len(skillsByPupil[id]), maxCounts[id])},
		}
	}
	return achievements, errors.Join(errPoints, errSkills, errCounts)
}

// CountFootholdsBefore returns the pupil's total of Footholds without studySession, which is their latest.
func CountFootholdsBefore(tx *models.Tx, studySession models.StudySession) (int, error) {
	count, errCount := tx.CountEverSecureSkillsOutside(studySession)
	maxCounts, errMax := tx.GetMaxFootholdCounts([]int64{studySession.PupilID}, studySession.ID)
	return max(count, maxCounts[studySession.PupilID]), errors.Join(errCount, errMax)
}
