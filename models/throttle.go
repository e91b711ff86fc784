package models

import (
	"context"
	"math"
	"time"

	"gorm.io/gorm"

	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/internal/secret"
)

// RateLimit allows MaxAttempts in a Period that starts at the first attempt.
type RateLimit struct {
	MaxAttempts int
	Period      time.Duration
}

type throttle struct {
	Subject      string    `gorm:"column:subject"`
	Source       string    `gorm:"column:source"`
	AttemptCount int       `gorm:"column:tries"`
	ExpiresAt    time.Time `gorm:"column:expires_at"`
}

// Throttle counts an attempt on subject, such as an account, from source, such as one browser or "" for all. Above
// limit it returns ErrThrottled, with the time to wait. The attempt counts only if the Write commits.
func (tx *Tx) Throttle(subject, source string, limit RateLimit) error {
	now := tx.now()
	expired := tx.db.Where("expires_at <= ? OR subject = ? AND source = ? AND expires_at > ?",
		now, secret.ComputeDigest(subject), source, computeMaxExpiry(now, limit.Period))
	if err := expired.Delete(&throttle{}).Error; err != nil {
		return err
	}
	var row throttle
	err := tx.db.Raw(`INSERT INTO throttles (subject, source, tries, expires_at) VALUES (?, ?, 1, ?)
		ON CONFLICT (subject, source) DO UPDATE SET tries = throttles.tries + 1
		RETURNING tries, expires_at`, secret.ComputeDigest(subject), source, now.Add(limit.Period)).Scan(&row).Error
	if err != nil || row.AttemptCount <= limit.MaxAttempts {
		return err
	}
	minuteCount := max(1, int(math.Ceil(row.ExpiresAt.Sub(now).Minutes())))
	return apperror.NewTranslatable(apperror.ErrThrottled, "", func(ctx context.Context) string {
		return locale.FormatPlural(ctx, "That was too many tries. Try again in a minute.", "That was too many tries. Try again in {{.Count}} minutes.", locale.Args{Count: minuteCount})
	})
}

// clearThrottle deletes the attempt counts of subject from every source.
func (tx *Tx) clearThrottle(subject string) error {
	return tx.db.Where("subject = ?", secret.ComputeDigest(subject)).Delete(&throttle{}).Error
}

// RefundThrottleAttempt decrements the attempt count of subject for each of sources, after a successful attempt. Failed
// attempts still count; otherwise a sign-in would reset the limit for someone else who is guessing.
func (tx *Tx) RefundThrottleAttempt(subject string, sources ...string) error {
	return tx.db.Model(&throttle{}).Where("subject = ? AND source IN ? AND tries > 0", secret.ComputeDigest(subject), sources).
		Update("tries", gorm.Expr("tries - 1")).Error
}
