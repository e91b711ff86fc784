// Package progress builds read-only summaries of pupils and classes for pages, emails and exports.
// DisclosurePolicy is the one rule for whether they may show an answer key.
package progress

import (
	"foothold/mastery"
	"foothold/models"
)

// Service loads the summaries of one school. It never writes.
type Service struct {
	engine *mastery.Engine
	store  *models.Store
}

// NewService returns a Service for the school of engine.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, store: engine.Store()}
}
