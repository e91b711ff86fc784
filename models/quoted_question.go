package models

import (
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// ListLatestPracticeQuestions returns PupilID, Task, Text and Tutor.Stage of the last question that each
// of pupilIDs was issued on screen, outside an assessment.
func (tx *Tx) ListLatestPracticeQuestions(pupilIDs []int64) ([]Question, error) {
	latest := tx.db.Table("questions").Select("id").Where("pupil_id = pupils.id AND purpose <> ? AND "+isNotPaperSQL, learner.Assessment).Order("issued_at DESC, id DESC").Limit(1)
	return listRows[Question](tx.db.Select("pupil_id", "task", "details", "legacy_text", "stage").Where("id IN (SELECT (?) FROM pupils WHERE pupils.id IN ?)", latest, pupilIDs))
}

// GetFirstActions maps each of questionIDs to the action of its first attempt.
func (tx *Tx) GetFirstActions(questionIDs []int64) (map[int64]tutor.Action, error) {
	actions := make(map[int64]tutor.Action, len(questionIDs))
	var attempt Attempt
	query := tx.db.Model(&Attempt{}).Select("question_id, action").Where("question_id IN ? AND try = 1", questionIDs)
	return actions, forEachRow(query, func() { actions[attempt.QuestionID] = attempt.Action }, &attempt.QuestionID, &attempt.Action)
}

// ListLatestFailures lists up to limit of the practice questions that the pupil failed at the first attempt, newest
// first.
func (tx *Tx) ListLatestFailures(pupilID int64, limit int) ([]Question, error) {
	failures := []learner.Outcome{learner.Incorrect, learner.HintRequested}
	return listRows[Question](tx.db.Where("pupil_id = ? AND outcome IN ? AND purpose <> ? AND "+isNotPaperSQL, pupilID, failures, learner.Assessment).
		Order("issued_at DESC, id DESC").Limit(limit))
}
