// Package progress handles the pages on one pupil that their guardians and teachers read.
package progress

import (
	"log/slog"

	"foothold/internal/outbox"
	"foothold/mastery"
	"foothold/mastery/mistakes"
	"foothold/mastery/progress"
	"foothold/mastery/reteach"
	"foothold/models"
	"foothold/models/backup"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Progress *progress.Service
	Mistakes *mistakes.Service
	Reteach  *reteach.Service
	Backups  *backup.Manager
	Engine   *mastery.Engine
	Store    *models.Store
	Outbox   *outbox.Outbox // nil unless email is configured
	Log      *slog.Logger
}
