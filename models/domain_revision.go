package models

import (
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

const domainRevisionID = 1

// DomainRevision is the single row that identifies the school's current skill graph and parameters.
type DomainRevision struct {
	ID int64 `gorm:"column:id"`
	// Revision is incremented by every change, so that a server can detect that its cached domain model is stale.
	Revision int64 `gorm:"column:revision"`
	// ParameterSetID is 0 for the default parameters.
	ParameterSetID int64 `gorm:"column:parameter_set_id"`
}

// ParameterSet is one version of the parameters of the BKT model and the misconception networks. It is immutable.
type ParameterSet struct {
	ID         int64     `gorm:"column:id"`
	PreviousID int64     `gorm:"column:previous_id"`
	Note       string    `gorm:"column:note"`
	CreatedAt  time.Time `gorm:"column:created_at"`
	// BKTModelJSON and NetworksJSON are empty for the default parameters.
	BKTModelJSON string `gorm:"column:knowledge"`
	NetworksJSON string `gorm:"column:networks"`
}

// GetDomainRevision returns the current revision and parameter set.
func (tx *Tx) GetDomainRevision() (DomainRevision, error) { return getRow[DomainRevision](tx.db) }

// LockDomainRevision is GetDomainRevision, and locks the row until the transaction ends.
func (tx *Tx) LockDomainRevision() (DomainRevision, error) {
	return getRow[DomainRevision](tx.db.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate}))
}

// IncrementDomainRevision invalidates every server's domain model, after a change to the skills or parameters.
func (tx *Tx) IncrementDomainRevision() error {
	return tx.db.Model(&DomainRevision{ID: domainRevisionID}).Update("revision", gorm.Expr("revision + 1")).Error
}

// GetParameterSet returns a set by its ID. ID 0 is the default parameters.
func (tx *Tx) GetParameterSet(id int64) (ParameterSet, error) {
	if id == 0 {
		return ParameterSet{}, nil
	}
	return getRow[ParameterSet](tx.db.Where("id = ?", id))
}

// CreateParameterSet inserts set and sets its ID.
func (tx *Tx) CreateParameterSet(set *ParameterSet) error { return tx.db.Create(set).Error }

// ActivateParameterSet makes the set with this id current, and increments the revision.
func (tx *Tx) ActivateParameterSet(id int64) error {
	if err := tx.db.Model(&DomainRevision{ID: domainRevisionID}).Update("parameter_set_id", id).Error; err != nil {
		return err
	}
	return tx.IncrementDomainRevision()
}

// ListParameterSets lists up to limit parameter sets, newest first, without BKTModelJSON and NetworksJSON.
func (tx *Tx) ListParameterSets(limit int) ([]ParameterSet, error) {
	return listRows[ParameterSet](tx.db.Omit("knowledge", "networks").Order("id DESC").Limit(limit))
}
