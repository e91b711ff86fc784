package models

import (
	"slices"
	"time"

	"gorm.io/gorm"
)

// ltiGradingDays is how long after its due day an assignment's scores are still computed and retried.
const ltiGradingDays = MaxOverdueDays + 28

// LTIActivity is an assignment's column in a course's gradebook.
type LTIActivity struct {
	ID           int64 `gorm:"column:id"`
	CourseID     int64 `gorm:"column:course_id"`
	AssignmentID int64 `gorm:"column:assignment_id"`
	// LineItemURL is empty between deep linking and the first launch or look-up that finds the column.
	LineItemURL string `gorm:"column:line_item_url"`
}

// SaveLTIActivity stores activity, unless it is stored. Its LineItemURL fills in an empty one of the same assignment,
// and is taken from any other assignment.
func (tx *Tx) SaveLTIActivity(activity LTIActivity) error {
	selectSameAssignment := func() *gorm.DB {
		return tx.db.Model(&LTIActivity{}).Where("course_id = ? AND assignment_id = ?", activity.CourseID, activity.AssignmentID)
	}
	stored, err := listRows[LTIActivity](selectSameAssignment())
	if err != nil || slices.ContainsFunc(stored, func(other LTIActivity) bool {
		return activity.LineItemURL == "" || other.LineItemURL == activity.LineItemURL
	}) {
		return err
	}
	if activity.LineItemURL == "" {
		return insertMissingRows(tx, activity)
	}
	return runSteps(
		func() error {
			return tx.db.Where("course_id = ? AND line_item_url = ? AND assignment_id <> ?", activity.CourseID, activity.LineItemURL, activity.AssignmentID).
				Delete(&LTIActivity{}).Error
		},
		func() error { return tx.retryLTIScores(selectSameAssignment()) },
		func() error {
			return selectSameAssignment().Where("line_item_url = ''").Update("line_item_url", activity.LineItemURL).Error
		},
		func() error { return insertMissingRows(tx, activity) },
	)
}

// GradedLTIActivity is an activity whose scores are kept up to date.
type GradedLTIActivity struct {
	LTIActivity  `gorm:"embedded"`
	ClassID      int64  `gorm:"column:class_id"`
	PlatformID   int64  `gorm:"column:platform_id"`
	LineItemsURL string `gorm:"column:line_items_url"`
	// ResultVersion changes when a pupil of the class makes a first attempt, is replayed or finishes the assignment.
	ResultVersion int64 `gorm:"column:result_version"`
}

// selectGradedLTIActivities selects the activities whose assignment is not removed, and is within ltiGradingDays.
func (tx *Tx) selectGradedLTIActivities() *gorm.DB {
	return tx.db.Table("lti_activities").Joins("JOIN lti_courses ON lti_courses.id = course_id JOIN assignments ON assignments.id = assignment_id").
		Where("removed_at IS NULL AND due_on >= ?", tx.now().AddDate(0, 0, -ltiGradingDays).Format(time.DateOnly))
}

// ListGradedLTIActivities lists the activities whose scores are kept up to date.
func (tx *Tx) ListGradedLTIActivities() ([]GradedLTIActivity, error) {
	return listRows[GradedLTIActivity](tx.selectGradedLTIActivities().Select(`lti_activities.*, lti_courses.class_id, platform_id, line_items_url,
		(SELECT CAST(coalesce(sum(version), 0) AS BIGINT) FROM pupils JOIN learners ON learners.pupil_id = pupils.id WHERE pupils.class_id = lti_courses.class_id) +
		(SELECT count(*) FROM assignment_completions WHERE assignment_completions.assignment_id = assignments.id) AS result_version`).Order("lti_activities.id"))
}

// LTIScore is a pupil's latest score on an activity, with the state of its delivery.
type LTIScore struct {
	ActivityID int64 `gorm:"column:activity_id;primaryKey"`
	PupilID    int64 `gorm:"column:pupil_id;primaryKey"`
	// Subject is the account to which the score is sent.
	Subject string `gorm:"column:subject"`
	Points  int    `gorm:"column:points"`
	// Comment is empty for a score that clears an earlier one.
	Comment       string     `gorm:"column:comment"`
	CompletedAt   *time.Time `gorm:"column:completed_at"`
	LTIRetryState `gorm:"embedded"`
}

// ListLTIScores lists the scores of activityID.
func (tx *Tx) ListLTIScores(activityID int64) ([]LTIScore, error) {
	return listRows[LTIScore](tx.db.Where("activity_id = ?", activityID))
}

// SaveLTIScores creates or replaces scores.
func (tx *Tx) SaveLTIScores(scores []LTIScore) error { return upsertRows(tx, scores) }

// UpdateLTIScoreRetryState saves the retry state of score, if its row still exists.
func (tx *Tx) UpdateLTIScoreRetryState(score LTIScore) error {
	return tx.db.Select(ltiRetryColumns).Updates(&score).Error
}

// selectQueuedLTIScores selects the undelivered scores of graded activities whose pupil is still linked to Subject.
func (tx *Tx) selectQueuedLTIScores() *gorm.DB {
	return tx.selectGradedLTIActivities().Joins("JOIN lti_scores ON activity_id = lti_activities.id").
		Where(`lti_scores.next_attempt_at IS NOT NULL AND EXISTS (SELECT 1 FROM pupil_identities
			WHERE issuer = '` + ltiIssuerPrefix + `' || platform_id AND subject = lti_scores.subject AND pupil_id = lti_scores.pupil_id)`)
}

// ListDueLTIScores lists up to limit scores whose delivery is due, longest due first.
func (tx *Tx) ListDueLTIScores(limit int) ([]LTIScore, error) {
	return listRows[LTIScore](tx.filterDueAttempts(tx.selectQueuedLTIScores(), "lti_scores").Select("lti_scores.*").Order("lti_scores.next_attempt_at").Limit(limit))
}

// LTIScoreQueue is the undelivered scores of one course that have the same LastError, which may be empty.
type LTIScoreQueue struct {
	CourseID   int64  `gorm:"column:course_id"`
	LastError  string `gorm:"column:last_error"`
	ScoreCount int    `gorm:"column:score_count"`
}

// ListLTIScoreQueues counts the undelivered scores of courseIDs.
func (tx *Tx) ListLTIScoreQueues(courseIDs ...int64) ([]LTIScoreQueue, error) {
	return listRows[LTIScoreQueue](tx.selectQueuedLTIScores().Where("course_id IN ?", courseIDs).
		Select("course_id, lti_scores.last_error, count(*) AS score_count").Group("course_id, lti_scores.last_error").Order("course_id, lti_scores.last_error"))
}

// retryLTIScores makes the queued scores of activities due now.
func (tx *Tx) retryLTIScores(activities *gorm.DB) error {
	return tx.db.Model(&LTIScore{}).Where("next_attempt_at IS NOT NULL AND activity_id IN (?)", activities.Select("id")).Update("next_attempt_at", tx.now()).Error
}
