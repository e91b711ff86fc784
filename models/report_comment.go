package models

import (
	"time"

	"gorm.io/gorm/clause"

	"foothold/mastery/reportcomment"
)

// ReportComment is the saved comment on one pupil's term report.
type ReportComment struct {
	PupilID  int64  `gorm:"column:pupil_id;primaryKey;autoIncrement:false"`
	PeriodID string `gorm:"column:period;primaryKey"`
	// Version increases on each change. It is 0 for a comment that has never been saved.
	Version int64 `gorm:"column:version"`
	// Sentences is empty if the comment follows the rules' current draft. Draft is their draft when it was saved.
	Sentences reportcomment.Comment `gorm:"column:sentences;serializer:json"`
	Draft     reportcomment.Comment `gorm:"column:draft;serializer:json"`
	// ApprovedAt is nil unless the comment is approved. ApproverName outlives the approver's account.
	ApprovedAt   *time.Time `gorm:"column:approved_at"`
	ApproverName string     `gorm:"column:approved_by"`
}

// IsApproved reports whether a family may read c.
func (c ReportComment) IsApproved() bool { return c.ApprovedAt != nil }

// LoadReportComments maps those of pupilIDs who have a comment for periodID to it. The caller authorises access.
func (tx *Tx) LoadReportComments(pupilIDs []int64, periodID string) (map[int64]ReportComment, error) {
	comments, err := listRows[ReportComment](tx.db.Where("pupil_id IN ? AND period = ?", pupilIDs, periodID))
	commentsByPupil := make(map[int64]ReportComment, len(comments))
	for _, comment := range comments {
		commentsByPupil[comment.PupilID] = comment
	}
	return commentsByPupil, err
}

// ListCommentedPeriods lists the periods for which any of pupilIDs has a comment.
func (tx *Tx) ListCommentedPeriods(pupilIDs []int64) (periodIDs []string, err error) {
	err = tx.db.Model(&ReportComment{}).Where("pupil_id IN ?", pupilIDs).Distinct().Pluck("period", &periodIDs).Error
	return periodIDs, err
}

// SaveReportComments creates or replaces comments, and increments their versions. The caller holds LockRoster.
func (tx *Tx) SaveReportComments(comments []ReportComment) error {
	if len(comments) == 0 {
		return nil
	}
	for i := range comments {
		comment := &comments[i]
		// The serializer stores a nil slice as NULL.
		comment.Sentences, comment.Draft = append(reportcomment.Comment{}, comment.Sentences...), append(reportcomment.Comment{}, comment.Draft...)
		comment.Version++
	}
	return tx.db.Clauses(clause.OnConflict{UpdateAll: true}).Create(&comments).Error
}
