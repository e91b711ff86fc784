package models

import (
	"time"

	"gorm.io/gorm/clause"
)

const formSubmissionRetention = time.Hour

// FormSubmission records one submit of a form, so that a repeat on any server gets the same result.
type FormSubmission struct {
	Digest string `gorm:"column:digest;primaryKey"`
	// Response is encrypted by the caller. It is empty while the first request is running.
	Response  string    `gorm:"column:response"`
	ExpiresAt time.Time `gorm:"column:expires_at"`
}

// BeginFormSubmission reserves digest for at most timeout, and reports whether the caller is the first to do so.
// If it is not, it returns the earlier request's row.
func (tx *Tx) BeginFormSubmission(digest string, timeout time.Duration) (earlier FormSubmission, isFirst bool, err error) {
	expired := tx.db.Where("expires_at <= ? OR expires_at > ?", tx.now(), computeMaxExpiry(tx.now(), formSubmissionRetention))
	if err := expired.Delete(&FormSubmission{}).Error; err != nil {
		return earlier, false, err
	}
	created := tx.db.Clauses(clause.OnConflict{DoNothing: true}).Create(&FormSubmission{Digest: digest, ExpiresAt: tx.now().Add(timeout)})
	if created.Error != nil || created.RowsAffected == 1 {
		return earlier, created.Error == nil, created.Error
	}
	// On PostgreSQL the row may have been deleted since. The zero row then tells the caller to try again.
	err = tx.db.Where("digest = ?", digest).Find(&earlier).Error
	return earlier, false, err
}

// CompleteFormSubmission stores the response to digest for formSubmissionRetention.
func (tx *Tx) CompleteFormSubmission(digest, response string) error {
	return upsertRows(tx, []FormSubmission{{Digest: digest, Response: response, ExpiresAt: tx.now().Add(formSubmissionRetention)}})
}

// DeleteFormSubmission releases digest, so that the next submit of that form runs.
func (tx *Tx) DeleteFormSubmission(digest string) error {
	return tx.db.Where("digest = ?", digest).Delete(&FormSubmission{}).Error
}
