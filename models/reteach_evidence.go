package models

import (
	"bytes"
	"database/sql"
	"maps"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
)

// ReteachAnswer is a scored first attempt that follows a reteach.
type ReteachAnswer struct {
	ReteachID, PupilID, QuestionID int64
	Task                           learner.Task
	Outcome                        learner.Outcome
	SubmittedAnswer                string
	AnsweredAt                     time.Time
	// SlipReteachID is the reteach of the same misconception whose exit slip has the question, or 0.
	SlipReteachID int64
}

// ForEachReteachAnswer streams, in no order, the exit slip of each of reteaches and the pupil's answers until its EndsAt. It
// reads only the questions on the skills of its misconception in skills. It skips voided study sessions, corrupt rows
// and questions that do not name the misconception.
func (tx *Tx) ForEachReteachAnswer(reteaches []PupilReteach, skills map[item.MisconceptionID][]item.SkillID, yield func(ReteachAnswer)) error {
	reteachIDs, pupilIDs := map[int64]bool{}, map[int64]bool{}
	for _, reteach := range reteaches {
		reteachIDs[reteach.ID], pupilIDs[reteach.PupilID] = true, true
	}
	var skillArgs []any
	for misconception, skillIDs := range skills {
		for _, skillID := range skillIDs {
			skillArgs = append(skillArgs, misconception, skillID)
		}
	}
	// A VALUES list cannot be empty, and CROSS JOIN fixes SQLite's join order, so that it uses the index questions_skill.
	// Adding 0 stops SQLite from looking up every pupil for every reteach.
	skillValues := gorm.Expr("VALUES ('', '')"+strings.Repeat(", (CAST(? AS TEXT), CAST(? AS TEXT))", len(skillArgs)/2), skillArgs...)
	const slipReteachIDSQL = `CASE WHEN purpose = 'paper' THEN coalesce((SELECT owner.id FROM paper_sheets JOIN reteaches AS owner ON owner.quiz_id = paper_sheets.quiz_id
		WHERE paper_sheets.sitting_id = sittings.id AND owner.misconception_id = reteaches.misconception_id), 0) ELSE 0 END`
	query := tx.db.Raw(`SELECT reteach_id, questions.pupil_id, questions.id, misconception_id, task, details, outcome, given, answered_at, `+slipReteachIDSQL+` AS slip_reteach_id
		FROM reteaches CROSS JOIN (?) AS tested CROSS JOIN reteach_pupils CROSS JOIN questions CROSS JOIN sittings
		WHERE reteaches.id IN ? AND tested.column1 = misconception_id AND reteach_id = reteaches.id AND reteach_pupils.pupil_id + 0 IN ?
		AND questions.pupil_id = reteach_pupils.pupil_id AND skill_id = tested.column2 AND outcome IN ?
		AND sittings.id = questions.sitting_id AND NOT voided AND (answered_at > taught_at AND answered_at < ends_at OR reteaches.id = `+slipReteachIDSQL+`)`,
		skillValues, slices.Collect(maps.Keys(reteachIDs)), slices.Collect(maps.Keys(pupilIDs)), learner.ScoredOutcomes)
	var answer ReteachAnswer
	var taskJSON, details, misconception sql.RawBytes
	return forEachScannableRow(query, func() {
		// Decoding is most of the cost, and a task that does not name the misconception says nothing about it.
		if bytes.Contains(taskJSON, misconception) {
			answer.Task = expandTask(decodeTask(taskJSON), details).Task
			yield(answer)
		}
	}, &answer.ReteachID, &answer.PupilID, &answer.QuestionID, &misconception, &taskJSON, &details, (*string)(&answer.Outcome), &answer.SubmittedAnswer,
		&answer.AnsweredAt, &answer.SlipReteachID)
}

// ListExposures returns, by pupil ID, the skills among skillIDs on which each of pupilIDs has a scored answer, with the matches of misconception.
func (tx *Tx) ListExposures(pupilIDs []int64, misconception item.MisconceptionID, skillIDs []item.SkillID) (map[int64][]retention.Exposure, error) {
	// Only a scored answer has a status. A condition on outcome would make SQLite scan all of the index questions_counted.
	query := tx.db.Table("questions").Select("questions.pupil_id, skill_id, max(level), count(question_id)").
		Joins("LEFT JOIN sightings ON sightings.pupil_id = questions.pupil_id AND misconception_id = ? AND question_id = questions.id", misconception).
		Where("questions.pupil_id IN ? AND skill_id IN ? AND status > 0", pupilIDs, skillIDs).Group("questions.pupil_id, skill_id").Order("max(questions.id) DESC")
	exposures := map[int64][]retention.Exposure{}
	var pupilID int64
	var e retention.Exposure
	return exposures, forEachRow(query, func() { exposures[pupilID] = append(exposures[pupilID], e) }, &pupilID, &e.Skill, &e.MaxLevel, &e.MatchCount)
}

// ListMatchedSkills returns the skills on which each of pupilIDs has given an answer of each of misconceptions.
func (tx *Tx) ListMatchedSkills(pupilIDs []int64, misconceptions ...item.MisconceptionID) (map[PupilMisconceptionKey][]item.SkillID, error) {
	query := tx.db.Table("sightings CROSS JOIN questions").Select("DISTINCT sightings.pupil_id, misconception_id, skill_id").
		Where("sightings.pupil_id IN ? AND misconception_id IN ? AND questions.id = question_id", pupilIDs, misconceptions)
	skills := map[PupilMisconceptionKey][]item.SkillID{}
	var key PupilMisconceptionKey
	var skillID item.SkillID
	return skills, forEachRow(query, func() { skills[key] = append(skills[key], skillID) }, &key.PupilID, &key.MisconceptionID, &skillID)
}
