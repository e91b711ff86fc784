// Package ui has the page layouts and the components that every feature uses. Like all views, it does no I/O.
package ui

import (
	"context"
	"net/url"

	"foothold/internal/apperror"
	"foothold/models"
)

// LayoutData is the per-request data that any component may read from its context.
type LayoutData struct {
	Actor  models.Actor
	School models.School
	Path   string
	Flash  string
	// ReturnPath is the page to which the language switch returns. It is empty on a page that is only in English.
	ReturnPath string
	// IdempotencyKey is the value of IdempotencyKeyField in this page's forms.
	IdempotencyKey string
	// FlagCounts counts the flagged messages that await this teacher.
	FlagCounts models.FlagCounts
	// StalePupilCount counts the actor's pupils whose replay has not finished.
	StalePupilCount int
	// IsBackupOverdue is set for an admin while the daily backup is overdue.
	IsBackupOverdue bool
	// LeaverNotice is set on an admin's home pages.
	LeaverNotice models.LeaverNotice
	// HasChat is set if a language model is configured, and SSOName if a single sign-on provider is.
	HasChat bool
	SSOName string
	// IsDemo is set when anyone may sign in as one of a simulated school's people.
	IsDemo bool
	// ValidationError and SubmittedValues are set when a rejected form is rendered again.
	ValidationError *apperror.Error
	SubmittedValues url.Values
}

type layoutDataKey struct{}

// WithLayoutData returns a context that carries layout to components.
func WithLayoutData(ctx context.Context, layout *LayoutData) context.Context {
	return context.WithValue(ctx, layoutDataKey{}, layout)
}

// GetLayoutData returns the LayoutData of ctx, or a zero one.
func GetLayoutData(ctx context.Context) *LayoutData {
	if layout, ok := ctx.Value(layoutDataKey{}).(*LayoutData); ok {
		return layout
	}
	return &LayoutData{}
}
