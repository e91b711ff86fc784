package models

import "time"

// RefitState is the state of a refit.
type RefitState string

// The states. A refit is open until it has one of the others.
const (
	RefitOpen       RefitState = "open"
	RefitAdopted    RefitState = "adopted"
	RefitNotAdopted RefitState = "kept" // the current parameters were as good
	RefitFailed     RefitState = "failed"
	RefitUndone     RefitState = "undone"
)

// Refit is an admin's request to fit the models to the school's answers, and its result.
type Refit struct {
	ID              int64        `gorm:"column:id"`
	RequesterID     int64        `gorm:"column:asker_id"`
	RequesterName   string       `gorm:"column:asker_name"`
	CreatedAt       time.Time    `gorm:"column:created_at"`
	State           RefitState   `gorm:"column:state"`
	StartCount      int          `gorm:"column:starts"` // how many times a server has started it
	PercentComplete int          `gorm:"column:percent"`
	FailureMessage  string       `gorm:"column:problem"` // shown to the admin
	Result          *RefitResult `gorm:"column:result;serializer:json"`
	// ParameterSetID is the set that the refit created, or 0.
	ParameterSetID int64 `gorm:"column:parameter_set_id"`
}

// RefitResult compares the previous parameters with the fitted ones.
type RefitResult struct {
	// SchoolAnswerCount is the number of scored answers that were available for sampling.
	SchoolAnswerCount int               `json:"SchoolAnswers"`
	BKT               HeldOutComparison `json:"Knowledge"`
	Networks          HeldOutComparison `json:"Networks"`
}

// HeldOutComparison compares one model's previous and fitted parameters on held-out pupils.
type HeldOutComparison struct {
	TrainingPupilCount  int     `json:"FittedPupils"`
	TrainingAnswerCount int     `json:"FittedAnswers"`
	HeldOutPupilCount   int     `json:"HeldPupils"`
	HeldOutAnswerCount  int     `json:"HeldAnswers"`
	OldLoss             float64 `json:"OldLoss"`
	NewLoss             float64 `json:"NewLoss"`
	IsImprovement       bool    `json:"Better"`
}

// Requester returns the admin who requested the refit, for the audit log.
func (r Refit) Requester() Actor {
	return Actor{Role: RoleAdmin, UserID: r.RequesterID, Name: r.RequesterName}
}

// CreateRefit inserts refit and sets its ID.
func (tx *Tx) CreateRefit(refit *Refit) error { return tx.db.Create(refit).Error }

// SaveRefit saves a refit's progress or outcome.
func (tx *Tx) SaveRefit(refit Refit) error { return tx.db.Select("*").Updates(&refit).Error }

// GetLatestRefit returns the newest refit in one of states, or in any state if states is empty.
func (tx *Tx) GetLatestRefit(states ...RefitState) (Refit, error) {
	query := tx.db.Order("id DESC").Limit(1)
	if len(states) > 0 {
		query = query.Where("state IN ?", states)
	}
	return getRow[Refit](query)
}
