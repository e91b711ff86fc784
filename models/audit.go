package models

import (
	"fmt"
	"time"
)

// AuditEntry records who changed, exported or erased what.
type AuditEntry struct {
	ID        int64     `gorm:"column:id"`
	CreatedAt time.Time `gorm:"column:created_at"`
	ActorID   int64     `gorm:"column:actor_id"`
	ActorName string    `gorm:"column:actor_name"`
	Action    string    `gorm:"column:action"`
	PupilID   int64     `gorm:"column:pupil_id"`      // 0 unless the entry is about one pupil
	PupilName string    `gorm:"column:pupil_name;->"` // looked up when read; empty once the pupil is erased
}

// RecordAudit records an action in the past tense, such as "Created the class 5B". Call it in the Write that makes the
// change. Entries are kept after an erasure, so never put a pupil's name in the text.
func (tx *Tx) RecordAudit(actor Actor, format string, args ...any) error {
	return tx.RecordPupilAudit(actor, 0, format, args...)
}

// RecordPupilAudit is RecordAudit for an action on one pupil.
func (tx *Tx) RecordPupilAudit(actor Actor, pupilID int64, format string, args ...any) error {
	entry := AuditEntry{ActorID: actor.UserID, ActorName: actor.Name, Action: fmt.Sprintf(format, args...), PupilID: pupilID}
	if actor.Role == RolePupil {
		entry.ActorName = "A pupil"
	}
	return tx.db.Create(&entry).Error
}

// ListAuditEntries lists up to limit entries with an ID below beforeID, newest first. A beforeID of 0 starts at the
// newest.
func (tx *Tx) ListAuditEntries(beforeID int64, limit int) ([]AuditEntry, error) {
	query := tx.db.Select("audit_entries.*, coalesce(" + pupilNameSQL + ", '') AS pupil_name").
		Joins("LEFT JOIN pupils ON pupils.id = audit_entries.pupil_id")
	return listRows[AuditEntry](filterBeforeID(query, "audit_entries.id", beforeID).Order("audit_entries.id DESC").Limit(limit))
}
