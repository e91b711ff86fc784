// Package account handles sign-in, setup and an adult's own account.
package account

import (
	"log/slog"
	"time"

	"foothold/internal/outbox"
	"foothold/internal/secret"
	"foothold/internal/sso"
	"foothold/models"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Store     *models.Store
	Outbox    *outbox.Outbox // nil unless email is configured
	SSO       *sso.Provider  // nil unless configured
	Log       *slog.Logger
	Now       func() time.Time
	Passwords *secret.PasswordHasher
}
