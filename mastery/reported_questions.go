package mastery

import (
	"errors"

	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// SkipInterval is the number of questions after an unscored report during which another report is scored as a failure.
const SkipInterval = 10

// IsReportedFirst reports whether the pupil's first attempt at q was to report it. A lesson is never scored, so it is false for one.
func IsReportedFirst(q models.Question) bool {
	return q.Reported && q.AttemptCount == 1 && q.Purpose != learner.Lesson
}

// canReportAfterKey reports whether q has ended by showing its key, and the pupil has yet to report it.
func canReportAfterKey(q models.Question) bool {
	return q.ID != 0 && !q.Reported && (q.Tutor.Stage == tutor.SolutionShown || q.Tutor.Stage == tutor.Solved)
}

// hasRecentSkip reports whether one of the last SkipInterval questions of recent was unscored because of a report that
// has not been upheld. It looks across study sessions, so starting another changes nothing.
func hasRecentSkip(tx *models.Tx, pupilID int64, recent []models.RecentQuestion) (bool, error) {
	for _, outline := range recent[max(0, len(recent)-SkipInterval):] {
		if outline.Outcome != learner.Unscored {
			continue
		}
		q, err := tx.GetQuestion(pupilID, outline.ID)
		if err != nil && !errors.Is(err, models.ErrCorruptRow) {
			return false, err
		}
		if err == nil && IsReportedFirst(q) && !q.Task.IsReportUpheld {
			return true, nil
		}
	}
	return false, nil
}
