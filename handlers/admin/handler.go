// Package admin handles the administration of users, school settings, backups and model parameters.
package admin

import (
	"foothold/mastery"
	"foothold/mastery/training"
	"foothold/models/backup"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Training *training.Service
	Backups  *backup.Manager
	Engine   *mastery.Engine
}
