// Package roster handles classes and their membership: pupils, groups, imports, sign-in cards and guardian invites.
package roster

import (
	"foothold/internal/outbox"
	"foothold/mastery/progress"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Progress *progress.Service
	Outbox   *outbox.Outbox // nil unless email is configured
	// HasPupilSSO is set if pupils may sign in with the school's identity provider.
	HasPupilSSO bool
}
