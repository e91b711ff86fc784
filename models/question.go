package models

import (
	"encoding/json/v2"
	"fmt"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// Question is a task as it was issued to a pupil. It stores its wording, key and buggy answers, so that editing a
// generator never changes past questions. Once the pupil has moved on it is archived: see package taskarchive.
type Question struct {
	ID             int64           `gorm:"column:id"`
	PupilID        int64           `gorm:"column:pupil_id"`
	StudySessionID int64           `gorm:"column:sitting_id"`
	Position       int             `gorm:"column:position"` // in the study session, from 1
	SkillID        item.SkillID    `gorm:"column:skill_id"`
	ItemTemplate   string          `gorm:"column:shape"`
	Level          int             `gorm:"column:level"`
	Purpose        learner.Purpose `gorm:"column:purpose"`
	IssuedAt       time.Time       `gorm:"column:issued_at"`
	// Text is derived from Task, unless an earlier release stored another. TextHash is its learner.HashText.
	Text     string       `gorm:"column:legacy_text;->"`
	TextHash int64        `gorm:"column:text_hash"`
	Reason   string       `gorm:"column:reason"` // why it was selected, for adults
	Task     learner.Task `gorm:"column:task;serializer:task_json"`
	// Details is empty until the question is archived. AfterFind restores its content to the other fields.
	Details []byte `gorm:"column:details"`

	AttemptCount int         `gorm:"column:tries"`
	Tutor        tutor.State `gorm:"embedded"`
	Reported     bool        `gorm:"column:reported"`

	FirstAttemptResult `gorm:"embedded"`
	// UpdateTrace is that of a scored answer. Only a query that calls LoadUpdateTraces sets it.
	UpdateTrace *bkt.UpdateTrace `gorm:"-"`
}

// FirstAttemptResult is the result derived from a question's first attempt, or a lesson's last. A replay rewrites it.
type FirstAttemptResult struct {
	Outcome         learner.Outcome `gorm:"column:outcome"`
	SubmittedAnswer string          `gorm:"column:given"`
	AnsweredAt      *time.Time      `gorm:"column:answered_at"`
	// Status is that of the skill after the attempt, and IsSecured is set if the attempt made it secure. Both are zero
	// unless Outcome is scored.
	Status    bkt.Status `gorm:"column:status"`
	IsSecured bool       `gorm:"column:secured"`
}

var firstAttemptColumns = []string{"outcome", "given", "answered_at", "status", "secured"}

// IsLatestAttemptDeciding reports whether attempt number AttemptCount set FirstAttemptResult.
func (q *Question) IsLatestAttemptDeciding() bool {
	return tutor.IsDecidingAttempt(q.Purpose, q.AttemptCount, q.Tutor.Stage)
}

// CreateQuestion inserts q, which has no attempts, and sets its ID.
func (tx *Tx) CreateQuestion(q *Question) error {
	task, err := json.Marshal(&q.Task)
	if err != nil {
		return err
	}
	return scanRow(tx.db.Raw(`INSERT INTO questions (pupil_id, sitting_id, position, skill_id, shape, level, purpose, issued_at, text_hash, reason, task,
		stage, misses, says, lesson_screen, entries, tries, reported, outcome, given, status)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, FALSE, '', '', 0) RETURNING id`,
		q.PupilID, q.StudySessionID, q.Position, q.SkillID, q.ItemTemplate, q.Level, q.Purpose, q.IssuedAt, q.TextHash, q.Reason, string(task),
		q.Tutor.Stage, q.Tutor.FailureCount, q.Tutor.FeedbackText, q.Tutor.ScreenIndex, q.Tutor.Entries), &q.ID)
}

// CreateQuestions inserts the questions of finished study sessions in batches, archived, and sets their IDs.
func (tx *Tx) CreateQuestions(questions []Question) (err error) {
	rows := slices.Clone(questions)
	for index := range rows {
		if rows[index].canArchive() {
			if rows[index], err = rows[index].buildArchivedRow(); err != nil {
				return err
			}
		}
	}
	err = insertRows(tx, rows)
	for index := range rows {
		questions[index].ID = rows[index].ID
	}
	return err
}

// GetQuestion returns one of a pupil's questions, with its UpdateTrace.
func (tx *Tx) GetQuestion(pupilID, id int64) (Question, error) {
	question, err := getRow[Question](tx.db.Where("id = ? AND pupil_id = ?", id, pupilID))
	if err != nil {
		return question, err
	}
	questions := []Question{question}
	err = tx.LoadUpdateTraces(questions)
	return questions[0], err
}

// GetLatestQuestion returns a study session's last question.
func (tx *Tx) GetLatestQuestion(studySessionID int64) (Question, error) {
	return getRow[Question](tx.db.Where("sitting_id = ?", studySessionID).Order("position DESC").Limit(1))
}

// UpdateQuestionAfterAttempt saves the columns that attempt number q.AttemptCount changed. It returns
// ErrVersionConflict if that attempt is already stored.
func (tx *Tx) UpdateQuestionAfterAttempt(q *Question) error {
	assignments := "tries = ?, stage = ?, misses = ?, says = ?, lesson_screen = ?, entries = ?, reported = ?"
	values := []any{q.AttemptCount, q.Tutor.Stage, q.Tutor.FailureCount, q.Tutor.FeedbackText, q.Tutor.ScreenIndex, q.Tutor.Entries, q.Reported}
	if q.IsLatestAttemptDeciding() {
		assignments += ", outcome = ?, given = ?, answered_at = ?, status = ?, secured = ?"
		values = append(values, q.Outcome, q.SubmittedAnswer, q.AnsweredAt, q.Status, q.IsSecured)
	}
	result := tx.db.Exec("UPDATE questions SET "+assignments+" WHERE id = ? AND tries = ?", append(values, q.ID, q.AttemptCount-1)...)
	if result.Error == nil && result.RowsAffected == 0 {
		return fmt.Errorf("%w: question_id=%d: expected tries=%d", apperror.ErrVersionConflict, q.ID, q.AttemptCount-1)
	}
	return result.Error
}

// UpdateFirstAttemptResult saves question.FirstAttemptResult, after a replay.
func (tx *Tx) UpdateFirstAttemptResult(question *Question) error {
	return requireAffectedRow(tx.db.Select(firstAttemptColumns).Updates(question))
}

// ListStudySessionQuestions lists a study session's questions by position.
func (tx *Tx) ListStudySessionQuestions(studySessionID int64) ([]Question, error) {
	return listRows[Question](tx.db.Where("sitting_id = ?", studySessionID).Order("position"))
}

// ListStudySessionOutcomes is ListStudySessionQuestions with only the skill, purpose, stage and result of each question, so
// that no task is decoded.
func (tx *Tx) ListStudySessionOutcomes(studySessionID int64) (questions []Question, err error) {
	var q Question
	query := tx.db.Raw("SELECT skill_id, purpose, stage, outcome, given, secured FROM questions WHERE sitting_id = ? ORDER BY position", studySessionID)
	err = forEachRow(query, func() { questions = append(questions, q) }, &q.SkillID, &q.Purpose, &q.Tutor.Stage, &q.Outcome, &q.SubmittedAnswer, &q.IsSecured)
	return questions, err
}

// ListLatestAnswers returns a pupil's latest questions that have been attempted, newest first. It omits a voided
// answer on paper, which may be only a teacher's typing mistake.
func (tx *Tx) ListLatestAnswers(pupilID int64, limit int) ([]Question, error) {
	return listRows[Question](tx.db.Where("pupil_id = ? AND tries > 0 AND ("+isNotPaperSQL+" OR outcome <> ?)", pupilID, learner.Unscored).
		Order("issued_at DESC, id DESC").Limit(limit))
}

// latestAnswerOrderSQL does not rely on the ID alone, since an answer on paper is stored later than it was given.
const latestAnswerOrderSQL = "answered_at DESC, id DESC"

// ListSkillAnswers lists up to limit of a pupil's scored answers on skill that precede the question beforeID, newest
// first, with their traces. A beforeID of 0 starts at the newest.
func (tx *Tx) ListSkillAnswers(pupilID int64, skill item.SkillID, beforeID int64, limit int) ([]Question, error) {
	query := tx.db.Where("pupil_id = ? AND skill_id = ? AND outcome IN ?", pupilID, skill, learner.ScoredOutcomes)
	if beforeID > 0 {
		query = query.Where("(answered_at, id) < (SELECT answered_at, id FROM questions WHERE id = ? AND pupil_id = ?)", beforeID, pupilID)
	}
	answers, err := listRows[Question](query.Order(latestAnswerOrderSQL).Limit(limit))
	if err != nil {
		return nil, err
	}
	return answers, tx.LoadUpdateTraces(answers)
}

// ListLatestIncorrectAnswers returns a pupil's last incorrect answer outside an assessment on each of skills.
func (tx *Tx) ListLatestIncorrectAnswers(pupilID int64, skills []item.SkillID) ([]Question, error) {
	return listRows[Question](tx.selectLatestPerSkill(pupilID, skills, tx.db.Where("outcome = 'wrong' AND purpose <> ?", learner.Assessment)))
}

// selectLatestPerSkill selects, for each of skills, the pupil's last question that meets condition.
func (tx *Tx) selectLatestPerSkill(pupilID int64, skills []item.SkillID, condition *gorm.DB) *gorm.DB {
	latest := tx.db.Table("questions").Select("id").Where("pupil_id = ? AND skill_id = requested.column1", pupilID).Where(condition).Order(latestAnswerOrderSQL).Limit(1)
	skillArgs := make([]any, len(skills))
	for i, skill := range skills {
		skillArgs[i] = skill
	}
	// A VALUES list cannot be empty.
	skillValues := gorm.Expr("VALUES ('')"+strings.Repeat(", (CAST(? AS TEXT))", len(skills)), skillArgs...)
	return tx.db.Model(&Question{}).Where("id IN (SELECT (?) FROM (?) AS requested)", latest, skillValues)
}

// GetQuestionsByID maps each of ids to its question. The caller authorises access.
func (tx *Tx) GetQuestionsByID(ids []int64) (map[int64]Question, error) {
	questions, err := listRows[Question](tx.db.Where("id IN ?", ids))
	byID := make(map[int64]Question, len(questions))
	for _, question := range questions {
		byID[question.ID] = question
	}
	return byID, err
}
