package models

import (
	"errors"
	"time"

	"foothold/mastery/facts"
)

// FactDrill is one run of the number facts drill.
type FactDrill struct {
	ID      int64 `gorm:"column:id"`
	PupilID int64 `gorm:"column:pupil_id"`
	// Operation is empty for a drill that mixes operations.
	Operation facts.Operation `gorm:"column:operation"`
	Length    int             `gorm:"column:length"`
	StartedAt time.Time       `gorm:"column:started_at"`
	Finished  bool            `gorm:"column:finished"`
	// Position counts from 1. Fact is the expression at that position, and IssuedAtMillis is in Unix milliseconds.
	Position       int    `gorm:"column:position"`
	Fact           string `gorm:"column:fact"`
	IssuedAtMillis int64  `gorm:"column:issued_ms"`
	// EffortPoints are for the answers before Position, or for all of them once Finished.
	EffortPoints int `gorm:"column:effort"`
}

// FactAnswer is one answer in a drill. It is immutable.
type FactAnswer struct {
	DrillID  int64  `gorm:"column:drill_id"`
	Position int    `gorm:"column:position"`
	Fact     string `gorm:"column:fact"`
	// SubmittedAnswer is empty for "I don't know".
	SubmittedAnswer string `gorm:"column:given"`
	IsCorrect       bool   `gorm:"column:correct"`
	RecallMillis    int64  `gorm:"column:recall_ms"`
	AnsweredAtUnix  int64  `gorm:"column:answered_unix"`
}

// NewFactAnswer returns the row for answer, at position in drillID.
func NewFactAnswer(drillID int64, position int, answer facts.Answer, submittedAnswer string) FactAnswer {
	return FactAnswer{
		DrillID: drillID, Position: position, Fact: answer.Fact.String(), SubmittedAnswer: submittedAnswer,
		IsCorrect: answer.IsCorrect, RecallMillis: answer.Recall.Milliseconds(), AnsweredAtUnix: answer.At.Unix(),
	}
}

// ParseFactAnswers converts rows, and skips any whose fact is corrupt.
func ParseFactAnswers(rows []FactAnswer) (answers []facts.Answer) {
	for _, row := range rows {
		if fact, isFact := facts.Parse(row.Fact); isFact {
			answers = append(answers, facts.Answer{Fact: fact, Observation: facts.Observation{
				At: time.Unix(row.AnsweredAtUnix, 0).UTC(), IsCorrect: row.IsCorrect, Recall: time.Duration(row.RecallMillis) * time.Millisecond,
			}})
		}
	}
	return answers
}

// factHistory is a pupil's packed facts.History of their drills.
type factHistory struct {
	PupilID int64  `gorm:"column:pupil_id;primaryKey;autoIncrement:false"`
	History []byte `gorm:"column:history"`
}

// CreateFactDrill inserts drill and sets its ID.
func (tx *Tx) CreateFactDrill(drill *FactDrill) error { return tx.db.Create(drill).Error }

// UpdateFactDrill saves the position, fact, points and end of drill.
func (tx *Tx) UpdateFactDrill(drill *FactDrill) error {
	return requireAffectedRow(tx.db.Select("finished", "position", "fact", "issued_ms", "effort").Updates(drill))
}

// GetFactDrill returns one of a pupil's drills.
func (tx *Tx) GetFactDrill(pupilID, id int64) (FactDrill, error) {
	return getRow[FactDrill](tx.db.Where("id = ? AND pupil_id = ?", id, pupilID))
}

// GetLatestFactDrill returns a pupil's last drill, or ErrNotFound.
func (tx *Tx) GetLatestFactDrill(pupilID int64) (FactDrill, error) {
	return getRow[FactDrill](tx.db.Where("pupil_id = ?", pupilID).Order("id DESC").Limit(1))
}

// ListDrillAnswers lists the answers of one drill by position.
func (tx *Tx) ListDrillAnswers(drillID int64) ([]FactAnswer, error) {
	return listRows[FactAnswer](tx.db.Where("drill_id = ?", drillID).Order("position"))
}

// ListPupilFactAnswers lists the answers of all of a pupil's drills in the order made.
func (tx *Tx) ListPupilFactAnswers(pupilID int64) ([]FactAnswer, error) {
	return listRows[FactAnswer](tx.db.Where("drill_id IN (SELECT id FROM fact_drills WHERE pupil_id = ?)", pupilID).Order("drill_id, position"))
}

// AppendFactAnswers adds answers to the log, and stores history, which includes them. The caller holds the pupil's lock.
func (tx *Tx) AppendFactAnswers(pupilID int64, history facts.History, answers ...FactAnswer) error {
	if err := insertRows(tx, answers); err != nil {
		return err
	}
	return upsertRows(tx, []factHistory{{pupilID, history.Pack()}})
}

// LoadFactEvidence returns the fact histories of pupilIDs, in one query. A corrupt drill history is rebuilt from the
// log. A corrupt practice history is empty until the pupil's replay.
func (tx *Tx) LoadFactEvidence(pupilIDs ...int64) (map[int64]facts.Evidence, error) {
	query := tx.db.Table("pupils").Select("pupils.id, learners.facts, fact_histories.history").Where("pupils.id IN ?", pupilIDs).
		Joins("LEFT JOIN learners ON learners.pupil_id = pupils.id LEFT JOIN fact_histories ON fact_histories.pupil_id = pupils.id")
	evidence := make(map[int64]facts.Evidence, len(pupilIDs))
	var pupilID int64
	var packedPractice, packedDrill []byte
	var corruptIDs []int64
	err := forEachRow(query, func() {
		practice, _ := facts.Unpack(packedPractice)
		drill, err := facts.Unpack(packedDrill)
		if err != nil {
			corruptIDs = append(corruptIDs, pupilID)
		}
		evidence[pupilID] = facts.Evidence{Practice: practice, Drill: drill}
	}, &pupilID, &packedPractice, &packedDrill)
	for _, id := range corruptIDs {
		rows, listErr := tx.ListPupilFactAnswers(id)
		rebuilt := evidence[id]
		for _, answer := range ParseFactAnswers(rows) {
			rebuilt.Drill = rebuilt.Drill.Add(answer.Fact, answer.Observation)
		}
		evidence[id], err = rebuilt, errors.Join(err, listErr)
	}
	return evidence, err
}
