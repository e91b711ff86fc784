package models

import "gorm.io/gorm"

// AssessmentSession joins a study session to a round of an assessment.
type AssessmentSession struct {
	StudySessionID int64 `gorm:"column:sitting_id;primaryKey;autoIncrement:false"`
	AssessmentID   int64 `gorm:"column:check_id"`
	PupilID        int64 `gorm:"column:pupil_id"`
	Round          int   `gorm:"column:round"`
	// TestFormOrder is the order in which the pupil takes the test forms, such as "BCA". It is empty in an adaptive
	// assessment.
	TestFormOrder string `gorm:"column:sets"`
	// Finished and Voided are read from the study session.
	Finished bool `gorm:"column:finished;->"`
	Voided   bool `gorm:"column:voided;->"`
	// Title is read from the assessment.
	Title string `gorm:"column:title;->"`
	// HasLateAnswer is whether an adaptive assessment was answered after its EndsAt.
	HasLateAnswer bool `gorm:"column:has_late_answer;->"`
}

// AssessmentAnswer is one answer in an assessment. Answers to the same question have the same TextHash.
type AssessmentAnswer struct {
	QuestionID, StudySessionID int64
	TextHash                   int64
	SubmittedAnswer            string
}

// CreateAssessmentSession inserts assessmentSession.
func (tx *Tx) CreateAssessmentSession(assessmentSession *AssessmentSession) error {
	return tx.db.Create(assessmentSession).Error
}

func (tx *Tx) selectAssessmentSessions() *gorm.DB {
	const hasLateAnswerSQL = `sets = '' AND EXISTS (SELECT 1 FROM questions WHERE questions.sitting_id = sittings.id
		AND answered_at >= checks.ends_at)`
	return tx.db.Table("check_sittings").Select("check_sittings.*, sittings.finished, sittings.voided, checks.title, " + hasLateAnswerSQL + " AS has_late_answer").
		Joins("JOIN sittings ON sittings.id = check_sittings.sitting_id JOIN checks ON checks.id = check_id").Order("check_sittings.sitting_id")
}

// GetAssessmentSession returns the AssessmentSession of a study session, and its assessment.
func (tx *Tx) GetAssessmentSession(studySessionID int64) (AssessmentSession, Assessment, error) {
	assessmentSession, err := getRow[AssessmentSession](tx.selectAssessmentSessions().Where("sitting_id = ?", studySessionID))
	if err != nil {
		return assessmentSession, Assessment{}, err
	}
	assessment, err := getRow[Assessment](tx.db.Where("id = ?", assessmentSession.AssessmentID))
	return assessmentSession, assessment, err
}

// ListAssessmentSessions lists all pupils' sessions of an assessment, oldest first, including voided ones.
func (tx *Tx) ListAssessmentSessions(assessmentID int64) ([]AssessmentSession, error) {
	return listRows[AssessmentSession](tx.selectAssessmentSessions().Where("check_id = ?", assessmentID))
}

// ListPupilAssessmentSessions lists a pupil's sessions of all assessments, oldest first, including voided ones.
func (tx *Tx) ListPupilAssessmentSessions(pupilID int64) ([]AssessmentSession, error) {
	return listRows[AssessmentSession](tx.selectAssessmentSessions().Where("check_sittings.pupil_id = ?", pupilID))
}

// ListUnfinishedAssessmentSessions lists the rounds that pupilIDs have begun and that are neither finished nor voided.
func (tx *Tx) ListUnfinishedAssessmentSessions(pupilIDs []int64) ([]AssessmentSession, error) {
	return listRows[AssessmentSession](tx.selectAssessmentSessions().Where("check_sittings.pupil_id IN ? AND NOT finished AND NOT voided", pupilIDs))
}

// ListLatestFullAssessmentSessions lists the sessions of the latest three-round decimal study of each pupil whom
// actor teaches, for up to limit pupils who began most recently.
func (tx *Tx) ListLatestFullAssessmentSessions(actor Actor, limit int) ([]AssessmentSession, error) {
	latest := tx.db.Table("check_sittings").Select("pupil_id, max(check_id)").
		Joins("JOIN checks ON checks.id = check_id").Where("sets <> '' AND checks.skills = '' AND pupil_id IN (?)", tx.selectPupils(actor, IsTeacher).Select("pupils.id")).
		Group("pupil_id").Order("max(check_id) DESC, pupil_id").Limit(limit)
	return listRows[AssessmentSession](tx.selectAssessmentSessions().Where("(check_sittings.pupil_id, check_id) IN (?)", latest))
}

// ForEachAssessmentAnswer streams the answers of studySessionIDs to yield, by study session and position.
func (tx *Tx) ForEachAssessmentAnswer(studySessionIDs []int64, yield func(AssessmentAnswer)) error {
	var a AssessmentAnswer
	query := tx.db.Table("questions").Select("id, sitting_id, text_hash, given").Where("sitting_id IN ? AND tries > 0", studySessionIDs).Order("sitting_id, position")
	return forEachRow(query, func() { yield(a) }, &a.QuestionID, &a.StudySessionID, &a.TextHash, &a.SubmittedAnswer)
}
