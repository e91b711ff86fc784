// Package training measures the accuracy of a school's stored predictions, refits its parameters, and finds
// answer keys that are probably incorrect.
package training

import (
	"foothold/internal/background"
	"foothold/mastery"
	"foothold/models"
)

// Service evaluates and changes one school's parameters.
type Service struct {
	engine *mastery.Engine
	store  *models.Store
}

// NewService returns a Service for the school of engine.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, store: engine.Store()}
}

// Jobs returns the background jobs that a server must repeat.
func (s *Service) Jobs() []background.Job {
	return []background.Job{{Name: "refitting", Run: s.RunRefit, Interval: refitPollInterval}}
}
