// Package apperror defines the errors that any layer may return, and that handlers map to HTTP statuses.
package apperror

import (
	"context"
	"errors"
	"fmt"
)

// The kinds of rejection. Test for them with errors.Is.
var (
	ErrNotFound  = errors.New("not found") // also returned for a row that the actor may not view
	ErrForbidden = errors.New("forbidden")
	ErrInvalid   = errors.New("invalid")
	ErrConflict  = errors.New("conflict")
	ErrThrottled = errors.New("too many tries")
)

// ErrVersionConflict is an optimistic-lock conflict: a row that a write was computed from has changed since
// it was read. The caller reads again and retries.
var ErrVersionConflict = errors.New("version conflict")

// Error is a rejection whose Message is written for the user.
type Error struct {
	Kind    error
	Field   string // the invalid form field; empty for the form as a whole
	Message string
	// FormatMessage, if not nil, returns Message in the language of its context.
	FormatMessage func(context.Context) string
}

// NewTranslatable returns an error of kind for field, whose message has placeholders and is read by parents.
func NewTranslatable(kind error, field string, formatMessage func(context.Context) string) error {
	return &Error{Kind: kind, Field: field, Message: formatMessage(context.Background()), FormatMessage: formatMessage}
}

func (e *Error) Error() string { return e.Message }
func (e *Error) Unwrap() error { return e.Kind }

// Invalid returns an ErrInvalid for the input in field, or for the whole form if field is empty.
func Invalid(field, format string, args ...any) error {
	return &Error{Kind: ErrInvalid, Field: field, Message: fmt.Sprintf(format, args...)}
}

// Conflict returns an ErrConflict for a change to field that is incompatible with the stored data.
func Conflict(field, format string, args ...any) error {
	return &Error{Kind: ErrConflict, Field: field, Message: fmt.Sprintf(format, args...)}
}

// ErrDiskFull means that a write or a backup failed because the disk accepts no more data.
var ErrDiskFull = errors.New("the disk is full or cannot be written to")
