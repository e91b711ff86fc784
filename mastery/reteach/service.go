// Package reteach records that a misconception was retaught, creates the exit slips, and reports what followed for a
// pupil, a class and the school. Package retention has the rules.
package reteach

import (
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/models"
)

// Service manages the reteaches of one school.
type Service struct {
	engine   *mastery.Engine
	store    *models.Store
	progress *progress.Service
}

// NewService returns a Service for the school of engine.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, store: engine.Store(), progress: progress.NewService(engine)}
}
